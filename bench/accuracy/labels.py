"""A labelled folder: its `labels.jsonl`, and a reading's marks against a label."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from wordtrace.solver.board import BONUSES, HOLE, Board
from wordtrace.solver.games.catalogue import GAMES
from wordtrace.vision.reading import Reading


@dataclass(frozen=True)
class Label:
    """A line of `labels.jsonl`. `values` are as printed; `rows` is None if there is no board."""

    file: Path
    group: str
    game: str
    rows: list[list[str]] | None
    bonus: dict[str, str] = field(default_factory=dict)
    values: list[list[int]] | None = None
    box: list[float] | None = None

    @property
    def plain(self) -> bool:
        """Whether every tile is A to Z, Qu or a hole."""
        tiles = [tile for row in self.rows or () for tile in row]
        return all(tile in (HOLE, "Qu") or (len(tile) == 1 and tile.isascii()) for tile in tiles)


@dataclass(frozen=True)
class Marks:
    """How one reading compares with its label."""

    found: bool = False
    flagged: bool = False
    exact: bool = False
    tiles_right: int = 0
    badges_right: bool = False
    values_right: int = 0
    all_right: bool = False


def read_labels(folder: Path) -> list[Label]:
    """The folder's labels, in order."""
    lines = (folder / "labels.jsonl").read_text("utf-8").splitlines()
    return [
        Label(
            folder / line["file"],
            line["group"],
            line["game"],
            line["rows"],
            line.get("bonus") or {},
            line.get("values"),
            line.get("box"),
        )
        for line in map(json.loads, filter(str.strip, lines))
    ]


def mark(label: Label, reading: Reading, any_turn: bool) -> Marks:
    """With `any_turn`, as for a photo, the board's best quarter turn counts."""
    board, flagged = reading.board, bool(reading.unsure or reading.warnings)
    if label.rows is None:
        return Marks(found=True, flagged=flagged)
    tiles, wanted = np.char.upper(board.rows), np.char.upper(label.rows)
    turns = [
        turn for turn in range(4 if any_turn else 1) if np.rot90(tiles, turn).shape == wanted.shape
    ]
    if not turns:
        return Marks(found=True, flagged=flagged)
    turn = max(turns, key=lambda turn: (np.rot90(tiles, turn) == wanted).sum())
    right = np.rot90(tiles, turn) == wanted
    badges = _grid(
        wanted.shape, {tuple(map(int, cell.split(","))): b for cell, b in label.bonus.items()}
    )
    badges_right = bool((np.rot90(_grid(board.shape, board.bonus), turn) == badges).all())
    values_right = 0
    if label.values and board.values:
        values = np.rot90(board.values, turn)
        factors = np.vectorize(lambda badge: BONUSES.get(badge, (1, 1))[0])(badges)
        # A game multiplies all of its printed values or none.
        values_right = max(int((values * f == label.values).sum()) for f in (1, factors))
    every_value = values_right == wanted.size if label.values else _needs_no_label(label, board)
    exact = bool(right.all())
    return Marks(
        True,
        flagged,
        exact,
        int(right.sum()),
        badges_right,
        values_right,
        exact and badges_right and every_value,
    )


def _needs_no_label(label: Label, board: Board) -> bool:
    """Whether no values were read, or just those that the labelled game always prints."""
    if board.values is None or label.game not in GAMES:
        return board.values is None
    bare = replace(board, values=None)
    return GAMES[label.game].rules.on(bare).valued(bare).values == board.values


def _grid(shape: tuple[int, ...], texts: Any) -> np.ndarray:
    grid = np.full(shape, "", "U2")
    for cell, text in texts.items():
        grid[cell] = text
    return grid
