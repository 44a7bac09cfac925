"""`wordtrace batch`: beside pyggle, on two threads, and on ten times the input."""

import random
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from math import isqrt
from pathlib import Path

from bench.speed import solver_inputs
from bench.speed.harness import (
    WORDTRACE,
    Command,
    Row,
    Settings,
    peak_megabytes,
    race,
    run,
    skipped,
    times_as_fast,
    times_as_long,
)

_TIMES_PYGGLE = {"dice44": 110, "dense44": 130, "dice55": 110}
_RUZZLE_BADGES = ("dl", "dl", "tl", "tl", "dw", "tw")


def rows(settings: Settings) -> Iterator[Row]:
    english = solver_inputs.english_file(settings)
    if find_spec("numba"):
        yield from _beside_pyggle(settings, english)
        yield _two_threads(settings, english)
        yield from _with_bonuses(settings)
        count = settings.size(100_000, 20_000)
        yield _ten_times(
            "ten times the boards, trie engine",
            f"{count:,} boards",
            *(command(settings, english, "dice44", n) for n in (count, 10 * count)),
        )
    else:
        yield skipped("`batch`, trie engine", "pyggle", "install the extra `fast`")

    count = settings.size(150, 30)
    yield _ten_times(
        "ten times the boards, prefix engine",
        f"{count:,} boards",
        *(command(settings, english, "dice44", n, "prefix") for n in (count, 10 * count)),
    )
    count = settings.size(100_000, 20_000)
    lists = [
        solver_inputs.write_lines(settings, f"{n}.words", solver_inputs.many_words(n, longest=12))
        for n in (count, 10 * count)
    ]
    yield _ten_times(
        "ten times the words",
        f"{count:,} words, 30 boards",
        *(command(settings, words, "dice44", 30, "prefix") for words in lists),
    )


def command(
    settings: Settings, words: Path, kind: str, count: int, engine: str = "trie", jobs: int = 1
) -> Command:
    boards = solver_inputs.boards(settings, kind, count)
    file = solver_inputs.write_lines(settings, f"{kind}-{count}.txt", boards)
    options = ["--game", "boggle", "--words", str(words), "--engine", engine, "--jobs", str(jobs)]
    return [*WORDTRACE, "batch", file, *options]


def _beside_pyggle(settings: Settings, english: Path) -> Iterator[Row]:
    if not find_spec("pyggle"):
        yield skipped("`batch`, one thread", "pyggle", "pip install pyggle")
        return
    from pyggle import Boggle

    peer = Boggle("a", english.read_text("utf-8").lower().split(), official=True)

    def solve_with_peer(boards: list[str]) -> None:
        for board in boards:
            side = isqrt(len(board))
            peer.board = [list(board[at : at + side]) for at in range(0, len(board), side)]
            peer.solve()

    count, sample = settings.size(100_000, 50_000), settings.size(300, 100)
    for kind, label in solver_inputs.BOARD_KINDS.items():
        start_up, whole, theirs = race(
            partial(run, command(settings, english, kind, 1)),
            partial(run, command(settings, english, kind, count)),
            partial(solve_with_peer, solver_inputs.boards(settings, kind, sample)),
            repeats=settings.size(3, 1),
            warm_up=kind == "dice44",  # the first run may have to compile
        )
        yield times_as_fast(
            f"`batch`, one thread, {count:,} {label} boards, a board after start-up",
            f"pyggle on the first {sample}, its trie already built",
            (whole - start_up) / count,
            theirs / sample,
            _TIMES_PYGGLE[kind],
        )


def _two_threads(settings: Settings, english: Path) -> Row:
    count = settings.size(500_000, 200_000)
    start_up, one, two = race(
        partial(run, command(settings, english, "dice44", 1)),
        *(partial(run, command(settings, english, "dice44", count, jobs=n)) for n in (1, 2)),
        repeats=settings.size(3, 1),
        warm_up=False,
    )
    work = f"`batch`, two threads, {count:,} rolled 4x4 boards, after start-up"
    return times_as_fast(work, "one thread", two - start_up, one - start_up, at_least=1.7)


def _with_bonuses(settings: Settings) -> Iterator[Row]:
    chance, count = random.Random(0), settings.size(100_000, 20_000)
    plain = solver_inputs.boards(settings, "dice44", count)

    def badged(board: str) -> str:
        tiles = list(board)
        for place in chance.sample(range(len(tiles)), len(_RUZZLE_BADGES)):
            tiles[place] = f"[{tiles[place]}:{chance.choice(_RUZZLE_BADGES)}]"
        return "".join(tiles)

    lists = {"badged": list(map(badged, plain)), "plain": plain}
    files = [solver_inputs.write_lines(settings, name, boards) for name, boards in lists.items()]
    sides = (partial(run, [*WORDTRACE, "batch", file, "--game", "ruzzle"]) for file in files)
    ours, theirs = race(*sides, repeats=settings.size(3, 1))
    work = f"`batch`, {count:,} Ruzzle boards with six bonuses, all cores, whole process"
    yield times_as_long(work, "the same boards without", ours, theirs, at_most=3)


def _ten_times(work: str, beside: str, usual: Command, tenfold: Command) -> Row:
    peaks: list[float] = []
    small, large = race(
        lambda: peaks.append(peak_megabytes(usual)),
        lambda: peaks.append(peak_megabytes(tenfold)),
        repeats=1,
        warm_up=False,
    )
    time, memory = large / small, peaks[1] / peaks[0]
    measured = f"{time:.1f} times the time, {memory:.2f} times the memory ({peaks[1]:.0f} MB)"
    return Row(f"{work}, whole process", beside, measured, "at most 10", max(time, memory) <= 10)
