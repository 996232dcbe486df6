"""German and French words are longer than the English ones."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, viewport_of

TOO_WIDE = """async (buttons) => {
    await document.fonts.ready;
    return buttons.filter((it) => it.scrollWidth > it.clientWidth + 2).map((it) => it.textContent);
}"""
JUTTING = """async (boxes) => {
    await document.fonts.ready;
    const width = (it) => it.getBoundingClientRect().width;
    return boxes.filter((it) => width(it.querySelector(".label")) > width(it) + 1)
        .map((it) => it.textContent);
}"""
# The cards whose ribbon is cut, or lies over a name.
BADLY_MARKED = """async (ribbons) => {
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const box = (it) => it.getBoundingClientRect();
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
    return ribbons.filter((it) =>
        it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 2 ||
        [...it.parentElement.querySelectorAll("b")].some((name) => meet(box(name), box(it)))
    ).map((it) => it.parentElement.textContent);
}"""


@pytest.mark.parametrize("code", ["de", "fr"])
def test_words_stay_inside_the_docks_buttons(turn_one, device, code):
    page = device(size=PHONE, locale=code)
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator(".spirit-dock .undo")).to_be_visible()
    assert page.locator(".dock button").evaluate_all(TOO_WIDE) == []


def test_german_labels_stay_inside_their_slots(service, device):
    service.new_game(island={"boards": ["A", "B"]}, adversary={"id": "england", "level": 4})
    page = device(locale="de")
    expect(page.locator(".with-map .slot.extra_build")).to_be_visible()
    assert page.locator(".slot.explore, .fear-deck").evaluate_all(JUTTING) == []

    service.command("correct", turn=2, ravage=["1M"], build=["1S"])
    service.command("mark_card", card="1M", times=0)
    service.command("mark_card", card="next", held=True, escalates=False)
    ribbons = page.locator(".ribbon")
    expect(ribbons).to_have_text(["Entfällt", "Gehalten · Keine Eskalation"])
    assert ribbons.evaluate_all(BADLY_MARKED) == []
    page.set_viewport_size(viewport_of(PHONE))
    assert ribbons.evaluate_all(BADLY_MARKED) == []
