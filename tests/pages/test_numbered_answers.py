"""The tablet's scanner asks and answers, and the banner has the display's numbers."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, button, region


def test_the_tablets_scanner_answers_a_numbered_question(service, device):
    first = service.new_game()["game_id"]
    page = device()
    expect(button(page, "Menu")).to_be_visible()
    page.keyboard.type("TS:again\n")
    start = button(region(page, "Messages"), "Start a new game")
    expect(start.locator(".answer-number")).to_have_attribute("data-number", "1")
    page.keyboard.type("TS:answer.1\n")
    expect(start).to_have_count(0)
    assert service.view()["game_id"] != first


def test_two_offers_stand_together_below_their_question_on_a_phone(service, device):
    service.new_game(pace="phases", events=True)
    service.command("reveal", card="1J")
    service.command("resolve_event", card="gradual-corruption")
    page = device(size=PHONE)
    expect(button(page, "Menu")).to_be_visible()
    page.keyboard.type("TS:event.fortune-seekers\n")
    banner = page.locator(".banner.notice")
    expect(button(banner, "It is a further Event")).to_be_in_viewport(ratio=0.99)
    text = banner.locator(".banner-text").bounding_box()
    first = button(banner, "Replace Gradual Corruption with it").bounding_box()
    assert first["y"] >= text["y"] + text["height"]
    question = banner.locator(".banner-text").inner_text()
    button(banner, "Dismiss").tap()
    expect(banner).to_have_count(0)
    assert question not in region(page, "Messages").inner_text()
