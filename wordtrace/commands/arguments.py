"""Each command's arguments, and its help."""

import argparse
from argparse import ArgumentParser
from os.path import expanduser
from typing import NoReturn

from wordtrace import __version__
from wordtrace.options import DEFAULT_TOP, MOST_SWAPS, READERS
from wordtrace.solver.errors import WrongCall
from wordtrace.solver.games.catalogue import GAMES
from wordtrace.solver.language.language import LANGUAGES

_ABOUT = {
    "solve": """Find the best words on a word-game screenshot or photo, and draw them on it.

commands (add --help to any):
  solve   solve images, folders of images or a typed board (the default)
  watch   solve each image that arrives in a folder
  serve   a web page that solves, and an endpoint for a phone
  batch   score many typed boards
  reject  remember words that a game refused""",
    "watch": "Solve each image that arrives in a folder, until Ctrl-C.",
    "serve": "Serve a page that solves images, and POST /solve, until Ctrl-C.",
    "batch": "Print SCORE LONGEST COUNT for each typed board, one a line.",
    "reject": "Remember words that a game refused, so that they are not offered again.",
}
_EXAMPLES = {
    "solve": """  wordtrace IMG_0042.PNG                 writes IMG_0042.PNG.solved.jpg
  wordtrace shots/ --out-dir solved      every image in a folder
  wordtrace IMG_0042.PNG --fix 2,3=E     row 2, column 3 is really an E
  wordtrace --board "fxie amlo ewbx astu" --game word-hunt
  wordtrace watch ~/Downloads --open""",
    "watch": """  wordtrace watch ~/Downloads --open
  wordtrace watch /mnt/share --poll --existing --out-dir solved""",
    "serve": """  wordtrace serve
  wordtrace serve --lan --watch ~/Downloads""",
    "batch": """  wordtrace batch boards.txt --game boggle
  wordtrace batch --format boj < input.txt""",
    "reject": """  wordtrace reject reasty steepup --game scramble
  wordtrace reject --game ruzzle --lang sv      list them
  wordtrace reject reasty --game scramble --undo""",
}
_USAGE = {
    "solve": "wordtrace [solve] (IMAGE|FOLDER... | --board TEXT) [options]",
    "watch": "wordtrace watch FOLDER [options]",
    "serve": "wordtrace serve [options]",
    "batch": "wordtrace batch [FILE] [options]",
    "reject": "wordtrace reject [WORD...] --game NAME [--lang CODE] [--undo]",
}


def _path(text: str) -> str:
    """PowerShell passes a leading `~` on as it is."""
    return expanduser(text)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCall(f"{message}; see {self.prog} --help")


def parser_for(command: str) -> ArgumentParser:
    parser = _Parser(
        prog="wordtrace" if command == "solve" else f"wordtrace {command}",
        usage=_USAGE[command],
        description=_ABOUT[command],
        epilog=f"examples:\n{_EXAMPLES[command]}",
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=80),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"wordtrace {__version__}")
    _ARGUMENTS[command](parser)
    if command in ("solve", "watch", "serve"):
        _add_picture_options(parser, one_file=command == "solve")
    if command != "reject":
        _add_rule_options(parser)
    return parser


def _add_solve_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "inputs",
        nargs="*",
        metavar="IMAGE|FOLDER",
        type=_path,
        help="a screenshot, a photo, or a folder of them",
    )
    add("--board", metavar="TEXT", help="a typed board; - reads it from standard input")
    add(
        "--fix",
        action="append",
        default=[],
        metavar="ROW,COL=TILE",
        help="correct a tile, counting from 1: 2,3=E or 2,3=E:TW; may be repeated",
    )
    add("--played", metavar="FILE", type=_path, help="check these words, and show the best missed")


def _add_watch_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=_path, help="where screenshots arrive")
    parser.add_argument("--open", action="store_true", help="show results in the browser too")
    parser.add_argument("--port", type=int, metavar="N", help="for that page (default: 8765)")
    _add_folder_options(parser)


def _add_serve_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=int, metavar="N", help="default: 8765, or a free port if that is taken")
    add("--lan", action="store_true", help="open to the home network, behind a token")
    add("--new-token", action="store_true", help="replace the token; old addresses stop working")
    add(
        "--watch", metavar="FOLDER", type=_path, help="also solve and show what arrives in a folder"
    )
    _add_folder_options(parser)


def _add_batch_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", type=_path, help="default: standard input")
    add("--format", choices=("lines", "boj"), default="lines", help="boj is Baekjoon 9202")
    add("--engine", choices=("auto", "prefix", "trie"), default="auto", help="trie needs Numba")
    add("--jobs", type=int, metavar="N", help="how many cores to use (default: all)")


def _add_reject_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("refused", nargs="*", metavar="WORD", help="with none, the rejected words are listed")
    add("--game", required=True, type=str.lower, metavar="NAME", help=f"of {', '.join(GAMES)}")
    _add_language_option(parser)
    add("--undo", action="store_true", help="offer these words again")


_ARGUMENTS = {
    "solve": _add_solve_arguments,
    "watch": _add_watch_arguments,
    "serve": _add_serve_arguments,
    "batch": _add_batch_arguments,
    "reject": _add_reject_arguments,
}


def _add_folder_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--existing", action="store_true", help="also solve images that have no result yet")
    add("--poll", action="store_true", help="for network drives, which send no events")


def _add_picture_options(parser: ArgumentParser, one_file: bool) -> None:
    add = parser.add_argument
    add("--ocr", choices=READERS, default="auto", help="the reader of letters (default: auto)")
    add("--json", action="store_true", help="print one JSON object a line, with every word")
    add("--top", type=int, default=DEFAULT_TOP, metavar="N", help="moves to show (default: 12)")
    add("--count", type=int, metavar="N", help="Strands: how many answers, with the spangram")
    add("--swaps", type=int, default=0, metavar="N", help=f"SpellCast: 0 to {MOST_SWAPS} swaps")
    add("--force", action="store_true", help="replace a file that wordtrace did not draw")
    parser.set_defaults(output=None)
    add = parser.add_mutually_exclusive_group().add_argument
    if one_file:
        add(
            "-o",
            "--output",
            metavar="FILE",
            type=_path,
            help="write the picture here: .jpg, .png or .webp",
        )
    add(
        "--out-dir",
        metavar="FOLDER",
        type=_path,
        help="write pictures here, not beside their inputs",
    )
    add("--no-image", action="store_true", help="write no picture")


def _add_language_option(parser: argparse._ActionsContainer) -> None:
    codes = " ".join(LANGUAGES)
    parser.add_argument("--lang", type=str.lower, metavar="CODE", help=f"the language: {codes}")


def _add_rule_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("words and rules")
    add = group.add_argument
    add("--game", type=str.lower, metavar="NAME", help=f"score as one of: {', '.join(GAMES)}")
    _add_language_option(group)
    add("--common", action="store_true", help="everyday words only")
    add("--words", metavar="FILE", type=_path, help="another word list, one word a line")
    add("--exclude", metavar="FILE", type=_path, help="words to leave out, one a line")
    add("--min-length", type=int, metavar="N", help="the shortest word (default: the game's)")
    add("--neighbours", type=int, choices=(8, 4), help="4 forbids diagonal steps")
