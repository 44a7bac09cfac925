from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

from bench.accuracy.labels import read_labels
from wordtrace.vision.loading import load
from wordtrace.vision.reader import read_board

FIXTURES = Path(__file__).parents[2] / "fixtures" / "screenshots"


@pytest.fixture(scope="session")
def screen():
    """Gives a fixture's `label`, a copy of its `pixels`, its letters' `centres` and its `pitch`."""
    labels = {label.file.name: label for label in read_labels(FIXTURES)}

    @cache
    def opened(name):
        pixels = load(labels[name].file).pixels
        return pixels, read_board(pixels).lattice

    def get(name):
        pixels, lattice = opened(name)
        centres, pitch = lattice.centres().round().astype(int), round(lattice.pitch())
        return SimpleNamespace(
            label=labels[name], pixels=pixels.copy(), centres=centres, pitch=pitch
        )

    return get
