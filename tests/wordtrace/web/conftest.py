import os
import sys

import pytest

from bench.speed.running import Running

# `--lan` as it really runs, except that it binds to loopback and keeps its token in a given folder.
_CONFINED = """import sys, cli
from wordtrace.web import network, token
settings = sys.argv.pop(1)
token.config_folder = lambda: settings
network.EVERYWHERE = network.LOOPBACK
network.lan_addresses = lambda: ["192.0.2.7"]
sys.exit(cli.main())"""


@pytest.fixture(scope="session")
def serve_lan():
    """Starts `serve --lan`; the process has the `token` that it printed."""

    def start(settings, *options):
        running = Running(
            *("serve", "--lan", "--port", "0", *options),
            command=(sys.executable, "-c", _CONFINED, settings),
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        )
        running.token = "".join(running.messages).split("?token=")[1].split()[0]
        return running

    return start
