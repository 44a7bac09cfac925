"""The measures that the parts of the picture share, in its pixels."""

WIDTH = 780
"""Two pixels for each point of a phone's width: sharp there, and quick to paint and to encode."""

MARGIN = 20
ROOM = WIDTH - 2 * MARGIN

SMALL = 24
"""The size of running text: 12 points on a phone."""

LINE = 32
"""The height of a line of running text."""
