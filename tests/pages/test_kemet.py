import pytest
from playwright.sync_api import expect

from tests.support.browser import button, region
from tests.support.service import Service


@pytest.fixture(scope="module")
def service(tmp_path_factory, port):
    with Service(tmp_path_factory.mktemp("kemet"), port=port) as service:
        yield service


def day_one(service, track):
    players = [{"id": id, "pyramids": {"ruby": 2, "sapphire": 1}} for id in ("red", "blue")]
    service.new_game(game="kemet", track=track, players=players)
    service.command("advance")


def taps(page, *names, then):
    """Exactly these taps lead to that heading."""
    for name in names:
        button(page, name, exact=False).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(then)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_score_is_preselected_and_takes_one_tap_a_turn(service, device):
    page = device("#/new")
    expect(page.get_by_role("radio").first).to_have_accessible_name("Spirit Island")
    page.get_by_label("Kemet").check()
    page.get_by_label("Player 1: name").fill("<b>Ann</b>")
    taps(page, "Start the game", then="Set-up")
    assert (service.state()["track"], service.state()["rules"]) == ("score", "summary")
    taps(page, "Next", then="<b>Ann</b>'s turn")
    taps(page, "Blue holds the Delta Temple", "Blue: one VP more", "Next", then="Blue's turn")
    expect(page.get_by_role("listitem", name="Blue")).to_contain_text("2 VP")
    taps(page, "Correct", "Stop the game here", "Stop here", then="Blue wins")
    expect(region(page, "Result")).to_contain_text("House rule")


def test_an_economy_action_takes_one_or_two_taps(service, device):
    day_one(service, "economy")
    page = device()
    taps(page, "Pray, middle", then="Blue's turn")
    taps(page, "Evolve, middle", "Ruby to level 4, for 7", then="Red's turn")
    taps(page, "Buy ruby", "Carnage", then="Blue's turn")
    taps(page, "Move, top", "By land, for 0", then="Red's turn")
    taps(page, "Recruit, top", "3 Units, for 3", then="Blue's turn")
    red, blue = service.state()["players"].values()
    assert (red["prayer"], red["tiles"], blue["vp"]["temporary"]) == (4, ["carnage"], 1)


def test_extra_tokens_resolve_in_the_order_tapped(service, device):
    day_one(service, "economy")
    service.command("correct_player", player="red", tiles=["divine-will", "act-of-god-ruby"])
    service.command("adjust", player="red", prayer=-7)
    page = device()
    gold = ("Gold Recruit", "2 Units, for 2")
    plan = ("+ Silver", "+ Gold", "Pray, middle", *gold, "Move, top", "By land, for 0")
    taps(page, *plan, then="Blue's turn")
    red = service.state()["players"]["red"]
    assert (red["prayer"], red["silver"], red["gold"], red["tokens_left"]) == (0, False, [], 4)


def test_a_troop_moves_and_the_night_leads_to_a_new_order(service, device):
    day_one(service, "troops")
    page = device()
    taps(page, "Move, top", "West Temple 3", then="Blue's turn")
    expect(region(page, "Troops")).to_contain_text("5 West Temple 3")
    service.command("adjust", player="blue", veterans=1)
    while service.state()["phase"] == "day":
        service.command("advance")
    expect(region(page, "Sums")).to_contain_text("Red's Temples")
    taps(page, "Next", then="Prayers")
    taps(page, "+1 Prayer Point", then="Prayers")
    expect(button(page, "+1 Prayer Point 1 Veteran")).to_have_count(0)
    for step in ("Divine Intervention", "Awakening", "Destiny"):
        taps(page, "Next", then=step)
    taps(page, "Place 1", then="Blue's turn")
    assert service.state()["players"]["blue"]["prayer"] == 10


def test_recruits_creatures_day_cards_and_further_legs(service, device):
    day_one(service, "troops")
    service.command("correct_player", player="red", tiles=["phoenix"])
    page = device()
    button(page, "Creatures").click()
    button(page, "Ruby District").click()
    expect(region(page, "Troops")).to_contain_text("Ruby DistrictPhoenix")
    taps(page, "Close", "Day card", "Raining Fire", "Blue: Ruby District", then="Red's turn")
    taps(page, "Recruit, top", "Leave it unused", then="Blue's turn")
    taps(page, "Fill in", "District 3 (has 0): one more", "Recruit: 1 Unit", then="Blue's turn")
    page.get_by_role("button", name="Phoenix").click()
    page.get_by_role("button", name="Move on").click()
    page.get_by_label("Name of the desert space").fill("Oasis")
    taps(page, "New desert space", then="Blue's turn")
    expect(region(page, "Troops")).to_contain_text("5 OasisPhoenix")
    red, blue = service.state()["players"].values()
    assert (red["prayer"], red["reserve"], blue["reserve"]) == (5, 1, 3)


def test_balance_is_shown_before_it_bites_and_a_move_can_attack(service, device):
    day_one(service, "economy")
    service.command("correct_player", player="red", spaces=["2-pray", "1-pray"], tokens_left=1)
    page = device()
    expect(button(page, "Evolve, middle level", exact=False)).to_contain_text("Balance")
    button(page, "Evolve, middle level", exact=False).click()
    expect(page.get_by_text("Too few tokens would be left")).to_be_visible()
    button(page, "Move, top level").click()
    page.get_by_role("button", name="Teleport and attack").click()
    expect(page.get_by_role("dialog", name="Combat")).to_be_visible()
    assert service.state()["players"]["red"]["prayer"] == 5
