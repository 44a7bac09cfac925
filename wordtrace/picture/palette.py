"""The picture's colours, as RGB."""

Colour = tuple[int, int, int]

SHEET = (15, 17, 23)
CARD = (32, 36, 47)
TILE = (49, 55, 70)
FAINT = (132, 140, 160)
MUTED = (178, 186, 204)
WHITE = (255, 255, 255)
INK = (12, 13, 18)

PATHS = ((255, 92, 40), (56, 168, 255), (255, 236, 80))
"""Vermilion, sky blue and yellow stay apart with any one kind of cone missing."""

START = (72, 232, 168)
ENDING = (255, 214, 140)
DOUBT = (255, 190, 235)
BONUS = {"DL": (24, 128, 60), "TL": (30, 98, 214), "DW": (190, 100, 0), "TW": (206, 32, 48)}
