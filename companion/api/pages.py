"""The two HTML pages, and the addresses of the files that they load."""

import json
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from companion.access.key import same_key
from companion.api.assets import FOR_GOOD, Assets, Packed, packed, register_types
from companion.api.fonts import WEIGHTS, LatinFonts, whole_font
from companion.api.language import of_device, remember
from companion.api.security import set_key_cookie
from companion.languages import Language, Languages
from companion.live.live_table import LiveTable
from companion.plugins.registry import GAMES

PAGES = Path(__file__).parent.parent / "pages"
HTML = {"/": "index.html", "/display": "display.html"}
FOR_A_WEEK = "max-age=604800"


class Pages:
    """These are Starlette's plain routes, which cost far less a request than FastAPI's."""

    def __init__(self, folders: dict[str, Path]) -> None:
        self._assets = Assets(folders, version("tableside"))
        self._latin = LatinFonts()
        self._html = {
            path: self._assets.with_versions((PAGES / name).read_bytes()).decode()
            for path, name in HTML.items()
        }

    async def page(self, request: Request) -> Response:
        live: LiveTable = request.app.state.live
        path, key = request.scope["path"], request.query_params.get("key")
        code = of_device(request, live.languages)
        html = await self._in_language(self._html[path], code, live.languages)
        if key is not None and not same_key(key.strip(), live.key):
            return HTMLResponse(html, 401)
        response = packed(html.encode(), "text/html").response(request.headers)
        response.headers.add_vary_header("Accept-Language, Cookie")
        if "remember" in request.query_params:
            remember(response, code)
        if key is not None:
            set_key_cookie(response, live)
        return response

    async def _in_language(self, html: str, code: str, languages: Languages) -> str:
        """The page in that language.

        Its words are a script of their own, which a browser caches.
        """
        offered = f'data-languages="{" ".join(languages.codes())}"'
        if not (language := await languages.ready(code)):
            return html.replace('lang="en"', f'lang="en" {offered}', 1)
        address = f"/words/{code}.js?v={_words(language).etag[3:-1]}"
        html = html.replace("<script ", f'<script defer src="{address}"></script>\n    <script ', 1)
        return html.replace('lang="en"', f'lang="{code}" {offered}', 1)

    async def words(self, request: Request) -> Response:
        live: LiveTable = request.app.state.live
        if not (language := await live.languages.ready(request.path_params["code"])):
            raise HTTPException(404)
        return _words(language).response(request.headers, FOR_GOOD)

    async def version(self, request: Request) -> Response:
        """An open page asks when it reconnects, and reloads if its own version is another."""
        return JSONResponse({"version": self._assets.version})

    async def versioned(self, request: Request) -> Response:
        name: str = request.path_params["name"]
        if request.path_params["version"] != self._assets.version:
            raise HTTPException(404)  # an old page must not mix its modules with newer ones
        if name.startswith("fonts/"):
            return await self._font(name.removeprefix("fonts/"), FOR_GOOD)
        return self._assets.response(name, request.headers)

    async def font(self, request: Request) -> Response:
        return await self._font(request.path_params["name"], FOR_A_WEEK)

    async def _font(self, name: str, cache: str) -> Response:
        weight, _, kind = name.partition(".")
        if weight not in WEIGHTS or kind not in ("ttf", "woff"):
            raise HTTPException(404)
        if kind == "woff" and (latin := await self._latin.get(weight)):
            return Response(latin, 200, {"Cache-Control": cache}, "font/woff")
        return FileResponse(whole_font(weight), headers={"Cache-Control": cache})


@lru_cache(maxsize=8)
def _words(language: Language) -> Packed:
    """For pages/lib/words.js."""
    data = json.dumps(language.for_pages(), ensure_ascii=False, separators=(",", ":"))
    return Packed.of(f"globalThis.tablesideWords = {data};".encode(), "text/javascript")


def add_pages(app: FastAPI) -> None:
    folders = {"static": PAGES} | {f"games/{id}": plugin.pages for id, plugin in GAMES.items()}
    pages = Pages(folders)
    routes = {
        "/v/{version}/{name:path}": pages.versioned,
        **dict.fromkeys(HTML, pages.page),
        "/pages.json": pages.version,
        "/words/{code}.js": pages.words,
        "/fonts/{name}": pages.font,
    }
    for path, endpoint in routes.items():
        app.add_route(path, endpoint, include_in_schema=False)
    register_types()
    for address, folder in folders.items():
        app.mount(f"/{address}", StaticFiles(directory=folder))
