"""The history's page with unreadable games and differing copies, and a scan during a replay."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support.browser import PHONE, button, region


def test_an_unreadable_game_is_listed_found_and_deleted(service, device):
    old = service.new_game(names=["Zoë", "Ben"])["game_id"]
    for _ in range(4):
        service.new_game()
    lost = service.new_game()["game_id"]
    service.stop()
    with closing(sqlite3.connect(service.data_dir / "tableside.db")) as database, database:
        database.execute("UPDATE games SET game = 'chess' WHERE id = ?", (lost,))
        database.execute("UPDATE games SET started_at = '2020-06-15T12:00:00+00:00'")
        sql = "UPDATE games SET started_at = '2019-12-15T12:00:00+00:00' WHERE id = ?"
        database.execute(sql, (old,))
    service.start()
    page = device("#/history", size=PHONE)
    cards = page.locator(".past-game")
    expect(page.locator(".banner")).to_contain_text("has been put aside")
    expect(cards.first).to_contain_text("The game “chess” is not installed")
    for search, found in (("december", "Zoë"), ("unreadable", "chess"), ("zoe", "Zoë")):
        page.get_by_role("searchbox").fill(search)
        expect(cards).to_contain_text([found])
        expect(cards).to_have_count(1)
    page.get_by_role("searchbox").fill("")
    button(page, "Delete this game").click()
    button(page, "Delete it").click()
    expect(cards).to_have_count(5)


def test_a_differing_copy_is_offered_and_a_scan_during_a_replay_is_told(service, device):
    id = service.new_game()["game_id"]
    service.command("declare", result="victory")
    file = json.dumps(service.get(f"games/{id}/export")).encode()
    service.post("undo", {"force": True})
    service.command("declare", result="defeat")
    service.new_game(pace="phases")
    service.command("reveal", card="1J")

    page, held = device("#/history", size=PHONE), []
    page.route("**/api/games/import", lambda route: held.append(route))
    page.route("**/api/import-progress", lambda route: route.fulfill(json={"done": 1, "total": 2}))
    page.get_by_label("Import a game").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": file}
    )
    expect(page.get_by_role("progressbar")).to_have_js_property("position", 0.5)
    held[0].continue_()
    expect(page.get_by_role("alert")).to_contain_text("The copies differ")
    button(page, "Replace it with the file's").click()
    expect(page.locator(".past-game").last).to_contain_text("Victory")

    page.locator(".past-game").last.click()
    button(page, "Step through").click()
    expect(region(page, "Step through")).to_contain_text("Move 0 of 1")
    service.scan("TS:fear.1")
    expect(page.get_by_role("alert")).to_contain_text("A scan went to the game on the table")
    expect(page.get_by_role("alert")).to_contain_text("+1 Fear")
    service.scan("TS:nonsense")
    expect(page.get_by_role("alert")).to_contain_text("A scan was not played")
    service.scan("TS:again")
    expect(page.get_by_role("alert")).to_contain_text("This game is not finished")
    button(page, "Show the table").click()
    expect(region(page, "Moves")).to_be_visible()
