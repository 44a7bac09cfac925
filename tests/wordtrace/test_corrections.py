from dataclasses import replace

import numpy as np
import pytest

import wordtrace
from wordtrace.choices import options_from
from wordtrace.pipeline import solve_scene
from wordtrace.solver.warning import BoardWarning
from wordtrace.terminal.table import table

SHAPE = BoardWarning("shape", "a row may be missing")


@pytest.fixture(scope="module")
def scene(word_hunt):
    scene = wordtrace.solve_image(word_hunt["path"]).scene
    doubts = {(1, 0): frozenset({"letter", "bonus"}), (2, 2): frozenset({"value"})}
    return replace(scene, reading=replace(scene.reading, doubts=doubts, warnings=(SHAPE,)))


def fixed(scene, *fixes):
    return solve_scene(scene, options_from(fix=fixes))


@pytest.mark.parametrize(
    ("fixes", "unsure"),
    [
        (["2,1=D"], [[1, 0], [2, 2]]),
        (["2,1=D:none"], [[2, 2]]),
        (["2,1=D:TW", "3,3=E"], [[2, 2]]),
        (["2,1=.", "3,3=E:2"], []),
    ],
)
def test_a_fix_clears_only_the_doubt_that_it_settles(scene, fixes, unsure):
    solution = fixed(scene, *fixes)
    assert (solution.unsure, solution.warnings) == (unsure, (SHAPE,))


def test_the_terminal_shows_the_form_of_fix_that_would_settle_a_doubt(scene):
    assert "--fix 2,1=TILE:BONUS\n" in table(fixed(scene))
    assert "--fix 3,3=TILE:VALUE\n" in table(fixed(scene, "2,1=D:none"))


def test_a_fix_past_the_last_row_adds_one_where_the_lattice_puts_it(scene, word_hunt):
    solution = fixed(scene, "5,2=M")
    assert solution.board == [*word_hunt["rows"], [".", "M", ".", "."]]
    assert (solution.corrected, solution.warnings) == (((4, 1),), ())
    steps = np.diff(np.array(solution.centres)[:, 1, 1])
    assert np.ptp(steps) <= 2


def test_row_and_column_0_add_a_line_before_the_first(scene, word_hunt):
    before = fixed(scene)
    solution = fixed(scene, "0,1=A", "0,2=B:TW", "2,0=C")
    assert solution.board[0] == [".", "A", "B", ".", "."]
    assert solution.board[1] == ["C", *word_hunt["rows"][0]]
    assert (solution.bonus, solution.unsure) == ({"0,2": "TW"}, [[2, 1], [3, 3]])
    assert solution.centres[1][1] == before.centres[0][0]
    assert solution.confidence[1][1] == before.confidence[0][0]
    assert solution.encoded() != before.encoded()


def test_a_fix_further_off_is_refused(scene):
    with pytest.raises(wordtrace.BadBoard, match="row 6, column 1"):
        fixed(scene, "6,1=A")


def test_a_typed_board_may_grow_too():
    assert wordtrace.solve_board("ca ts", fix="1,3=[e:4w]").bonus == {"0,2": "QW"}
