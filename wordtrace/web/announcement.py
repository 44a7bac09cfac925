"""Telling the user where the page is."""

import io
import sys

from wordtrace.terminal.streams import complain
from wordtrace.web import network

_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def page_address(host: str, port: int, token: str | None) -> str:
    return f"http://{host}:{port}/" + (f"?token={token}" if token else "")


def announce(port: int, token: str | None) -> None:
    """With a token the server is open to the network, and a phone is shown the way too."""
    if token:
        _announce_to_phone([page_address(host, port, token) for host in network.lan_addresses()])
    complain(f"serving at {page_address(network.LOOPBACK, port, token)} (Ctrl-C stops)")


def _announce_to_phone(addresses: list[str]) -> None:
    if not addresses:
        complain("this machine is on no network; join the phone's Wi-Fi and start again")
        return
    print(_qr_code(addresses[0]), file=sys.stderr)
    complain(f"on your phone, scan the code or open {addresses[0]}")
    for other in addresses[1:]:
        complain(f"or, on another of this machine's networks, {other}")


def _qr_code(text: str) -> str:
    """The colours are fixed because a light terminal would show a negative, which may not scan."""
    import segno

    drawing = io.StringIO()
    has_half_blocks = sys.stderr.encoding.lower().startswith("utf")
    segno.make_qr(text).terminal(drawing, compact=has_half_blocks)
    before, after = (_WHITE_ON_BLACK, _PLAIN) if sys.stderr.isatty() else ("", "")
    return "\n".join(before + line + after for line in drawing.getvalue().splitlines())
