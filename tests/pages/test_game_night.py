"""What has gone wrong at real tables, as far as it shows on a page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAN_HOST, PHONE, TABLET, button, region

COUNT_NOTES = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
"""


class Wifi:
    """Carries a page's live messages. Cut, it loses them in silence, as real Wi-Fi does."""

    up = True

    def connect(self, page):
        page.route_web_socket("**/api/live", self._carry)

    def _carry(self, socket):
        socket.connect_to_server().on_message(lambda message: self.up and socket.send(message))


def generated(page):
    return page.get_by_role("group", name="Generated").locator("b")


def phase(page):
    return page.get_by_role("heading", level=1)


def stop_time(page):
    """From here the page's time moves only when told to."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def banners(page):
    return page.locator(".banners")


def test_a_silent_link_shows_offline_within_five_seconds_and_comes_back(service, turn_one, device):
    wifi = Wifi()

    def prepare(page):
        stop_time(page)
        wifi.connect(page)

    page = device(prepare=prepare)
    expect(phase(page)).to_have_text("Explore, then Spirit Phase")

    wifi.up = False
    service.command("add_fear", amount=3)
    page.clock.run_for(5000)
    expect(page.get_by_text("Offline")).to_be_visible()
    expect(generated(page)).to_have_text("0")

    wifi.up = True
    page.clock.resume()
    expect(generated(page)).to_have_text("3")
    expect(page.get_by_text("Offline")).to_have_count(0)


def test_a_chime_and_an_alert_do_not_repeat_after_a_reload(service, turn_one, device):
    page = device(prepare=lambda page: page.add_init_script(COUNT_NOTES))
    button(page, "Add 1 Fear").click()
    service.command("add_fear", amount=23)
    expect(region(page, "Messages")).to_contain_text("Terror Level 2")
    service.call("PUT", "timer/limits", {"game": "spirit-island", "limits": {"fast": 1000}})
    service.command("advance")
    page.wait_for_function("() => window.notes > 0")
    expect(page.get_by_role("timer")).to_contain_text("overtime")

    page.reload()
    button(page, "Add 1 Fear").click()
    expect(region(page, "Messages")).to_contain_text("+1 Fear")
    expect(page.get_by_role("timer")).to_contain_text("overtime")
    expect(region(page, "Messages")).not_to_contain_text("Terror Level")
    assert page.evaluate("window.notes") == 0


def test_on_plain_http_the_page_plays_and_says_how_to_keep_the_screen_on(
    service, turn_one, screens
):
    page = screens.open(service.join_url.replace("127.0.0.1", LAN_HOST))
    assert page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    button(page, "Add 1 Fear").click()
    expect(generated(page)).to_have_text("1")
    page.get_by_role("button", name="Keep it on").click()
    expect(page.get_by_role("dialog")).to_contain_text("Auto-Lock")


def test_two_devices_press_next_together(service, turn_one, device):
    first, second = device(), device(size=PHONE)
    held = []
    second.route("**/api/commands", lambda route: held.append(route))
    with second.expect_request("**/api/commands"):
        button(second, "Next: Fast Powers").click()
    button(first, "Next: Fast Powers").click()
    expect(phase(second)).to_have_text("Fast Powers")

    with second.expect_response("**/api/commands") as answer:
        held[0].continue_()
    assert answer.value.json()["code"] == "stale"
    expect(second.get_by_role("status")).to_have_text(answer.value.json()["message"])
    expect(second.get_by_role("alert")).to_have_count(0)
    assert service.state()["phase"] == "fast"


def test_a_double_tap_on_next_advances_once(service, turn_one, device):
    page = device(prepare=stop_time)
    button(page, "Next: Fast Powers").tap()
    expect(phase(page)).to_have_text("Fast Powers")
    page.clock.run_for(150)
    box = page.get_by_role("button", name="Next:").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    button(page, "Add 1 Fear").tap()
    expect(generated(page)).to_have_text("1")
    assert service.state()["phase"] == "fast"

    page.clock.run_for(300)
    page.get_by_role("button", name="Next:").tap()
    expect(phase(page)).to_have_text("Invader Phase")


def test_the_order_to_flip_goes_with_the_flip(service, turn_one, device):
    service.command("correct", blight_on_card=1)
    page = device(prepare=stop_time)
    button(page, "Add Blight").click()
    expect(banners(page)).to_contain_text("flip it now")
    service.command("flip_blight", per_player=4)
    expect(banners(page)).to_contain_text("put 8 Blight")
    expect(banners(page)).not_to_contain_text("flip it now")


def test_a_reminder_outlasts_a_quick_tap_and_then_goes(turn_one, device):
    page = device(prepare=stop_time)
    button(page, "Add Blight").click()
    expect(banners(page)).to_contain_text("cascade")
    button(page, "Add 1 Fear").click()
    expect(page.get_by_role("status")).to_contain_text("+1 Fear")
    expect(banners(page)).to_contain_text("cascade")
    page.clock.run_for(8000)
    expect(banners(page)).to_be_empty()


@pytest.mark.parametrize(
    "size", [TABLET, (768, 1024), PHONE], ids=["tablet", "upright tablet", "phone"]
)
def test_many_messages_leave_the_phase_ravage_and_fear_in_view(service, turn_one, device, size):
    service.command("correct", ravage=["1M"], blight_on_card=1)
    page = device(size=size)
    button(page, "Add Blight").click()
    service.mqtt.publish("tableside/main/devices/lid/status", "offline")
    for number in range(3):
        service.scan(f"04A1B2C{number}")
        service.scan(f"TS:fear.{number + 1}", age_ms=60_000)
    expect(page.locator(".banner")).to_have_count(7)

    card = region(page, "Ravage").get_by_role("button")
    for part in (phase(page), card, generated(page)):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert card.bounding_box()["height"] >= 50
    button(page, "What is this?").last.click()
    expect(page.get_by_role("dialog")).to_be_visible()


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_the_end_is_told_once_and_the_score_is_in_view(service, turn_one, device, size):
    page = device(size=size)
    button(page, "Add Blight").click()
    service.command("declare", result="victory")
    expect(page.get_by_role("row", name="Score so far")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("status")).not_to_contain_text("+1 Blight")  # the end has come
    expect(page.locator(".banner")).to_have_count(0)


def test_a_command_whose_answer_is_lost_counts_once(service, turn_one, device):
    page = device()
    page.route("**/api/commands", lambda r: (r.fetch(), r.abort("connectionreset")), times=1)
    with page.expect_response("**/api/commands"):
        button(page, "Add 1 Fear").click()
    assert service.state()["fear"]["generated"] == 1


def test_a_town_entered_twice_is_taken_back(service, turn_one, device):
    tablet, phone = device(), device(size=PHONE)
    button(tablet, "Town destroyed").click()
    button(phone, "Town destroyed").click()
    expect(generated(tablet)).to_have_text("2")

    button(tablet, "Last Fear entries").click()
    tablet.get_by_role("button", name=re.compile("Take back .*Town.*from Phone")).click()
    expect(generated(phone)).to_have_text("1")
    assert [entry["by"] for entry in service.state()["fear_entries"]] == ["Tablet"]


def test_a_wrong_card_is_replaced_and_the_fear_stays(service, turn_one, device):
    service.command("add_fear", amount=2)
    page = device()
    button(page, "Jungle (Stage I): options").click()
    button(page, "Replace with Sands (Stage I)").click()
    expect(region(page, "Explore")).to_contain_text("Sands")  # where it lies before the slide
    assert service.state()["invaders"]["build"] == ["1S"]
    expect(generated(page)).to_have_text("2")


def test_one_form_copies_a_table_in_turn_four(service, device):
    page = device()
    button(page, "We have already started").click()
    numbers = {"Turn": 4, "Generated Fear": 5, "Cards in Fear deck": 6, "Blight on the card": 2}
    for name, value in numbers.items():
        page.get_by_role("spinbutton", name=name, exact=True).fill(str(value))
    for slot, card in [("Discard", "1J"), ("Discard", "1S"), ("Ravage", "1M"), ("Build", "2C")]:
        page.get_by_label(f"Add a card to {slot}").select_option(card)
    button(page, "Save corrections").click()

    expect(region(page, "Ravage")).to_contain_text("Mountain")
    state = service.state()
    assert (state["turn"], state["phase"], state["blight"]["on_card"]) == (4, "spirit", 2)
    assert (state["fear"]["generated"], state["fear"]["terror_level"]) == (5, 2)
    assert (state["invaders"]["discard"], state["invaders"]["deck"]) == (["1J", "1S"], "22233333")


def test_an_unknown_tag_is_asked_about_and_remembered(service, turn_one, device):
    page = device()
    expect(generated(page)).to_have_text("0")
    service.scan("04A1B2C3")
    button(page, "What is this?").click()
    button(page, "2 Fear").click()
    expect(page.get_by_role("status")).to_contain_text("Scan it again")
    expect(button(page, "What is this?")).to_have_count(0)

    service.scan("04A1B2C3")
    expect(generated(page)).to_have_text("2")
    expect(page.get_by_role("status")).to_contain_text("+2 Fear")


def test_a_late_scan_is_offered(service, turn_one, device):
    page = device()
    service.scan("TS:fear.3", age_ms=60_000)
    offer = page.locator(".banner.notice").get_by_role("button").first
    expect(offer).to_be_visible()
    expect(generated(page)).to_have_text("0")
    offer.click()
    expect(generated(page)).to_have_text("3")


def test_a_reader_that_is_offline_shows(service, turn_one, device):
    page = device()
    service.mqtt.publish("tableside/main/devices/pad/status", "offline")
    button(page, "pad is offline").click()
    expect(region(page, "pad")).to_contain_text("Offline")
