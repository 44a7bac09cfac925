import random
from importlib.util import find_spec
from itertools import count, islice

import pytest

import wordtrace
from wordtrace.solver.language.language import LANGUAGES

WORDS = ["cat", "cats", "cast", "act", "quit"]
needs_numba = pytest.mark.skipif(not find_spec("numba"), reason="needs the extra `fast`")


@pytest.fixture(params=["prefix", pytest.param("trie", marks=needs_numba)])
def engine(request):
    return request.param


def test_boards_in_any_form(engine):
    boards = ["cats", "xxxx", ["ca", "t."], "c a\nt s", [["c", "a"], ["t", "s"]]]
    scores = list(wordtrace.score_boards(boards, words=WORDS, engine=engine))
    assert scores == [(4, "cast", 4), (0, "", 0), (2, "act", 2), (4, "cast", 4), (4, "cast", 4)]
    assert (scores[2].score, scores[2].longest, scores[2].count) == (2, "act", 2)


def test_boards_are_taken_as_they_are_needed(engine):
    endless = ("cats" for _ in count())
    assert len(list(islice(wordtrace.score_boards(endless, words=WORDS, engine=engine), 3))) == 3


@pytest.mark.parametrize("bad", ["cat", "", None])
def test_a_malformed_board_is_named_in_its_turn(engine, bad):
    scores = wordtrace.score_boards(["cats", bad], words=WORDS, engine=engine)
    assert next(scores).count == 4
    with pytest.raises(wordtrace.BadBoard, match="board 2: "):
        next(scores)


@pytest.mark.parametrize("options", [{"game": "chess"}, {"engine": "fast"}, {"jobs": 0}])
def test_a_wrong_call_is_raised_at_once(options):
    with pytest.raises(wordtrace.WrongCall):
        wordtrace.score_boards(["cats"], **options)


@pytest.mark.parametrize("game", ["ruzzle", "scramble", "wordament", "generic"])
def test_bonuses_and_values_score_as_one_board_does(engine, game):
    chance = random.Random(game)
    extras = ["", "", "", "", "", ":dl", ":tl", ":2w", ":tw", ":4l", ":qw", ":7", ":3:tl"]
    faces = [*"aeeiostrnldg", "qu", "th"]
    boards = [
        "".join(f"[{chance.choice(faces)}{chance.choice(extras)}]" for _ in range(16))
        for _ in range(8)
    ]
    scores = wordtrace.score_boards(boards, game=game, engine=engine)
    for board, scored in zip(boards, scores, strict=True):
        alone = wordtrace.solve_board(board, game=game)
        assert (scored.score, scored.count) == (alone.total, len(alone.words))


@needs_numba
@pytest.mark.parametrize("code", LANGUAGES)
def test_both_engines_take_every_language(code):
    language, chance = LANGUAGES[code], random.Random(code)
    letters = language.alphabet + language.accented[:2]
    boards = ["".join(chance.choices(letters, k=36)) for _ in range(6)]
    by_prefix, by_trie = (
        list(wordtrace.score_boards(boards, lang=code, game="ruzzle", common=True, engine=engine))
        for engine in ("prefix", "trie")
    )
    assert by_prefix == by_trie
    assert sum(scored.count for scored in by_trie) > 20
