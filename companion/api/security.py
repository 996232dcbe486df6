"""Checks on every request: the table key, its origin and its size. Also the security headers."""

import asyncio
import re
from urllib.parse import quote, unquote

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from companion import limits
from companion.access.key import same_key
from companion.api.routing import Problem
from companion.live.live_table import LiveTable
from engine.message import msg

Refusal = tuple[int, Problem]

LARGER_BODIES = {"/api/tags.csv": limits.IMPORT_BYTES}
STREAMED = {"/api/games/import"}  # the route reads its own body, and holds it to its own limits
COOKIE_DAYS = 400
POLICY = (
    "default-src 'self'; img-src 'self' data:; media-src 'self' data: blob:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
HOST = re.compile(r"([\w.-]+|\[[\da-f:.]+\])(:\d+)?", re.ASCII | re.IGNORECASE)
HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
NO_KEY = Problem(code="no_key", message=msg("This needs the table key."))
TOO_SLOW = Problem(code="too_slow", message=msg("The body did not arrive in time."))
OTHER_ORIGIN = Problem(
    code="other_origin", message=msg("A page of another origin may not do this.")
)


def _cookie_names(live: LiveTable) -> tuple[str, str]:
    """Cookies ignore the port, and one machine may serve several tables, even of one name.

    The second name is the one that release 0.1.0 set.
    """
    return f"tableside_{live.name}_{live.addresses.port}", f"tableside_{live.name}"


def set_key_cookie(response: Response, live: LiveTable) -> None:
    response.set_cookie(
        _cookie_names(live)[0],
        quote(live.key, safe=""),
        max_age=COOKIE_DAYS * 86_400,
        httponly=True,
        samesite="strict",
    )


def _refusal(connection: HTTPConnection, live: LiveTable) -> Refusal | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return None if same_key(token.strip(), live.key) else (401, NO_KEY)
    cookies = (connection.cookies.get(name, "") for name in _cookie_names(live))
    if not any(same_key(unquote(cookie), live.key) for cookie in cookies):
        return 401, NO_KEY
    origin, host = connection.headers.get("origin"), connection.headers.get("host")
    if origin is not None and origin not in (f"http://{host}", f"https://{host}"):
        return 403, OTHER_ORIGIN
    return None


class Security:
    def __init__(self, app: ASGIApp, live: LiveTable) -> None:
        self._app = app
        self._live = live

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        guarded = path.startswith("/api") and path != "/api/health"
        refusal = _refusal(HTTPConnection(scope), self._live) if guarded else None
        if scope["type"] == "http":
            send = _with_headers(send, _policy(Headers(scope=scope).get("host", "")))
            if guarded and not refusal and scope["method"] != "GET" and path not in STREAMED:
                receive, refusal = await self._take_body(scope, receive)
        if refusal is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await refusal[1].response(refusal[0])(scope, receive, send)
        else:
            await send({"type": "websocket.close", "code": 1008})

    async def _take_body(self, scope: Scope, receive: Receive) -> tuple[Receive, Refusal | None]:
        """Read the whole body within its limits. Gives a `receive` that replays it to the route."""
        request, key, body = Request(scope, receive), self._live.key, bytearray()
        most = LARGER_BODIES.get(scope["path"], limits.BODY_BYTES)
        if int(request.headers.get("content-length", 0)) > most:
            return receive, _too_large(most)
        try:
            async with asyncio.timeout(limits.BODY_WITHIN_S):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > most:
                        return receive, _too_large(most)
        except (TimeoutError, ClientDisconnect):
            return receive, (408, TOO_SLOW)
        unread = [{"type": "http.request", "body": bytes(body)}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return again, None if key is self._live.key else (401, NO_KEY)  # changed meanwhile


def _too_large(most: int) -> Refusal:
    size = msg("{size} MB", size=most >> 20) if most >> 20 else msg("{size} kB", size=most >> 10)
    if most == limits.BODY_BYTES:
        message = msg(
            "That request is too big: Tableside takes up to {size} here. Nothing has changed.",
            size=size,
        )
    else:
        message = msg(
            "That file is too big: Tableside takes up to {size} here. Nothing has changed.",
            size=size,
        )
    return 413, Problem(code="too_large", message=message)


def _policy(host: str) -> str:
    """Before version 16, Safari does not count the page's own WebSocket as 'self'."""
    if not HOST.fullmatch(host):
        return POLICY
    # A policy cannot name an IPv6 address.
    sockets = "ws: wss:" if host.startswith("[") else f"ws://{host} wss://{host}"
    return f"{POLICY}; connect-src 'self' {sockets}"


def _with_headers(send: Send, policy: str) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers["Content-Security-Policy"] = policy
            for name, value in HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return with_headers
