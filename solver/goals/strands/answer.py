"""Turns the search's covers into the answer: the words, how sure each is, and the hints' order."""

from collections.abc import Sequence
from itertools import islice, takewhile

from wordtrace.solver.goals.cell_sets import CellSets
from wordtrace.solver.goals.goal import Answer, Move, Puzzle, Word
from wordtrace.solver.goals.strands.entries import entries_on
from wordtrace.solver.goals.strands.knowledge import LANGUAGES
from wordtrace.solver.goals.strands.prices import NAT
from wordtrace.solver.goals.strands.rivals import close_rivals
from wordtrace.solver.goals.strands.search import Cover, Search
from wordtrace.solver.language.sections import MOST_FAMILIAR
from wordtrace.solver.search.layout import Layout

_CLOSE = 3 * NAT
"""A cover that is at most twenty times less likely than the best is a rival."""

_MOST_CLOSE = 50
"""With no familiarity to go by, thousands of covers may be equally likely."""

_MISCOUNT = 20 * NAT
"""The cost of not having the given number of answers: only junk is worse than a wrong count."""

_UNLIKELY = 175
"""The cost for each tile above which few covers are right."""

_NO_COVER = (
    "No set of answers uses every tile: a letter may be misread, or an answer may not be in the "
    "word list. These are the likeliest words."
)
_UNLIKELY_COVER = (
    "Even the best set of answers that uses every tile is unlikely: a letter may be misread, or "
    "an answer may not be in the word list."
)


def likeliest_answer(puzzle: Puzzle) -> Answer:
    """The likeliest cover or, if there is none, the likeliest words."""
    layout = Layout(puzzle.board, puzzle.rules.neighbours, puzzle.rules.language)
    sets = CellSets(layout, "for Strands")
    paths = entries_on(puzzle, layout)
    if not paths:
        return Answer((), (), (_NO_COVER,))
    search = Search(puzzle, layout, sets, paths)
    if covers := search.ranked_covers():
        return _from_covers(puzzle, search, covers)
    likeliest = search.likeliest_strands()[: puzzle.count]
    words = tuple(_word(puzzle, search, [strand]) for strand in likeliest)
    return Answer(words, _hints(words), (_NO_COVER,))


def _from_covers(puzzle: Puzzle, search: Search, covers: list[Cover]) -> Answer:
    def cost(cover: Cover) -> int:
        return cover.cost + _MISCOUNT * (puzzle.count not in (None, 1 + len(cover.others)))

    def answers(cover: Cover) -> list[Word]:
        others = [_word(puzzle, search, [strand]) for strand in cover.others]
        others.sort(key=lambda word: (-len(word.word), -word.familiarity, word.word))
        return [_word(puzzle, search, cover.parts)._replace(spangram=True), *others]

    best, *others = sorted(covers, key=cost)
    close = takewhile(lambda cover: cost(cover) <= cost(best) + _CLOSE, others)
    words = answers(best)
    rivals = close_rivals(words, map(answers, islice(close, _MOST_CLOSE)))
    doubted = {word for rival in rivals for word in rival.instead_of}
    notes = []
    if puzzle.count not in (None, len(words)):
        notes.append(f"No likely set has {puzzle.count} answers; this one has {len(words)}.")
    if _is_unlikely(puzzle, best, words):
        notes.append(_UNLIKELY_COVER)
    judged = tuple(w._replace(certain=not notes and w.word not in doubted) for w in words)
    return Answer(judged, _hints(judged), tuple(notes), tuple(rivals))


def _is_unlikely(puzzle: Puzzle, cover: Cover, words: Sequence[Word]) -> bool:
    """Whether the cover costs too much, where that can be told: with our own list and meanings."""
    our_list = puzzle.lexicon.admits(words[0].word, MOST_FAMILIAR)
    tiles = sum(len(word.path) for word in words)
    return our_list and puzzle.rules.language.code in LANGUAGES and cover.cost > _UNLIKELY * tiles


def _word(puzzle: Puzzle, search: Search, strands: Sequence[int]) -> Word:
    """The answer that these strands spell, end to end."""
    entries = [search.entry_of[strand] for strand in strands]
    text = "".join(puzzle.rules.language.spell(entry.text) for entry in entries)
    cells = (cell for strand in strands for cell in search.strands.paths[strand])
    path = tuple(divmod(cell, puzzle.board.shape[1]) for cell in cells)
    familiarity = min(entry.familiarity for entry in entries)
    return Word(text, puzzle.rules.points(len(text)), path, familiarity, certain=False)


def _hints(words: Sequence[Word]) -> tuple[Move, ...]:
    """One answer a move: the certain ones first, and last the spangram, which tells the theme."""
    in_order = sorted(words, key=lambda word: (word.spangram, not word.certain))
    return tuple(Move(word, (word,)) for word in in_order)
