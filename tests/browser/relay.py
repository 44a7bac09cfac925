"""A relay on loopback that can go silent, as Wi-Fi does when it drops."""

import socket
import threading
from contextlib import suppress


class Relay:
    """Passes connections from its own `port` on to `target`, a port that may be changed."""

    def __init__(self, target):
        self.target = target
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets, self._lost, self._silent = [], set(), False
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for end in (self._listener, *self._sockets):
            _hang_up(end)
            end.close()

    def drop(self):
        """Swallow everything, closing nothing. Today's connections stay dead for good."""
        self._silent = True
        self._lost.update(self._sockets)

    def restore(self):
        """Pass on new connections again. A dead one is reset when it is next written to."""
        self._silent = False

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, near):
        try:
            far = socket.create_connection(("127.0.0.1", self.target))
        except OSError:
            near.close()
            return
        self._sockets += [near, far]
        if self._silent:
            self._lost.update((near, far))
        for ends in ((near, far), (far, near)):
            threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._lost:
                    sink.sendall(data)
                elif not self._silent:
                    _hang_up(source)
        if source not in self._lost:
            _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
