"""The `wordtrace` command: arguments and exit codes."""

from __future__ import annotations

import argparse
import errno
import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

from wordtrace import __version__
from wordtrace.api import vocabulary
from wordtrace.options import DEFAULT_TOP, READERS, Options, parse_fix
from wordtrace.solver.errors import WordtraceError, WrongCall
from wordtrace.solver.games.catalogue import GAMES
from wordtrace.terminal.report import Report
from wordtrace.terminal.streams import complain, prepare_streams

if TYPE_CHECKING:
    from wordtrace.files.destination import Destination
    from wordtrace.watch.watcher import Watcher

INTERRUPTED = 130

_ABOUT = {
    "solve": """Find the best words on a word-game screenshot or photo, and draw them on it.

commands (add --help to any):
  solve   solve images, folders of images or a typed board (the default)
  watch   solve each image that arrives in a folder
  serve   a web page that solves, and an endpoint for a phone
  batch   score many typed boards""",
    "watch": "Solve each image that arrives in a folder, until Ctrl-C.",
    "serve": "Serve a page that solves images, and POST /solve, until Ctrl-C.",
    "batch": "Print SCORE LONGEST COUNT for each typed board, one a line.",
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
}
_USAGE = {
    "solve": "wordtrace [solve] (IMAGE|FOLDER... | --board TEXT) [options]",
    "watch": "wordtrace watch FOLDER [options]",
    "serve": "wordtrace serve [options]",
    "batch": "wordtrace batch [FILE] [options]",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit code."""
    # NumPy's matrices here are tiny, and starting its threads takes longer than using them saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    try:
        try:
            return _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            sys.stdout.flush()
            gc.freeze()  # or exiting walks every object that was imported
    except WordtraceError as error:
        complain(error)
        return error.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL):
            return 0  # the reader has all that it wants
        complain(f"{error.filename or 'standard output'}: {error.strerror or error}")
        return 1


def _run(arguments: list[str]) -> int:
    if not arguments:
        _parser("solve").print_help(sys.stderr)
        return WrongCall.exit_code
    command = arguments.pop(0) if arguments[0] in _COMMANDS else "solve"
    parser = _parser(command)
    # Options may stand between inputs, but argparse then forgets what follows a "--".
    parse = parser.parse_args if "--" in arguments else parser.parse_intermixed_args
    args = parse(arguments)
    chosen = {name: value for name, value in vars(args).items() if name in Options.__match_args__}
    listed = vocabulary(args.words, args.exclude, args.common)
    fixes = tuple(map(parse_fix, getattr(args, "fix", ())))
    return _COMMANDS[command](args, Options(**chosen, vocabulary=listed, fixes=fixes))


def _solve(args: Namespace, options: Options) -> int:
    if bool(args.inputs) == (args.board is not None):
        raise WrongCall("give either images and folders, or --board TEXT; see wordtrace --help")
    if args.board is None:
        from wordtrace.commands.solve_files import solve_files

        return solve_files(args.inputs, options, _destination(args), Report(args.json))
    if args.out_dir is not None:
        raise WrongCall("a typed board has no name for --out-dir to use; give -o FILE")
    from wordtrace.commands.solve_text import solve_text

    return solve_text(args.board, options, args.output, Report(args.json))


def _watch(args: Namespace, options: Options) -> int:
    watcher = _watcher(args.folder, args, options)
    if args.open:
        from wordtrace.web.server import serve

        serve(options, watcher=watcher, open_browser=True)
    else:
        watcher.run()
    return 0


def _serve(args: Namespace, options: Options) -> int:
    from wordtrace.web.server import serve

    if args.watch is None and (args.existing or args.poll or args.out_dir or args.json):
        raise WrongCall("--existing, --poll, --out-dir and --json need --watch FOLDER")
    watcher = None if args.watch is None else _watcher(args.watch, args, options)
    serve(options, port=args.port, lan=args.lan, new_token=args.new_token, watcher=watcher)
    return 0


def _batch(args: Namespace, options: Options) -> int:
    from wordtrace.commands.batch import run_batch

    return run_batch(args.file, options, format=args.format, engine=args.engine, jobs=args.jobs)


_COMMANDS = {"solve": _solve, "watch": _watch, "serve": _serve, "batch": _batch}


def _watcher(folder: str, args: Namespace, options: Options) -> Watcher:
    from pathlib import Path

    from wordtrace.watch.watcher import Watcher

    destination, report = _destination(args), Report(args.json)
    return Watcher(Path(folder), options, destination, report, args.existing, args.poll)


def _destination(args: Namespace) -> Destination:
    from pathlib import Path

    from wordtrace.files.destination import Destination

    file, folder = (None if name is None else Path(name) for name in (args.output, args.out_dir))
    return Destination(file, folder, wanted=not args.no_image)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCall(f"{message}; see {self.prog} --help")


def _parser(command: str) -> ArgumentParser:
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
    if command != "batch":
        _add_picture_options(parser, one_file=command == "solve")
    _add_rule_options(parser)
    return parser


def _add_solve_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="*", metavar="IMAGE|FOLDER", help="PNG, JPEG, HEIC or WebP, or a folder")
    add("--board", metavar="TEXT", help="a typed board; - reads it from standard input")
    add(
        "--fix",
        action="append",
        default=[],
        metavar="ROW,COL=TILE",
        help="correct a tile, counting from 1: 2,3=E or 2,3=E:TW; may be repeated",
    )


def _add_watch_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="where screenshots arrive")
    parser.add_argument("--open", action="store_true", help="show results in the browser too")
    _add_folder_options(parser)


def _add_serve_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=int, metavar="N", help="default: 8765, or a free port if that is taken")
    add("--lan", action="store_true", help="open to the home network, behind a token")
    add("--new-token", action="store_true", help="replace the token; old addresses stop working")
    add("--watch", metavar="FOLDER", help="also solve and show what arrives in a folder")
    _add_folder_options(parser)


def _add_batch_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="default: standard input")
    add("--format", choices=("lines", "boj"), default="lines", help="boj is Baekjoon 9202")
    add("--engine", choices=("auto", "prefix", "trie"), default="auto", help="trie needs Numba")
    add("--jobs", type=int, metavar="N", help="how many cores to use (default: all)")


_ARGUMENTS = {
    "solve": _add_solve_arguments,
    "watch": _add_watch_arguments,
    "serve": _add_serve_arguments,
    "batch": _add_batch_arguments,
}


def _add_folder_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--existing", action="store_true", help="also solve images that have no result yet")
    add("--poll", action="store_true", help="for network drives, which send no events")


def _add_picture_options(parser: ArgumentParser, one_file: bool) -> None:
    add = parser.add_argument
    add("--ocr", choices=READERS, default="auto", help="the reader of letters (default: auto)")
    add("--json", action="store_true", help="print one JSON object a line, with every word")
    add("--top", type=int, default=DEFAULT_TOP, metavar="N", help="words to show (default: 12)")
    parser.set_defaults(output=None)
    add = parser.add_mutually_exclusive_group().add_argument
    if one_file:
        add("-o", "--output", metavar="FILE", help="write the picture here: .jpg, .png or .webp")
    add("--out-dir", metavar="FOLDER", help="write pictures here, not beside their inputs")
    add("--no-image", action="store_true", help="write no picture")


def _add_rule_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("words and rules").add_argument
    add("--game", type=str.lower, metavar="NAME", help=f"score as one of: {', '.join(GAMES)}")
    add("--common", action="store_true", help="everyday words only")
    add("--words", metavar="FILE", help="another word list, one word a line")
    add("--exclude", metavar="FILE", help="words to leave out, one a line")
    add("--min-length", type=int, metavar="N", help="the shortest word (default: the game's)")
    add("--neighbours", type=int, choices=(8, 4), help="4 forbids diagonal steps")


if __name__ == "__main__":
    sys.exit(main())
