"""Pushing and Gathering, and the Spirits' rules on moves, adjacency, Range and targets.

A row or test is named for its rule. The source of each is the Spirit's panel, as
rettigcd/spiritisland and andywinn76/SIHelper transcribe it, unless it names the rulebook.

On board A, Mountains are 1 and 6, Wetlands 2 and 5, Jungles 3 and 8, and Sands 4 and 7.
1 borders 2, 4, 5 and 6; 3 borders 2 and 4; 8 borders 5, 6 and 7; 7 borders 5 and 8.
"""

import pytest

from engine import Actor
from engine.spirit_island import moves
from engine.spirit_island.model.adversaries import Foe
from engine.spirit_island.model.land import Land, Piece
from engine.spirit_island.model.spirits import Innate, Power
from engine.spirit_island.spirits import reach
from tests.support.rules import Seated, board_a

KINDS = {"E": "explorer", "T": "town", "C": "city", "D": "dahan"}


def table(spirits, phase="fast", pad=None, **lands):
    """Empty boards, but for a City in A7 and the given pieces.

    E, T, C and D are Invaders and Dahan, b is Beasts, x is Blight, and a digit is that seat's
    Presence. `pad` changes the first Spirit's pad.
    """
    game = Seated(*spirits.split(), island=True)
    pieces = dict.fromkeys(game.state.lands, "") | {"A7": "C"} | lands
    pads = {id: it.but(offshore=(), incarna=None) for id, it in game.state.pads.items()}
    pads[game.spirit] = pads[game.spirit].but(**pad or {})
    game.state = game.state.but(
        phase=phase, pads=pads, lands={id: land(text) for id, text in pieces.items()}
    )
    return game


def land(text):
    presence = tuple(sorted(f"player-{it}" for it in text if it.isdigit()))
    bare = Land(presence=presence, beasts=text.count("b"), blight=text.count("x"))
    return bare.swap(new=[Piece(KINDS[it]) for it in text if it in KINDS])


def holds(game, **lands):
    assert {id: game.state.lands[id] for id in lands} == {id: land(it) for id, it in lands.items()}


def choices(game, type, **fields):
    """The answers of each choice that the command would leave, by key, the suggestion first."""
    command = game.rules.commands.validate_python({"type": type, **fields})
    play = moves.work_out(game.state, command, Actor("Tablet"))
    return {it.key: [answer.id for answer in it.answers] for it in play.choices}


def answering(game, answer, type, **fields):
    """Give the command, and then change the answer to its first choice."""
    taken = game.do(type, **fields).state.taken[-1]
    return game.do("choose", key=taken.key_of(taken.choices[0]), answer=answer)


def push(piece, source, to, **more):
    return {"piece": piece, "land": source, "to": to, "how": "push"} | more


def own(game, names):
    return tuple(getattr(game.state.pads[game.spirit], name) for name in names.split())


ILLEGAL = {
    "rulebook: a Push crosses one border": (
        "river", {"A3": "T"}, push("town", "A3", "A8"), "A8 does not border A3",
    ),
    "rulebook: a Gather crosses one border": (
        "river", {"A3": "b"}, push("beasts", "A3", "A8", how="gather"), "A3 does not border A8",
    ),
    "rulebook: the Ocean is not in play": (
        "river", {"A3": "T"}, push("town", "A3", "A0"), "not in play",
    ),
    "Ocean in Play: only on its boards": (
        "ocean river", {"A1": "1", "B1": "T"}, push("town", "B1", "B0"), "not in play",
    ),
    "Ocean in Play: an Inland land does not border it": (
        "ocean", {"A1": "1", "A4": "T"}, push("town", "A4", "A0"), "does not border A4",
    ),
    "Ocean in Play: no Presence Inland": (
        "ocean", {"A1": "1"}, push("presence", "A1", "A4"), "Presence cannot be in A4",
    ),
    "Home of the Island's Heart": (
        "lure", {"A4": "1"}, push("presence", "A4", "A1"), "Presence cannot be in A1",
    ),
    "Mountain Home": (
        "volcano", {"A1": "1"}, push("presence", "A1", "A2"), "Presence cannot be in A2",
    ),
    "Fly Fast as Thought: not 3 lands": (
        "minds", {"A3": "b"}, push("beasts", "A3", "A8"), "more than 2 lands",
    ),
    "Fly Fast as Thought: only Beasts": (
        "minds", {"A3": "D"}, push("dahan", "A3", "A5"), "does not border",
    ),
    "Fly Fast as Thought: only its own actions": (
        "minds river", {"A3": "b"}, push("beasts", "A3", "A5", spirit="river"), "does not border",
    ),
}  # fmt: skip


@pytest.mark.parametrize(("spirits", "lands", "move", "why"), ILLEGAL.values(), ids=list(ILLEGAL))
def test_an_illegal_move_gets_its_reason_and_can_be_done_anyway(spirits, lands, move, why):
    game = table(spirits, **lands)
    refusal = game.refused("move_piece", **move)
    assert why in refusal.message
    game.accept(refusal.offers[0])
    holds(game, **{move["land"]: ""})


LEGAL = {
    "rulebook: a Push": ("river", {"A3": "TT"}, push("town", "A3", "A4"), {"A3": "T", "A4": "T"}),
    "a plain move goes anywhere": (
        "river", {"A3": "T"}, push("town", "A3", "A8", how="move"), {"A8": "T"},
    ),
    "rulebook: moved Blight spares Presence": (
        "river", {"A3": "x", "A4": "x1"}, push("blight", "A3", "A4"), {"A4": "xx1"},
    ),
    "Fly Fast as Thought": ("minds", {"A3": "b"}, push("beasts", "A3", "A5"), {"A5": "b"}),
    "Forbidden Ground: Powers bring Dahan in": (
        "keeper", {"A3": "D", "A4": "11"}, push("dahan", "A3", "A4"), {"A4": "D11"},
    ),
    "Forbidden Ground: a third Presence makes no new Sacred Site": (
        "keeper", {"A3": "1", "A4": "D11"}, push("presence", "A3", "A4"), {"A4": "D111"},
    ),
    "Forbidden Ground: a first Presence": (
        "keeper", {"A3": "1", "A4": "D"}, push("presence", "A3", "A4"), {"A4": "D1"},
    ),
    "Ally of the Dahan: Presence stays unless it is told": (
        "thunderspeaker", {"A3": "D1"}, push("dahan", "A3", "A4"), {"A3": "1", "A4": "D"},
    ),
}  # fmt: skip


@pytest.mark.parametrize(("spirits", "lands", "move", "then"), LEGAL.values(), ids=list(LEGAL))
def test_legal_moves(spirits, lands, move, then):
    holds(table(spirits, **lands).do("move_piece", **move), **then)


DROWNING = {  # Spirits and the pieces, then Fear, Energy and Health left over
    "Drowning: a Town, solo": ("ocean", "town", 1, (1, 2, 0)),
    "Drowning: a City, two players": ("ocean river", "city", 1, (2, 1, 1)),
    "Drowning: an Explorer is too little": ("ocean river", "explorer", 1, (0, 0, 1)),
    "Drowning: two Explorers": ("ocean river", "explorer", 2, (0, 1, 0)),
    "Drowning: Dahan give nothing": ("ocean river", "dahan", 1, (0, 0, 0)),
}


@pytest.mark.parametrize(("spirits", "piece", "n", "then"), DROWNING.values(), ids=list(DROWNING))
def test_drowning(spirits, piece, n, then):
    game = table(spirits, A1="1", A2="EETCD")
    game.do("move_piece", **push(piece, "A2", "A0", count=n))
    assert (*game.fear("generated"), *own(game, "energy tally")) == then
    assert sum(len(it.pieces) for it in game.state.lands.values()) == 6 - n


def test_drowning_by_oceans_own_powers():
    game = table("ocean river", "slow", A1="1TTT")
    game.do("destroyed", land="A1", piece="town", spirit="ocean", power="innate-2")
    assert own(game, "energy") == (1,)
    game.do("destroyed", land="A1", piece="town", spirit="ocean", power="tsunami")
    game.do("destroyed", land="A1", piece="town", spirit="river", power="innate-2")
    assert own(game, "energy") == (1,)


def test_drowning_the_last_invader_wins():
    game = table("ocean", A1="1", A2="T", A7="").do("move_piece", **push("town", "A2", "A0"))
    assert game.state.won


def test_ocean_in_play_holds_presence_and_tokens():
    game = table("ocean river", A1="11bx")
    for piece in ("presence", "beasts", "blight"):
        game.do("move_piece", **push(piece, "A1", "A0", owner="ocean"))
    oceans = game.view["island"]["oceans"]
    assert list(oceans) == ["A0"]
    shown = [oceans["A0"][it] for it in ("adjacent", "presence", "beasts", "blight")]
    assert shown == [["A1", "A2", "A3"], {"player-1": 1}, 1, 1]
    game.do("move_piece", **push("beasts", "A0", "A3", how="gather"))
    game.do("remove_piece", land="A0", piece="presence", owner="ocean")
    game.do("remove_blight", land="A0")
    holds(game, A1="1", A3="b")
    assert (game.state.oceans, *own(game, "offshore destroyed")) == ({}, (), 1)
    assert game.refused("add_piece", land="A0", piece="town").code == "no_land"
    assert game.refused("move_piece", **push("town", "A0", "A1")).code == "no_land"
    assert game.refused("move_piece", **push("beasts", "A3", "C0")).code == "no_land"


EVENTS = {
    "Ocean in Play: not for Events": ("ocean", push("dahan", "A2", "A0"), "no land for"),
    "Forbidden Ground: Dahan Events": ("keeper", push("dahan", "A2", "A1"), "moves no Dahan"),
}


@pytest.mark.parametrize(("spirit", "move", "why"), EVENTS.values(), ids=list(EVENTS))
def test_what_an_event_cannot_move(spirit, move, why):
    game = table(spirit, "invader", A1="11", A2="D")
    game.state = game.state.but(step="event")
    refusal = game.refused("move_piece", **move)
    assert why in refusal.message
    holds(game.accept(refusal.offers[0]), A2="")


def test_france_6_a_fear_card_removes_no_explorer():
    game = board_a("ravage", "1J", "france 6", A3={"explorers": 1, "towns": 1})
    game.state = game.state.but(step="fear")
    game.do("remove_piece", land="A3", piece="town")
    refusal = game.refused("remove_piece", land="A3", piece="explorer")
    assert game.accept(refusal.offers[0]).counts("A3", "explorers towns") == (0, 0)


OFFERS = {  # the table and a command, then the answers, the one taken, and the lands after it
    "Ally of the Dahan": (
        "thunderspeaker", {"A3": "DD111"}, "move_piece", push("dahan", "A3", "A4", count=2),
        "0 1 2", "2", {"A3": "1", "A4": "DD11"},
    ),
    "Ally of the Beasts": (
        "fangs", {"A3": "bb1"}, "move_piece", push("beasts", "A3", "A4", count=2),
        "0 1", "1", {"A3": "", "A4": "bb1"},
    ),
    "Loyal Guardian": (
        "vigil", {"A3": "D11"}, "move_piece", push("dahan", "A3", "A4"),
        "0 1 2", "2", {"A3": "", "A4": "D11"},
    ),
    "Forbidden Ground": (
        "keeper", {"A3": "DD1"}, "add_piece", {"land": "A3", "piece": "presence"},
        "A2 A4", "A4", {"A3": "11", "A2": "D", "A4": "D"},
    ),
    "Dahan Trust the Watchers": (
        "eyes", {"A2": "D", "A8": "D"}, "defend", {"land": "A3", "amount": 2},
        "none A2", "A2", {"A2": ""},
    ),
    "Senseless Roaming": (
        "voice", {"A3": "T"}, "add_strife", {"land": "A3", "piece": "town"},
        "none town>A2 town>A4", "town>A4", {"A3": ""},
    ),
    "Cleaning Up Messes Is a Drag": (
        "trickster", {"A1": "11", "A2": "1", "A3": "x"}, "remove_blight", {"land": "A3"},
        "A2 A1 none", "A1", {"A1": "1", "A2": "1"},
    ),
}  # fmt: skip


@pytest.mark.parametrize("row", OFFERS.values(), ids=list(OFFERS))
def test_offers(row):
    spirits, lands, type, fields, answers, taken, then = row
    game = table(spirits, **lands)
    assert next(iter(choices(game, type, **fields).values())) == answers.split()
    holds(answering(game, taken, type, **fields), **then)


NO_OFFERS = {
    "Ally of the Dahan: only Dahan": ("thunderspeaker", "move_piece", push("town", "A3", "A4")),
    "Loyal Guardian: only the last Dahan": ("vigil", "move_piece", push("dahan", "A3", "A4")),
    "Dahan Trust the Watchers: only its Powers": (
        "eyes", "defend", {"land": "A4", "amount": 1, "spirit": "none"},
    ),
    "Senseless Roaming: no City": ("voice", "add_strife", {"land": "A7", "piece": "city"}),
    "A Real Flair for Discord: no Energy": (
        "trickster", "add_strife", {"land": "A3", "piece": "town"},
    ),
    "Cleaning Up Messes Is a Drag: not its first Innate": (
        "trickster", "remove_blight", {"land": "A3", "power": "innate-1"},
    ),
    "A Stiff Wind at Their Backs: only in Growth": (
        "whirlwind", "add_piece", {"land": "A3", "piece": "presence"},
    ),
}  # fmt: skip


@pytest.mark.parametrize(("spirit", "type", "fields"), NO_OFFERS.values(), ids=list(NO_OFFERS))
def test_no_offer(spirit, type, fields):
    assert not choices(table(spirit, A3="TDDx1"), type, **fields)


def test_a_joining_of_swarms_and_flocks_moves_a_sacred_site_as_a_beasts():
    game = table("minds", A3="111", A2="1")
    assert not game.refused("move_piece", **push("beasts", "A2", "A1")).offers
    refusal = game.refused("move_piece", **push("beasts", "A3", "A5"))
    holds(game.accept(refusal.offers[0]), A3="1", A5="11")


def test_a_real_flair_for_discord():
    game = table("trickster", pad={"energy": 2}, A3="T", A4="C")
    answering(game, "A4/city", "add_strife", land="A3", piece="town")
    assert (game.state.lands["A4"].pieces, *own(game, "energy")) == ((Piece("city", 0, 1),), 1)


def test_a_stiff_wind_at_their_backs():
    game = table("whirlwind", "spirit", A3="1ED").do("grow", option=1)
    answering(game, "explorer>A4", "uncover", spirit="whirlwind", track="top", land="A3")
    holds(game, A3="11D", A4="E")
    assert "A3: What that Presence set off" in game.do("regrow").said


def test_spread_tumult_and_delusion():
    game = table("voice", pad={"incarna": "A2"}, A3="TC")
    game.do("place_presence", source="incarna", land="A3")
    assert game.state.lands["A3"].pieces == (Piece("city", 0, 1), Piece("town"))


def test_heart_tree_guards_the_land_is_empowered_by_3_vitality():
    game = table("roots", pad={"incarna": "A3"})
    assert own(game.do("add_piece", land="A3", piece="vitality", count=2), "empowered") == (False,)
    assert own(game.do("add_piece", land="A3", piece="vitality"), "empowered") == (True,)
    assert own(game.do("remove_piece", land="A3", piece="vitality"), "empowered") == (True,)


def test_drowning_under_russia_2_spares_the_first_explorer_of_each_action():
    game = table("ocean", A1="1", A2="EEE")
    game.state = game.state.but(options=game.state.options.but(adversary=Foe(id="russia", level=2)))
    game.do("move_piece", **push("explorer", "A2", "A0", count=2))
    ashore = sum(it.count("explorer") for it in game.state.lands.values())
    assert (ashore, *own(game, "energy"), *game.fear("generated")) == (2, 1, 1)


def test_ocean_in_play_takes_a_cascade():
    game = table("ocean", pad={"offshore": ("A0", "A0")}, A2="x")
    game.do("add_blight", land="A2", cascade=["A0"])
    assert (game.state.oceans["A0"].blight, *own(game, "offshore")) == (1, ("A0",))
    assert game.state.blight_on_island == 3
    assert table("river", A2="x").refused("add_blight", land="A2", cascade=["A0"])


def test_open_the_ways():
    game = table("finder", A3="1T", A8="1", A2="1")
    assert game.refused("open_ways", spirit="finder", lands=["A3", "A7"]).code == "no_piece"
    assert game.refused("open_ways", spirit="finder", lands=["A3", "A2"]).code == "no_change"
    game.do("open_ways", spirit="finder", lands=["A8", "A3"])
    assert "A8" in game.view["lands"]["A3"]["adjacent"]
    assert game.view["island"]["ways"]["open"] == ["A3", "A8"]
    holds(game.do("move_piece", **push("town", "A3", "A8")), A8="1T")
    game.do("open_ways", spirit="finder", lands=["A2", "A8"])
    assert game.state.neighbours("A8") == ["A2", "A5", "A6", "A7"]
    game.do("move_piece", **push("presence", "A2", "A1"))
    game.do("move_piece", **push("presence", "A1", "A2"))
    assert game.state.neighbours("A8") == ["A5", "A6", "A7"]
    assert table("river").refused("open_ways", spirit="river").code == "no_ways"


def test_open_the_ways_for_invaders_and_blight_too():
    game = table("finder", A3="11T", A8="11x", A7="").do(
        "open_ways", spirit="finder", lands=["A3", "A8"]
    )
    holds(game.do("add_blight", land="A8", cascade=["A3"]), A3="1Tx", A8="1xx")
    game.do("correct", turn=2, phase="invader", step="explore", explore=["2J"]).next()
    assert game.counts("A8", "explorers") == (1,)


KILL = ("destroyed", {"land": "A3", "piece": "town"})
DEAD = {  # Finder's Energy and the commands, then its Energy and destroyed Presence
    "1 Presence and 1 Energy": (2, [KILL], (1, 1)),
    "2 Presence without Energy": (0, [KILL], (0, 2)),
    "by damage": (1, [("damage", {"land": "A3", "amount": 4})], (0, 1)),
    "not for a wound": (1, [("damage", {"land": "A3", "amount": 1})], (1, 0)),
    "once an action": (2, [KILL, ("destroyed", KILL[1] | {"same_action": True})], (1, 1)),
    "each action": (2, [KILL, KILL], (0, 2)),
    "by moving them into the Ocean": (2, [("move_piece", push("town", "A3", "A0"))] * 2, (0, 2)),
    "not for another's action": (1, [("destroyed", KILL[1] | {"spirit": "ocean"})], (1, 0)),
}


@pytest.mark.parametrize(("energy", "commands", "then"), DEAD.values(), ids=list(DEAD))
def test_responsibilities_to_the_dead(energy, commands, then):
    game = table("finder ocean", pad={"energy": energy}, A1="2", A3="TT", A5="111")
    for type, fields in commands:
        game.do(type, seat="player-1", **fields)
    assert own(game, "energy destroyed") == then


def card(range, target="any", **more):
    facts = {"id": "x", "kind": "minor", "expansion": "base", "cost": 1, "elements": ()}
    return Power(name="X", speed="fast", range=range, target=target, **facts, **more)


INNATE = Innate(name="X", speed="fast", range=0, target="any", levels=())
TARGETS = {
    "Volcanic Peaks: 3 Presence": ("volcano", {"A1": "111"}, card(0), "A1 A2 A4 A5 A6"),
    "Volcanic Peaks: only from that land": (
        "volcano", {"A3": "111", "A8": "11"}, card(0), "A2 A3 A4 A8",
    ),
    "Volcanic Peaks: no Innate Power": ("volcano", {"A1": "111"}, INNATE, "A1"),
    "Volcanic Peaks: no other Spirit": ("river volcano", {"A1": "111222"}, card(0), "A1"),
    "Heart-Tree Guards the Land": (
        "roots", {"pad": {"incarna": "A3"}, "A8": "1"}, INNATE, "A2 A3 A4 A8",
    ),
    "an Incarna and a Presence are a Sacred Site": (
        "behemoth", {"pad": {"incarna": "A3"}, "A3": "1", "A8": "1"},
        card(0, sacred_site=True), "A3",
    ),
    "River's Domain": ("river", {"A2": "1", "A3": "1"}, card(0, sacred_site=True), "A2"),
    "Drench the Landscape: a target": (
        "downpour", {"A3": "11", "A4": "1"}, card(0, "wetland"), "A3",
    ),
    "Drench the Landscape: an origin": (
        "downpour", {"A3": "11", "A8": "1"}, card(1, source="wetland"), "A2 A3 A4",
    ),
    "Drench the Landscape: its printed terrain stays": (
        "downpour", {"A3": "11"}, card(0, "jungle"), "A3",
    ),
    "Drench the Landscape: River's Domain": (
        "river downpour", {"A3": "122"}, card(0, sacred_site=True), "A3",
    ),
    "A Joining of Swarms and Flocks": ("minds", {"A3": "11", "A4": "1"}, card(1, "beasts"), "A3"),
    "A Joining of Swarms and Flocks: one a land": (
        "minds", {"A3": "11b", "A4": "1111"}, card(1, "beasts2"), "A3",
    ),
    "Mists Shift and Flow: into the target": ("mist", {"A3": "1"}, card(0), "A2 A3 A4"),
    "Mists Shift and Flow: beside it": ("mist", {"A3": "1"}, card(1), "A1 A2 A3 A4 A5"),
    "Mists Shift and Flow: to make a Sacred Site": (
        "mist", {"A3": "1", "A4": "1", "A8": "1"}, card(0, sacred_site=True), "A3 A4",
    ),
    "Ocean in Play: a Coastal Wetland": ("ocean", {"A3": "1"}, card(1, "wetland"), "A2 A0"),
    "Ocean in Play: for other Spirits": (
        "river ocean", {"A2": "1", "A1": "2"}, card(1, "coastal"), "A1 A2 A3 A0",
    ),
    "Ocean in Play: not on other boards": (
        "river ocean", {"A2": "1", "B1": "2"}, card(1, "coastal"), "A1 A2 A3",
    ),
    "Ocean in Play: Range from the Ocean": (
        "ocean", {"pad": {"offshore": ("A0",)}}, card(1), "A1 A2 A3 A0",
    ),
}  # fmt: skip


@pytest.mark.parametrize(("spirits", "lands", "aim", "found"), TARGETS.values(), ids=list(TARGETS))
def test_targets(spirits, lands, aim, found):
    game = table(spirits, **lands)
    assert reach.targets(game.state, game.state.pads[game.spirit], aim) == found.split()


WHY_NOT = {
    "Range": (card(0), "A8", "out of Range of River's Presence"),
    "the kind of land": (card(1, "dahan"), "A4", "not the kind of land"),
    "no Sacred Site": (card(1, sacred_site=True), "A4", "there is none"),
    "the origin": (card(1, source="sands"), "A4", "counts only from"),
    "the Ocean": (card(1), "A0", "not in play"),
}


@pytest.mark.parametrize(("aim", "id", "why"), WHY_NOT.values(), ids=list(WHY_NOT))
def test_an_illegal_target_gets_its_reason(aim, id, why):
    state = table("river", A3="1").state
    assert why in reach.why_not(state, state.pads["river"], aim, id)


def test_shadows_of_the_dahan():
    game = table("shadows", pad={"energy": 1}, A3="1D", A8="D").with_in_play("concealing-shadows")
    use = {"power": "concealing-shadows", "defend": 0}
    assert game.refused("use_power", land="A7", **use).code == "out_of_range"
    before = game.state
    assert own(game.do("use_power", land="A3", **use), "energy") == (1,)
    game.state = before
    assert own(game.do("use_power", land="A8", **use), "energy") == (0,)
    game.do("repeat_power", power="concealing-shadows")
    refusal = game.refused("use_power", land="A8", **use)
    assert "needs 1 Energy" in refusal.message
    assert own(game.accept(refusal.offers[0]), "energy") == (0,)
    game.state = before
    assert own(game.do("use_power", land="A8", force=True, **use), "energy") == (1,)


def test_mists_shift_and_flow_moves_only_if_the_power_needs_it():
    game = table("mist", A3="1").with_in_play("concealing-shadows")
    before = game.state
    holds(game.do("use_power", power="concealing-shadows", land="A3"), A3="1")
    game.state = before
    holds(game.do("use_power", power="concealing-shadows", land="A4"), A3="", A4="1")


@pytest.mark.parametrize(
    ("presence", "said"), [("111", True), ("11", False)], ids=["3 Presence", "2 Presence"]
)
def test_relentless_punishment(presence, said):
    game = table("gaze", A3=presence).with_in_play("concealing-shadows")
    game.do("use_power", power="concealing-shadows", land="A3")
    assert ("Repeat it here" in game.said) == said
