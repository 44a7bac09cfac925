"""Reads a number from a known line of text near the board, such as "0 of 7 theme words found".

The words are not read: a line is taken for the caption when its words have the right widths.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from wordtrace.vision import network
from wordtrace.vision.alphabet import MARK_HEADS, MARKS, head_slices
from wordtrace.vision.lattice import Lattice
from wordtrace.vision.read.caption_lines import Word, lines_near
from wordtrace.vision.slicing import MARK, Pixels, Pyramid

NUMBER = "#"
"""Stands for a number in a caption."""
LETTER_WIDTHS = (0.55, 1.0)
"""A small letter's mean width in a word, in digit heights, from a narrow face to a wide one."""
NUMBER_WIDTHS = (0.25, 1.9)
"""From a thin 1 to two bold digits, in digit heights."""
DIGIT_TO_TALL_LETTER = (0.82, 1.12)
"""Digits are about as high as b, d or f. Otherwise something covers part of them."""
SMALLEST_DIGIT = 7
"""Pixels of height below which 6, 8 and 9 look alike."""
NUMBER_ZOOMS = (0.88, 1.0, 1.14)
CERTAIN = 0.95
"""The probability that a number needs at every zoom: a wrong count is worse than none."""


def read_count(pixels: Pixels, lattice: Lattice, caption: str) -> int | None:
    """The last number in `caption`, or None unless it shows clearly in RGB `pixels`.

    It is a total, so any number before it must be no larger.
    """
    expected = caption.split()
    picture = Pyramid(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY))
    for line in lines_near(picture, lattice, len(expected)):
        numbers = [word for word, text in zip(line, expected, strict=True) if text == NUMBER]
        if _is_caption(line, expected, numbers[-1]):
            *parts, (total, confidence) = map(_read_number, numbers)
            consistent = all(part <= total for part, sure in parts if sure > CERTAIN)
            return total if total and confidence > CERTAIN and consistent else None
    return None


def _is_caption(line: list[Word], expected: list[str], total: Word) -> bool:
    low, high = DIGIT_TO_TALL_LETTER
    tall = np.median([word.height for word in line])
    return (
        total.height >= SMALLEST_DIGIT
        and low < total.height / tall < high
        and all(
            least < word.width / total.height < most
            for word, (least, most) in zip(line, _widths(expected), strict=True)
        )
    )


def _widths(words: list[str]) -> Iterator[tuple[float, float]]:
    """Each word's least and greatest width. The last may end in a full stop."""
    least, most = LETTER_WIDTHS
    for word in words:
        yield NUMBER_WIDTHS if word == NUMBER else (least * (len(word) - 0.5), most * len(word))


def _read_number(word: Word) -> tuple[int, float]:
    """The number, and its probability at the zoom where that is least."""
    rows, columns = word.patch.shape
    centres = np.tile([(columns - 1) / 2, (rows - 1) / 2], (len(NUMBER_ZOOMS), 1))
    axes = np.array([np.eye(2) * zoom * MARK.span * word.ink_rows for zoom in NUMBER_ZOOMS])
    scores = network.run("marks", Pyramid(word.patch).cut(centres, axes, MARK))
    odds = {head: network.softmax(scores[:, at]) for head, at in head_slices(MARK_HEADS).items()}
    tens, ones = (int(odds[head].sum(axis=0).argmax()) for head in ("tens", "ones"))
    is_number = odds["mark"][:, MARKS.index("number")]
    return 10 * tens + ones, float(
        (is_number * odds["tens"][:, tens] * odds["ones"][:, ones]).min()
    )
