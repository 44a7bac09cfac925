from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

from training.generate import degraded
from training.labels import IGNORE
from training.render.boards import any_tray
from training.render.dice import any_set, draw_tray
from training.render.fonts import Face, Fonts
from training.samples import Cutter
from wordtrace.vision import network
from wordtrace.vision.alphabet import TILE_HEADS, head_slices

FACES = tuple(Face(file) for file in (Path(__file__).parents[2] / "wordtrace").rglob("*.ttf"))


def tray_samples(seed):
    rng = Random(seed)
    page = Image.new("RGB", (700, 700), "tan")
    scene = draw_tray(rng, any_tray(rng, 5), any_set(rng, Fonts(FACES, FACES)), 100, page)
    return Cutter(rng, scene, *degraded(rng, scene.pixels, scene.letter, True)).samples()["tiles"]


def test_a_seed_fixes_the_patches():
    assert np.array_equal(tray_samples(1)[0], tray_samples(1)[0])
    assert not np.array_equal(tray_samples(1)[0], tray_samples(2)[0])


def test_the_shipped_model_agrees_with_the_generator_s_labels():
    patches, labels = (
        np.concatenate(part) for part in zip(*map(tray_samples, range(4)), strict=True)
    )
    dice = labels[:, 3] != IGNORE
    faces = network.run("tiles", patches[dice])[:, head_slices(TILE_HEADS)["face"]].argmax(axis=1)
    assert np.mean(faces == labels[dice, 3]) > 0.9
