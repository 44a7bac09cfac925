"""Board, lexicon and rules in; ranked words out."""

from dataclasses import dataclass
from functools import cache

from solver.board import BONUSES, Board, Cell
from solver.games import rules_on
from solver.layout import Layout, Path
from solver.lexicon import Lexicon
from solver.prefix import PathScore, candidate_words, find_paths
from solver.rules import Rules


@dataclass(frozen=True)
class Word:
    """A word in lower case, with its points and the path that earns them."""

    word: str
    score: int
    path: tuple[Cell, ...]


def solve(board: Board, lexicon: Lexicon, rules: Rules) -> tuple[Word, ...]:
    """Every word on its best path: best first, ties alphabetical."""
    height, width = board.shape
    cells = [(row, col) for row in range(height) for col in range(width)]
    scored = sorted(scored_paths(board, lexicon, rules), key=lambda entry: (-entry[1], entry[0]))
    return tuple(
        Word(word, score, tuple(map(cells.__getitem__, path))) for word, score, path in scored
    )


def scored_paths(board: Board, lexicon: Lexicon, rules: Rules) -> list[tuple[str, int, Path]]:
    """(word, points, best path), in no order."""
    layout = Layout(board, rules.neighbours)
    score = path_score(board, rules)
    words = candidate_words(layout, lexicon, rules.min_length)
    paths = find_paths(layout, words, score if paths_differ(board, rules) else None)
    return [(word, score(word, path), path) for word, path in paths.items()]


def paths_differ(board: Board, rules: Rules) -> bool:
    """Whether a word may score other than the usual values of its letters say."""
    if rules_on(board, rules).letter_values is None:
        return False
    return bool(board.bonus) or any(
        len(tile) > 1
        or (board.values and board.values[row][col] not in (0, rules.usual_value(tile)))
        for (row, col), tile in board.tiles()
    )


def path_score(board: Board, rules: Rules) -> PathScore:
    """The points of a word on a path of this board."""
    rules = rules_on(board, rules)
    points = cache(rules.points)
    printed = rules.valued(board).values
    if printed is None:
        return lambda word, path: points(len(word))
    values = [value for row in printed for value in row]
    word_bonuses = [1] * len(values)
    for (row, col), bonus in board.bonus.items():
        cell = row * board.shape[1] + col
        letter_bonus, word_bonuses[cell] = BONUSES[bonus]
        values[cell] *= letter_bonus

    def score(word: str, path: Path) -> int:
        value, word_bonus = 0, 1
        for cell in path:
            value += values[cell]
            word_bonus *= word_bonuses[cell]
        return points(len(word), value, word_bonus)

    return score
