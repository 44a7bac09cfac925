"""The engine for one board: regex prefilter, prefix set, depth-first search."""

from collections.abc import Callable

from wordtrace.solver.language.lexicon import OPENING, Lexicon
from wordtrace.solver.search.layout import Layout, Path
from wordtrace.solver.search.tracer import MAX_STEPS, Tracer, too_much_work

PathScore = Callable[[str, Path], int]

_STEPS_PER_PREFIX = 4
"""Real boards take fewer steps than this; past it, the same letters are being walked many ways."""


def candidate_words(layout: Layout, lexicon: Lexicon, min_length: int) -> set[str]:
    """The words made of the board's letters whose opening can be traced on it."""
    openings = {letters[:OPENING] for letters, _ in layout.pieces}
    follows = layout.follows
    for first, start in layout.pieces:
        for second, cell in follows[start]:
            two = first + second
            openings.add(two[:OPENING])
            for third, end in follows[cell]:
                if end != start:
                    openings.add((two + third)[:OPENING])
    return lexicon.candidates(letters_of(layout), openings, min_length)


def letters_of(layout: Layout) -> str:
    return "".join(sorted({letter for letters, _ in layout.pieces for letter in letters}))


def find_paths(layout: Layout, words: set[str], score: PathScore | None = None) -> dict[str, Path]:
    """Each of `words` that is on the board, with its best path by `score`, or else any path."""
    prefixes = _prefix_set(words)
    steps = _STEPS_PER_PREFIX * len(prefixes) + len(layout.pieces)
    found, finished = _search(
        layout, words, prefixes, score, max(steps, MAX_STEPS) if score else steps
    )
    if finished:
        return found
    if score:
        raise too_much_work()
    # Any path will do, so stop walking the words already found and seek the rest one by one.
    tracer = Tracer(
        layout.pieces, layout.shape, layout.neighbours, layout.first_only, layout.last_only
    )
    return found | tracer.trace_all(sorted(words - found.keys()))


def _prefix_set(words: set[str]) -> set[str]:
    """Every word, and every beginning of one."""
    prefixes, newest = set(words), words
    while newest:
        newest = {prefix[:-1] for prefix in newest} - prefixes
        prefixes |= newest
    return prefixes


def _search(
    layout: Layout, words: set[str], prefixes: set[str], score: PathScore | None, steps: int
) -> tuple[dict[str, Path], bool]:
    """The words found within so many steps, and whether those were enough to walk every path."""
    follows = layout.follows
    found: dict[str, Path] = {}
    best: dict[str, int] = {}
    stack: list[tuple[str, Path]] = [
        (letters, (cell,)) for letters, cell in layout.pieces if letters in prefixes
    ]
    while stack and steps > 0:
        steps -= 1
        prefix, path = stack.pop()
        if prefix in words:
            if score is None:
                found[prefix] = path
            else:
                steps -= 1  # scoring a path costs about as much as a step
                if (points := score(prefix, path)) > best.get(prefix, -1):
                    found[prefix], best[prefix] = path, points
        for letters, cell in follows[path[-1]]:
            longer = prefix + letters
            if longer in prefixes and cell not in path:
                stack.append((longer, (*path, cell)))
    return found, not stack
