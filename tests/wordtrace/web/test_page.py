"""The page in headless Chromium, against a real server that wants a token and watches a folder."""

import os
import shutil
import sys

import pytest
from PIL import Image

from bench.speed.running import Running

playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
expect = playwright.expect
expect.set_options(timeout=30_000)

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH")

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}

SEND_FILE = """([way, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], `${way}.png`));
  const init = { dataTransfer: data, clipboardData: data, bubbles: true };
  document.body.dispatchEvent(new (way === "drop" ? DragEvent : ClipboardEvent)(way, init));
}"""
DRAWN_PATH = """board => [...board.querySelectorAll(".stop")].map(
  (stop) => [stop.cy, stop.cx].map((place) => Math.floor(place.baseVal.value / 100)))"""


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("watched")


@pytest.fixture(scope="module")
def server(serve_lan, folder, tmp_path_factory):
    with serve_lan(tmp_path_factory.mktemp("settings"), "--watch", folder) as running:
        running.wait_until(lambda: "watching" in running.messages[-1])
        yield running


@pytest.fixture
def post(server):
    def send(screen):
        target = f"/solve?token={server.token}"
        return server.request(target, screen.data, Accept="application/json").json()

    return send


@pytest.fixture
def visit(browser, server):
    """Opens pages, and fails the test if a script fails or a request strays or tells the token."""
    contexts, faults, home = [], [], f"http://127.0.0.1:{server.port}/"

    def check(request):
        if not request.url.startswith(home) or server.token in request.headers.get("referer", ""):
            faults.append(request)

    def open_page(**device):
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", check)
        page.clock.install()
        page.goto(f"{home}?token={server.token}")
        expect(page.locator("#bar .link")).to_have_text("Live")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def expect_board(page, rows, board="#board"):
    expect(page.locator(f"{board} [data-letters]")).to_have_text([t for row in rows for t in row])


def drawn_path(page, board="#board"):
    return page.locator(board).evaluate(DRAWN_PATH)


def pick(page, name, data):
    with page.expect_file_chooser() as chooser:
        page.click("#pick")
    chooser.value.set_files({"name": name, "mimeType": "image/png", "buffer": data})


def test_an_image_is_picked_dropped_or_pasted(visit, screens, boardless):
    page = visit()
    name = "<img src=x onerror=alert(1)>.png"
    pick(page, name, screens[0].data)
    expect_board(page, screens[0].rows)
    expect(page.locator("#source")).to_have_text(name)
    for way, screen in (("drop", screens[1]), ("paste", screens[2])):
        page.evaluate(SEND_FILE, [way, list(screen.data)])
        expect_board(page, screen.rows)
    pick(page, "holiday.png", boardless)
    expect(page.locator("body > .notice")).to_contain_text("no ")
    expect_board(page, screens[2].rows)


def test_boards_appear_on_every_page_and_other_images_on_none(
    visit, server, folder, post, screens, boardless
):
    pages, frames = [visit(), visit(**PHONE)], []
    pages[0].on("websocket", lambda live: live.on("framereceived", lambda f: frames.append(f)))
    pages[0].reload()
    post(screens[3])
    for page in pages:
        expect_board(page, screens[3].rows)
    (folder / "holiday.png").write_bytes(boardless)
    server.wait_until(lambda: "holiday" in server.messages[-1])
    (folder / "round.png").write_bytes(screens[4].data)
    for page in pages:
        expect_board(page, screens[4].rows)
        expect(page.locator("#source")).to_have_text("round.png")
    assert "round.png" in frames[-1]
    assert not any("holiday" in frame or folder.name in frame for frame in frames)


def test_every_word_is_listed_and_choosing_one_traces_it(visit, post, screens):
    words = post(screens[0])["words"]
    page = visit()
    expect(page.locator("#words b")).to_have_text([word["word"].upper() for word in words])
    assert drawn_path(page) == words[0]["path"]
    page.locator("#words li").nth(3).click()
    assert drawn_path(page) == words[3]["path"]
    for key, word in (("ArrowDown", words[4]), ("End", words[-1])):
        page.keyboard.press(key)
        expect(page.locator("#word")).to_have_text(word["word"].upper())
        assert drawn_path(page) == word["path"]


def test_a_tile_is_corrected_and_the_game_changed(visit, post, screens):
    rows = post(screens[0])["board"]
    page, other = visit(**PHONE), visit()
    page.tap('#board [data-cell="1,2"]')
    page.fill("#tile", "7")
    page.keyboard.press("Enter")
    expect(page.locator("#correction-error")).to_contain_text("not a tile")
    page.fill("#tile", "qu")
    page.select_option("#bonus", "TW")
    page.get_by_role("button", name="Solve again").tap()
    rows[1][2] = "Qu"
    expect_board(page, rows)
    expect(page.locator("#board .badge.TW")).to_have_count(1)
    page.select_option("#game", "ruzzle")
    expect(other.locator("#game")).to_have_value("ruzzle")
    expect_board(other, rows)


def test_a_tile_is_corrected_by_keyboard(visit, post, screens):
    rows = post(screens[0])["board"]
    page = visit()
    page.focus("#play-open")
    for key in ("Tab", "ArrowDown", "ArrowRight", "Enter", ".", "Enter"):
        page.keyboard.press(key)
    rows[1][1] = ""
    expect_board(page, rows)
    expect(page.locator('#board [data-cell="1,1"]')).to_be_focused()


def test_play_advances_by_itself_on_a_tap_and_on_a_key(visit, post, screens):
    best = post(screens[0])["words"][0]
    page = visit(**PHONE)
    expect_board(page, screens[0].rows)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.tap("#play-open")
    expect(page.locator("#play-word")).to_have_text(best["word"].upper())
    assert drawn_path(page, "#play-board") == best["path"]

    def place():
        return int(page.inner_text("#play-place").split()[0])

    def let_one_pass(pace):
        page.clock.run_for(int(1000 * pace * (1 + page.locator("#play-others li").count() / 2)))

    page.tap("#play-board")
    assert place() == 2
    for key, expected in (("Space", 3), ("ArrowLeft", 2)):
        page.keyboard.press(key)
        assert place() == expected
    let_one_pass(3)
    assert place() == 3
    page.fill("#pace", "1")
    let_one_pass(1)
    assert place() == 4
    page.tap("#play-pause")
    page.clock.run_for(60_000)
    assert place() == 4


def test_once_play_is_chosen_each_new_board_opens_in_it(visit, post, screens):
    post(screens[0])
    page = visit()
    page.click("#play-open")
    page.reload()
    post(screens[1])
    expect_board(page, screens[1].rows, "#play-board")
    expect(page.locator("#play")).to_be_visible()
    page.keyboard.press("Escape")
    post(screens[2])
    expect_board(page, screens[2].rows)
    expect(page.locator("#play")).to_be_hidden()


def test_words_that_share_a_path_are_played_together(visit, server):
    row = [[0, column] for column in range(6)]
    paths = {
        "raters": row,
        "tar": row[2::-1],
        "rated": [*row[:4], [1, 4]],
        "rater": row[:5],
        "ratio": [*row[:3], [1, 2], [1, 1]],
        "rat": row[:3],
    }
    routes = visit().evaluate(
        "async ([module, words]) => (await import(module)).routesOf(words)",
        [f"/page/{server.token}/routes.js", [{"word": w, "path": p} for w, p in paths.items()]],
    )
    together = [[r["best"]["word"], *(o["word"]["word"] for o in r["others"])] for r in routes]
    assert together == [["raters", "rated", "rater", "rat"], ["tar"], ["ratio"]]
    assert routes[0]["endings"] == [[0, 4], [0, 2]]
    assert routes[0]["branches"] == [[[0, 3], [1, 4]]]


def test_the_picture_is_shown_and_saved(visit, post, screens):
    post(screens[0])
    page = visit()
    expect(page.locator("#picture")).not_to_have_js_property("naturalWidth", 0)
    with page.expect_download() as download:
        page.click("#save")
    assert download.value.suggested_filename == "upload.solved.jpg"
    Image.open(download.value.path(), formats=["JPEG"]).load()


def test_it_fits_a_phone_in_light_and_dark(visit, post, screens):
    post(screens[0])
    page, backgrounds = visit(**PHONE), set()
    expect_board(page, screens[0].rows)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert len(backgrounds) == 2
    page.tap("#play-open")
    for part in ("#play-word", "#play-board", "#play-close"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_page_outlives_a_restart_of_the_server(browser, screens):
    page = browser.new_page()
    with Running("serve", "--port", "0") as first:
        page.goto(f"http://127.0.0.1:{first.port}/")
        expect(page.locator("#welcome")).to_be_visible()
    expect(page.locator("#bar .link")).to_have_text("Offline")
    with Running("serve", "--port", str(first.port)) as second:
        second.request("/solve", screens[0].data)
        expect_board(page, screens[0].rows)
    page.close()


def test_watch_open_sends_the_browser_to_a_page_that_follows_the_folder(browser, tmp_path, screens):
    announcing = "import sys, cli, webbrowser; webbrowser.open = print; sys.exit(cli.main())"
    with Running(
        *("watch", tmp_path, "--open"),
        ready="watching",
        command=(sys.executable, "-c", announcing),
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
    ) as running:
        running.wait_for_lines(1)
        page = browser.new_page()
        page.goto(running.lines[0].strip())
        (tmp_path / "round.png").write_bytes(screens[0].data)
        expect_board(page, screens[0].rows)
        page.close()
