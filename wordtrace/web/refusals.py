"""Saying no over HTTP, always in the JSON form that the command line uses."""

from collections.abc import Callable
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse

from wordtrace.solver.errors import WordtraceError, WrongCall
from wordtrace.terminal.streams import complain, printable

_STATUS = {"no-board": 422, "unreadable": 415, "too-large": 413}


def refusal(status: int, kind: str, message: str) -> JSONResponse:
    return JSONResponse({"error": {"kind": kind, "message": printable(message)}}, status)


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
