"""What each of the app's benchmarks is given. A benchmark has `rows(trial) -> Iterator[Row]`."""

from dataclasses import dataclass
from pathlib import Path

from bench.speed.harness import Settings
from bench.speed.pictures import screenshot
from tests.browser.phone import Phone


@dataclass(frozen=True)
class Trial:
    """`phone` shows the app, newly installed. `old` is a Python in which 0.1.0 is installed."""

    phone: Phone
    images: Path
    scratch: Path
    old: Path | None

    def heavy_screenshot(self) -> tuple[str, Path]:
        """The name and the file of the 4 MB PNG that the desktop is timed on."""
        return screenshot(Settings(self.scratch, cases=self.images.parent / "cases"))
