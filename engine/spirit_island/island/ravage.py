"""Ravage, land by land."""

from collections.abc import Collection

from engine.message import joined, msg, plural, verbatim
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.effects.hooks import Acting, Place, RavageBlight
from engine.spirit_island.island import (
    actions,
    cascade,
    fighting,
    harm,
    matching,
    pause,
    verdict,
)
from engine.spirit_island.model.land import Piece
from engine.spirit_island.model.state import State
from engine.spirit_island.model.strength import Kind
from engine.spirit_island.play import Answer, Choice, Happening, Play


def ravage_card(play: Play, card: str) -> None:
    state = play.state
    lands = [id for id in matching.of_card(state, card, "ravage") if state.lands[id].invaders]
    conditions = harm.conditions(state)
    threatened = pause.threatened(play) or {
        id for id in lands if _takes_blight(state, id, conditions)
    }
    # Lands that hold go first: the Dahan may win the game before Blight falls.
    suggested = sorted(lands, key=lambda id: id in threatened)
    order = pause.lands_left(play) or _in_order(play, suggested)
    pause.each_land(play, order, lambda id: ravage_land(play, id, threatened), threatened)


def _takes_blight(state: State, id: str, conditions: fighting.Conditions) -> bool:
    place = Place(state.lands[id], state, id)
    who = fighting.sides(place, conditions, _may_sit_out(place, conditions))
    blight = fighting.attack(place, conditions, who).blight
    return bool(blight) and not actions.stopped(Acting(state, "ravage", id))


def _in_order(play: Play, suggested: list[str]) -> list[str]:
    """Each other answer brings one land to the front, so any order can be reached."""
    key = f"{play.scope}/order"
    given = [id for id in dict.fromkeys(play.state.answers.get(key, "").split()) if id in suggested]
    order = given + [id for id in suggested if id not in given]
    if len(order) > 1 and play.explains:
        fronts = {
            " ".join(dict.fromkeys([id, *order])): msg("{land} first", land=id) for id in order
        }
        play.choices.append(
            Choice(
                key=key,
                land=None,
                question=msg("Order of the Ravage: {lands}", lands=joined(order, ", ")),
                answers=tuple(Answer(id=id, label=label) for id, label in fronts.items()),
                chosen=" ".join(order),
            )
        )
    return order


def standing_defend(state: State) -> dict[str, int]:
    """For each land, the Defend that effects give it."""
    ask = sources.in_force(state).ask
    return {id: ask(hooks.DEFEND, 0, Place(land, state, id)) for id, land in state.lands.items()}


def ravage_land(play: Play, id: str, threatened: Collection[str] = ()) -> None:
    before = play.state
    at = Acting(before, "ravage", id)
    if not before.lands[id].invaders or actions.prevented(play, at):
        return
    with harm.own_action(play):
        _ravage(play, id, threatened)
    verdict.check(play, before)


def _ravage(play: Play, id: str, threatened: Collection[str]) -> None:
    conditions = harm.conditions(play.state)
    out = _kept_out(play, id, conditions)
    struck = _strike_first(play, id, conditions, out)
    place = harm.place(play, id)
    who = fighting.sides(place, conditions, out)
    cascades = bool(place.land.blight) and cascade.harm_if_added(play.state, id).cascades
    result = fighting.ravage(place, conditions, who, would_cascade=cascades, struck=struck)
    if result.land is not place.land:
        play.put_land(id, result.land)
    play.report(
        Happening(
            land=id,
            action="ravage",
            text=joined(result.working),
            blight=result.blight,
            defend_needed=result.defend_needed,
            dahan_lost=result.dahan_destroyed,
        )
    )
    if result.dahan_destroyed:
        dead: tuple[Kind, ...] = ("dahan",)
        conditions.effects.run(hooks.DESTROYED, play, (id, dead * result.dahan_destroyed))
    blighted = _blight(play, id, result, threatened) if result.blight else ()
    if result.counterattack:
        _strike_back(play, id, result, out, struck)
    done = hooks.RavageDone(id, result.dahan_destroyed, blighted)
    sources.in_force(play.state).run(hooks.RAVAGED, play, done)


def _may_sit_out(place: Place, conditions: fighting.Conditions) -> list[Piece]:
    """Explorers with Strife come last, as they deal no damage anyway."""
    most = conditions.effects.ask(hooks.MAY_SIT_OUT, 0, place)
    return sorted(place.land.of("explorer"), key=lambda it: it.strife)[:most] if most else []


def _kept_out(play: Play, id: str, conditions: fighting.Conditions) -> list[Piece]:
    """The table may want Explorers to take part, where the Dahan can then strike them."""
    place = harm.place(play, id)
    may = _may_sit_out(place, conditions)
    if not (may and place.land.count("dahan")):
        return may
    answers = {str(n): verbatim(str(n)) for n in range(len(may), -1, -1)}
    question = msg("Explorers kept out of the Ravage in {land}", land=id)
    return may[: int(play.choose(f"{id}/out", question, answers, id))]


def _strike_first(play: Play, id: str, conditions: fighting.Conditions, out: list[Piece]) -> int:
    """Gives the number of Dahan that struck before the Invaders."""
    place, ask = harm.place(play, id), conditions.effects.ask
    first = ask(hooks.DAHAN_FIRST, 0, place)
    if not first or not ask(hooks.RAVAGES, True, place) or ask(hooks.SHELTERED, False, place):
        return 0
    who = fighting.sides(place, conditions, out)
    dahan = min(first, len(who.dahan)) if who.invaders else 0
    if damage := fighting.dahan_damage(place, conditions, dahan):
        damage += conditions.badlands(place)
        text = plural(
            dahan,
            "{n} Dahan strikes first for {damage}.",
            "{n} Dahan strike first for {damage}.",
            damage=damage,
        )
        play.say_in(id, text)
        harm.strike_invaders(play, id, damage, who.invaders, key="first")
    return dahan


def _strike_back(
    play: Play, id: str, result: fighting.Ravaged, out: list[Piece], struck: int
) -> None:
    """The counterattack.

    It reads the land again, as the Blight may have changed pieces and rules.
    """
    place, conditions = harm.place(play, id), harm.conditions(play.state)
    damage, lost = result.counterattack, result.land.count("dahan") - place.land.count("dahan")
    if lost:
        strikers = max(0, result.strikers - lost)
        damage, text = fighting.strike_back(place, conditions, strikers, struck)
        play.say_in(id, msg("The Dahan have changed in number. {strike}", strike=text))
    if damage:
        harm.strike_invaders(play, id, damage, fighting.sides(place, conditions, out).invaders)


def _blight(
    play: Play, id: str, result: fighting.Ravaged, threatened: Collection[str]
) -> tuple[str, ...]:
    """Add the Ravage's Blight. Gives the lands that took any."""
    since = len(play.happenings)
    added = cascade.add_blight(
        play, id, cascades=result.cascades, threatened=threatened, cause="ravage"
    )
    cascaded = [it.land for it in play.happenings[since:] if it.action == "cascade"]
    for _ in range(result.blight - 1):
        cascade.place(play, id)
    harm.bury(play, id)
    ravaged = RavageBlight(id, result.damage, added + result.blight - 1, result.cascade_replaced)
    sources.in_force(play.state).run(hooks.RAVAGE_BLIGHTED, play, ravaged)
    return (id, *cascaded)
