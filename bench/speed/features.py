"""Each feature through each interface, as a multiple of a plain Word Hunt screenshot's time."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import wordtrace
from bench.speed.harness import ROOT, WORDTRACE, Row, Settings, duration, race, run
from bench.speed.running import Running

_FIXTURES = ROOT / "fixtures" / "screenshots"
_PLAIN = "word-hunt.png"
_PLAYED = "tea,rate,stone,nothing"

Choices = dict[str, Any]

_FEATURES: dict[str, tuple[str, Choices]] = {
    "values and bonuses": ("ruzzle.png", {}),
    "tiles of several letters": ("wordament.png", {}),
    "Swedish, told from the board": ("ruzzle-swedish.png", {}),
    "Polish, the largest list": (_PLAIN, {"lang": "pl"}),
    "Greek": ("greek.png", {}),
    "Cyrillic in lower case": ("cyrillic-lower-case.png", {}),
    "a swipe over the board": ("word-hunt-swipe.png", {}),
    "a photo of a screen": ("photo-ruzzle.jpg", {}),
    "4x4 dice": ("dice-4x4.jpg", {}),
    "6x6 dice": ("dice-6x6.jpg", {}),
    "Squaredle": ("hints.png", {}),
    "a 15x15 grid": ("largest.png", {}),
    "Strands": ("bare-letters.png", {}),
    "SpellCast with one swap": ("dice-5x5.jpg", {"game": "spellcast", "swaps": 1}),
    "SpellCast with three": ("dice-5x5.jpg", {"game": "spellcast", "swaps": 3}),
    "a review of played words": (_PLAIN, {"played": _PLAYED}),
    "forty moves": (_PLAIN, {"top": 40}),
}


def rows(settings: Settings) -> Iterator[Row]:
    with Running("serve", "--port", "0") as server:
        ways: dict[str, Callable[[Path, Choices], object]] = {
            "Python": partial(_from_python, settings.scratch),
            "command": partial(_by_command, settings.scratch),
            "HTTP": partial(_over_http, server),
        }
        for feature, (name, choices) in list(_FEATURES.items())[: settings.size(len(_FEATURES), 2)]:
            figures = []
            for way, solve in ways.items():
                sides = (
                    partial(solve, _FIXTURES / name, choices),
                    partial(solve, _FIXTURES / _PLAIN, {}),
                )
                ours, plain = race(*sides, repeats=settings.size(3, 1))
                figures.append(f"{way} {ours / plain:.1f} times as long ({duration(ours)})")
            yield Row(feature, "plain Word Hunt, the same way", ", ".join(figures))


def _with_files(scratch: Path, choices: Choices) -> Choices:
    if "played" not in choices:
        return choices
    (file := scratch / "played.txt").write_text(choices["played"], "utf-8")
    return choices | {"played": file}


def _from_python(scratch: Path, image: Path, choices: Choices) -> None:
    wordtrace.solve_image(image, **_with_files(scratch, choices)).save(scratch / "ours.jpg")


def _by_command(scratch: Path, image: Path, choices: Choices) -> None:
    options = (f"--{name}={value}" for name, value in _with_files(scratch, choices).items())
    run([*WORDTRACE, image, "-o", scratch / "ours.jpg", *options])


def _over_http(server: Running, image: Path, choices: Choices) -> None:
    reply = server.request(f"/solve?{urlencode(choices)}", image.read_bytes())
    if reply.status != 200:
        raise RuntimeError(reply.body)
