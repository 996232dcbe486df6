"""A plugin that does not load is named and left out, and the manual shows the real example."""

import re
import subprocess
import sys
from dataclasses import replace
from importlib.metadata import entry_points

import pytest

from companion import plugins
from companion.doctor import games as doctor
from companion.errors import NotInstalled
from companion.plugins import registry
from companion.plugins.checks import check_data
from companion.plugins.registry import FAILED_GAMES, GAMES, GROUP, find_games
from companion.table import open_game
from companion.table.last_set_up import last_set_up
from companion.table.moves import MoveRequest
from tests.support.packages import EXAMPLE, add_copy

DOCS = EXAMPLE.parents[1] / "docs"


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    for name in [name for name in sys.modules if name.startswith(("bad_game", "good_game"))]:
        del sys.modules[name]


def found():
    return find_games(entry_points(group=GROUP))


def at_import(line):
    return "rules.py", "GOAL = 5", line


def in_rules(*lines):
    return "rules.py", "    def start(", "".join(f"    {it}\n" for it in lines) + "    def start("


def in_plugin(old, new):
    return "__init__.py", old, new


FAULTS = {
    "an import error": (at_import("import not_there"), "'not_there' (bad_game.rules, line 7)"),
    "a syntax error": (at_import("GOAL ="), "SyntaxError: invalid syntax (rules.py, line 7)"),
    "SystemExit": (at_import("raise SystemExit"), "SystemExit (bad_game.rules, line 7)"),
    "no such name": (in_plugin("PLUGIN =", "GAME ="), "has no attribute 'PLUGIN'"),
    "the wrong type": (in_plugin("ts.Plugin(", "dict("), "gives a dict, not a Plugin"),
    "a class for rules": (in_plugin("FirstToFive()", "FirstToFive"), "write FirstToFive()"),
    "a missing method": (("rules.py", "def summary", "def other"), "summary"),
    "another id": (in_rules("id = 'other'"), "its id is “other”"),
    "no name": (in_rules("name = None"), "“name” must be of the type str"),
    "a rank in words": (in_plugin("panel=panel", "panel=panel, rank='1'"), "“rank” must be"),
    "no pages": (in_plugin('"pages"', '"gone"'), "index.js is missing"),
    "pages as text": (in_plugin("Path(__file__).parent / ", ""), "“pages” must be"),
    "choices raise": (in_rules("def choices(self): return 1 / 0"), "ZeroDivisionError"),
    "choices are no model": (in_rules("def choices(self): return {}"), "model_dump_json"),
    "no cast": (in_rules("def cast(self): return None"), "Cast"),
    "a bad timer": (in_rules("timers = (ts.Seat('a', 'b', 'c'),)"), "limit_ms"),
    "a bad label": (("rules.py", 'ts.msg("A point")', "None"), "label"),
    "any scan raises": (in_rules("def meaning(self, text): return {}[text]"), "KeyError"),
    "a command with no type": (in_rules("command_models = (State,)"), "'type'"),
    "a shared meaning": (("rules.py", "bad.point", "undo"), "must start with “bad.”"),
    "a meaning in capitals": (("rules.py", "bad.point", "bad.Point"), "lower case"),
    "another game's meaning": (("rules.py", "bad.point", "kemet.vp.combat"), "belongs to Kemet"),
    "options that are not kept": (in_rules("options_model = Score"), "keep these options: type"),
    "secrets with no view": (in_rules("has_secrets = True"), "its own view and veil"),
}


@pytest.mark.parametrize(("edit", "cause"), FAULTS.values(), ids=list(FAULTS))
def test_a_faulty_plugin_is_named_and_the_rest_load(site, caplog, edit, cause):
    add_copy(site, "bad", edit)
    add_copy(site, "good")
    games, [failed] = found()
    assert games.keys() == {*GAMES, "good"}
    assert failed.message.startswith("The game “bad” of the package bad-game did not load: ")
    assert cause in failed.message
    assert caplog.messages == [failed.message]


def test_a_plugin_cannot_take_an_id_of_ours(site):
    add_copy(site, "bad", in_rules("id = 'kemet'"), entry="kemet")
    games, [failed] = found()
    assert games["kemet"] is GAMES["kemet"]
    assert failed.package == "bad-game"
    assert failed.cause == "Kemet: Blood and Sand already has that id"


def test_of_two_packages_with_one_id_the_first_by_name_has_it(site):
    add_copy(site, "good")
    add_copy(site, "bad", in_rules("id, scans = 'good', ()"), entry="good")
    games, [failed] = found()
    assert (games["good"].rules.name, failed.package) == ("Bad", "good-game")


def test_an_id_must_fit_in_an_address(site):
    add_copy(site, "bad", in_rules("id = 'a/b'"), entry="a/b")
    assert "its id must" in found()[1][0].cause


def test_our_own_games_pass_the_checks_that_their_start_skips():
    assert FAILED_GAMES == []
    for plugin in GAMES.values():
        check_data(plugin)


def test_the_doctor_and_a_stored_game_give_the_cause(site, bench, monkeypatch):
    add_copy(site, "bad", at_import("raise SystemExit('no licence')"))
    _, failed = found()
    for module in (registry, open_game):
        monkeypatch.setattr(module, "FAILED_GAMES", failed)
    fine, fault = doctor.check(bench.path.parent)
    assert ("Spirit Island" in fine.text, fine.fix) == (True, "")
    assert "SystemExit: no licence" in fault.text
    assert "pip uninstall bad-game" in fault.fix

    [stored] = bench.start().table.journal.games()
    with pytest.raises(NotInstalled, match="SystemExit: no licence"):
        open_game.plugin_of(replace(stored, game="bad"))


IN_PLAY = {
    "the rules": ("rules.py", 'command.type == "score"', '{}["secret"]'),
    "the panel": in_plugin("    now =", "    {0: 0}[view.points[0]]\n    now ="),
    "its questions": in_rules("def questions(self, state):", "    return {0: ()}[state.points[0]]"),
    "its follow-up": in_rules("def follow_up(self, state, command):", "    return {}[0]"),
}


@pytest.mark.parametrize("edit", IN_PLAY.values(), ids=list(IN_PLAY))
def test_a_fault_in_play_refuses_the_move(site, bench, monkeypatch, caplog, edit):
    add_copy(site, "bad", edit)
    plugin = found()[0]["bad"]
    monkeypatch.setitem(GAMES, "bad", plugin)
    bench.table.start(plugin, plugin.rules.options.validate_python({}), MoveRequest())
    result = bench.scan("TS:bad.point")
    assert result.status == "refused"
    assert result.message == "Bad has a fault, so nothing has changed: KeyError"
    assert bench.table.current().head.n == 0
    assert "Traceback" in caplog.text


def test_a_small_game_is_repeated_with_the_options_in_its_state(site, bench, monkeypatch):
    options = "class Options(ts.Frozen):\n    players: int\n\nclass State(Options):"
    add_copy(
        site,
        "good",
        ("rules.py", "class State(ts.Frozen):", options),
        ("rules.py", "State()", "State(players=options.players)"),
        in_rules("options_model = Options"),
    )
    monkeypatch.setitem(GAMES, "good", found()[0]["good"])
    table = bench.start("good", players=7).table
    assert last_set_up(table.journal, table.game.id).options == {"players": 7}


def test_the_manual_shows_every_file_of_the_example_as_it_is():
    manual = (DOCS / "extending.md").read_text("utf-8")
    blocks = r"\(\.\./examples/first-to-five/(\S+)\)\n\n```\w+\n(.*?)```"
    assert dict(re.findall(blocks, manual, re.DOTALL)) == {
        path.relative_to(EXAMPLE).as_posix(): path.read_text("utf-8")
        for path in EXAMPLE.rglob("*")
        if path.suffix in (".py", ".js", ".toml")
    }


def test_the_example_needs_only_the_listed_public_names():
    lines = (DOCS / "architecture.md").read_text("utf-8").splitlines()
    [row] = [line for line in lines if line.startswith("| `companion.plugins`")]
    assert re.findall(r"`(\w+)`", row) == plugins.__all__
    source = "".join(path.read_text("utf-8") for path in EXAMPLE.rglob("*.py"))
    imports = re.findall(r"^\w+ (?:companion|engine|firmware_bridge).*", source, re.MULTILINE)
    assert set(imports) == {"from companion import plugins as ts"}
    assert set(re.findall(r"\bts\.(\w+)", source)) <= set(plugins.__all__)


@pytest.mark.parametrize("game", ["spirit_island", "kemet", "custom"])
def test_a_game_can_be_imported_before_the_registry(game):
    code = f"import companion.games.{game}, {registry.__name__} as r; print(r.FAILED_GAMES)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[]"
