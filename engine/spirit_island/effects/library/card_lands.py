"""The lasting rules of Fear cards and Events that need a tracked island: their `on_map`."""

from engine.message import Message, msg, verbatim
from engine.spirit_island.cards import scope
from engine.spirit_island.effects import hooks
from engine.spirit_island.effects.hooks import Acting, Added, Place, Stopped
from engine.spirit_island.effects.registry import Source
from engine.spirit_island.invaders import slots
from engine.spirit_island.island import (
    actions,
    build,
    conditions,
    fighting,
    harm,
    lookahead,
    matching,
    ravage,
)
from engine.spirit_island.model.land import Action, Piece, named
from engine.spirit_island.model.named_cards import cards, clause
from engine.spirit_island.model.state import SLOT_NAMES, SLOTS, Slot, State
from engine.spirit_island.model.strength import Kind
from engine.spirit_island.play import Happening, Play

NO_LAND = "none"
TERRAIN_NAMES = {
    "jungle": msg("Jungle"),
    "mountain": msg("Mountain"),
    "sands": msg("Sands"),
    "wetland": msg("Wetland"),
}


def _name(source: Source) -> Message:
    return verbatim(cards()[clause(source.id).card].name)


def _skipped(action: Action, source: Source) -> Stopped:
    return Stopped(msg("no {action} ({card}).", action=SLOT_NAMES[action], card=_name(source)))


def _acting_card(play: Play, source: Source) -> str | None:
    """The Invader card whose action this is. A rule for the next card means its own slot's."""
    name, card, *_ = [*play.scope.split("/"), ""]
    it = clause(source.id)
    slot = next((slot for slot in SLOTS if slot == name), None)
    if slot is None or (it.lasts == "next_card" and slot != it.step):
        return None
    return card if card in play.state.invaders.cards(slot) else None


def _heading(play: Play, source: Source) -> None:
    play.say(msg("{card}:", card=_name(source)), heading=True)


def _add(play: Play, id: str, kind: Kind, action: Action, source: Source) -> None:
    """Add a piece for a card. This is no Invader action, so nothing can stop it."""
    play.put_land(id, play.state.lands[id].plus(kind))
    text = msg("+{pieces} ({card}).", pieces=named([kind]), card=_name(source))
    shown: Action = "explore" if action == "explore" else "build"
    play.report(Happening(land=id, action=shown, text=text, adds=(kind,)))


@hooks.ACTION_STOPPED.effect
def skip_action(
    why: Stopped | None, at: Acting, *, action: Action, source: Source
) -> Stopped | None:
    """A card's skip comes before Disease or Wilds, so the token is not spent."""
    free = why is None or why.spends
    if free and at.action == action and scope.holds(at.state, source.id, at.id):
        return _skipped(action, source)
    return why


@hooks.ACTION_INSTEAD.effect
def skip_one_action(play: Play, at: Acting, *, action: Action, source: Source) -> bool:
    """For a skip that holds once, or only for the actions of an Invader card."""
    card = _acting_card(play, source)
    if at.action != action or (clause(source.id).lands.normal and not card):
        return False
    if not scope.holds(play.state, source.id, at.id, card):
        return False
    scope.use_up(play, source.id, at.id)
    actions.stop(play, at, _skipped(action, source))
    return True


@hooks.ISOLATED.effect
def isolate_lands(isolated: bool, land: tuple[State, str], *, source: Source) -> bool:
    return isolated or scope.holds(land[0], source.id, land[1])


@hooks.TOKEN_STOPS.effect
def ignore_token(stops: bool, at: Acting, *, action: Action) -> bool:
    return stops and at.action != action


@hooks.IS_SOURCE.effect
def no_source(is_source: bool, at: Acting, *, source: Source) -> bool:
    return is_source and not scope.holds(at.state, source.id, at.id)


@hooks.EXPLORE_REACH.effect
def explore_further(reach: int, _: Acting, *, by: int) -> int:
    return reach + by


@hooks.BUILD_ADDS.effect
def build_no_cities(added: Added, at: Acting, *, source: Source) -> Added:
    if "city" not in added.kinds or not scope.holds(at.state, source.id, at.id):
        return added
    kinds = tuple(kind for kind in added.kinds if kind != "city")
    return Added(kinds, msg("no City is built ({card}).", card=_name(source)))


@hooks.EXPLORE_ADDS.effect
def one_more_explorer(added: Added, at: Acting, *, source: Source) -> Added:
    if not scope.holds(at.state, source.id, at.id):
        return added
    return added._replace(kinds=(*added.kinds, "explorer"))


@hooks.EXPLORE_CARD_ADDS.effect
def explorer_arrives_as_town(
    adds: dict[str, Added], it: hooks.Exploring, *, source: Source
) -> dict[str, Added]:
    """Once on each board: a second Explore card leaves out the boards that have been Explored."""
    play, adds = it.play, dict(adds)
    done = {one.land[0] for one in play.happenings if one.slot == "explore" and one.adds}
    lands = [id for id, added in adds.items() if "explorer" in added.kinds and id[0] not in done]
    for board in matching.by_board(lands):
        question = msg("{card}: the Town on board {board}", card=_name(source), board=board[0][0])
        answers = matching.least_harm_first(play.state, board)
        id = play.choose(f"{source.id}/{board[0][0]}", question, answers)
        kinds = list(adds[id].kinds)
        kinds[kinds.index("explorer")] = "town"
        adds[id] = adds[id]._replace(kinds=tuple(kinds))
    return adds


@hooks.ACTED.effect
def explorer_after_first_build(play: Play, at: Acting, *, source: Source) -> None:
    own = scope.entry(play.state, source.id)
    if at.action != "build" or not own or any(id[0] == at.id[0] for id in own.used_in):
        return
    scope.put(play, source.id, used_in=(*own.used_in, at.id))
    state = play.state
    if free := [id for id in matching.within_reach(state, at.id) if not state.lands[id].invaders]:
        question = msg("{card}: the Explorer beside {land}", card=_name(source), land=at.id)
        answers = matching.least_harm_first(state, free)
        id = play.choose(f"{source.id}/{at.id}", question, answers, at.id)
        _add(play, id, "explorer", "build", source)


@hooks.AFTER_STEP.effect
def one_more_build(play: Play, slot: Slot, *, source: Source) -> None:
    for card in play.state.invaders.acting(slot) if slot in ("build", "extra_build") else ():
        for id in matching.of_card(play.state, card, "build"):
            if scope.holds(play.state, source.id, id, card) and not lookahead.stops(play):
                _heading(play, source)
                build.build_land(play, id)


@hooks.AFTER_STEP.effect
def explorers_after_explore(play: Play, slot: Slot, *, source: Source) -> None:
    for id in play.state.lands if slot == "explore" else ():
        if scope.holds(play.state, source.id, id):
            _add(play, id, "explorer", "explore", source)


@hooks.AFTER_STEP.effect
def build_off_track(play: Play, slot: Slot, *, source: Source) -> None:
    """This Build comes after the slide, but runs with the Explore so that the preview shows it."""
    if slot != "explore":
        return
    state, slid = play.state, Play(play.state, trial=True)
    slots.slide(slid)
    lands = {
        terrain: [id for id in matching.of_terrains(state, (terrain,)) if state.lands[id].invaders]
        for terrain in conditions.off_track(slid.state)
    }
    if not lands:
        return
    answers = {it: TERRAIN_NAMES[it] for it in sorted(lands, key=lambda it: len(lands[it]))}
    question = msg("{card}: the terrain that Builds", card=_name(source))
    for id in lands[play.choose(source.id, question, answers)]:
        if not lookahead.stops(play):
            build.build_land(play, id)


def _damage(place: Place, rules: fighting.Conditions) -> int:
    return fighting.attack(place, rules, fighting.sides(place, rules)).damage


@hooks.BEFORE_STEP.effect
def pick_for_ravage(play: Play, slot: Slot, *, source: Source) -> None:
    """One Ravaged land on each board. The table orders the Ravage, so any can be the first."""
    if slot != "ravage":
        return
    state, wanted = play.state, clause(source.id).lands
    ravaging = [it for it in state.invaders.acting(slot) if not state.invaders.mark(it).builds]
    matched = {id for card in ravaging for id in matching.of_card(state, card, "ravage")}
    rules = harm.conditions(state)
    threat = {
        id: _damage(conditions.at(state, id), rules)
        for id, land in state.lands.items()
        if id in matched
        and land.invaders
        and conditions.holds(wanted.where, conditions.at(state, id))
        and not actions.stopped(Acting(state, "ravage", id))
    }
    picked = []
    for board in matching.by_board(threat):
        board.sort(key=lambda id: -threat[id] if wanted.pick == "worst" else threat[id])
        answers = {id: verbatim(id) for id in board}
        if wanted.decline:
            answers[NO_LAND] = wanted.decline
        question = msg(
            "{card}, board {board}: {rule}",
            card=_name(source),
            board=board[0][0],
            rule=clause(source.id).note,
        )
        picked.append(play.choose(f"{source.id}/{board[0][0]}", question, answers))
    scope.put(play, source.id, lands=tuple(id for id in picked if id != NO_LAND))


@hooks.RAVAGED.effect
def note_new_blight(play: Play, done: hooks.RavageDone, *, source: Source) -> None:
    """The lands are kept in the state, because the Ravage may pause for the Blight card."""
    if own := scope.entry(play.state, source.id):
        scope.put(play, source.id, used_in=(*own.used_in, *done.blighted))


@hooks.AFTER_STEP.effect
def town_where_no_blight(play: Play, slot: Slot, *, source: Source) -> None:
    own = scope.entry(play.state, source.id)
    if slot != "ravage" or not own:
        return
    blighted = {id[0] for id in own.used_in}
    lands = play.state.lands
    free = [id for id, land in lands.items() if id[0] not in blighted and not land.invaders]
    for board in matching.by_board(free):
        _add(play, max(board), "town", "ravage", source)


@hooks.AFTER_STEP.effect
def ravage_and_remove_city(play: Play, slot: Slot, *, source: Source) -> None:
    for board in matching.by_board(play.state.lands) if slot == "ravage" else ():
        cities = {id: play.state.lands[id].count("city") for id in board}
        tied = [id for id, n in cities.items() if n and n == max(cities.values())]
        if not tied or lookahead.stops(play):
            continue
        question = msg("{card}: the Ravage on board {board}", card=_name(source), board=tied[0][0])
        answers = matching.least_harm_first(play.state, tied)
        id = play.choose(f"{source.id}/{tied[0][0]}", question, answers)
        _heading(play, source)
        ravage.ravage_land(play, id)
        _remove(play, id, play.state.lands[id].of("city")[-1:], source)


@hooks.AFTER_STEP.effect
def ravage_again(play: Play, slot: Slot, *, source: Source) -> None:
    for id in play.state.lands if slot == "ravage" else ():
        if scope.holds(play.state, source.id, id) and not lookahead.stops(play):
            _heading(play, source)
            ravage.ravage_land(play, id)


def _remove(play: Play, id: str, gone: list[Piece], source: Source) -> None:
    if gone:
        play.put_land(id, play.state.lands[id].swap(gone))
        pieces = named(it.kind for it in gone)
        play.say_in(id, msg("{pieces} removed ({card}).", pieces=pieces, card=_name(source)))


@hooks.RAVAGED.effect
def hunt_beasts(play: Play, done: hooks.RavageDone, *, source: Source) -> None:
    beasts = play.state.lands[done.id].beasts
    if beasts and scope.holds(play.state, source.id, done.id):
        play.set_land(done.id, beasts=beasts - 1)
        play.say_in(done.id, msg("1 Beasts destroyed ({card}).", card=_name(source)))


@hooks.RAVAGED.effect
def use_up_in_land(play: Play, done: hooks.RavageDone, *, source: Source) -> None:
    scope.use_up(play, source.id, done.id)


@hooks.RAVAGED.effect
def remove_after_blight(play: Play, done: hooks.RavageDone, *, source: Source) -> None:
    land = play.state.lands[done.id]
    if done.blighted:
        _remove(play, done.id, land.of("town")[-1:] + land.of("explorer")[-1:], source)


@hooks.RAVAGED.effect
def remove_building_after_ravage(play: Play, done: hooks.RavageDone, *, source: Source) -> None:
    if piece := _a_building(play, done.id, source):
        _remove(play, done.id, [piece], source)


def _a_building(play: Play, id: str, source: Source) -> Piece | None:
    found = {it.kind: it for it in play.state.lands[id].invaders if it.kind != "explorer"}
    question = msg("{card}: the building that leaves {land}", card=_name(source), land=id)
    answers: dict[str, Message] = {kind: named([kind]) for kind in found}
    kind = play.choose(f"{source.id}/{id}", question, answers, id) if found else None
    return next((it for it in found.values() if it.kind == kind), None)


@hooks.DESTROYED.effect
def town_after_destruction(
    play: Play, destroyed: tuple[str, tuple[Kind, ...]], *, source: Source
) -> None:
    id, kinds = destroyed
    near = matching.within_reach(play.state, id)
    if near and {"town", "city"} & {*kinds} and harm.first_time(play, source.id):
        question = msg("{card}: the Town beside {land}", card=_name(source), land=id)
        answers = matching.least_harm_first(play.state, near)
        _add(play, play.choose(f"{source.id}/{id}", question, answers, id), "town", "build", source)


@hooks.DAHAN_FIRST.effect
def all_dahan_strike_first(_: int, place: Place) -> int:
    return place.land.count("dahan")


@hooks.DAHAN_AT_ONCE.effect
def dahan_strike_together(_: bool, __: Place) -> bool:
    return True


@hooks.SITS_OUT.effect
def truce(out: tuple[Piece, ...], place: Place) -> tuple[Piece, ...]:
    """The most wounded Dahan sits out, and so does the building that would deal most damage."""
    left = place.land.swap(out)
    buildings = sorted(left.of("city") + left.of("town"), key=lambda it: it.strife > 0)
    return (*out, *left.of("dahan")[:1], *buildings[:1]) if place.land.count("dahan") else out


@hooks.STRIFE_IGNORED.effect
def ignore_strife(ignored: int, _: None, *, n: int) -> int:
    return ignored + n


@hooks.BADLANDS.effect
def beasts_as_badlands(badlands: int, place: Place) -> int:
    return badlands + place.land.beasts
