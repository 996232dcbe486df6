"""Makes Playwright's `tap` and `click` wait in the page for the guard against double taps.

By itself, Playwright tries a guarded control up to six times, and scrolls the page for each try.
"""

from contextlib import suppress
from functools import wraps

from playwright.sync_api import Error, Locator

# The guard checks a redraw in the next frame.
UNGUARDED = """async (node) => {
    await new Promise(requestAnimationFrame);
    while (node.isConnected && node.closest("[data-guarded]:not(dialog)")) {
        await new Promise((done) => setTimeout(done, 25));
    }
    return true;
}"""
LONGEST_MS = 1000  # a test may have stopped the page's clock


def after_guard(action):
    @wraps(action)
    def act(control, **options):
        if not options.get("force"):
            with suppress(Error):  # the action does its own waiting, and reports what is wrong
                control.wait_for_function(UNGUARDED, timeout=LONGEST_MS)
        action(control, **options)

    return act


def install():
    Locator.tap, Locator.click = after_guard(Locator.tap), after_guard(Locator.click)
