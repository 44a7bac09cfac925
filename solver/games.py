"""The games, one entry each. docs/games.md explains how to add one."""

from dataclasses import replace

from solver.board import Board
from solver.errors import WrongCall
from solver.rules import Rules
from solver.signature import WHITE, Signature


def _values(groups: dict[str, int]) -> dict[str, int]:
    return {letter: value for letters, value in groups.items() for letter in letters}


_BOGGLE_POINTS = {3: 1, 5: 2, 6: 3, 7: 5, 8: 11}

GENERIC = Rules(name="generic", title="Generic", min_length=3, length_points=_BOGGLE_POINTS)

_ENTRIES = (
    GENERIC,
    Rules(
        name="boggle",
        title="Boggle",
        min_length=3,
        length_points=_BOGGLE_POINTS,
        q_is_qu=True,
        signature=Signature(dice=True, sides=(4, 5, 6)),
    ),
    Rules(
        name="word-hunt",
        title="Word Hunt",
        min_length=3,
        length_points={3: 100, 4: 400, 5: 800, 6: 1400},
        points_per_extra_letter=400,
        signature=Signature(
            tile=((22, 58), (18, 65), (55, 100)),
            ground=((80, 150), (10, 55), (20, 75)),
            sides=(4, 5),
        ),
    ),
    Rules(
        name="scramble",
        title="Scramble With Friends",
        min_length=2,
        length_points={5: 3, 6: 6, 7: 10, 8: 15, 9: 20},
        letter_values=_values(
            {"aeiorst": 1, "dlnu": 2, "ghy": 3, "bcfmpw": 4, "kv": 5, "x": 8, "jqz": 10}
        )
        | {"qu": 10},
        flat_length=2,
        signature=Signature(WHITE, ((185, 330), (25, 100), (25, 100)), "top right"),
    ),
    Rules(
        name="ruzzle",
        title="Ruzzle",
        min_length=2,
        length_points={5: 5},
        points_per_extra_letter=5,
        letter_values=_values(
            {"aeilnorst": 1, "du": 2, "gm": 3, "bcfhpvwy": 4, "k": 5, "xz": 8, "jq": 10}
        ),
        signature=Signature(
            WHITE,
            ((185, 228), (35, 100), (35, 100)),
            "top right",
            badge_hues={"DL": 135, "TL": 215, "DW": 38, "TW": 355},
        ),
    ),
    Rules(
        name="word-blitz",
        title="Word Blitz",
        min_length=2,
        length_points={2: 3, 3: 4, 4: 6, 5: 9, 6: 11, 7: 14},
        points_per_extra_letter=2,
        letter_values=_values(
            {"aeilnorstu": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10}
        ),
        signature=Signature(
            WHITE,
            ((240, 290), (45, 100), (5, 42)),
            "top right",
            badge_hues={"DL": 185, "TL": 266, "DW": 340, "TW": 42},
        ),
    ),
    Rules(
        name="wordament",
        title="Wordament",
        min_length=3,
        length_factors={5: 1.5, 6: 2, 8: 2.5},
        letter_values=_values(
            {"e": 1, "ainorst": 2, "cdl": 3, "ghmpu": 4, "bfy": 5, "kvw": 6, "qz": 8, "x": 9}
        )
        | {"j": 10, "/": 20, "-": 12},
        signature=Signature(value_corner="top left"),  # its themes come in every colour
    ),
)

GAMES = {rules.name: rules for rules in _ENTRIES}


def rules_named(game: str) -> Rules:
    if game not in GAMES:
        raise WrongCall(f"{game!r} is not a known game; choose from {', '.join(GAMES)}")
    return GAMES[game]


def rules_on(board: Board, rules: Rules) -> Rules:
    """The rules as they apply here: an unknown game with values or badges counts tile score."""
    if rules.name == GENERIC.name and (board.values is not None or board.bonus):
        return replace(rules, length_points=None, letter_values={})
    return rules
