"""This tree beside release 0.1.0, taken from git's history. Each side has a process of its own."""

import io
import json
import random
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import Protocol

from bench.speed import solver_inputs
from bench.speed.batch import command
from bench.speed.harness import ROOT, Row, Settings, race, run, skipped, times_as_fast

COMMIT = "863260e"
_BESIDE = "0.1.0"
_PHONE_GAMES = ("word-hunt", "ruzzle", "scramble", "word-blitz", "wordament")
_SERVING = """import sys, wordtrace
for line in sys.stdin:
    exec(line)
    print(flush=True)"""


class _Side(Protocol):
    def __call__(self, statement: str) -> None: ...


def rows(settings: Settings) -> Iterator[Row]:
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    if archive.returncode:
        yield skipped("every row beside the first release", _BESIDE, "needs git's history")
        return
    earlier = settings.scratch / "earlier"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(earlier, filter="data")
    with ExitStack() as stack:
        sides = [stack.enter_context(_warm_process(tree)) for tree in (ROOT, earlier)]
        yield _screenshots(settings, sides)
        yield _large_board(settings, sides)
    if find_spec("numba"):
        yield from _batches(settings, earlier)


@contextmanager
def _warm_process(tree: Path) -> Iterator[_Side]:
    """A function that runs a statement in a process which has imported that tree's wordtrace."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-c", _SERVING], cwd=tree, stdin=pipe, stdout=pipe
    ) as it:

        def execute(statement: str) -> None:
            assert it.stdin and it.stdout
            it.stdin.write(f"{statement}\n".encode())
            it.stdin.flush()
            if not it.stdout.readline():
                raise RuntimeError(f"{tree} failed at {statement}")

        yield execute


def _screenshots(settings: Settings, sides: list[_Side]) -> Row:
    folder = settings.cases.parent / "corpus" if settings.cases else ROOT / "fixtures/screenshots"
    labels = map(json.loads, (folder / "labels.jsonl").read_text("utf-8").splitlines())
    names = [it["file"] for it in labels if it["group"] == "screen" and it["game"] in _PHONE_GAMES]
    output = settings.scratch / "screenshot.solved.jpg"
    statements = (
        f"wordtrace.solve_image({str(folder / n)!r}).save({str(output)!r})" for n in names
    )
    times = [
        race(*(partial(side, statement) for side in sides), repeats=settings.size(3, 1))
        for statement in statements
    ]
    ours, theirs = map(median, zip(*times, strict=True))
    work = f"the median of {len(names)} screenshots of the five phone games to picture, warm"
    return times_as_fast(work, _BESIDE, ours, theirs, at_least=2)


def _large_board(settings: Settings, sides: list[_Side]) -> Row:
    chance, rolled = random.Random(15), "".join(solver_inputs.boards(settings, "dice55", 100))
    boards = ["".join(chance.choices(rolled, k=15 * 15)) for _ in range(3)]
    statement = f"[wordtrace.solve_board(board) for board in {boards!r}]"
    ours, theirs = race(*(partial(side, statement) for side in sides), repeats=settings.size(3, 1))
    work = "a 15x15 board, solved and planned, warm"
    return times_as_fast(work, f"{_BESIDE}, solved", ours / 3, theirs / 3, at_least=1)


def _batches(settings: Settings, earlier: Path) -> Iterator[Row]:
    english, count = solver_inputs.english_file(settings), settings.size(100_000, 20_000)
    for kind, label in solver_inputs.BOARD_KINDS.items():
        line = command(settings, english, kind, count)
        sides = partial(run, line), partial(run, line, earlier)
        ours, theirs = race(*sides, repeats=settings.size(3, 1), warm_up=kind == "dice44")
        work = f"`batch`, one thread, {count:,} {label} boards, whole process"
        yield times_as_fast(work, _BESIDE, ours, theirs, at_least=1)
