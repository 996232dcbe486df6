"""The system's Chromium, driven by Playwright. An error on any page fails the test."""

import os
import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

TABLET = (1024, 768)
PHONE = (360, 640)
DEADLINE_MS = 30_000

# Reaches 127.0.0.1, but is not a secure context: what a tablet sees on a LAN.
LAN_HOST = "tableside.test"
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]
# Chromium itself logs these: a wrong key, a refusal by the rules, a service that is down.
EXPECTED = re.compile(
    r"Failed to load resource: .*(status of (401|409)|net::ERR_(CONNECTION|EMPTY|INTERNET))"
    r"|WebSocket connection to .* failed"
    r"|net::ERR_CONTENT_LENGTH_MISMATCH .*/fonts/"  # killed while the page, already drawn, got them
)
IN_MAP_WINDOW = """(label) => {
    const [it, map] = [label, label.closest(".map-window")].map((n) => n.getBoundingClientRect());
    const [x, y] = [(it.left + it.right) / 2, (it.top + it.bottom) / 2];
    const covered = document.elementFromPoint(x, y)?.closest(".map-tools");
    return !covered && x > map.left && x < map.right && y > map.top && y < map.bottom;
}"""


def find_chromium():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    found = os.environ.get("TABLESIDE_CHROMIUM") or next(filter(None, map(shutil.which, names)), "")
    if not found:
        raise RuntimeError("Chromium is not on PATH. Install it, or set TABLESIDE_CHROMIUM.")
    return found


@contextmanager
def chromium():
    expect.set_options(timeout=DEADLINE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        yield browser
        browser.close()


def viewport_of(size):
    width, height = size
    return {"width": width, "height": height}


class Screens:
    """Opens pages, each as a device of its own. Leaving the `with` block raises their errors.

    With `used`, a page that needs no `prepare` may be one that an earlier test has left.
    """

    def __init__(self, browser, used=None):
        self._browser, self._used = browser, used
        self._opened = []
        self.errors = []

    def open(self, url, size=TABLET, prepare=None, **options):
        """`prepare(page)` runs before the page loads; `options` go to the browser context."""
        viewport = viewport_of(size)
        options = {"has_touch": True, "reduced_motion": "reduce"} | options
        shared = self._used and not prepare and url.startswith(f"{self._used.origin}/")
        page = shared and self._used.take(options, viewport)
        page = page or self._new_page(options | {"viewport": viewport})
        self._opened.append((options, page))
        page.on("pageerror", self._fail)
        page.on("console", self._hear)
        if prepare:
            prepare(page)
        if shared:
            self._used.watch(page)
        page.goto(url)
        return page

    def _new_page(self, options):
        context = self._browser.new_context(**options)
        context.set_default_timeout(DEADLINE_MS)
        return context.new_page()

    def _fail(self, error):
        self.errors.append(error.stack or error.message)

    def _hear(self, message):
        text = f"{message.text} ({message.location['url']})"
        if message.type == "error" and not EXPECTED.search(text):
            self.errors.append(text)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for options, page in self._opened:
            if self._used and self._used.can_keep(page):
                page.remove_listener("pageerror", self._fail)
                page.remove_listener("console", self._hear)
                self._used.keep(options, page)
            else:
                page.context.close()
        assert not self.errors, "\n".join(self.errors)


def button(scope, name, exact=True):
    """The button with that accessible name, or that description."""
    described = scope.get_by_role("button").and_(scope.get_by_title(name, exact=exact))
    return scope.get_by_role("button", name=name, exact=exact).or_(described)


def open_settings(page):
    """Opens the menu and unfolds its settings, in any language."""
    page.locator("header.bar > button").first.click()
    page.locator(".menu summary").click()


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def tap_land(scope, id):
    """On the map in front. Unlike a tap at a point, it waits while the land is guarded."""
    label = scope.locator(f"[data-land={id}] .land-label").last
    land = scope.locator(f"[data-land={id}]").last
    expect(label).to_be_visible()
    if not label.evaluate(IN_MAP_WINDOW):
        button(scope, "Show the whole island").last.tap()
    outer, inner = land.bounding_box(), label.bounding_box()
    x = inner["x"] - outer["x"] + inner["width"] / 2
    land.tap(position={"x": x, "y": inner["y"] - outer["y"] + inner["height"] / 2})
