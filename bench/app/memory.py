"""The memory of the app's tab, over many boards and under one large photo. Linux only."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from PIL import Image

from bench.app.trial import Trial
from bench.speed import picture_inputs as inputs
from bench.speed.harness import ROOT, Row

BOARDS = 200
MOST_GROWTH = 1.1
MOST_MEGABYTES = 1000
"""An older iPhone ends a tab at about this size."""


def rows(trial: Trial) -> Iterator[Row]:
    phone, shot = trial.phone, trial.heavy_screenshot()[1]
    phone.open()
    shots = [shot, *sorted((ROOT / "fixtures" / "screenshots").glob("word-hunt*"))]
    sizes = []
    for turn in range(BOARDS):
        phone.pick(shots[turn % len(shots)])
        sizes.append(_megabytes(trial, "VmRSS"))
    quarter = BOARDS // 4
    first, last = median(sizes[:quarter]), median(sizes[-quarter:])
    yield Row(
        f"app: memory in the last quarter of {BOARDS} boards",
        "the first quarter",
        f"{last / first:.2f} times as much ({last:.0f} MB against {first:.0f} MB)",
        f"at most {MOST_GROWTH}",
        last / first <= MOST_GROWTH,
    )
    photo = trial.scratch / "photo.jpg"
    photo.write_bytes(
        inputs.encoded(inputs.as_photo(Image.open(shot).convert("RGB"), 6048, 8064), "JPEG")
    )
    phone.pick(photo)
    peak = _megabytes(trial, "VmHWM")
    target = f"under {MOST_MEGABYTES} MB"
    yield Row(
        "app: 48 megapixel JPEG, peak memory", "", f"{peak:.0f} MB", target, peak < MOST_MEGABYTES
    )


def _megabytes(trial: Trial, field: str) -> float:
    """Of the largest of Chromium's renderers, which holds the page and its worker."""
    renderers = [
        Path(f"/proc/{process}/status").read_text()
        for process in _descendants(trial.phone.tab.driver.service.process.pid)
        if b"--type=renderer" in Path(f"/proc/{process}/cmdline").read_bytes()
    ]
    return max(int(re.findall(rf"{field}:\s*(\d+)", text)[0]) for text in renderers) * 1024 / 1e6


def _descendants(process: int) -> Iterator[int]:
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        for child in map(int, listing.read_text().split()):
            yield child
            yield from _descendants(child)
