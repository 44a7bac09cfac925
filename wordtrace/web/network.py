"""The listening socket, and the names and addresses by which it is reached."""

import contextlib
import ipaddress
import os
import socket

import ifaddr

from wordtrace.solver.errors import WrongCall

DEFAULT_PORT = 8765
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"

_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn")


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no `port`, the usual one or, if that is taken, any."""
    if port is None:
        with contextlib.suppress(WrongCall):
            return listen(host, DEFAULT_PORT)
        return listen(host, 0)
    if not 0 <= port <= 65535:
        raise WrongCall(f"there is no port {port}; choose one from 1024 to 65535")
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise WrongCall(f"cannot listen on port {port}: {cause}; try another --port") from error
    # asyncio only sets this on sockets of its own making; without it a reply can idle for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """The IPv4 addresses of this machine's interfaces, the likeliest for a phone first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(mark in name for mark in _VIRTUAL_ON_WINDOWS)
        for ip in (ipaddress.IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4):
            if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified):
                at_home = str(ip).startswith("192.168.")
                ranked.append((virtual, not ip.is_private, not at_home, str(ip)))
    return [address for *_, address in sorted(ranked)]


def own_names() -> frozenset[str]:
    """What other devices at home may call this machine, its Bonjour name included."""
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return frozenset({name, short, f"{short}.local"})
