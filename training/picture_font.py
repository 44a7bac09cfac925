"""Builds the picture's font and its table of widths: python -m training.picture_font FOLDER.

FOLDER is npm's `@expo-google-fonts/inter`, unpacked. This needs PyPI's `fonttools[pathops]`.
"""

import json
import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.removeOverlaps import removeOverlaps
from fontTools.ttLib.tables._g_l_y_f import OVERLAP_COMPOUND, flagOverlapSimple
from fontTools.ttLib.tables.ttProgram import Program

TARGET = Path(__file__).parents[1] / "wordtrace" / "picture" / "font"

_ASCII = range(0x20, 0x7F)
_ACCENTED_LATIN = [*range(0xA0, 0x180), *range(0x218, 0x21C), 0x1E9E]
_GREEK = range(0x386, 0x3CF)
_CYRILLIC = [*range(0x400, 0x460), 0x490, 0x491]
_SIGNS = [ord(sign) for sign in "–—‘’“”…→✓"]


def main() -> None:
    package = Path(sys.argv[1])
    font = TTFont(package / "700Bold" / "Inter_700Bold.ttf", recalcTimestamp=False)
    # Without kerning a text is as wide as its letters, so the layout needs only their widths.
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[*_ASCII, *_ACCENTED_LATIN, *_GREEK, *_CYRILLIC, *_SIGNS])
    subsetter.subset(font)
    _merge_outlines(font)
    _forbid_automatic_hinting(font)
    font.save(TARGET / "Inter-Bold.ttf")
    (TARGET / "metrics.json").write_text(json.dumps(_metrics(font), ensure_ascii=False), "utf-8")
    shutil.copyfile(package / "LICENSE_FONT", TARGET / "OFL.txt")


def _merge_outlines(font: TTFont) -> None:
    """FreeType takes five times as long over a letter that is flagged as having overlaps."""
    removeOverlaps(font)
    for glyph in map(font["glyf"].__getitem__, font.getGlyphOrder()):
        if glyph.isComposite():
            glyph.components[0].flags &= ~OVERLAP_COMPOUND
        elif glyph.numberOfContours:
            glyph.flags[0] &= ~flagOverlapSimple


def _forbid_automatic_hinting(font: TTFont) -> None:
    """FreeType hints a font that has no instructions, which is slow and bends its letters."""
    font["prep"] = newTable("prep")
    font["prep"].program = Program()
    font["prep"].program.fromAssembly("PUSHW[] 511 SCANCTRL[] PUSHB[] 4 SCANTYPE[] PUSHB[] 0 POP[]")
    font["maxp"].maxSizeOfInstructions = font["maxp"].maxStackElements = 16


def _metrics(font: TTFont) -> dict[str, object]:
    """Lengths as shares of the font's size."""
    em = font["head"].unitsPerEm
    widths = {glyph: round(width / em, 4) for glyph, (width, _) in font["hmtx"].metrics.items()}
    return {
        "capital": round(font["OS/2"].sCapHeight / em, 4),
        "unknown": widths[".notdef"],
        "widths": {chr(code): widths[glyph] for code, glyph in font.getBestCmap().items()},
    }


if __name__ == "__main__":
    main()
