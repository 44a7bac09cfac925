"""An oracle that tries every way to spell a word, and shares no code with the engines."""

from hypothesis import strategies as st

from wordtrace.solver.board import BONUSES, Board

TILES = ["A", "A", "B", "B", "C", "Å", ".", "AB", "BAC", "A/B", "C/AB", "A-", "CA-", "-B", "-AB"]


@st.composite
def boards(draw, tiles=TILES, scored=False):
    height, width = draw(st.integers(1, 4)), draw(st.integers(1, 4))

    def grid(cell):
        return draw(st.tuples(*[st.tuples(*[cell] * width)] * height))

    rows = grid(st.sampled_from(tiles))
    if not scored:
        return Board(rows)
    cells = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    bonus = draw(st.dictionaries(cells, st.sampled_from(sorted(BONUSES)), max_size=4))
    return Board(rows, grid(st.integers(1, 9)), bonus)


word_lists = st.lists(st.text("aabbcå", min_size=1, max_size=6), min_size=8, max_size=40)


def every_path(board, word, neighbours, path=()):
    if not word:
        yield path
        return
    if path and board.rows[path[-1][0]][path[-1][1]].startswith("-"):
        return
    for cell, tile in board.tiles():
        if path:
            down, right = abs(cell[0] - path[-1][0]), abs(cell[1] - path[-1][1])
            distance = max(down, right) if neighbours == 8 else down + right
            if distance != 1 or cell in path or tile.endswith("-"):
                continue
        for letters in tile.lower().strip("-").split("/"):
            if word.startswith(letters):
                yield from every_path(board, word[len(letters) :], neighbours, (*path, cell))


def points(board, rules, word, path):
    value, word_bonus = 0, 1
    for row, col in path:
        bonus = board.bonus.get((row, col))
        printed = (
            board.values[row][col] if board.values else rules.usual_value(board.rows[row][col])
        )
        value += printed * {"DL": 2, "TL": 3, "QL": 4}.get(bonus, 1)
        word_bonus *= {"DW": 2, "TW": 3, "QW": 4}.get(bonus, 1)
    return rules.points(len(word), value, word_bonus)


def best_scores(board, words, rules):
    scores = {}
    for word in words:
        paths = list(every_path(board, word, rules.neighbours))
        if paths and len(word) >= rules.min_length:
            scores[word] = max(points(board, rules, word, path) for path in paths)
    return scores
