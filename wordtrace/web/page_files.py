"""The routes of the page itself."""

from collections.abc import Callable
from importlib.resources import files
from pathlib import PurePath

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from wordtrace.picture.metrics import FONT_FILE

# Not `mimetypes`: Windows' registry often calls .js plain text, and browsers then refuse to run it.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def page_routes(assets: str) -> list[Route]:
    """The page at `/`, and its scripts and styles in the folder `assets`."""
    folder = files(__package__) / "page"
    page = (folder / "index.html").read_text("utf-8").replace('="page/', f'="{assets}')
    routes = [
        Route("/", _always(page.encode(), HTMLResponse.media_type)),
        Route(f"/{assets}font.ttf", _always(FONT_FILE.read_bytes(), "font/ttf")),
    ]
    for file in folder.iterdir():
        if media_type := _TYPES.get(PurePath(file.name).suffix):
            routes.append(Route(f"/{assets}{file.name}", _always(file.read_bytes(), media_type)))
    return routes


def _always(body: bytes, media_type: str | None) -> Callable[[Request], object]:
    async def respond(_: Request) -> Response:
        return Response(body, media_type=media_type)

    return respond
