"""What a finger leaves on a screen: swipe trails and stray lines."""

from dataclasses import replace
from random import Random

import cv2
import numpy as np

from training.render.canvas import BLACK, WHITE, Colour, any_colour, mix
from training.render.scene import Scene


def with_trail(
    scene: Scene, points: list[tuple[float, float]], colour: Colour, width: float, opacity: float
) -> Scene:
    """The scene under a line through `points`, `width` pixels wide."""
    line = scene.pixels.copy()
    corners = np.round(points).astype(np.int32)
    cv2.polylines(line, [corners], False, colour, max(1, round(width)), cv2.LINE_AA)
    cv2.addWeighted(line, opacity, scene.pixels, 1 - opacity, 0, line)
    return replace(scene, pixels=line)


def with_any_trail(rng: Random, scene: Scene) -> Scene:
    """The scene mid-swipe, or crossed by a hairline."""
    rows, columns = len(scene.tiles), len(scene.tiles[0])
    row, column = rng.randrange(rows), rng.randrange(columns)
    hairline = rng.random() < 0.25
    wander = scene.pitch[1] * (0.4 if hairline else 0.02)
    points = []
    for _ in range(rng.randint(6, 18)):
        tile = scene.tiles[row][column]
        points.append((tile.x + rng.gauss(0, wander), tile.y + rng.gauss(0, wander)))
        row = min(rows - 1, max(0, row + rng.randint(-1, 1)))
        column = min(columns - 1, max(0, column + rng.randint(-1, 1)))
    if hairline:
        return with_trail(scene, points, any_colour(rng), 1, 1)
    colour = rng.choice(
        [WHITE, WHITE, (255, 40, 40), any_colour(rng), mix(any_colour(rng), BLACK, 0.5)]
    )
    width = scene.letter * rng.uniform(0.1, rng.choice([0.36, 0.36, 0.6]))
    densest = 1 if width < 0.3 * scene.letter else 0.85  # or nobody could read through it
    return with_trail(scene, points, colour, width, rng.uniform(0.4, densest))
