"""Saying no over HTTP, in the JSON form that the command line uses."""

import html
from collections.abc import Callable
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from wordtrace.solver.errors import WordtraceError, WrongCall
from wordtrace.terminal.streams import complain, printable

_STATUS = {
    "gone": 404,
    "stalled": 408,
    "too-large": 413,
    "unreadable": 415,
    "no-board": 422,
    "unwritable": 500,
    "busy": 503,
}

_FOR_A_BROWSER = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>wordtrace</title><h1>wordtrace</h1><p>{}.</p></html>"""


def refusal(status: int, kind: str, message: str) -> JSONResponse:
    return JSONResponse({"error": {"kind": kind, "message": printable(message)}}, status)


def forbidden(request: HTTPConnection, message: str) -> Response:
    """A person who opens the address reads a page; a program gets JSON."""
    if request.scope.get("method") == "GET" and "text/html" in request.headers.get("accept", ""):
        return HTMLResponse(_FOR_A_BROWSER.format(html.escape(message.capitalize())), 403)
    return refusal(403, "forbidden", message)


async def _refused(_: Request, error: WordtraceError) -> JSONResponse:
    return refusal(_STATUS.get(error.kind, 400), error.kind, str(error))


async def _misdirected(_: Request, error: HTTPException) -> JSONResponse:
    response = refusal(error.status_code, WrongCall.kind, error.detail)
    response.headers.update(error.headers or {})
    return response


async def _abandoned(_: Request, __: ClientDisconnect) -> JSONResponse:
    return refusal(400, WrongCall.kind, "the upload was cut short")


async def _failed(_: Request, error: Exception) -> JSONResponse:
    complain(f"a request failed: {error!r}")
    return refusal(500, WordtraceError.kind, "wordtrace failed; its terminal says why")


HANDLERS: dict[Any, Callable[..., Any]] = {
    WordtraceError: _refused,
    HTTPException: _misdirected,
    ClientDisconnect: _abandoned,
    Exception: _failed,
}
