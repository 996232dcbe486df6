"""The Spirits' rules on Blight and destroyed Presence."""

from engine.message import msg, plural
from engine.spirit_island.effects import hooks
from engine.spirit_island.effects.hooks import Arrival, Fallen, Harm, LostPresence
from engine.spirit_island.effects.registry import Source
from engine.spirit_island.island import cascade, harm, moving
from engine.spirit_island.play import Play
from engine.spirit_island.spirits import elements, lasting, tracks, words


def _spare(done: Harm, source: Source) -> Harm:
    if source.seat not in done.losers:
        return done
    losers = tuple(seat for seat in done.losers if seat != source.seat)
    return done._replace(losers=losers, spared_by=(*done.spared_by, source.id))


@hooks.BLIGHT_HARMS.effect
def presence_outlasts_blight(done: Harm, fallen: Fallen, *, source: Source) -> Harm:
    land = fallen.state.lands[fallen.id]
    if land.blight > land.presence.count(source.seat):
        return done
    return Harm((), cascades=False, spared_by=(source.id,), harmless=True)


@hooks.BLIGHT_HARMS.effect
def dahan_shelter_presence(done: Harm, fallen: Fallen, *, source: Source) -> Harm:
    return _spare(done, source) if fallen.state.lands[fallen.id].count("dahan") else done


@hooks.BLIGHT_HARMS.effect
def spirits_blight_spares_presence(done: Harm, fallen: Fallen, *, source: Source) -> Harm:
    return _spare(done, source) if fallen.cause == "spirit" else done


@hooks.PRESENCE_SAVED.effect
def spirits_blight_spares_neighbour(_: Play, lost: LostPresence, *, source: Source) -> bool:
    """For Blight that reaches beyond its own land."""
    return lost.seat == source.seat and lost.by_blight and lost.cause == "spirit"


@hooks.PRESENCE_DESTROYED.effect
def disease_for_lost_presence(play: Play, lost: LostPresence, *, source: Source) -> None:
    if lost.seat == source.seat and lost.cause != "spirit":
        moving.add_tokens(play, lost.id, "disease", lost.n)
        whose = play.pad(source.id).whose
        play.say_in(lost.id, msg("+{n} Disease, for {whose} Presence.", n=lost.n, whose=whose))


@hooks.PRESENCE_ARRIVED.effect
def arriving_presence_burns(play: Play, at: Arrival, *, blight_from: int, source: Source) -> None:
    if at.seat != source.seat or at.land not in play.state.lands:
        return
    id, pad = at.land, play.pad(source.id)
    fire = tracks.gifts(pad).elements.count("fire")
    with harm.own_action(play, source.id):
        if fire and play.state.lands[id].invaders:
            play.say_in(
                id,
                plural(
                    fire,
                    "{whose} Presence deals {n} damage.",
                    "{whose} Presence deals {n} damage.",
                    whose=pad.whose,
                ),
            )
            harm.deal(play, id, fire)
        if fire >= blight_from:
            cascade.add_blight(play, id, cause="spirit")
        _push_beasts(play, id)
    if play.state.lands[id].count("dahan"):
        text = msg("{spirit} may Push any of the Dahan.", spirit=pad.name)
        play.say_in(id, text, "reminder", seats=(pad.seat,))


def _push_beasts(play: Play, id: str) -> None:
    answers = {to: words.place(to) for to in moving.destinations(play.state, id)}
    for n in range(play.state.lands[id].beasts if answers else 0):
        question = msg("Push a Beasts from {land} to", land=id)
        to = play.choose(f"{id}/beasts/{n}", question, answers, id)
        moving.move_tokens(play, id, to, "beasts", 1, "push")


def _pays(play: Play, source: Source, key: str, id: str, cost: int, *, box: bool) -> bool:
    """Ask whether the Spirit pays for a Fast Power that lasts the turn. The suggestion is no."""
    pad = play.pad(source.id)
    if pad.energy < cost or play.state.phase not in ("fast", "invader", "slow"):
        return False
    question = (
        plural(
            cost,
            "{spirit} pays {n} Energy to take the Blight in {land} from the box",
            "{spirit} pays {n} Energy to take the Blight in {land} from the box",
            spirit=pad.name,
            land=id,
        )
        if box
        else plural(
            cost,
            "{spirit} pays {n} Energy to save the Presence in {land}",
            "{spirit} pays {n} Energy to save the Presence in {land}",
            spirit=pad.name,
            land=id,
        )
    )
    if play.choose(f"{id}/{key}", question, {"no": msg("No"), "yes": msg("Yes")}, id) == "no":
        return False
    lasting.put(play, pad, pad.but(energy=pad.energy - cost))
    text = (
        plural(
            cost,
            "{spirit} pays {n} Energy: +1 Blight, from the box.",
            "{spirit} pays {n} Energy: +1 Blight, from the box.",
            spirit=pad.name,
        )
        if box
        else plural(
            cost,
            "{spirit} pays {n} Energy: no Presence is lost.",
            "{spirit} pays {n} Energy: no Presence is lost.",
            spirit=pad.name,
        )
    )
    play.say_in(id, text, seats=(pad.seat,))
    return True


def _levels(play: Play, source: Source, innate: int) -> int:
    pad = play.pad(source.id)
    return len(elements.levels_met(pad.panel.innates[innate], elements.held(pad)))


@hooks.BLIGHT_LEAVES_CARD.effect
def pay_for_blight_from_box(
    play: Play, id: str | None, *, innate: int, costs: tuple[int, ...], source: Source
) -> bool:
    """`costs` is by the levels that the Innate Power meets."""
    land = play.state.lands.get(id or "")
    if not (id and land and source.seat in land.presence):
        return False
    met = _levels(play, source, innate)
    return met > 0 and _pays(play, source, f"box/{land.blight}", id, costs[met - 1], box=True)


@hooks.PRESENCE_SAVED.effect
def pay_to_save_presence(
    play: Play, lost: LostPresence, *, innate: int, level: int, source: Source
) -> bool:
    if lost.cause != "card" or lost.by_blight or _levels(play, source, innate) < level:
        return False
    key = f"save/{lost.seat}/{play.pad(source.id).energy}"
    return _pays(play, source, key, lost.id, lost.n, box=False)
