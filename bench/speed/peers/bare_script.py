"""One regex over the whole list, then the prefix-set DFS: `bare_script.py WORDS "ROW ROW..."`."""

import re
import sys

POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)


def solve(word_list: str, rows: list[str]) -> list[tuple[int, str]]:
    """(minus the points, word), best first."""
    grid = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    near = {
        (r, c): [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if (r + i, c + j) in grid]
        for r, c in grid
    }
    words = set(re.findall(f"^[{''.join(rows)}]{{3,}}$", word_list, re.MULTILINE))
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    found = {}

    def extend(prefix: str, path: list[tuple[int, int]]) -> None:
        if prefix in words:
            found[prefix] = path
        for cell in near[path[-1]]:
            if cell not in path and prefix + grid[cell] in prefixes:
                extend(prefix + grid[cell], [*path, cell])

    for cell, letter in grid.items():
        extend(letter, [cell])
    return sorted((-POINTS[min(len(word), 8)], word) for word in found)


def main(word_file: str, board: str) -> None:
    with open(word_file, encoding="utf-8") as file:
        ranked = solve(file.read(), board.split())
    for points, word in ranked[:12]:
        print(word, -points)
    print(len(ranked), "words", -sum(points for points, _ in ranked), "points")


if __name__ == "__main__":
    main(*sys.argv[1:])
