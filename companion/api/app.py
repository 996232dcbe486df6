"""The web application, and how failures become answers."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from companion.api import (
    catalog,
    devices,
    enrolment,
    files,
    history,
    key,
    labels,
    play,
    power,
    seats,
    set_up,
    socket,
    tags,
    timer,
)
from companion.api import table as table_routes
from companion.api.language import InAskedLanguage
from companion.api.pages import add_pages
from companion.api.routing import OfferView, Problem
from companion.api.schema import describe
from companion.api.security import Security
from companion.errors import CannotStart, Damaged, NotInstalled, NotSaved, Unreadable
from companion.history.source import NoSuchGame
from companion.history.unreadable import Faults
from companion.live.live_table import LiveTable
from companion.plugins.registry import GAMES
from companion.validation import explain
from engine import Refused
from engine.message import NOTHING, Message, from_data, msg

CODES = {401: "no_key", 404: "not_found", 405: "wrong_method", 408: "too_slow", 413: "too_large"}
# What Starlette answers by itself.
PHRASES = {"Not Found": msg("Not Found"), "Method Not Allowed": msg("Method Not Allowed")}


def make_app(live: LiveTable, not_ready: Callable[[], Message] = lambda: NOTHING) -> FastAPI:
    """`not_ready` says why scans are not being taken, if they are not."""
    app = FastAPI(
        title="Tableside",
        version=version("tableside"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # both would load scripts from the internet
        redoc_url=None,
        strict_content_type=False,  # the key and the origin check keep other pages out
    )
    app.state.live = live
    app.state.not_ready = not_ready
    app.state.catalogs = catalog.Catalogs()
    app.state.faults = Faults()
    app.state.imports = files.Imports()
    app.openapi = cache(lambda: describe(app))  # type: ignore[method-assign]
    app.add_middleware(Security, live=live)
    app.add_middleware(InAskedLanguage, languages=live.languages)  # outermost, for refusals too
    add_pages(app)  # first, since a page asks for many files
    for routes in (play, seats, table_routes, timer, tags, enrolment, labels, devices, power, key):
        app.include_router(routes.router, prefix="/api")
    for routes in (files, history, set_up, catalog, socket):
        app.include_router(routes.router, prefix="/api")
    for id, plugin in GAMES.items():
        app.include_router(plugin.calculators, prefix=f"/api/{id}")
    _answer_failures(app)
    return app


def _answer_failures(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_: Request, refusal: Refused) -> Response:
        offers = tuple(
            OfferView(label=o.label, command=o.command.model_dump(mode="json", exclude_none=True))
            for o in refusal.offers
        )
        return Problem(code=refusal.code, message=refusal.message, offers=offers).response(409)

    @app.exception_handler(RequestValidationError)
    @app.exception_handler(ValidationError)
    async def malformed(_: Request, error: RequestValidationError | ValidationError) -> Response:
        return Problem(code="malformed", message=explain(error.errors())).response(422)

    @app.exception_handler(NoSuchGame)
    async def no_such_game(_: Request, error: NoSuchGame) -> Response:
        return Problem(code="not_found", message=msg("That game is not in the history.")).response(
            404
        )

    @app.exception_handler(NotSaved)
    async def not_saved(_: Request, error: NotSaved) -> Response:
        return Problem(code="not_saved", message=error.message).response(507)

    @app.exception_handler(Damaged)
    async def damaged(_: Request, error: Damaged) -> Response:
        return Problem(code="damaged", message=error.message).response(409)

    @app.exception_handler(Unreadable)
    async def unreadable(_: Request, error: Unreadable) -> Response:
        return Problem(code="unreadable", message=error.message).response(409)

    @app.exception_handler(CannotStart)
    @app.exception_handler(NotInstalled)
    async def too_new(_: Request, error: CannotStart | NotInstalled) -> Response:
        return Problem(code="too_new", message=error.message).response(409)

    @app.exception_handler(HTTPException)
    async def failed(_: Request, error: HTTPException) -> Response:
        message = PHRASES.get(error.detail) or from_data(error.detail)
        problem = Problem(code=CODES.get(error.status_code, "malformed"), message=message)
        response = problem.response(error.status_code)
        response.headers.update(error.headers or {})
        return response
