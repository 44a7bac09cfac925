"""The HTTP interface: `POST /solve` for everyone, and the few routes that the page uses."""

import asyncio
import contextlib
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from wordtrace.files.solving import solve_source
from wordtrace.options import Options
from wordtrace.pipeline import solve_scene
from wordtrace.web.access import Access, Gate
from wordtrace.web.boards import Boards, Shown
from wordtrace.web.page_files import page_routes
from wordtrace.web.query import with_query
from wordtrace.web.refusals import HANDLERS
from wordtrace.web.uploads import receive_image

_WORKERS = min(os.cpu_count() or 1, 4)
"""How many images are decoded at once, which bounds the memory that uploads can take."""

T = TypeVar("T")


def make_app(options: Options, boards: Boards, access: Access) -> ASGIApp:
    """`options` are the defaults that a request's query may change."""
    api = _Api(options, boards)
    routes = [
        *page_routes(access.assets),
        Route("/solve", api.solve, methods=["POST"]),
        Route("/boards", api.upload, methods=["POST"]),
        Route("/boards/{id}", api.solve_again, methods=["POST"]),
        Route("/boards/{id}/picture", api.picture),
        WebSocketRoute("/live", api.live),
    ]
    return Gate(Starlette(routes=routes, exception_handlers=HANDLERS), access)


class _Api:
    def __init__(self, options: Options, boards: Boards) -> None:
        self._options = options
        self._boards = boards
        self._workers = ThreadPoolExecutor(_WORKERS)

    async def solve(self, request: Request) -> Response:
        shown = await self._solved(request)
        if "application/json" in request.headers.get("accept", "").lower():
            return JSONResponse(shown.solution.as_dict())
        return await self._jpeg(shown)

    async def upload(self, request: Request) -> Response:
        return JSONResponse((await self._solved(request)).for_page())

    async def solve_again(self, request: Request) -> Response:
        shown = self._named_by(request)
        options = with_query(shown.options, request.query_params)
        scene, name = shown.solution.scene, shown.solution.source
        assert scene is not None
        solution = await self._work(lambda: solve_scene(scene, options, name))
        return JSONResponse(self._boards.add(solution, options).for_page())

    async def picture(self, request: Request) -> Response:
        return await self._jpeg(self._named_by(request))

    async def live(self, socket: WebSocket) -> None:
        """A WebSocket, since browsers allow only six event streams to one server."""
        await socket.accept()
        sending = asyncio.create_task(self._send_boards(socket))
        try:
            await socket.receive()  # the page sends nothing, so this is its leaving
        finally:
            sending.cancel()
            await asyncio.gather(sending, return_exceptions=True)

    async def _send_boards(self, socket: WebSocket) -> None:
        async with contextlib.aclosing(self._boards.latest()) as latest:
            async for shown in latest:
                await socket.send_json(shown.for_page())

    async def _solved(self, request: Request) -> Shown:
        options = with_query(self._options, request.query_params)
        image = await receive_image(request)
        solution = await self._work(lambda: solve_source(image.data, options, name=image.name))
        return self._boards.add(solution, options)

    async def _jpeg(self, shown: Shown) -> Response:
        return Response(await self._work(shown.solution.encoded), media_type="image/jpeg")

    async def _work(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._workers, job)

    def _named_by(self, request: Request) -> Shown:
        shown = self._boards.find(request.path_params["id"])
        if shown is None:
            raise HTTPException(404, "that board is no longer kept; send its image again")
        return shown
