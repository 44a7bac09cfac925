"""The HTTP interface: `POST /solve` for everyone, and the routes that the page uses."""

import asyncio
import contextlib
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from wordtrace.solver.errors import NoBoard, TooLarge, Unreadable
from wordtrace.vision.loading import load
from wordtrace.web.access import Access, Gate
from wordtrace.web.allowance import Allowance
from wordtrace.web.desk import Desk
from wordtrace.web.feed import Feed
from wordtrace.web.page_files import page_routes
from wordtrace.web.query import age_in
from wordtrace.web.refusals import HANDLERS
from wordtrace.web.shown import Shown, Timing
from wordtrace.web.uploads import receive_image, receive_text

_WORKERS = min(os.cpu_count() or 1, 4)
"""How many images are decoded at once, which bounds the memory that their pixels take."""

T = TypeVar("T")


def make_app(desk: Desk, feed: Feed, access: Access) -> ASGIApp:
    api = _Api(desk, feed)
    routes = [
        *page_routes(access.assets),
        Route("/solve", api.solve, methods=["POST"]),
        Route("/menu", api.menu),
        Route("/typed", api.typed, methods=["POST"]),
        Route("/boards", api.upload, methods=["POST"]),
        Route("/boards/{id}", api.solve_again, methods=["POST"]),
        Route("/boards/{id}/rejected", api.reject, methods=["POST", "DELETE"]),
        Route("/boards/{id}/trace", api.trace),
        Route("/boards/{id}/picture", api.picture),
        WebSocketRoute("/live", api.live),
    ]
    return Gate(Starlette(routes=routes, exception_handlers=HANDLERS), access)


class _Api:
    def __init__(self, desk: Desk, feed: Feed) -> None:
        self._desk = desk
        self._feed = feed
        self._allowance = Allowance()
        self._workers = ThreadPoolExecutor(_WORKERS)

    async def solve(self, request: Request) -> Response:
        shown = await self._solved(request)
        if "application/json" in request.headers.get("accept", "").lower():
            return JSONResponse(shown.solution.as_dict())
        return await self._jpeg(shown)

    async def menu(self, _: Request) -> Response:
        return JSONResponse(self._desk.menu())

    async def upload(self, request: Request) -> Response:
        return JSONResponse((await self._solved(request)).for_page())

    async def typed(self, request: Request) -> Response:
        with self._allowance.share() as share:
            text = await receive_text(request, share)
        return await self._for_pages(lambda: self._desk.solve_typed(text, _query(request)))

    async def solve_again(self, request: Request) -> Response:
        board_id = request.path_params["id"]
        return await self._for_pages(lambda: self._desk.solve_again(board_id, _query(request)))

    async def reject(self, request: Request) -> Response:
        board_id, word = request.path_params["id"], request.query_params.get("word", "")
        undo = request.method == "DELETE"
        return await self._for_pages(lambda: self._desk.reject(board_id, word, undo))

    async def trace(self, request: Request) -> Response:
        word = request.query_params.get("word", "")
        return JSONResponse(self._desk.trace(request.path_params["id"], word))

    async def picture(self, request: Request) -> Response:
        return await self._jpeg(self._desk.find(request.path_params["id"]))

    async def live(self, socket: WebSocket) -> None:
        """A WebSocket, since browsers allow only six event streams to one server."""
        await socket.accept()
        sending = asyncio.create_task(self._send_feed(socket))
        try:
            await socket.receive()  # the page sends nothing, so this is its leaving
        finally:
            sending.cancel()
            await asyncio.gather(sending, return_exceptions=True)

    async def _send_feed(self, socket: WebSocket) -> None:
        async with contextlib.aclosing(self._feed.messages()) as messages:
            async for message in messages:
                await socket.send_json(message)

    async def _solved(self, request: Request) -> Shown:
        """An image is as new as its first byte, so a slow upload cannot displace a later one."""
        query = _query(request)
        timing = Timing.ago(age_in(query))
        self._desk.options(query)  # a wrong option is refused without waiting for the image
        try:
            with self._allowance.share() as share:
                image = await receive_image(request, share)
                shown = await self._work(
                    lambda: self._desk.solve_picture(load(image.data), query, image.name, timing)
                )
        except (NoBoard, TooLarge, Unreadable) as error:
            self._feed.failed(error, *timing)
            raise
        return self._feed.show(shown)

    async def _for_pages(self, job: Callable[[], Shown]) -> Response:
        return JSONResponse(self._feed.show(await self._work(job)).for_page())

    async def _jpeg(self, shown: Shown) -> Response:
        return Response(await self._work(shown.solution.encoded), media_type="image/jpeg")

    async def _work(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._workers, job)


def _query(request: Request) -> str:
    return str(request.query_params)
