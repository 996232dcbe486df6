import re
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import pytest

from companion import limits
from companion.doctor import games as doctor
from companion.errors import NotSaved
from companion.games.custom import preset_text
from companion.games.custom.presets import PresetFolder, with_definition
from companion.history.backup import back_up, restore
from engine import Refused
from engine.custom.definition import Definition
from engine.custom.shipped import shipped
from tests.support.service import Service

SHIPPED = ["turn-clock", "phase-timer", "forbidden-island"]
BY_HAND = """\
# From the club's shelf.
name = "Café"  # the second edition
together = false

[[phases]]
name = "Plan"
minutes = 3  # five with children

# The main part.
[[phases]]
name = "Act"  # clockwise
each_player = true

[[counters]]
id = "vp"
name = "VP"
"""
CAFE = preset_text.read(BY_HAND.encode(), "")
PLAN, ACT = CAFE.phases


def fields(name, minutes=1):
    return {"name": name, "phases": [{"name": "Go", "minutes": minutes}]}


def drop(data_folder, name, data):
    (data_folder / "games").mkdir(exist_ok=True)
    path = data_folder / "games" / name
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("presets")) as service:
        yield service


@pytest.fixture
def table(shared):
    shutil.rmtree(shared.data_dir / "games", ignore_errors=True)
    return shared


def start(table, preset):
    body = {"game": "custom", "preset": preset, "players": ["Ann", "Bo"]}
    return table.http.post("/api/games", json=body)


def save(table, preset, definition):
    body = {"definition": definition, "version": preset["version"]}
    return table.http.put(f"/api/custom/presets/{preset['id']}", json=body)


def test_a_file_counts_at_once_and_a_game_keeps_its_own_definition(table):
    assert start(table, "Café au lait").json()["code"] == "unknown_preset"
    path = drop(table.data_dir, "Cafe\u0301 au lait.toml", BY_HAND)
    first = start(table, "Café au lait").json()
    assert first["state"]["phase"] == "Plan"
    path.write_text(BY_HAND.replace("Plan", "Plot").replace("Act", "Do"), "utf-8")
    assert table.command("advance")["state"]["phase"] == "Act"
    assert start(table, "Café au lait").json()["state"]["phase"] == "Plot"
    path.unlink()
    assert table.command("advance")["state"]["phase"] == "Do"
    assert table.get(f"games/{first['game_id']}/moves/0")["state"]["phase"] == "Plan"
    again = table.get("set-up/custom")["last"]["options"]
    assert table.post("games", again)["state"]["phase"] == "Plot"


def test_a_bad_file_is_named_and_the_others_work(table):
    drop(table.data_dir, "good.toml", BY_HAND)
    drop(table.data_dir, "bad.toml", BY_HAND.replace("= 3", "= three"))
    drop(table.data_dir, "._good.toml", b"\0\5\26\7")
    listed = table.get("custom/presets")
    assert [it["id"] for it in listed["presets"]] == [*SHIPPED, "good"]
    [bad] = listed["bad"]
    assert re.match(r"bad.toml is not valid TOML: .*line 7", bad["message"])
    assert start(table, "bad").json()["message"] == bad["message"]
    assert start(table, "good").status_code == 200
    table.call("DELETE", "custom/presets/bad", params={"version": bad["version"]})
    assert table.get("custom/presets")["bad"] == []


def test_of_two_screens_that_save_at_once_one_is_told(table):
    preset = table.post("custom/presets", {"definition": fields("Ours")})
    with ThreadPoolExecutor(2) as screens:
        answers = list(screens.map(lambda n: save(table, preset, fields("Ours", n)), (2, 3)))
    saved, refused = sorted(answers, key=lambda it: it.status_code)
    assert refused.json()["code"] == "preset_changed"
    assert table.get("custom/presets")["presets"][-1] == saved.json()
    assert save(table, preset, saved.json()["definition"]).json() == saved.json()  # a second tap
    stale = table.http.delete("/api/custom/presets/ours", params={"version": preset["version"]})
    assert stale.json()["code"] == "preset_changed"


def test_a_shared_file_arrives_as_it_was_written_and_replaces_nothing(table):
    def upload(text):
        return table.post("custom/presets/import", params={"file": "café.toml"}, content=text)

    first = upload(BY_HAND)
    assert upload(BY_HAND) == first
    other = upload(BY_HAND.replace("= 3", "= 4"))
    assert (other["id"], other["name"]) == ("café-2", "Café 2")
    download = table.http.get("/api/custom/presets/café/file")
    assert download.content == BY_HAND.encode()
    assert download.headers["content-disposition"].endswith("''caf%C3%A9.toml")
    refused = table.http.post("/api/custom/presets/import?file=x.toml", content='name = "X"')
    assert (refused.status_code, refused.json()["message"]) == (422, "x.toml: “phases” is missing.")


def test_a_form_is_told_where_each_fault_is(table):
    assert table.post("custom/check", {"definition": fields("Fine")}) == {"faults": []}
    faults = table.post("custom/check", {"definition": fields(" ", 0)})["faults"]
    assert [it["loc"] for it in faults] == [["name"], ["phases", 0, "minutes"]]
    assert faults[1]["message"] == "This must be more than 0"


NAMES = {
    "../../outside": "outside",
    "C:\\games\\x": "c-games-x",
    "...": "game",
    "NUL": "nul-game",
    "Turn-Clock": "turn-clock-2",
    '<b>"Zoë"</b> {name}': "b-zoë-b-name",
    "囲碁" * 30: "囲碁" * 20,
}


@pytest.mark.parametrize(("name", "id"), NAMES.items(), ids=[id[:12] for id in NAMES.values()])
def test_a_name_stays_text_and_its_file_stays_in_the_folder(tmp_path, name, id):
    PresetFolder(tmp_path).add(Definition(**fields(name)))
    assert sorted(tmp_path.rglob("*")) == [tmp_path / "games", tmp_path / "games" / f"{id}.toml"]
    assert PresetFolder(tmp_path).get(id).name == name


def test_an_id_is_no_path(tmp_path):
    drop(tmp_path, "inside.toml", BY_HAND)
    (tmp_path / "outside.toml").write_text(BY_HAND, "utf-8")
    for id in ("../outside", str(tmp_path / "outside"), "inside\0"):
        with pytest.raises(Refused, match="There is no preset"):
            with_definition({"preset": id}, tmp_path)


def test_a_file_takes_the_place_of_the_shipped_preset_with_its_id(table):
    path = drop(table.data_dir, "turn-clock.toml", BY_HAND)
    assert start(table, "turn-clock").json()["state"]["name"] == "Café"
    path.unlink()
    assert start(table, "turn-clock").json()["state"]["name"] == "Turn clock"


def test_every_shipped_file_is_offered():
    names = {it.name for it in (files("engine.custom") / "data").iterdir()}
    assert names == {f"{id}.toml" for id in shipped()}


def test_no_preset_is_saved_over_another(tmp_path, monkeypatch):
    folder = PresetFolder(tmp_path)
    cafe, other = folder.add(CAFE), folder.add(CAFE.but(name="Café!"))
    assert (cafe.id, other.id, folder.add(CAFE)) == ("café", "café-2", cafe)
    monkeypatch.setattr(limits, "PRESETS", 2)
    refusals = [
        ("name_taken", lambda: folder.add(CAFE.but(name="CAFÉ"))),
        ("name_taken", lambda: folder.change(other.id, CAFE, other.version)),
        ("shipped", lambda: folder.change("turn-clock", CAFE, folder.get("turn-clock").version)),
        ("too_many", lambda: folder.add(CAFE.but(name="Third"))),
    ]
    for code, attempt in refusals:
        with pytest.raises(Refused) as refusal:
            attempt()
        assert refusal.value.code == code
    assert PresetFolder(tmp_path).all().presets[3:] == (cafe, other)


def test_a_failed_save_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path, folder = drop(tmp_path, "cafe.toml", BY_HAND), PresetFolder(tmp_path)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(NotSaved, match="the disk is full"):
        folder.change("cafe", CAFE.but(rounds=4), folder.get("cafe").version)
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == BY_HAND.encode()


EDITS = {
    "a value": CAFE.but(phases=(PLAN.but(minutes=4.5), ACT)),
    "more fields": CAFE.but(rounds=4, together=True, phases=(PLAN.but(help="Think."), ACT)),
    "names": CAFE.but(name="Tea", phases=(PLAN, ACT.but(name="Do"))),
    "the order": CAFE.but(phases=(ACT, PLAN)),
    "a phase in front": CAFE.but(phases=(PLAN.but(name="Deal"), PLAN, ACT)),
    "no counters": CAFE.but(counters=()),
}


@pytest.mark.parametrize("edited", EDITS.values(), ids=list(EDITS))
def test_comments_survive_an_edit(edited):
    data = preset_text.write(edited, BY_HAND.encode())
    assert preset_text.read(data, "") == edited
    assert sorted(re.findall("#.*", data.decode())) == sorted(re.findall("#.*", BY_HAND))
    assert re.search(r'part.\n\[\[phases]]\nname = "(Act|Do)" +# clockwise', data.decode())


SAVED = {
    "cafe.TOML": BY_HAND.encode("utf-16"),
    "cafe.toml": BY_HAND.encode("windows-1252"),
    "cafe.toml.txt": BY_HAND.replace("\n", "\r\n").encode("utf-8-sig"),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_windows_saves_it(tmp_path, name):
    drop(tmp_path, name, SAVED[name])
    assert PresetFolder(tmp_path).get("cafe").definition == CAFE


FAULTS = {
    "x.toml is empty.": "",
    "x.toml is too big: a preset takes up to 64 kB.": BY_HAND + "#" * 70_000,
    "lines with ```": f"```toml\n{BY_HAND}```",
    "U+201C": BY_HAND.replace('"Plan"', "“Plan”"),
    "x.toml: “minutes” in entry 1 in “phases” must be a number.": BY_HAND.replace("= 3", '= "3"'),
    "entry 1 in “phases”: there is no such field": BY_HAND.replace("minutes", "minuts"),
    "“phases” has too many entries: the most is 40": BY_HAND + '[[phases]]\nname = "A"\n' * 39,
    "field. Did you mean “each_player”?": BY_HAND.replace("each_player", "Each-Player"),
    "Did you mean “phases”?": BY_HAND.replace("[[phases]]", "[[phase]]"),
    "Did you mean “value”?": BY_HAND + 'starts = [{ name = "Easy", valeu = 1 }]',
    "Move “rounds” above the first line with [[ ]].": BY_HAND + "rounds = 5",
    "Begin each entry with [[counters]]": BY_HAND.replace("[[counters]]", "[counters]"),
    "“id” in entry 1 in “counters”: an id has up to 32 of a to z": BY_HAND.replace("vp", "VP"),
    "x.toml is not valid TOML": "name = " + "[" * 5000,
}


@pytest.mark.parametrize(("words", "text"), FAULTS.items(), ids=list(FAULTS))
def test_a_fault_is_named(words, text):
    with pytest.raises(preset_text.BadText, match=re.escape(words)):
        preset_text.read(text.encode(), "x.toml")


@pytest.mark.parametrize(
    ("id", "advice"),
    [
        ("my game.toml", " Did you mean “My Game”?"),
        ("forbidden_island", " Did you mean “forbidden-island”?"),
        ("chess", ""),
    ],
    ids=["a file name", "an underscore", "nothing like it"],
)
def test_a_missing_preset_names_the_one_that_it_is_like(table, id, advice):
    drop(table.data_dir, "My Game.toml", BY_HAND)
    assert start(table, id).json()["message"] == f"There is no preset “{id}”.{advice}"


def test_a_fault_in_a_sent_definition_counts_entries_from_one(table):
    twice = fields("Ours") | {"counters": [{"id": "vp", "name": "VP"}] * 2}
    refusal = table.http.post("/api/games", json={"game": "custom", "definition": twice}).json()
    assert refusal["message"].startswith("“id” in entry 2 in “counters”")


def test_the_manual_shows_a_preset_that_works():
    manual = (Path(__file__).parents[2] / "docs" / "presets.md").read_text("utf-8")
    example = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    assert preset_text.read(example.encode(), "").name == "Harbour"


def test_forbidden_island_draws_by_the_water_meter_and_is_lost_at_its_top(table):
    state, draws = start(table, "forbidden-island").json()["state"], []
    while state["outcome"] is None:
        draws.append(int(re.search(r"(\d) Flood cards", state["help"])[1]))
        state = table.command("count", counter="water", by=1)["state"]
    assert draws == [2, 2, 3, 3, 3, 4, 4, 5, 5]
    assert (state["counters"]["water"], state["outcome"]["result"]) == (10, "defeat")


def test_a_backup_carries_the_presets_and_a_restore_loses_none(table, tmp_path):
    for name in ("cafe.toml", "changed.toml"):
        drop(table.data_dir, name, BY_HAND)
    backup, other = tmp_path / "backup.db", tmp_path / "other"
    assert back_up(table.data_dir, backup).endswith("with 2 presets")
    with closing(sqlite3.connect(backup)) as file, file:
        file.execute("INSERT INTO files VALUES ('../outside.toml', 'x')")
    other.mkdir()
    drop(other, "changed.toml", "# changed")
    drop(other, "later.toml", "# later")
    restore(other, backup)
    assert {it.name: it.read_text("utf-8") for it in other.rglob("*.toml*")} == {
        "cafe.toml": BY_HAND,
        "changed.toml": BY_HAND,
        "changed.toml.before-restore-1": "# changed",
        "later.toml": "# later",
    }


def test_the_doctor_names_a_bad_preset(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "harbour.toml").write_text('name = "Harbour"')
    [fault] = [it for it in doctor.check(tmp_path) if it.fix]
    assert fault.text.startswith("harbour.toml")
    assert "phases" in fault.text
