"""Pages that go from one test to the next, wiped. A page that holds the scripts loads for a third
of the CPU time."""

from playwright.sync_api import Error, Page

MOST_KEPT = 6
# These leave nothing behind on a page that is wiped. After any other, the page is not used again.
HARMLESS = (
    *("_", "get_by_", "wait_for_", "locator", "evaluate", "eval_on_selector", "screenshot"),
    *("goto", "reload", "go_back", "go_forward", "url", "title", "content", "viewport_size"),
    *("inner_text", "keyboard", "touchscreen", "set_viewport_size"),
    *("expect_request", "expect_response", "expect_download"),
)


class Watched(Page):
    """Notes whether a test has reached for routes, listeners, the clock, the context and such."""

    _altered = False

    def __getattribute__(self, name):
        if not name.startswith(HARMLESS):
            self._altered = True
        return super().__getattribute__(name)


class UsedPages:
    """For the service at `origin`. A `kind` is a browser context's options but its size."""

    def __init__(self, origin):
        self.origin = origin
        self._kept = []

    def take(self, kind, viewport):
        """The latest of that kind, which is the likeliest to hold this game's scripts."""
        for its, page in reversed(self._kept):
            if its == kind:
                self._kept.remove((its, page))
                page.set_viewport_size(viewport)
                return page
        return None

    @staticmethod
    def watch(page):
        page.__class__ = Watched

    def can_keep(self, page):
        return type(page) is Watched and not page._altered and page.url.startswith(self.origin)

    def keep(self, kind, page):
        """With no cookies, storage or history."""
        page.__class__, page._altered = Page, False
        try:
            page.evaluate("sessionStorage.clear()")
            page.goto("about:blank")
            page.context.clear_cookies()
            tools = page.context.new_cdp_session(page)
            tools.send("Storage.clearDataForOrigin", {"origin": self.origin, "storageTypes": "all"})
            tools.send("Page.resetNavigationHistory")
            tools.detach()
        except Error:  # it was on its way to another address
            page.context.close()
            return
        self._kept.append((kind, page))
        if len(self._kept) > MOST_KEPT:
            self._kept.pop(0)[1].context.close()
