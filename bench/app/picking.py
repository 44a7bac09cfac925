"""From picking a screenshot until its first path is on the screen, beside the desktop's solve."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench.app.trial import Trial
from bench.speed.harness import ROOT, Row, duration, times_as_long

REPEATS = 9
MOST = 3.0
CHOOSING_SECONDS = 2
"""About how long a player is in the picker, during which the app is left alone."""

_STOPWATCH = """window.shown = new Promise((resolve) => {
    let picked;
    addEventListener("change", () => (picked = performance.now()), { capture: true, once: true });
    const afterPaint = () => setTimeout(() => resolve((performance.now() - picked) / 1000));
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(afterPaint);
    });
    observer.observe(document.body, { attributeFilter: ["data-board"] });
  });"""
_DESKTOP = f"""import statistics, sys, time, wordtrace
times = []
for turn in range({REPEATS + 1}):
    start = time.perf_counter()
    wordtrace.solve_image(sys.argv[1]).save(f"{{sys.argv[1]}}.{{turn}}.jpg")
    times.append(time.perf_counter() - start)
print(statistics.median(times[1:]))"""


def rows(trial: Trial) -> Iterator[Row]:
    name, shot = trial.heavy_screenshot()
    trial.phone.open()
    first, *later = (_seconds(trial, shot) for _ in range(REPEATS + 1))
    python, folder = (trial.old, trial.scratch) if trial.old else (Path(sys.executable), ROOT)
    desktop = float(subprocess.check_output([python.absolute(), "-c", _DESKTOP, shot], cwd=folder))
    beside = "0.1.0's warm solve on the desktop" if trial.old else "a warm solve on the desktop"
    work = f"app: {name}, from the pick to its first path"
    yield times_as_long(work, beside, median(later), desktop, MOST)
    yield Row(f"{work}, the first after opening", "", duration(first))


def _seconds(trial: Trial, shot: Path) -> float:
    tab = trial.phone.tab
    time.sleep(CHOOSING_SECONDS)
    tab.run(_STOPWATCH)
    tab.pick("#file", shot)
    return tab.run("return window.shown")
