"""Finds the height at which a Greek or Cyrillic board reads best.

Their small letters are so like capitals that the survey often takes the wrong height for them.
"""

from dataclasses import replace

from wordtrace.vision.find.survey import Survey
from wordtrace.vision.glimpse import LETTER, Glimpses, centres_of, take_glimpses
from wordtrace.vision.scripts import Writing
from wordtrace.vision.slicing import Pyramid

WELL_READ = 0.97
"""The mean fit of the tiles past which no other height need be tried."""
HEIGHTS = (0.84, 1.18, 1.38)
"""Factors to try. A capital is about 1.4 times as high as a small o."""


def at_best_height(picture: Pyramid, survey: Survey, writing: Writing) -> Survey:
    """The survey, with its cells glimpsed at the height at which they fit `writing` best."""
    if _fit(survey.cells, writing) > WELL_READ:
        return survey
    centres = survey.lattice.centres()
    places = {cell: centres[cell] for cell in survey.cells} | survey.centres()
    surveys = []
    for factor in (1, *HEIGHTS):
        lattice = replace(survey.lattice, letter=survey.lattice.letter * factor)
        first = take_glimpses(picture, lattice, places)
        cells = take_glimpses(picture, lattice, centres_of(first))
        surveys.append(replace(survey, lattice=lattice, cells=cells))
    return max(surveys, key=lambda each: _fit(each.cells, writing))


def _fit(seen: Glimpses, writing: Writing) -> float:
    """The mean probability that a cell is one certain letter, in the board's script and case."""
    return sum(
        glimpse.odds["kind"][LETTER] * writing.letters(glimpse.odds["shape"]).max()
        for glimpse in seen.values()
    ) / len(seen)
