"""The link is read from the page and from its QR code. It is never opened."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PHONE, button

CROWD = [f"{letter * 18} {letter * 21}" for letter in "ABCDEFGHIJKL"]


def scanned(page):
    """What the code on the screen says."""
    page.wait_for_function("() => document.querySelector('.play-code')?.naturalWidth")
    screen = Image.open(io.BytesIO(page.screenshot()))
    [code] = zxingcpp.read_barcodes(screen, formats=zxingcpp.BarcodeFormat.QRCode)
    return code.text


def test_the_code_and_the_button_hold_the_link_as_names_are_corrected(service, device):
    id = service.new_game(game="custom", preset="turn-clock", players=CROWD)["game_id"]
    assert service.http.get(f"/api/games/{id}/bgstats").json()["code"] == "unfinished"
    service.command("end", result="victory", winners=["player-2"])
    page = device()
    expect(page.locator(".bar-title")).to_contain_text("Turn clock")
    button(page, "BG Stats").tap()
    link = page.get_by_role("link", name="Open in BG Stats")

    def shown():
        url = service.get(f"games/{id}/bgstats")["url"]
        expect(link).to_have_attribute("href", url)
        return url

    assert shown() == scanned(page)

    def rename(name):
        names = {f"player-{n}": f"{name}{n}" for n in range(1, 13)}
        service.call("PUT", f"games/{id}/names", {"names": names})

    rename("李" * 38)
    shown()
    expect(page.get_by_role("dialog")).to_contain_text("too long for a QR code")
    assert service.http.get(f"/api/games/{id}/bgstats.svg").json()["code"] == "too_long"

    rename("Zoë & ")
    button(page, "Close").tap()
    page.goto(f"{service.url}/#/history")
    page.locator(".past-game", has_text="Turn clock").tap()
    button(page, "BG Stats").tap()
    assert shown() == scanned(page)


def test_a_short_phone_can_count_the_score_and_hand_it_over(service, device):
    service.new_game()
    service.command("declare", result="victory")
    page = device(size=PHONE)
    sheet, slots = (page.locator(it).bounding_box() for it in (".score-sheet", ".invaders"))
    last = button(page, "BG Stats").bounding_box()
    assert sheet["y"] < last["y"] + last["height"] <= slots["y"]
    expect(button(page, "BG Stats")).to_be_in_viewport(ratio=0.99)
    button(page, "Count the score").tap()
    expect(page.locator(".working .total")).not_to_contain_text("so far")
    button(page, "BG Stats").tap()
    assert scanned(page) == service.get(f"games/{service.view()['game_id']}/bgstats")["url"]
