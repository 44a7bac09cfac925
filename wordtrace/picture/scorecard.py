"""The review of a round: the words that count, and the others under their reasons."""

from bisect import bisect
from collections import defaultdict
from itertools import accumulate

from wordtrace.picture import labels, prose
from wordtrace.picture.layout import LINE, MARGIN, ROOM, SMALL, WIDTH
from wordtrace.picture.metrics import write
from wordtrace.picture.shapes import Drawing, stacked
from wordtrace.result import Result
from wordtrace.solver.goals.review import COUNTS, Review
from wordtrace.wording import counted

_REASONS = 214  # the width of the column that names them
_MOST_CHARACTERS = 1000  # for each verdict: about a hundred words


def scorecard(result: Result, review: Review) -> Drawing:
    scored = result.played_as.goal.scored
    by_verdict: dict[str, list[str]] = defaultdict(list, {COUNTS: []})
    for played in review.played:
        word = " ".join(labels.capitals(result, played.word).split())
        by_verdict[played.verdict].append(
            f"{word} {played.score:,}" if scored and played.found else word
        )

    summary = f"You found {counted(len(by_verdict[COUNTS]), 'word')}"
    if scored:
        summary += f", for {counted(review.total, 'point')}"
    rows = [_row(verdict, words) for verdict, words in by_verdict.items() if words]
    missed = "The best that you missed" if review.missed else "You missed nothing"
    return stacked([prose.title(summary), *rows, prose.title(missed)])


def _row(verdict: str, words: list[str]) -> Drawing:
    listed = max(1, bisect(list(accumulate(len(word) + 1 for word in words)), _MOST_CHARACTERS))
    if len(words) > listed:
        words = [*words[:listed], f"and {len(words) - listed:,} more"]
    reason, ink = ("start", "letter") if verdict == COUNTS else ("doubt", "muted")
    label = write(verdict.capitalize(), complex(MARGIN, LINE / 2), SMALL, reason, _REASONS - 12)
    lines = prose.word_lines(
        [f"{word}," for word in words[:-1]] + words[-1:], SMALL, ROOM - _REASONS, ink
    )
    return Drawing(WIDTH, lines.height + 10, [label, lines.at(MARGIN + _REASONS, 0)])
