from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support import guard_wait
from tests.support.browser import Screens, chromium
from tests.support.service import Service
from tests.support.used_pages import UsedPages
from tests.support.waiting import own_port

BROWSER = pytest.StashKey()
guard_wait.install()


@pytest.fixture(scope="session")
def port():
    """Always the same, since a browser keeps files by their address."""
    with own_port() as port:
        yield port


@pytest.fixture
def service(tmp_path, port):
    with Service(tmp_path / "service", port=port) as running:
        yield running


@pytest.fixture(scope="module")
def browser_and_pages(request, port):
    """For this folder, not the session: Playwright keeps an event loop running while it is open."""
    folder = next(it for it in request.node.listchain() if it.path == Path(__file__).parent)
    if BROWSER not in folder.stash:
        stack = ExitStack()
        folder.addfinalizer(stack.close)
        browser = stack.enter_context(chromium())
        folder.stash[BROWSER] = browser, UsedPages(f"http://127.0.0.1:{port}")
        stack.callback(folder.stash.__delitem__, BROWSER)
    return folder.stash[BROWSER]


@pytest.fixture(scope="module")
def browser(browser_and_pages):
    return browser_and_pages[0]


@pytest.fixture
def screens(browser_and_pages):
    with Screens(*browser_and_pages) as screens:
        yield screens


@pytest.fixture
def device(service, screens):
    """Opens the table on one more device."""
    return lambda route="", **options: screens.open(service.join_url + route, **options)


@pytest.fixture
def turn_one(service):
    """Two players in their first Spirit Phase, with the Jungle in Build."""
    service.new_game(pace="phases")
    service.command("reveal", card="1J")
