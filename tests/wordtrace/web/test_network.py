"""Which address and port the server takes. Every socket here is on loopback."""

import asyncio
import os
import sys

import ifaddr
import pytest

from bench.speed.running import Running
from wordtrace.solver.errors import WrongCall
from wordtrace.web import network, server


@pytest.fixture
def taken(monkeypatch):
    """The usual port, which another server has."""
    monkeypatch.setattr(network, "EVERYWHERE", network.LOOPBACK)
    with network.listen(network.LOOPBACK, 0) as other:
        monkeypatch.setattr(network, "DEFAULT_PORT", other.getsockname()[1])
        yield network.DEFAULT_PORT


def chosen_port(host):
    with network.listen(host, None) as listener:
        return listener.getsockname()[1]


def test_the_home_network_is_offered_before_virtual_ones(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "en5": "169.254.3.3",
        "en1": ("fe80::1", 0, 1),
        "en0": "10.0.0.8",
    }
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["10.0.0.8", "192.168.56.1", "172.17.0.1"]


def test_when_the_usual_port_is_taken_the_same_other_is_used_each_time(taken):
    assert taken < chosen_port(network.LOOPBACK) == chosen_port(network.LOOPBACK)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_port_that_is_taken_on_the_other_address_is_taken(taken, monkeypatch):
    """Linux lets two addresses of loopback share a port, as macOS does loopback and all."""
    monkeypatch.setattr(network, "EVERYWHERE", "127.0.0.2")
    assert chosen_port(network.EVERYWHERE) > taken
    with pytest.raises(WrongCall, match="in use"):
        network.listen(network.EVERYWHERE, taken)


def test_the_server_keeps_off_the_systems_usual_event_loop(monkeypatch):
    """On Windows that loop closes the listener when one connection is aborted."""
    loops = []

    class StandIn:
        async def serve(self, _):
            loops.append(asyncio.get_running_loop())

    monkeypatch.setattr(asyncio.events, "new_event_loop", None)
    server._run(StandIn(), None)
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


def test_watch_open_sends_the_browser_to_the_port_that_was_asked_for(tmp_path):
    with network.listen(network.LOOPBACK, 0) as free:
        port = free.getsockname()[1]
    announcing = "import sys, cli, webbrowser; webbrowser.open = print; sys.exit(cli.main())"
    with Running(
        *("watch", tmp_path, "--open", "--port", str(port)),
        command=(sys.executable, "-c", announcing),
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
    ) as running:
        running.wait_for_lines(1)
        assert running.lines[0].strip() == f"http://127.0.0.1:{port}/"
        assert running.request("/").status == 200
