"""What a player does on the page, and what they can see there."""

import wordtrace
from tests.conftest import FIXTURES

WORD_HUNT = FIXTURES / "word-hunt.png"
RUZZLE = FIXTURES / "ruzzle.png"
NO_BOARD = FIXTURES / "none-menu.jpg"

_TILES = """const rows = [];
  for (const tile of document.querySelectorAll("#board .tile")) {
    const name = tile.getAttribute("aria-label").split(": ")[1];
    (rows[tile.dataset.cell.split(",")[0]] ??= []).push(name);
  }
  return rows;"""

_STROKE = """const lines = [...document.querySelectorAll("#board .layers polyline")];
  const widest = Math.max(...lines.map((line) => line.getAttribute("stroke-width")));
  const points = lines
    .filter((line) => line.getAttribute("stroke-width") == widest)
    .flatMap((line) => Array.from(line.points));
  const tiles = [...document.querySelectorAll("#board .tile")];
  const cells = points.map(({ x, y }) => tiles.find((tile) => {
    const box = tile.getBBox();
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
  }).dataset.cell);
  return [...new Set(cells)].map((cell) => cell.split(",").map(Number));"""


def answer_id(tab):
    """Changes whenever another answer is painted."""
    return tab.run("return document.body.dataset.board ?? ''")


def solving(tab, action, *arguments):
    """Do something, and wait for the new answer."""
    before = answer_id(tab)
    action(*arguments)
    tab.wait(lambda: answer_id(tab) != before)


def slow_down(tab):
    """Set the slowest pace, so that a busy machine does not see the play view move on."""
    tab.wait("document.getElementById('game').options.length")
    tab.run("""const pace = document.getElementById("pace");
      pace.max = pace.value = 1000;
      pace.dispatchEvent(new Event("input"));""")


def pick(tab, image):
    """Pick an image, and return what the Python function makes of it."""
    slow_down(tab)
    solving(tab, tab.pick, "#file", image)
    return wordtrace.solve_image(image)


def type_board(tab, text):
    slow_down(tab)
    if tab.shows("#more-open"):
        tab.click("#more-open")
    tab.click(f"{'#more' if tab.shows('#more') else '#welcome'} [data-do=type]")
    tab.type("#typed-text", text)
    solving(tab, tab.click, "#typed .primary")
    tab.wait(lambda: not tab.shows("#typed"))


def set_choices(tab, **choices):
    dismiss_notice(tab)
    tab.click("#settings-open")
    for name, value in choices.items():
        solving(tab, tab.choose, f"#{name}", value)
    tab.click("#settings-done")


def dismiss_notice(tab):
    tab.run("document.getElementById('notice-text').click()")


def open_view(tab, name):
    tab.click(f"#tabs [data-view={name}]")


def expect_word(tab, word):
    tab.expect(lambda: tab.text("#word"), word.upper())


def tiles(tab):
    """Each tile as a screen reader names it, by row."""
    return tab.run(_TILES)


def stroke(tab):
    """The cells that the bold stroke passes through, in order."""
    return tuple(map(tuple, tab.run(_STROKE)))


def is_counting_down(tab):
    return tab.run("return document.getElementById('timer').getAnimations().length > 0")
