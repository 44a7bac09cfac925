"""A `wordtrace watch` or `wordtrace serve` process, seen from outside. The tests use it too."""

import http.client
import json
import re
import subprocess
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Self

from bench.speed.harness import ROOT, WORDTRACE, Command

DEADLINE = 120
"""Seconds after which a silent process is taken to have hung."""


@dataclass(frozen=True)
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self) -> Any:
        return json.loads(self.body)


class Running:
    """Starts the command and waits until it says `ready`. `lines` and `messages` keep growing."""

    def __init__(
        self,
        *arguments: str | Path,
        ready: str = "Ctrl-C stops",
        command: Command = WORDTRACE,
        env: Mapping[str, str] | None = None,
    ) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*command, *arguments], cwd=ROOT, env=env, stdout=pipe, stderr=pipe
        )
        self.lines: list[str] = []
        self.messages: list[str] = []
        self._news = threading.Condition()
        self._open_streams = 2
        for pair in ((self.process.stdout, self.lines), (self.process.stderr, self.messages)):
            threading.Thread(target=self._gather, args=pair, daemon=True).start()
        try:
            self.wait_until(lambda: any(ready in message for message in self.messages))
        except BaseException:
            self.process.kill()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.ended()

    @property
    def port(self) -> int:
        return int(re.findall(r"serving at http://127\.0\.0\.1:(\d+)", "".join(self.messages))[0])

    def records(self) -> list[dict[str, Any]]:
        """What `--json` has printed so far."""
        return [json.loads(line) for line in self.lines]

    def wait_until(self, condition: Callable[[], object]) -> None:
        """Wait for a condition on the output."""
        with self._news:
            while not condition():
                if not self._open_streams or not self._news.wait(DEADLINE):
                    raise RuntimeError(f"wordtrace ended or hung, having said {self.messages}")

    def wait_for_lines(self, count: int) -> None:
        self.wait_until(lambda: len(self.lines) >= count)

    def ended(self) -> int:
        """Wait for the process and the last of its output, and return its exit code."""
        self.wait_until(lambda: not self._open_streams)
        return self.process.wait(DEADLINE)

    def megabytes(self) -> float:
        """The memory that it holds now. Linux and macOS only."""
        size = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])
        return int(size) * 1024 / 1e6

    def request(
        self, target: str, body: bytes | Iterable[bytes] | None = None, **headers: str
    ) -> Reply:
        """GET, or POST if there is a body, on loopback. Underscores in headers become hyphens."""
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=DEADLINE)
        try:
            connection.request("GET" if body is None else "POST", target, body, named)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def _gather(self, stream: IO[bytes], lines: list[str]) -> None:
        with stream:
            for line in stream:
                with self._news:
                    lines.append(line.decode(errors="replace"))
                    self._news.notify_all()
        with self._news:
            self._open_streams -= 1
            self._news.notify_all()
