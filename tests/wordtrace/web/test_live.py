"""What open pages are told, by a real server that watches a folder."""

import json
import os
import socket
import time

import pytest
from websockets.sync.client import connect

from bench.speed.running import Running


class Page:
    """Follows the feed as a page does. `board` is the one on show."""

    def __init__(self, live):
        self._live, self.board, self.heard = live, None, []

    def next(self):
        self.heard.append(self._live.recv(60))
        message = json.loads(self.heard[-1])
        self.board = message["board"] or self.board
        return message

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition(message := self.next()):
            assert time.monotonic() < deadline, self.heard[-1][:300]
        return message

    def until_showing(self, screen):
        self.until(lambda _: self.board and self.board["board"] == screen.rows)


@pytest.fixture
def server(tmp_path):
    with Running(
        "serve", "--port", "0", "--watch", tmp_path, "--json", ready="watching"
    ) as running:
        yield running


@pytest.fixture
def page(server):
    with (
        socket.create_connection(("127.0.0.1", server.port)) as connection,
        connect(f"ws://127.0.0.1:{server.port}/live", sock=connection) as live,
    ):
        yield Page(live)


def sync(path, screen, age):
    """Deliver a file as sync tools do: under another name, with the date that it was taken."""
    hidden = path.with_name(".syncing")
    hidden.write_bytes(screen.data)
    os.utime(hidden, (time.time() - age,) * 2)
    hidden.rename(path)


def test_a_screenshot_that_is_renamed_or_syncs_late_is_only_offered(page, tmp_path, screens):
    sync(tmp_path / "monday.png", screens[0], 900)
    page.until_showing(screens[0])
    assert page.board["age"] >= 900
    sync(tmp_path / "now.png", screens[1], 0)
    page.until_showing(screens[1])

    (tmp_path / "monday.png").rename(tmp_path / "kept.png")
    renamed = page.until(lambda message: message["older"])["older"]
    sync(tmp_path / "late.png", screens[2], 300)
    page.until(lambda message: message["older"] != renamed)
    assert page.board["board"] == screens[1].rows


@pytest.mark.parametrize("age", [0, -3600], ids=["right clock", "fast clock"])
def test_of_two_that_arrive_a_moment_apart_the_later_stays(page, server, tmp_path, screens, age):
    for pair in range(3):
        for index in (2 * pair, 2 * pair + 1):
            sync(tmp_path / f"{index}.png", screens[index], age)
            time.sleep(0.02)
        server.wait_for_lines(2 * pair + 2)
        page.until_showing(screens[2 * pair + 1])
    assert not page.next()["board"]


def test_a_slow_upload_does_not_displace_a_later_quick_one(page, server, screens):
    def slowly():
        yield screens[0].data[:1000]
        server.request("/")  # by its answer, the server has met the slow upload
        server.request("/solve", screens[1].data)
        yield screens[0].data[1000:]

    assert server.request("/solve", slowly()).status == 200
    page.until(lambda message: len(message["kept"]) == 2)
    page.next()
    assert page.board["board"] == screens[1].rows


def test_an_image_with_no_board_is_told_of_without_its_name(
    page, server, tmp_path, screens, boardless
):
    (tmp_path / "holiday.png").write_bytes(boardless)
    assert "no board" in page.until(lambda message: message["failure"])["failure"]["text"]
    (tmp_path / "round.png").write_bytes(screens[0].data)
    assert not page.until(lambda message: message["board"])["failure"]
    server.request("/solve", screens[1].data[:2000])
    assert "not be read" in page.until(lambda message: message["failure"])["failure"]["text"]
    assert page.board["source"] == "round.png"
    assert not any("holiday" in text or tmp_path.name in text for text in page.heard)


def test_a_board_whose_picture_cannot_be_written_is_shown_all_the_same(page, tmp_path, screens):
    (tmp_path / "round.png.solved.jpg").mkdir()
    (tmp_path / "round.png").write_bytes(screens[0].data)
    page.until_showing(screens[0])
    assert page.board["unwritten"]
