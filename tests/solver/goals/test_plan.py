from itertools import pairwise

import pytest

import wordtrace
from wordtrace.solver.goals.plan import endings


@pytest.fixture
def families(tmp_path):
    def group(board, words, **options):
        (tmp_path / "words.txt").write_text("\n".join(words.split()))
        solution = wordtrace.solve_board(board, words=tmp_path / "words.txt", **options)
        return [(family.stem.word, endings(family)) for family in solution.families()]

    return group


def test_endings_go_with_their_stem(families):
    found = families("xxxd rate xxrs", "rat rate rates rated rater raters", game="word-hunt")
    assert found == [("rate", ["rs", "d", "r", "s"]), ("rat", [])]


def test_a_word_that_merely_begins_with_another_stands_alone(families):
    assert families("car xxp xte", "car carpet") == [("carpet", []), ("car", [])]


def test_a_doubled_letter_belongs_to_the_ending(families):
    assert families("stop xdep", "stop stopped") == [("stop", ["ped"])]


def test_a_stem_does_not_end_inside_a_tile(families):
    assert families([["r", "a", "t", "es"], ["x", "x", "e", "x"]], "rate rates") == [
        ("rates", []),
        ("rate", []),
    ]


def test_the_stem_takes_the_path_that_its_plural_needs(families):
    assert families("xxxex rate. ....s xxexx", "rate rates") == [("rate", ["s"])]


@pytest.mark.parametrize("game", ["word-hunt", "ruzzle"])
def test_every_word_is_in_one_family_on_a_path_that_spells_it(game):
    solution = wordtrace.solve_board("pe[r:tw]s l[a:dl]tg sine ters", game=game)
    found = solution.families()
    members = [word.word for family in found for word in family.members]
    assert sorted(members) == sorted(word.word for word in solution.words)
    scores = [family.best.score for family in found]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] == solution.words[0].score
    for family in found:
        for word in family.members:
            assert "".join(solution.board[row][col] for row, col in word.path) == word.word.upper()
            assert word.path[: len(family.stem.path)] == family.stem.path
            assert len(set(word.path)) == len(word.path)
            assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(word.path))
