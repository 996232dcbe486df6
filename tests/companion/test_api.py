import io
import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from PIL import Image
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from firmware_bridge.drawing.pixels import pages
from firmware_bridge.panel import Panel
from tests.support.service import Service, heard_until
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("api")) as service:
        assert (service.view()["game"], service.view()["state"]) == (None, None)
        yield service


@pytest.fixture
def game(shared):
    shared.new_game(pace="phases")
    shared.command("reveal", card="1J")
    return shared


def together(*calls):
    with ThreadPoolExecutor() as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


def test_every_route_but_health_needs_the_key(game):
    with httpx.Client(base_url=game.url) as stranger:
        for path, methods in game.get("openapi.json")["paths"].items():
            for method in methods:
                for headers in ({}, {"Authorization": "Bearer wrong"}):
                    status = stranger.request(method, path, headers=headers).status_code
                    assert status == (200 if path == "/api/health" else 401), path
    with pytest.raises(InvalidStatus):
        connect(f"ws://127.0.0.1:{game.port}/api/live", proxy=None)


def test_the_join_link_sets_a_cookie_that_other_origins_cannot_use(game):
    with httpx.Client(base_url=game.url) as browser:
        assert not browser.get("/?key=wrong").cookies
        assert browser.get(game.get("join")["url"]).status_code == 200
        assert browser.get("/api/view", headers={"Origin": game.url}).status_code == 200
        other = {"Origin": "http://127.0.0.1:1"}
        assert browser.post("/api/undo", headers=other).status_code == 403
        cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in browser.cookies.items())}
    url = f"ws://127.0.0.1:{game.port}/api/live"
    with connect(url, additional_headers=cookie, origin=game.url, proxy=None) as socket:
        assert "revision" in json.loads(socket.recv(30))
    with pytest.raises(InvalidStatus):
        connect(url, additional_headers=cookie | other, proxy=None)


def test_two_devices_add_fear_at_once(game):
    together(*[lambda: game.command("add_fear", amount=1)] * 2)
    assert game.state()["fear"]["generated"] == 2


def test_two_devices_press_next_at_once(game):
    body = {"type": "advance", "seen": game.view()["revision"]}
    answers = together(*[lambda: game.http.post("/api/commands", json=body)] * 2)
    assert {(a.status_code, a.json().get("code")) for a in answers} == {(200, None), (409, "stale")}
    assert game.state()["phase"] == "fast"


def test_a_refusal_changes_nothing_and_its_offer_is_taken(game):
    revision = game.view()["revision"]
    answer = game.http.post("/api/commands", json={"type": "reveal", "card": "2J"})
    assert (answer.status_code, game.view()["revision"]) == (409, revision)
    view = game.post("commands", answer.json()["offers"][0]["command"])
    assert view["state"]["invaders"]["build"] == ["2J"]


MALFORMED = {
    "far too much Fear": ("commands", '{"type": "add_fear", "amount": 1000}', "amount"),
    "negative Fear": ("commands", '{"type": "add_fear", "amount": -1}', "amount"),
    "an infinite number": ("commands", '{"type": "add_fear", "amount": 1e400}', "amount"),
    "a misspelt field": ("commands", '{"type": "add_fear", "amout": 2}', "amout"),
    "no such command": ("commands", '{"type": "fly"}', "fly"),
    "no such card": ("commands", '{"type": "reveal", "card": "4X"}', "1J"),
    "half a character": ("commands", '{"type": "advance", "id": "\\ud800"}', "JSON"),
    "deep nesting": ("commands", "[" * 5000, "JSON"),
    "no such game": ("games", '{"game": "chess"}', "spirit-island"),
    "seven players": ("games", '{"game": "spirit-island", "players": 7}', "players"),
}


@pytest.mark.parametrize(("path", "body", "cause"), MALFORMED.values(), ids=list(MALFORMED))
def test_a_malformed_request_is_422_and_names_the_cause(game, path, body, cause):
    answer = game.http.post(f"/api/{path}", content=body)
    assert answer.status_code == 422
    assert cause in answer.json()["message"]


def test_live_gives_the_view_at_once_and_after_each_change(game):
    with game.live() as socket:
        first = json.loads(socket.recv(30))
        assert first["state"] == game.state()
        game.command("add_fear", amount=2)
        heard = heard_until(socket, lambda message: message.get("type") == "played")
    assert all(("type" in message) != ("revision" in message) for message in heard)
    (view,) = [message for message in heard if "revision" in message]
    assert (view["revision"], view["state"]["fear"]["generated"]) == (first["revision"] + 1, 2)


def test_the_chime_sounds_once_and_never_for_an_undone_phase(game):
    def limits(**ms):
        game.call("PUT", "timer/limits", {"game": "spirit-island", "limits": ms})

    def kinds_until_quiet(socket):
        return [m.get("type") for m in heard_until(socket, lambda m: m.get("type") == "heartbeat")]

    limits(spirit=None, fast=1900)
    game.command("advance")
    game.post("undo")
    with game.live() as socket:
        assert "chime" not in kinds_until_quiet(socket)
        limits(fast=100)
        game.command("advance")
        assert kinds_until_quiet(socket).count("chime") == 1
    with game.live() as socket:
        game.command("add_fear")
        assert "chime" not in kinds_until_quiet(socket)


def test_the_catalog_follows_a_changed_limit_in_every_language(game):
    def fast_ms(language):
        timers = game.get(f"catalog?lang={language}")["spirit-island"]["timers"]
        return next(it["limit_ms"] for it in timers if it["key"] == "fast")

    for ms in (60_000, 180_000):
        game.call("PUT", "timer/limits", {"game": "spirit-island", "limits": {"fast": ms}})
        assert fast_ms("en") == fast_ms("fr") == ms


def test_the_log_names_who_did_what_and_when(game):
    game.post("commands", {"type": "add_fear"}, headers={"X-Tableside-Device": "Zo%C3%AB"})
    newest, *older = game.get("log")
    assert (newest["by"], newest["stamp"]) == ("Zoë", "Turn 1 · Spirit Phase")
    assert game.get("log", params={"before": newest["n"], "limit": 1}) == older[:1]


def test_a_new_game_keeps_the_old_and_the_revision_grows(game):
    old = game.view()
    new = game.new_game(players=4)
    assert new["revision"] > old["revision"]
    assert [row["id"] for row in game.get("games")[:2]] == [new["game_id"], old["game_id"]]


def test_tags_are_bound_by_any_spelling(game):
    tag = game.call("PUT", "tags/04:a1:b2:c3", {"meaning": "INVADER.1w"})
    assert tag == {"uid": "04A1B2C3", "meaning": "invader.1W"}
    assert tag in game.get("tags")
    assert game.http.put("/api/tags/04A1B2C3", json={"meaning": "pizza"}).status_code == 422
    assert game.http.put("/api/tags/xyz", json={"meaning": "next"}).status_code == 422
    game.call("DELETE", "tags/04A1B2C3")
    assert tag not in game.get("tags")


def test_the_panel_picture_of_a_matrix_is_what_the_matrix_shows(game):
    def same(page):
        panel = Panel.model_validate_json(game.mqtt.last("tableside/main/panel"))
        wanted = pages(panel, 32, colour=True)
        picture = game.http.get(f"/api/panel.png?width=32&height=8&page={page}").content
        return Image.open(io.BytesIO(picture)).tobytes() == wanted[page].tobytes()

    wait_for(lambda: game.mqtt.last("tableside/main/panel") and same(0) and same(-1))


def test_the_panel_picture_has_the_size_asked_for(game):
    picture = game.http.get("/api/panel.png?width=250&height=122").content
    assert Image.open(io.BytesIO(picture)).size == (250, 122)
    assert game.http.get("/api/panel.png?width=99999").status_code == 422


def test_the_score_calculator(shared):
    tally = {
        "players": 2,
        "difficulty": 3,
        "won": True,
        "cards_in_deck": 4,
        "dahan": 9,
        "blight": 5,
    }
    assert shared.post("spirit-island/score", tally)["score"] == 35


def test_no_route_warns_of_its_body(service):
    """FastAPI reads a body's model on first use, and warns if it was built late."""
    service.get("openapi.json")
    service.post("spirit-island/difficulty", {"players": 2})
    assert "Warning" not in service.output
