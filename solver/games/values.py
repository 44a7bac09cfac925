"""What each game's letters are worth."""

from collections.abc import Mapping


def letter_values(groups: Mapping[str, int]) -> dict[str, int]:
    """Spread a table such as `{"aeio": 1, "dg": 2}` into a value for each letter."""
    return {letter: value for letters, value in groups.items() for letter in letters}


SCRAMBLE = letter_values(
    {"aeiorst": 1, "dlnu": 2, "ghy": 3, "bcfmpw": 4, "kv": 5, "x": 8, "jqz": 10}
) | {"qu": 10}

RUZZLE = letter_values({"aeilnorst": 1, "du": 2, "gm": 3, "bcfhpvwy": 4, "k": 5, "xz": 8, "jq": 10})

WORD_BLITZ = letter_values(
    {"aeilnorstu": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10}
)

WORDAMENT = letter_values(
    {"e": 1, "ainorst": 2, "cdl": 3, "ghmpu": 4, "bfy": 5, "kvw": 6, "qz": 8, "x": 9, "j": 10}
) | {"/": 20, "-": 12}
