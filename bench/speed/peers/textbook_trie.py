"""A trie of node objects and a backtracking search. As a script: `textbook_trie.py BOJ_INPUT`."""

import sys

SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word: str | None = None


def build(words: list[str]) -> Node:
    root = Node()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word
    return root


def search(root: Node, rows: list[str], steps: list[tuple[int, int]]) -> set[str]:
    grid = [list(row) for row in rows]
    height, width = len(grid), len(grid[0])
    found = set()

    def visit(row: int, col: int, node: Node) -> None:
        if node.word:
            found.add(node.word)
        letter, grid[row][col] = grid[row][col], "#"
        for down, right in steps:
            r, c = row + down, col + right
            if 0 <= r < height and 0 <= c < width and grid[r][c] in node.children:
                visit(r, c, node.children[grid[r][c]])
        grid[row][col] = letter

    for row in range(height):
        for col in range(width):
            if grid[row][col] in root.children:
                visit(row, col, root.children[grid[row][col]])
    return found


def find_words(board: list[str], words: list[str]) -> list[str]:
    return sorted(search(build(words), board, SIDES))


def main(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        tokens = file.read().split()
    count = int(tokens[0])
    root = build(tokens[1 : count + 1])
    for start in range(count + 2, len(tokens), 4):
        found = search(root, tokens[start : start + 4], SIDES + CORNERS)
        score = sum({3: 1, 4: 1, 5: 2, 6: 3, 7: 5, 8: 11}.get(len(word), 0) for word in found)
        print(score, max(sorted(found), key=len, default="-"), len(found))


if __name__ == "__main__":
    main(sys.argv[1])
