"""Blight falling on a land: lost Presence, and the cascade."""

from collections import Counter
from collections.abc import Collection, Sequence

from engine.game import Refused
from engine.message import Message, msg
from engine.spirit_island import blight, owners
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.effects.hooks import Cause, Fallen, Harm
from engine.spirit_island.island import harm, moving, oceans, presence_loss
from engine.spirit_island.island.fighting import vitality_stops
from engine.spirit_island.island.lookahead import Lookahead
from engine.spirit_island.model.land import Land
from engine.spirit_island.model.state import State
from engine.spirit_island.play import Happening, Play
from engine.spirit_island.spirits import words


def place(play: Play, id: str, cause: Cause = "ravage") -> None:
    """One Blight from the card, with no loss of Presence and no cascade."""
    _put(play, id)
    sources.in_force(play.state).run(
        hooks.BLIGHT_FELL, play, Fallen(play.state, id, cause, harmless=True)
    )


def _put(play: Play, id: str) -> None:
    """A card that flips takes effect before its last Blight is placed."""
    blight.take(play, id)
    play.set_land(id, blight=play.state.lands[id].blight + 1)
    harm.bury(play, id)


def _at(state: State, id: str) -> Land:
    return oceans.contents(state, id) if oceans.is_ocean(id) else state.lands[id]


def harm_of(fallen: Fallen) -> Harm:
    land = fallen.state.lands[fallen.id]
    usual = Harm(tuple(dict.fromkeys(land.presence)), cascades=land.blight > 1)
    return sources.in_force(fallen.state).ask(hooks.BLIGHT_HARMS, usual, fallen)


def harm_if_added(state: State, id: str, cause: Cause = "ravage") -> Harm:
    land = _at(state, id)
    if vitality_stops(land, 1):
        return Harm((), cascades=False)
    if not land.presence or oceans.is_ocean(id):
        return Harm(tuple(dict.fromkeys(land.presence)), cascades=land.blight > 0)
    lands = state.lands | {id: land.but(blight=land.blight + 1)}
    return harm_of(Fallen(state.but(lands=lands), id, cause))


def _fall(play: Play, id: str, cause: Cause, *, by_cascade: bool) -> bool:
    """One Blight and the Presence that it destroys. True if it cascades."""
    if oceans.is_ocean(id):
        return oceans.add_blight(play, id)
    _put(play, id)
    fallen = Fallen(play.state, id, cause, by_cascade)
    done = harm_of(fallen)
    for spirit in done.spared_by:
        pad = play.state.pads[spirit]
        if not (done.harmless and play.state.lands[id].blight > 1):
            text = msg("{spirit} keeps its Presence.", spirit=pad.name)
        else:
            text = msg("{spirit} keeps its Presence, and there is no cascade.", spirit=pad.name)
        play.say_in(id, text)
    presence_loss.destroy(play, id, done.losers, cause, by_blight=True)
    sources.in_force(play.state).run(
        hooks.BLIGHT_FELL, play, fallen._replace(harmless=done.harmless)
    )
    return done.cascades


def add_blight(
    play: Play,
    id: str,
    *,
    cascades: bool = True,
    route: Sequence[str] = (),
    threatened: Collection[str] = (),
    cause: Cause | None = None,
) -> int:
    """Gives the Blight added. The suggested cascade avoids the `threatened` lands."""
    origin, added = id, 0
    cause = cause or presence_loss.likely_cause(play)
    while True:
        if vitality_stops(_at(play.state, id), 1):
            moving.add_tokens(play, id, "vitality", -1)
            play.say_in(id, msg("Vitality stops the Blight."))
            return added
        goes_on = _fall(play, id, cause, by_cascade=added > 0)
        if added and not oceans.is_ocean(id):
            text = msg("Blight cascades from {land}.", land=words.place(origin))
            play.happenings.append(Happening(land=id, action="cascade", text=text, blight=1))
        added += 1
        state = play.state
        beside = moving.destinations(state, id) if cascades and goes_on else []
        if _runs_out(play, added) or not beside:
            return added
        if added <= len(route):
            id = _along(beside, id, route[added - 1])
        else:
            answers = least_harm_first(state, beside, cause, threatened)
            question = msg("Cascade from {land} to", land=words.place(id))
            id = play.choose(f"{origin}/cascade/{added}", question, answers, id)


def _runs_out(play: Play, added: int) -> bool:
    """Must the cascade stop for lack of Blight?

    With none left, it stops if the game is over or if it would never end.
    """
    state = play.state
    if not blight.exhausted(state):
        return False
    endless = added >= len(state.lands) or all(land.blight for land in state.lands.values())
    return endless or (state.over and not isinstance(play, Lookahead))


def _along(beside: list[str], id: str, to: str) -> str:
    if to not in beside:
        raise Refused(
            "not_adjacent",
            msg("Blight cannot cascade to {to}: it does not border {land}.", to=to, land=id),
        )
    return to


def _label(place: str, done: Harm) -> Message:
    id = words.place(place)
    if done.cascades and done.losers:
        return msg("{land} (cascades again, costs Presence)", land=id)
    if done.cascades:
        return msg("{land} (cascades again)", land=id)
    return msg("{land} (costs Presence)", land=id) if done.losers else id


def least_harm_first(
    state: State, ids: Sequence[str], cause: Cause, threatened: Collection[str] = ()
) -> dict[str, Message]:
    """The lands as answers to where one Blight goes."""
    harms = {id: harm_if_added(state, id, cause) for id in ids}
    on_lands = Counter(seat for land in state.lands.values() for seat in land.presence)
    last = {it for it, n in on_lands.items() if n == 1 and owners.presence(state, it) == 1}
    open_lands = {to for to, it in state.lands.items() if not last or last.isdisjoint(it.presence)}

    def cost(to: str) -> tuple[object, ...]:
        if oceans.is_ocean(to):
            return (len(state.lands) + 1, to)
        land, done = state.lands[to], harms[to]
        ends_here = not done.cascades and last.isdisjoint(done.losers)
        return (
            0 if ends_here else _steps_to_clean_land(state, to, open_lands),
            done.cascades,
            not vitality_stops(land, 1),
            to in threatened,
            len(done.losers),
            bool(land.blight),
            len(land.invaders),
            to,
        )

    return {to: _label(to, harms[to]) for to in sorted(ids, key=cost)}


def _steps_to_clean_land(state: State, id: str, open_lands: set[str]) -> int:
    """Steps through `open_lands` to a land with no Blight, or the number of lands if none."""
    lands, sites = state.lands, state.geography
    ring, seen, steps = {id} & open_lands, {id}, 0
    while ring and all(lands[land].blight for land in ring):
        ring = ({other for land in ring for other in sites[land].adjacent} & open_lands) - seen
        seen |= ring
        steps += 1
    return steps if ring else len(lands)
