"""Adversaries on the pages: the form, the reminders and the Invader board."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, TABLET, button, region

ENGLAND, RUSSIA = {"id": "england", "level": 6}, {"id": "russia", "level": 5}
EXTRAS = "Adversary, Events and Scenario"


def choose(page, role, id, name, level):
    page.get_by_label(role, exact=True).select_option(id)
    page.get_by_role("group", name=f"{name}'s level").get_by_label(str(level)).check()


def test_the_form_folds_its_extras_and_rates_them(service, device):
    page = device()
    expect(button(page, "Start the game")).to_be_in_viewport()
    expect(page.get_by_label("Adversary", exact=True)).to_be_hidden()
    page.get_by_text(EXTRAS).click()
    choose(page, "Adversary", "england", "England", 6)
    difficulty = page.get_by_role("spinbutton", name="Difficulty")
    expect(difficulty).to_have_value("11")
    choose(page, "Supporting Adversary", "russia", "Russia", 5)
    page.get_by_label("Scenario", exact=True).select_option("rituals-of-terror")
    page.get_by_text("Deck, pace, Blight and island").click()
    page.get_by_label("No Blight card").check()
    page.get_by_label("With Events").check()
    expect(difficulty).to_have_value("20")
    difficulty.fill("18")
    expect(button(page, "Back to 20")).to_be_visible()
    button(page, "Start the game").click()

    button(page, "Rules of England 6 + Russia 5").click()
    expect(region(page, "England")).to_contain_text("Towns have 3 Health")
    expect(region(page, "Russia")).not_to_contain_text("Level 6")
    state = service.state()
    assert (state["adversary"], state["supporting"], state["events"]) == (ENGLAND, RUSSIA, True)
    assert (state["scenario"], state["difficulty"]) == ("rituals-of-terror", 18)


@pytest.mark.parametrize(
    ("size", "pace"),
    [(TABLET, "phases"), (PHONE, "steps")],
    ids=["tablet, by phases", "phone, by steps"],
)
def test_an_escalation_is_in_view_once_its_card_is_up(service, device, size, pace):
    service.new_game(pace=pace, adversary=ENGLAND, supporting=RUSSIA)
    cards = {"discard": ["1J"], "ravage": ["1M"], "build": ["1S"]}
    service.command("correct", turn=3, phase="invader", step="explore", **cards)
    page = device(size=size)
    button(page, "Pick: Explore card").click()
    expect(page.locator("li.escalation")).to_have_count(0)
    button(page.get_by_role("dialog"), "Reveal Jungle (Stage II)").click()
    expect(page.locator("li.escalation")).to_contain_text("England escalates")
    expect(page.locator("li.escalation")).to_be_in_viewport(ratio=0.9)


def test_a_long_checklist_repeats_its_rules_before_the_card(service, device):
    service.new_game(pace="phases", adversary=ENGLAND, supporting=RUSSIA)
    service.command("correct", turn=2, phase="invader", ravage=["1M"], build=["1S"])
    page = device()
    expect(button(region(page, "Ravage"), "Calculator")).to_be_in_viewport()
    button(page, "Pick: Explore card").click()
    expect(page.get_by_role("group", name="Done these first?")).to_contain_text("Russia 3")


def test_russias_card_comes_out_of_the_fear_deck_and_is_named_in_two_taps(service, device):
    service.new_game(pace="phases", adversary=RUSSIA)
    service.command("reveal", card="1J")
    page = device()
    expect(region(page, "Fear")).to_contain_text("Stage II under 3, III under 7")
    service.command("add_fear", amount=24)
    button(page, "Unnamed card (Stage II): name it").click()
    button(page, "It is Sands (Stage II)").click()
    expect(region(page, "Build")).to_contain_text("Sands")
    assert service.state()["invaders"]["build"] == ["1J", "2S"]


def test_salt_deposits_shows_on_the_deck_and_in_a_slot(service, device):
    service.new_game(adversary={"id": "habsburg_mining", "level": 4})
    service.command("correct", turn=1, phase="spirit", deck="S2233")
    page = device()
    button(page, "Invader deck, Salt Deposits").click()
    expect(button(page, "Card 1 from the top, Salt Deposits")).to_have_text("S")
    service.command("move_card", card="salt-deposits", to="ravage")
    expect(page.locator(".slot.ravage")).to_contain_text("Salt")


def test_the_adversaries_counts_are_shown_corrected_and_lost_to(service, device):
    habsburg = {"id": "habsburg_livestock", "level": 6}
    service.new_game(adversary=habsburg, supporting={"id": "france", "level": 5})
    page = device()
    expect(region(page, "Explore")).to_contain_text("Wave in 5")
    button(page, "Correct").click()
    page.get_by_role("spinbutton", name="On France's panel").fill("2")
    page.get_by_role("spinbutton", name="Habsburg's count").fill("1")
    button(page, "Save corrections").click()
    expect(region(page, "Blight")).to_contain_text("France holds 2")
    expect(region(page, "Blight")).to_contain_text("Habsburg counts 1")

    page.get_by_title("Declare a win or loss").click()
    page.get_by_role("button", name="We lost to the Adversary").click()
    expect(region(page, "Result")).to_contain_text("The Adversary's loss condition")


def test_the_calculator_needs_no_game(device):
    page = device()
    button(page, "Ravage calculator, with no game").click()
    dialog, result = page.get_by_role("dialog"), region(page, "Result of the Ravage")
    button(page, "Cities: 0, add one").click()
    expect(result).to_contain_text("3 damage. 1 Blight.")
    expect(button(page, "An adjacent land has a Town")).to_have_count(0)
    dialog.locator("summary", has_text="Adversary").click()
    choose(dialog, "Adversary", "habsburg_livestock", "Habsburg Livestock", 6)
    button(page, "An adjacent land has a Town").click()
    expect(result).to_contain_text("3 damage + 2 = 5.")
    button(page, "Cities with Strife: 0, add one").click()
    expect(result).to_contain_text("Strife stops")
    expect(result).not_to_contain_text("Book")


def test_russias_deck_is_a_row_of_backs_and_its_calculator_names_rules_by_hand(service, device):
    service.new_game(adversary={"id": "russia", "level": 4})
    page = device()
    backs = ["I"] * 3 + ["II", "III"] * 4 + ["III"]
    expect(page.locator(".back-row i")).to_have_text(backs)
    page.keyboard.press("v")
    button(page, "Explorers: 0, add one").click()
    expect(region(page, "Result of the Ravage")).to_contain_text("Russia 2: Once in each action")
