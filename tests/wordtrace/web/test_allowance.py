"""Uploads that stall, on a real server whose limits are made small."""

import contextlib
import select
import socket
import sys

from bench.speed.running import Running

LIMITED = """import sys, cli
from wordtrace.web import allowance
allowance.TOTAL_BYTES, allowance.LONGEST_SILENCE = 5_000_000, float(sys.argv.pop(1))
sys.exit(cli.main())"""


def serve(silence):
    return Running("serve", "--port", "0", command=(sys.executable, "-c", LIMITED, str(silence)))


def stall(server, size):
    """Send all of an upload but its last byte."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    head = f"POST /solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: {size + 1}\r\n\r\n"
    connection.sendall(head.encode() + bytes(size))
    return connection


def test_large_uploads_make_room_for_a_screenshot(screens):
    with serve(silence=600) as server, contextlib.ExitStack() as stack:
        waiting = {stack.enter_context(stall(server, 2_490_000)) for _ in range(12)}
        assert server.request("/solve", screens[0].data).status == 200
        while len(waiting) > 2:  # no more than two fit in the total
            dropped = select.select(waiting, [], [], 60)[0][0]
            assert dropped.recv(12) == b"HTTP/1.1 503"
            waiting.remove(dropped)


def test_an_upload_that_stalls_is_given_up():
    with serve(silence=0.2) as server, stall(server, 1000) as connection:
        assert connection.recv(12) == b"HTTP/1.1 408"
