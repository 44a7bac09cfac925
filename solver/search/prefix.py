"""The engine for one board: regex prefilter, prefix set, depth-first search."""

from collections.abc import Callable, Collection, Iterator

from wordtrace.solver.language.lexicon import OPENING, Lexicon
from wordtrace.solver.search.layout import Layout, Path
from wordtrace.solver.search.tracer import MAX_STEPS, Tracer, too_much_work

PathScore = Callable[[str, Path], int]

_STEPS_PER_PREFIX = 4
"""Real boards take fewer steps than this; past it, the same letters are being walked many ways."""


def candidate_words(layout: Layout, lexicon: Lexicon, min_length: int) -> dict[str, int]:
    """The words of the board's letters whose opening can be traced, with their familiarity."""
    spelled = {letters for letters, _ in layout.pieces}  # by each path of up to three tiles
    follows = layout.follows
    for first, start in layout.pieces:
        for second, cell in follows[start]:
            two = first + second
            spelled.add(two)
            for third, end in follows[cell]:
                if end != start:
                    spelled.add(two + third)
    openings = stretches = spelled
    if any(len(letters) > 1 for letters, _ in layout.pieces):
        openings = {text[:OPENING] for text in spelled}
        stretches = {text[at : at + OPENING] for text in spelled for at in range(len(text))}
    words = lexicon.candidates(letters_of(layout), openings, min_length, triples=stretches)
    # Checking a few stretches of each word costs far less than the prefixes that it saves.
    stretches.add("")
    return {
        word: familiarity
        for word, familiarity in words.items()
        if word[2:5] in stretches and word[-3:] in stretches and word[4:7] in stretches
    }


def letters_of(layout: Layout) -> str:
    return "".join(sorted({letter for letters, _ in layout.pieces for letter in letters}))


def best_paths(layout: Layout, words: Collection[str], score: PathScore) -> dict[str, Path]:
    """Each of `words` that is on the board, with the path that scores most."""
    found: dict[str, Path] = {}
    best: dict[str, int] = {}
    for word, path in every_path(layout, words):
        if (points := score(word, path)) > best.get(word, -1):
            found[word], best[word] = path, points
    return found


def find_paths(layout: Layout, words: Collection[str]) -> dict[str, Path]:
    """Each of `words` that is on the board, with any one of its paths."""
    prefixes = _prefix_set(words)
    walk = _Walk(layout, words, prefixes, _usual_steps(layout, prefixes))
    found = dict(walk)
    if walk.finished:
        return found
    # Any path will do, so stop walking the words already found and seek the rest one by one.
    tracer = Tracer(
        layout.pieces, layout.shape, layout.neighbours, layout.first_only, layout.last_only
    )
    return found | tracer.trace_all(sorted(set(words) - found.keys()))


def every_path(
    layout: Layout, words: Collection[str], steps: int = MAX_STEPS
) -> Iterator[tuple[str, Path]]:
    """Each of `words` on each of its paths. Raises `TooLarge` past about so many `steps`."""
    prefixes = _prefix_set(words)
    walk = _Walk(layout, words, prefixes, max(_usual_steps(layout, prefixes), steps))
    yield from walk
    if not walk.finished:
        raise too_much_work()


def _usual_steps(layout: Layout, prefixes: set[str]) -> int:
    return _STEPS_PER_PREFIX * len(prefixes) + len(layout.pieces)


def _prefix_set(words: Collection[str]) -> set[str]:
    """Every word, and every beginning of one."""
    prefixes = set(words)
    newest: Collection[str] = words
    while newest:
        newest = {prefix[:-1] for prefix in newest} - prefixes
        prefixes |= newest
    return prefixes


class _Walk:
    """The depth-first search. It stops after so many steps, and then is not `finished`."""

    def __init__(
        self, layout: Layout, words: Collection[str], prefixes: set[str], steps: int
    ) -> None:
        self._layout, self._words, self._prefixes, self._steps = layout, words, prefixes, steps
        self.finished = False

    def __iter__(self) -> Iterator[tuple[str, Path]]:
        follows, words, prefixes = self._layout.follows, self._words, self._prefixes
        stack: list[tuple[str, Path]] = [
            (letters, (cell,)) for letters, cell in self._layout.pieces if letters in prefixes
        ]
        for _ in range(self._steps):
            if not stack:
                break
            prefix, path = step = stack.pop()
            if prefix in words:
                yield step
            for letters, cell in follows[path[-1]]:
                longer = prefix + letters
                if longer in prefixes and cell not in path:
                    stack.append((longer, (*path, cell)))
        self.finished = not stack
