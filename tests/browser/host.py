"""A static host on loopback, which can be given a new release, or go away."""

import mimetypes
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATH = "/some%20one/wordtrace/"
"""Not the root, and with a space in it: the app must work from any path."""


class Host:
    """Serves `files`, a dict that may be changed, at `url`. `asked` lists (method, name)."""

    def __init__(self, files, caching="no-store"):
        """By default nothing may be cached, so that only the app itself can keep its files."""
        self.files, self.caching, self.asked, self._port = files, caching, [], 0
        self.gates = {}
        self.start()
        self.url = f"http://127.0.0.1:{self._port}{PATH}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), _Handler)
        self._server.host, self._port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    @contextmanager
    def holding(self, name):
        """Keep whoever asks for this file waiting."""
        self.gates[name] = gate = threading.Event()
        try:
            yield
        finally:
            gate.set()

    def fetched(self):
        """The names of the files that were asked for."""
        return [name for _, name in self.asked]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, name = self.server.host, self.path.partition("?")[0].removeprefix(PATH)
        name = name or "index.html"
        host.asked.append((self.command, name))
        if name in host.gates:
            host.gates[name].wait()
        body = host.files.get(name)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Length", str(len(body or b"")))
        self.send_header("Cache-Control", host.caching)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body or b"")

    do_POST = do_PUT = do_GET

    def log_message(self, *_):
        pass
