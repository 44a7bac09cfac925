"""Lines that a game draws from tile to tile, under the letters."""

from random import Random

from PIL import Image, ImageDraw

from training.render.canvas import Colour
from wordtrace.solver.board import Cell
from wordtrace.solver.grid import around

Places = dict[Cell, tuple[float, float]]


def draw_mesh(
    page: Image.Image, places: Places, neighbours: int, colour: Colour, width: float
) -> None:
    """Join every tile to each of its neighbours."""
    for cell, place in places.items():
        for other in around(cell, neighbours):
            if other > cell and other in places:
                ImageDraw.Draw(page).line([place, places[other]], colour, max(1, round(width)))


def draw_paths(
    rng: Random, page: Image.Image, places: Places, colour: Colour, width: float
) -> None:
    """Join tiles into a few words."""
    for cell in rng.sample(list(places), 3):
        path = [cell]
        for _ in range(rng.randint(3, 7)):
            path.append(rng.choice([other for other in around(path[-1]) if other in places]))
        points = [places[step] for step in path]
        ImageDraw.Draw(page).line(points, colour, max(1, round(width)), "curve")
