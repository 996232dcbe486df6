"""One test's page must tell the next test nothing."""

from tests.support.browser import PHONE, Screens
from tests.support.used_pages import UsedPages

TRACES = "[localStorage.left, sessionStorage.left, document.cookie, history.length]"
SIZE = "[innerWidth, innerHeight, screen.width, screen.height, screen.orientation.type]"


def test_a_page_is_used_again_only_wiped_and_unaltered(browser, service):
    used, url = UsedPages(service.url), f"{service.url}/pages.json"
    with Screens(browser, used) as screens:
        first = screens.open(url)
        fresh = first.evaluate(TRACES)
        first.evaluate("localStorage.left = sessionStorage.left = document.cookie = 'a=1'")
        first.goto(f"{url}?further")
    with Screens(browser, used) as screens:
        assert screens.open(url) is first
        assert first.evaluate(TRACES) == fresh
        first.evaluate("console.error('heard')")
        assert len(screens.errors) == 1
        screens.errors.clear()
        first.add_init_script("window.altered = true")
    assert first.is_closed()


def test_a_used_page_is_as_a_new_one_of_the_size_asked_for(browser, service):
    used, url = UsedPages(service.url), f"{service.url}/pages.json"
    with Screens(browser, used) as screens:
        tablet = screens.open(url)
    with Screens(browser, used) as screens:
        old, new = screens.open(url, PHONE), screens.open(url, PHONE)
        assert old is tablet
        assert old.evaluate(SIZE) == new.evaluate(SIZE)
