"""The tools that the other browser tests rely on do what they say."""

import socket

import pytest

from tests.browser.relay import Relay
from tests.browser.tab import SCREENS


def test_the_page_gets_a_phones_screen(page, way):
    assert page.run("return [innerWidth, innerHeight]") == list(SCREENS[way])


def test_an_uncaught_error_is_noticed(page):
    page.run("setTimeout(() => lost())")
    assert page.wait(page.faults)


def test_a_dropped_relay_is_silent_until_it_is_restored():
    with socket.create_server(("127.0.0.1", 0)) as far, Relay(far.getsockname()[1]) as relay:

        def connect():
            return socket.create_connection(("127.0.0.1", relay.port)), far.accept()[0]

        phone, computer = connect()
        with phone, computer:
            computer.sendall(b"board")
            assert phone.recv(9) == b"board"
            relay.drop()
            computer.sendall(b"lost")
            computer.close()
            phone.settimeout(0.2)
            with pytest.raises(TimeoutError):
                phone.recv(9)
        relay.restore()
        phone, computer = connect()
        with phone, computer:
            computer.sendall(b"again")
            assert phone.recv(9) == b"again"
