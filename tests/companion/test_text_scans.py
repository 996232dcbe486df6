"""Scans that are lines of text, at the table."""

import json
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from companion.table.moves import MoveRequest
from engine import Actor
from firmware_bridge.protocol import MOST_LINE_CHARS, MOST_LINES, Scan, Topics
from tests.support.kemet import entrants
from tests.support.service import heard_until
from tests.support.table import Bench
from tests.support.waiting import wait_for


def show(bench, *lines, **fields):
    return bench.scans.take("eye", Scan(text=lines, **fields))


def begin(bench, **options):
    """Turn 1, with two Fear cards earned."""
    bench.start(**{"events": True, "pace": "phases"} | options).do("reveal", card="1J")
    return bench.do("advance").do("add_fear", amount=16)


def named(bench):
    return [it.card for it in bench.table.game.state.named]


def position(bench):
    return bench.table.game.state.model_dump_json().replace('"eye"', '"pad"')


def offers(bench):
    return [offer.label for notice in bench.notices.values() for offer in notice.offers]


@pytest.fixture
def game(bench):
    return begin(bench)


CARDS = {
    "Scapegoats": "fear-card.scapegoats",
    "Urban Development": "event.urban-development",
    "Tipping Point": "blight-card.tipping-point",
    "Mantle of Dread": "power.mantle-of-dread",
    "Flash Floods": "power.flash-floods",
}


@pytest.mark.parametrize(
    "options",
    [{}, {"pace": "steps"}, {"spirits": ["river", "shadows"]}],
    ids=["default game", "by steps", "with pads"],
)
def test_a_title_does_what_its_code_does_and_the_result_names_it(bench, tmp_path, options):
    (tmp_path / "twin").mkdir()
    twin = begin(Bench(tmp_path / "twin"), seed=1, **options)
    begin(bench, seed=1, **options)
    statuses = set()
    for name, meaning in [*CARDS.items()] * 2:
        shown, scanned = show(bench, name.upper()), twin.scan(f"TS:{meaning}")
        assert (shown.status, offers(bench)) == (scanned.status, offers(twin))
        assert position(bench) == position(twin)
        assert name in shown.message
        assert scanned.message in shown.message
        statuses.add(shown.status)
    assert statuses == {"applied", "refused"}
    twin.database.close()


def test_a_card_counts_once_until_it_is_undone(game):
    assert show(game, "SCAPEGOATS", id="1").status == "applied"
    assert show(game, "SCAPEGOATS", id="1").status == "duplicate"
    again = show(game, "SCAPEGOATS", id="2")
    assert again.message == "Scapegoats: That Fear card was played already, in turn 1."
    game.table.undo(MoveRequest())
    assert (show(game, "SCAPEGOATS").status, named(game)) == ("applied", ["scapegoats"])


def test_a_late_card_is_offered(game):
    result = show(game, "SCAPEGOATS", age_ms=60_000)
    assert (result.status, named(game), offers(game)) == ("late", [], ["Play it now"])
    assert result.message.startswith("Scapegoats: ")


@pytest.mark.parametrize(("age_ms", "status"), [(0, "refused"), (60_000, "late")])
def test_two_cards_are_a_question(game, age_ms, status):
    assert (show(game, "UNREST", "SEEK SAFETY", age_ms=age_ms).status, named(game)) == (status, [])
    assert offers(game) == ["Unrest", "Seek Safety"]
    game.scans.answer(max(game.notices), 1, Actor("Tablet"))
    assert (named(game), game.notices) == (["seek-safety"], {})


def test_a_better_reading_ends_the_question(game):
    assert show(game, "PANIG").message == "The title was hard to read. Is it Panic?"
    assert (show(game, "PANIC").status, named(game), game.notices) == ("applied", ["panic"], {})


def test_a_blight_card_that_is_not_due_is_not_taken_for_the_event_that_is(game):
    result = show(game, "PROMISING FARMLANDS")
    assert (result.status, named(game)) == ("refused", [])
    assert result.message.startswith("Promising Farmlands: The Blight card still holds")
    assert show(game, "PROMISING FARMLAND").status == "applied"
    assert named(game) == ["promising-farmland"]


def test_what_is_no_card_leaves_questions_and_undo_alone(game):
    show(game, "SCAPEGOATS")
    assert show(game, "RAVAGE", id="1").status == "unknown"
    assert show(game, "RAVAGE", id="1").status == "duplicate"
    assert (game.scan("TS:undo").status, named(game)) == ("applied", [])
    show(game, "PANIG")
    show(game, "RAVAGE")
    assert (game.scan("TS:answer.1").status, named(game)) == ("applied", ["panic"])


def test_without_its_game_a_card_is_refused_by_name(bench):
    assert show(bench, "SCAPEGOATS").message.startswith("Scapegoats: ")
    bench.start("kemet", players=entrants())
    assert show(bench, "SCAPEGOATS").message.startswith("Scapegoats: That is no part of Kemet")
    secret = show(bench, "PANIG", "Strength 4")
    assert (secret.quiet, secret.message) == (True, "No card was recognised.")
    bench.start("custom", preset="forbidden-island", players=["Ann", "Bo"])
    assert (show(bench, "SCAPEGOATS").status, show(bench, "PANIG").quiet) == ("refused", True)


def test_no_lines_are_kept_for_the_devices_page_in_a_game_with_secrets(service):
    topics = Topics("main")

    def lines_after(*text):
        service.mqtt.publish(topics.scan("eye"), json.dumps({"id": text[0], "text": text}))
        wait_for(lambda: text[0] in [it["id"] for it in service.mqtt.json(topics.result("eye"))])
        with ThreadPoolExecutor() as pool:
            asked = pool.submit(service.get, "devices/eye/preview")
            while not wait([asked], timeout=0.05).done:
                service.mqtt.publish(topics.picture("eye"), b"\xff\xd8\xff\xd9")
        return asked.result()["lines"]

    service.mqtt.publish(topics.info("eye"), json.dumps({"role": "reader", "kind": "camera"}))
    service.mqtt.publish(topics.status("eye"), "online")
    service.new_game()
    assert lines_after("RAVAGE", "BUILD") == ["RAVAGE", "BUILD"]
    service.post("games", {"game": "kemet", "players": entrants()})
    assert lines_after("Strength 4") == []


def test_text_over_mqtt_and_http(service):
    def send(**scan):
        service.mqtt.publish("tableside/main/readers/eye/scan", json.dumps(scan))
        results = "+/+/readers/eye/result"
        return wait_for(lambda: [it for it in service.mqtt.json(results) if it["id"] == scan["id"]])

    service.new_game(pace="phases")
    service.command("reveal", card="1J")
    service.command("advance")
    service.command("add_fear", amount=8)
    with service.live() as socket:
        (result,) = send(id="1", text=["RAVAGE", "BUILD"])
        assert (result["status"], result["quiet"]) == ("unknown", True)
        table = service.get("table")
        assert (table["notices"], table["overlay"]["refusal"]) == ([], "")
        (eye,) = table["devices"]
        assert eye["last_scan"]["message"] == "No card was recognised in “RAVAGE / BUILD”."
        assert service.call("POST", "scans", {"text": ["Unrest"]})["status"] == "applied"
        heard = heard_until(socket, lambda message: message.get("type") == "scan")
        assert "Unrest" in heard[-1]["message"]
    full = ["x" * MOST_LINE_CHARS] * MOST_LINES
    for id, text in enumerate([[], "Panic", ["x" * (MOST_LINE_CHARS + 1)], ["x"] * 65, full]):
        (result,) = send(id=f"bad-{id}", text=text)
        assert (result["status"], result["message"][:10]) == ("refused", "Not a scan")
        assert service.http.post("/api/scans", json={"text": text}).status_code == 422
