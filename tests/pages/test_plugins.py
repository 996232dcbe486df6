"""The example game is built, installed and played, beside plugins that fail."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from companion.storage.folder import DATABASE
from tests.support.browser import PHONE, button, viewport_of
from tests.support.packages import EXAMPLE, add_copy
from tests.support.service import ROOT, Service
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", site, EXAMPLE]
    done = subprocess.run(install, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    add_copy(site, "exits", ("rules.py", "GOAL = 5", "raise SystemExit('<b>No</b>')"))
    add_copy(site, "typo", ("pages/index.js", "export default {", "export default {{"))
    add_copy(site, "throws", ("pages/index.js", "state.points[n]", "state.pionts[n]"))
    return site


@pytest.fixture(scope="module")
def service(site, tmp_path_factory):
    service = Service(tmp_path_factory.mktemp("service"))
    service.forks = False  # a fork would have found its games already
    service.environment["PYTHONPATH"] = os.pathsep.join(map(str, (ROOT, site)))
    with service:
        yield service


def choose(page, game):
    page.get_by_role("radio", name=game).tap()


def test_the_example_is_played_by_tap_and_by_scan_and_outlives_its_plugin(
    service, device, tmp_path
):
    page = device("#/new")
    failure = "The game “exits” of the package exits-game did not load: SystemExit: <b>No</b>"
    expect(page.get_by_text(failure)).to_be_visible()
    assert failure in service.output

    choose(page, "First to Five")
    expect(page.get_by_role("heading", name="First to Five")).to_be_visible()
    button(page, "Start the game").tap()
    button(page, "A point").tap()
    expect(page.get_by_role("heading", name="Red: 1")).to_be_visible()
    button(page, "Next").tap()
    expect(page.get_by_role("heading", name="Blue to play")).to_be_visible()
    assert service.scan("TS:five.point")["message"] == "Blue scores."
    expect(page.get_by_role("heading", name="Blue: 1")).to_be_visible()
    button(page, "Undo").tap()
    expect(page.get_by_role("heading", name="Blue: 0")).to_be_visible()
    for code in ("TS:next", *["TS:FIVE.POINT"] * 4):
        assert service.scan(code)["status"] == "applied"
    expect(page.get_by_role("heading", name="Red wins")).to_be_visible()
    assert service.scan("TS:five.point")["message"] == "The game is over."
    wait_for(lambda: service.mqtt.json("tableside/main/panel")[-1]["headline"] == "Red wins")

    id = service.view()["game_id"]
    assert service.get(f"games/{id}/story")["row"]["headline"] == "Red wins"
    for path in ("openapi.json", "panel.png", "command-card.pdf?game=five", "records?game=five"):
        assert service.http.get(f"/api/{path}").status_code == 200, path
    exported = service.get(f"games/{id}/export")
    page.set_viewport_size(viewport_of(PHONE))
    again = button(page, "Same again")
    assert again.locator(".icon").bounding_box()["x"] - again.bounding_box()["x"] >= 10
    again.tap()
    expect(page.get_by_role("heading", name="Red: 0")).to_be_visible()
    service.call("DELETE", f"games/{id}")
    service.post("games/import", exported)

    without = Service(tmp_path)
    without.data_dir.mkdir()
    (without.data_dir / DATABASE).write_bytes(service.http.get("/api/backup").content)
    with without:
        assert "“five” is not installed" in without.get("table")["damage"]
        page.goto(f"{without.join_url}#/history")
        expect(page.locator("main").get_by_text("“five” is not installed")).to_have_count(2)
        assert without.new_game()["game"] == "spirit-island"


def test_a_fault_in_a_page_is_shown_and_the_table_can_leave_it(service, device, screens):
    service.post("games", {"game": "typo"})
    page = device(size=PHONE)
    fault = page.locator("main").get_by_role("alert")
    expect(fault).to_contain_text("The page of Typo did not load: SyntaxError")
    assert service.scan("TS:typo.point")["message"] == "Red scores."

    service.post("games", {"game": "throws"})
    expect(fault).to_contain_text("The page of Throws did not load: TypeError")
    button(page, "Menu").tap()
    page.get_by_role("link", name="New game").tap()
    choose(page, "First to Five")
    expect(page.get_by_role("heading", name="First to Five")).to_be_visible()
    button(page, "Start the game").tap()
    button(page, "Start the new game").tap()
    expect(page.get_by_role("heading", name="Red to play")).to_be_visible()
    assert screens.errors
    assert all("/games/throws/index.js" in error for error in screens.errors)
    screens.errors.clear()
