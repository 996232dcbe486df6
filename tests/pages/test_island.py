"""Playing on the island's map."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, TABLET, button, region, tap_land
from tests.support.service import Service
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def service(tmp_path_factory, port):
    """One for all of these tests: each starts a game of its own."""
    with Service(tmp_path_factory.mktemp("island") / "service", port=port) as running:
        yield running


def start(service, boards="AB", **options):
    """Turn 2's Spirit Phase, with the Jungle in Ravage and the Wetland in Build."""
    service.new_game(players=len(boards), island={"boards": list(boards)}, **options)
    cards = ["1W", "1J"]
    while (state := service.state())["turn"] < 2:
        if state["next_card"]["awaited"]:
            service.command("reveal", card=cards.pop())
        else:
            service.command("advance")


def land(page, id):
    """On the map that is in front."""
    return page.locator(f"[data-land={id}]").last


def tap(page, what):
    """A land by its id, where its pieces are, or a button by its name."""
    if re.fullmatch("[A-H][1-8]", what):
        tap_land(page, what)
    else:
        button(page, what).last.tap()


def lit(page):
    return page.locator(".island-map").last.locator(".lit")


def expect_lit(page, *ids):
    expect(lit(page).locator(".chips.name")).to_have_text(list(ids))


def expect_land(service, id, **wanted):
    wait_for(lambda: wanted.items() <= service.state()["lands"][id].items())


def close(page):
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


WOUNDED = [{"piece": "city", "damage": 1, "strife": 0, "count": 1}]
STRIFE = [{"piece": "town", "damage": 0, "strife": 1, "count": 1}]
MOVES = {  # the taps, then a land and what it has afterwards
    "add": (["A4", "Add", "Add Town"], "A4", {"towns": 1}),
    "remove": (["A7", "More for Dahan", "Remove, with no Fear"], "A7", {"dahan": 1}),
    "Push": (["A6", "Push Dahan", "A1"], "A1", {"dahan": 1}),
    "Gather": (["A6", "Gather", "Gather Dahan from A1"], "A6", {"dahan": 1}),
    "damage": (["A2", "More for City", "1 damage"], "A2", {"marked": WOUNDED}),
    "destroy": (["B2", "Destroy City"], "B2", {"cities": 0}),
    "Strife": (["A4", "More for Town", "Add Strife"], "A4", {"marked": STRIFE}),
    "replace": (["A7", "More for Dahan", "Replace with 1 City"], "A7", {"cities": 1}),
    "token": (["B5", "Add", "Add Wilds"], "B5", {"wilds": 1}),
    "Presence": (["B7", "Add", "Add Presence of Player 2"], "B7", {"presence": {"player-2": 1}}),
    "Defend": (["B7", "More", "Defend 4"], "B7", {"defend": 4}),
    "Isolate": (["B7", "More", "Isolate"], "B7", {"isolated": True}),
    "skip": (["B8", "More", "Skip Ravage"], "B8", {"skips": ["ravage"]}),
    "the dock's City": (["City destroyed", "A7"], "A7", {"cities": 0}),
    "cascade": (["Add Blight", "A4", "A5"], "A5", {"blight": 1}),
    "the dock's Blight": (["Remove Blight", "A5"], "A5", {"blight": 0}),
}


def test_every_move_of_a_piece_takes_three_taps_at_most(service, device):
    start(service)
    page = device()
    for name, (taps, id, after) in MOVES.items():
        assert len(taps) <= 3, name
        assert not after.items() <= service.state()["lands"][id].items(), name
        for what in taps:
            tap(page, what)
        expect_land(service, id, **after)
        close(page)
    assert service.state()["fear_entries"][0]["amount"] == 2


def test_the_forecast_says_what_defend_stops_the_blight(service, device):
    start(service)
    page = device()
    forecast = region(page, "Forecast")
    expect_lit(page, "A3", "A8", "B4", "B8")
    expect(forecast).to_contain_text("Blight cascades from")
    expect(land(page, "A8").locator(".harm")).to_have_text("5")
    expect(land(page, "A5").locator(".adds")).to_be_visible()

    tap(page, "A8 1 Blight (Defend 5 stops it).")
    tap(page, "Defend 5 to stop the Blight")
    expect(forecast).to_contain_text("A8 No Blight.")
    expect(land(page, "A8").locator(".harm")).to_have_count(0)

    close(page)
    service.command("add_piece", land="A3", piece="presence", owner="player-1")
    expect(forecast.get_by_role("alert")).to_contain_text("Player 1 has no Presence left.")
    expect(region(page, "Island")).to_contain_text("The game would end")


def test_a_step_is_shown_changed_carried_out_and_still_readable(service, device):
    start(service)
    service.command("correct", blight_on_card=20)
    while service.state()["step"] != "ravage":
        service.command("advance")
    page = device()
    page.get_by_label("Cascade from B4 to").select_option("B5")
    expect(region(page, "About to happen")).to_contain_text("+1 Blight in B5")
    assert service.state()["lands"]["B5"]["blight"] == 0

    page.get_by_role("button", name="Carry it out").tap()
    expect_land(service, "B5", blight=1)
    for _ in range(7):
        service.command("add_piece", land="A1", piece="beasts")
    expect(page.locator(".briefing summary")).to_have_text("Last carried out: Ravage, Build")
    expect(page.locator("details").get_by_text("+1 Blight in B5")).to_be_visible()

    service.command("reveal", card="1S")
    expect_lit(page, "A4", "A7", "B3", "B5")
    expect(page.locator(".briefing summary")).to_have_text("Last carried out: Ravage, Build")


def test_a_scanned_token_asks_for_its_land_on_the_map(service, device):
    start(service, "ABCDEF")
    page = device(size=PHONE)
    service.scan("TS:blight.add")
    tap(page, "Pick the land")
    expect(lit(page)).to_have_count(48)
    tap(page, "E6")
    expect_land(service, "E6", blight=1)
    expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate("document.querySelector('main').scrollWidth") <= PHONE[0]


def test_keys_reach_a_land_to_correct_it_or_destroy_its_board(service, device):
    start(service, "ABC")
    page = device()
    land(page, "A1").focus()
    page.keyboard.press("ArrowRight")
    id = page.locator(".land:focus").get_attribute("data-land")
    assert id in service.state()["lands"]["A1"]["adjacent"]
    page.keyboard.press("Enter")
    tap(page, "More")
    tap(page, "Correct this land")
    page.get_by_role("spinbutton", name="Towns", exact=True).fill("4")
    tap(page, "Save")
    expect(land(page, id)).to_have_accessible_name(re.compile("4 Towns"))

    expect(page.locator("dialog")).to_have_count(0)
    for what in ("C1", "More", "Destroy board C", "Destroy board C"):
        tap(page, what)
    expect(page.locator("[data-land]")).to_have_count(16)


@pytest.mark.usefixtures("turn_one")
def test_the_map_loads_only_once_the_form_asks_for_an_island(service, device):
    loaded = []
    page = device(prepare=lambda page: page.on("request", lambda it: loaded.append(it.url)))
    expect(page.get_by_role("heading", level=1)).to_have_text("Explore, then Spirit Phase")
    page.evaluate("location.hash = 'new'")
    page.get_by_text("Deck, pace, Blight and island").click()
    expect(page.get_by_role("radio", name="Not tracked")).to_be_checked()
    assert [url.rpartition("/")[2] for url in loaded if "/island/" in url] == ["hooks.js"]

    for name in ("Track the island", "One extra", "Sunrise", "Beasts and Disease"):
        page.get_by_role("radio", name=name).check()
    page.get_by_label("Board 1").select_option("C")
    expect(page.get_by_role("group", name="Pace")).to_have_count(0)
    tap(page, "Start the game")
    tap(page, "Start the new game")
    expect(page.locator("[data-land]")).to_have_count(24)
    state = service.state()
    assert (state["island"]["boards"], state["island"]["layout"]) == (["C", "B", "A"], "sunrise-3")
    assert (state["pace"], state["lands"]["A2"]["disease"]) == ("steps", 1)


def play_to_ravage(service, boards, adversary, **more):
    options = {"adversary": {"id": adversary, "level": 6}, "invader_deck": "virtual", "seed": 3}
    start(service, boards, **options, **more)
    while service.state()["step"] != "ravage":
        service.command("advance")


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_choices_and_rules_by_hand_are_in_view_at_the_ravage(service, device, size):
    play_to_ravage(service, "ABCDE", "scotland", scenario="dahan-insurrection")
    page = device(size=size)
    expect(page.get_by_label("Order of the Ravage")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("does not apply this Scenario").first).to_be_in_viewport()
    expect(page.get_by_text("Explorers deal 1")).to_be_hidden()
    expect(button(page, "Carry it out: 4 choices waiting")).to_be_visible()


def test_an_emptied_blight_card_takes_the_main_button(service, device):
    play_to_ravage(service, "AB", "sweden")
    page = device()
    expect(region(page, "About to happen")).to_contain_text(
        "In all: 6 Blight, 2 Dahan lost, up to the flip. The Blight card will flip."
    )
    service.command("advance")
    expect(region(page, "Blight")).to_contain_text("1 Blight owed")
    expect(page.locator("button.next")).to_have_accessible_name("Flip the Blight card")
    tap(page, "Flip the Blight card")
    tap(page, "Downward Spiral")
    expect(region(page, "Blight")).to_contain_text("6 Blight on the card")


def test_the_main_button_asks_for_an_unnamed_card_before_it_builds(service, device):
    start(service, adversary={"id": "russia", "level": 5})
    service.command("move_card", card="2?", to="build")
    service.command("correct", phase="invader", step="build")
    page = device()
    tap(page, "Name: Invader card")
    button(page, "It is Sands", exact=False).tap()
    expect(region(page, "About to happen")).to_contain_text("Build: Sands.")


def test_ocean_blight_and_fear_entries_are_within_reach(service, device):
    start(service)
    service.command("add_fear", amount=2)
    page = device()
    for what in ("Blight effects", "In the Oceans +1"):
        tap(page, what)
    expect(region(page, "Blight")).to_contain_text("4 Blight on the card")
    assert service.state()["blight"]["beyond_lands"] == 1
    close(page)
    for what in ("Add more Fear", "Take a Fear entry back…"):
        tap(page, what)
    page.get_by_role("button", name="Take back +2 Fear").tap()
    wait_for(lambda: service.state()["fear"]["generated"] == 0)


def test_two_boards_fill_the_frame(service, device):
    start(service)
    page = device()
    expect_lit(page, "A3", "A8", "B4", "B8")
    board = page.locator("polygon.rim").first.bounding_box()
    assert board["height"] > 0.7 * region(page, "Island").bounding_box()["height"]


def test_a_land_takes_a_tap_just_after_its_pieces_change(service, device):
    start(service)
    page = device()
    expect(land(page, "B7")).to_be_visible()
    page.evaluate("""() => new MutationObserver((found) => {
        window.wasGuarded ||= found.some((it) => it.target.matches("[data-land]"));
    }).observe(document.body, {subtree: true, attributeFilter: ["data-guarded"]})""")
    service.command("add_piece", land="B7", piece="city", count=3)
    expect(land(page, "B7")).to_contain_text("3 Cities")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert not page.evaluate("window.wasGuarded")
