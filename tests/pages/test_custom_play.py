"""Games of the table's own, played on a tablet, phones and a display."""

from contextlib import suppress

from PIL import Image
from playwright.sync_api import expect

from firmware_bridge.drawing import render
from firmware_bridge.panel import Panel
from tests.support.browser import PHONE, button, region
from tests.support.service import Service
from tests.support.waiting import wait_for

DISPLAY = "[[displays]]\nid = 'screen'\nkind = 'png'\npath = '{}'\nwidth = 400\nheight = 300"
MARKUP = "<b>Cleo</b>"
AUCTION = {
    "name": "Auction",
    "rounds": 1,
    "phases": [{"name": "Plan"}, {"name": "Bid", "until_all_pass": True}],
    "counters": [{"id": "coins", "name": "Coins", "each_player": True}],
}


def heading(page):
    return region(page, "What to do now").get_by_role("heading")


def sit(screens, service, name):
    phone = screens.open(service.join_url, size=PHONE)
    button(phone, f"Sit here: {name}").tap()
    return phone


def test_forbidden_island_is_lost_by_water(tmp_path, port, screens):
    picture = tmp_path / "screen.png"

    def displayed(water):
        """The panel with that water, once the display has drawn it."""

        def drawn():
            with suppress(OSError, ValueError), Image.open(picture) as image:
                panel = Panel.model_validate_json(service.mqtt.last("tableside/main/panel") or "")
                if not panel.meters or panel.meters[0].value != water:
                    return None
                wanted = render(panel, 400, 300, colour=True)
                return image.convert("RGB").tobytes() == wanted.tobytes() and panel

        return wait_for(drawn, what=f"water {water} on the display")

    config = DISPLAY.format(picture.as_posix())
    with Service(tmp_path / "table", config=config, port=port) as service:
        players, legendary = ["Ann", "Bo"], {"water": 4}
        service.new_game(
            game="custom", preset="forbidden-island", players=players, starts=legendary
        )
        tablet = screens.open(service.join_url)
        ann, bo = (sit(screens, service, name) for name in players)
        expect(heading(ann)).to_have_text("Your turn")
        expect(heading(bo)).to_have_text("Ann's turn")
        expect(button(bo, "Next:", exact=False)).to_have_count(0)
        expect(region(tablet, "What to do now")).to_contain_text("3 Flood cards")

        button(ann, "Treasures: one more").tap()
        button(ann, "Water: one more").tap()
        button(ann, "Next: Bo").tap()
        expect(heading(bo)).to_have_text("Your turn")
        button(bo, "Water: one more").tap()
        for page in (tablet, ann, bo):
            expect(region(page, "What to do now")).to_contain_text("4 Flood cards")
        panel = displayed(water=6)
        assert (panel.headline, panel.meters[1].value) == ("Bo's turn", 1)
        assert "4 Flood cards" in panel.prompt

        button(tablet, "Next: Ann").tap()
        for water in (7, 8, 9, 10):
            button(tablet, "Water: one more").tap()
            expect(button(tablet, f"Water: {water}. Change")).to_be_visible()
        for page in (tablet, ann, bo):
            expect(heading(page)).to_have_text("Defeat")
        panel = displayed(water=10)
        assert (panel.headline, panel.detail, panel.final) == ("Defeat", "Water reached 10.", True)

        late = screens.open(service.join_url, size=PHONE)
        expect(heading(late)).to_have_text("Defeat")
        expect(late.get_by_role("dialog")).to_have_count(0)  # no seat is offered

        button(tablet, "Story: of this game").tap()
        tablet.goto(f"{service.url}/#/replay/{service.view()['game_id']}/3")
        expect(heading(tablet)).to_have_text("Bo's turn")
        expect(tablet.get_by_role("group", name="Water")).to_contain_text("5")
        expect(button(tablet, "Water: one more")).to_be_hidden()


def test_order_ready_passing_corrections_and_a_shared_win(service, screens):
    service.new_game(game="custom", definition=AUCTION, players=["Ann", "Bo", MARKUP])
    tablet, ann = screens.open(service.join_url), sit(screens, service, "Ann")
    dialog, rows = tablet.get_by_role("dialog"), region(tablet, "Players").get_by_role("listitem")

    button(tablet, "Turn order").tap()
    button(dialog, "2 Bo").tap()
    button(dialog, "Use this order").tap()
    expect(rows).to_contain_text(["Bo", MARKUP, "Ann"])
    for name in ("Bo", MARKUP):
        button(tablet, f"Ready: {name}").tap()
    button(ann, "Ready").tap()
    expect(heading(tablet)).to_have_text("Bo")

    button(tablet, "Ann's Coins: 0. Change").tap()
    dialog.get_by_label("Another number").fill("12")
    button(dialog, "Subtract").tap()
    expect(button(region(ann, "Your counters"), "Ann's Coins: −12. Change")).to_be_visible()

    button(tablet, "Pass: Bo").tap()
    expect(rows.first).to_contain_text("Passed")
    button(tablet, "Correct").tap()
    button(dialog.get_by_role("group", name="Whose turn"), "Ann").tap()
    button(ann, "Pass: Ann").tap()
    button(tablet, f"Pass: {MARKUP}").tap()

    button(tablet, "Enter the result").tap()
    for name in ("Ann", "Bo", "Save the result"):
        button(dialog, name).tap()
    expect(heading(ann)).to_have_text("Ann and Bo win")
