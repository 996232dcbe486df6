"""The Spirits' special rules on pieces that move, and on what follows a move."""

from collections.abc import Iterable

from engine.message import Message, msg, plural, verbatim
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.effects.hooks import Arrival, Moved
from engine.spirit_island.effects.registry import Source
from engine.spirit_island.island import harm, matching, moving, presence_loss
from engine.spirit_island.model.boards import is_ocean
from engine.spirit_island.model.land import Piece, named
from engine.spirit_island.model.state import State
from engine.spirit_island.model.strength import Kind
from engine.spirit_island.play import Play
from engine.spirit_island.spirits import lasting, presence, reach, words

PRINTED_HEALTH = {"explorer": 1, "town": 2, "city": 3}
NONE = {"none": msg("None")}


@hooks.OCEANS_IN_PLAY.effect
def oceans_on_own_boards(
    found: tuple[str, ...], state: State, *, source: Source
) -> tuple[str, ...]:
    boards = {id[0] for id in reach.places(state, state.pads[source.id])}
    return tuple(f"{board}0" for board in sorted(boards))


@hooks.DROWNED.effect
def drowned_give_energy(
    play: Play, drowned: tuple[str, tuple[Kind, ...]], *, source: Source
) -> None:
    _count_drowned(play, source.id, drowned[1])


@hooks.DESTROYED.effect
def powers_drown(
    play: Play, destroyed: tuple[str, tuple[Kind, ...]], *, powers: tuple[str, ...], source: Source
) -> None:
    if play.by_spirit == source.id and play.by_power in powers:
        _count_drowned(play, source.id, destroyed[1])


def _count_drowned(play: Play, spirit: str, kinds: Iterable[Kind]) -> None:
    """Trade the Drowned Invaders for Energy at once, as waiting gains nothing."""
    pad = play.pad(spirit)
    if not (health := sum(PRINTED_HEALTH.get(kind, 0) for kind in kinds)):
        return
    energy, left = divmod(pad.tally + health, play.state.players)
    lasting.put(play, pad, pad.but(energy=pad.energy + energy, tally=left))
    text = msg(
        "{spirit} Drowns {health} Health: +{energy} Energy, {left} Health left over.",
        spirit=pad.name,
        health=health,
        energy=energy,
        left=left,
    )
    play.say(text, seats=(pad.seat,))


@hooks.OPENS_WAYS.effect
def opens_ways(seat: str | None, _: None, *, source: Source) -> str | None:
    return source.seat


@hooks.DESTROYED.effect
def destroying_costs_presence(
    play: Play, _: tuple[str, tuple[Kind, ...]], *, source: Source
) -> None:
    _pay_for_the_dead(play, source)


@hooks.DROWNED.effect
def drowning_costs_presence(play: Play, _: tuple[str, tuple[Kind, ...]], *, source: Source) -> None:
    _pay_for_the_dead(play, source)


def _pay_for_the_dead(play: Play, source: Source) -> None:
    """An action that destroys costs 1 Presence and 1 Energy, or 2 Presence with no Energy."""
    if play.by_spirit != source.id or not harm.first_time(play, "responsibilities"):
        return
    whose, seats = play.pad(source.id).whose, (source.seat,)
    question = msg("{whose} action has destroyed a piece, and costs 1 Presence in", whose=whose)
    if not _give_up_presence(play, source, "dead", question, msg("None: it has paid already")):
        return
    pad = play.pad(source.id)
    if pad.energy:
        lasting.put(play, pad, pad.but(energy=pad.energy - 1))
        play.say(msg("{spirit} loses 1 Energy for the dead.", spirit=pad.name), seats=seats)
    else:
        question = msg("With no Energy to lose, it costs another Presence in")
        _give_up_presence(play, source, "dead/again", question)


def _give_up_presence(
    play: Play, source: Source, key: str, question: Message, excuse: Message | None = None
) -> bool:
    """Destroy one Presence anywhere.

    False if the table picks the answer `excuse` instead. The suggestion spares the ends of an
    opened way first, and then Sacred Sites.
    """
    lands, ends = play.state.lands, play.state.way or ()
    count = {id: n for id, land in lands.items() if (n := land.presence.count(source.seat))}
    if not count:
        return True
    best = sorted(count, key=lambda id: (count[id] == 1 and id in ends, count[id] == 2, -count[id]))
    answers = {id: verbatim(id) for id in best} | ({"none": excuse} if excuse else {})
    if (chosen := play.choose(f"{source.id}/{key}", question, answers)) in count:
        presence_loss.destroy(play, chosen, [source.seat], "spirit")
    return chosen in count


@hooks.BLIGHT_REMOVED.effect
def removing_blight_costs_presence(play: Play, _: str, *, but: str, source: Source) -> None:
    """`but` names the one Power that removes Blight at no cost."""
    if play.by_spirit == source.id and play.by_power != but:
        question = msg(
            "Removing Blight costs {spirit} 1 Presence in", spirit=play.pad(source.id).name
        )
        _give_up_presence(play, source, "cleaning", question, msg("None: not for this one"))


@hooks.MOVED.effect
def presence_follows(play: Play, moved: Moved, *, piece: str, source: Source) -> None:
    """One Presence may go with each such piece."""
    _offer_to_follow(play, moved, source, moved.what.count(piece))


@hooks.MOVED.effect
def presence_follows_last_dahan(play: Play, moved: Moved, *, source: Source) -> None:
    land = play.state.lands.get(moved.source)
    if land and "dahan" in moved.what and not land.count("dahan"):
        _offer_to_follow(play, moved, source, len(land.presence))


def _offer_to_follow(play: Play, moved: Moved, source: Source, most: int) -> None:
    if is_ocean(moved.source) or is_ocean(moved.to):
        return
    most = min(most, play.state.lands[moved.source].presence.count(source.seat))
    answers = {"0": msg("It stays")} | {
        str(n): plural(n, "{n} Presence follows", "{n} Presence follow") for n in range(1, most + 1)
    }
    question = msg(
        "{whose} Presence may follow from {land} to {to}",
        whose=play.pad(source.id).whose,
        land=moved.source,
        to=moved.to,
    )
    key = f"{moved.source}/{moved.to}/{source.id}/follows"
    if n := int(play.choose(key, question, answers, moved.source)):
        presence.move(play, source.seat, moved.source, moved.to, n)


@hooks.MOVE_DISTANCE.effect
def moves_further(
    steps: int, moved: tuple[str | None, str], *, piece: str, lands: int, source: Source
) -> int:
    return lands if moved == (source.id, piece) else steps


@hooks.PRESENCE_ARRIVED.effect
def new_sacred_site_pushes_dahan(play: Play, arrival: Arrival, *, source: Source) -> None:
    id, land = arrival.land, play.state.lands.get(arrival.land)
    if arrival.seat != source.seat or not land:
        return
    there = land.presence.count(source.seat)
    if not there - arrival.n < 2 <= there:
        return
    lands = _for_dahan(play.state, id, source.seat)
    for n, dahan in enumerate(land.of("dahan") if lands else (), 1):
        question = msg("The new Sacred Site in {land} Pushes Dahan {n} to", land=id, n=n)
        to = play.choose(f"{id}/forbidden/{n}", question, lands, id)
        moving.move(play, id, to, [dahan], "push")


def _for_dahan(state: State, id: str, seat: str) -> dict[str, Message]:
    """Where Dahan can be Pushed, as answers: the lands where no Ravage awaits them come first."""
    ravaged = {
        it for card in state.invaders.ravage for it in matching.of_card(state, card, "ravage")
    }

    def danger(to: str) -> tuple[bool, bool, bool]:
        land = state.lands.get(to)
        if not land:
            return True, True, True
        return False, to in ravaged and bool(land.invaders), land.presence.count(seat) > 1

    return {to: words.place(to) for to in sorted(moving.destinations(state, id), key=danger)}


@hooks.MOVE_FORBIDDEN.effect
def events_keep_dahan_from_sacred_sites(
    why: Message | None, asked: tuple[State, Moved], *, source: Source
) -> Message | None:
    state, moved = asked
    pad = state.pads[source.id]
    if (
        state.step == "event"
        and "dahan" in moved.what
        and moved.to in reach.sacred_sites(state, pad)
    ):
        return msg("A Dahan Event moves no Dahan to {whose} Sacred Sites.", whose=pad.whose)
    return why


@hooks.PRESENCE_ARRIVED.effect
def growth_pushes(
    play: Play, arrival: Arrival, *, pieces: tuple[Kind, ...], source: Source
) -> None:
    land = play.state.lands.get(arrival.land)
    if land and arrival.seat == source.seat and arrival.growth and not arrival.source:
        there = [found[0] for kind in pieces if (found := land.of(kind))]
        _offer_push(play, source, arrival.land, there)


@hooks.STRIFE_ADDED.effect
def strife_pushes(
    play: Play, added: tuple[str, Piece], *, pieces: tuple[Kind, ...], source: Source
) -> None:
    id, piece = added
    if play.by_spirit == source.id and piece.kind in pieces:
        _offer_push(play, source, id, [piece])


def _offer_push(play: Play, source: Source, id: str, pieces: list[Piece]) -> None:
    pushes = {
        f"{piece.kind}>{to}": (piece, to)
        for piece in pieces
        for to in moving.destinations(play.state, id)
    }
    answers = NONE | {
        key: msg("{piece} to {to}", piece=named([piece.kind]), to=words.place(to))
        for key, (piece, to) in pushes.items()
    }
    question = msg("{spirit} may Push from {land}", spirit=play.pad(source.id).name, land=id)
    if push := pushes.get(play.choose(f"{id}/{source.id}/push", question, answers, id)):
        moving.move(play, id, push[1], [push[0]], "push")


@hooks.DEFEND_ADDED.effect
def defend_gathers_dahan(play: Play, id: str, *, source: Source) -> None:
    if play.by_spirit != source.id:
        return
    state = play.state
    lands = [it for it in state.neighbours(id) if state.lands[it].count("dahan")]
    question = msg(
        "{spirit} may Gather 1 Dahan into {land} from", spirit=play.pad(source.id).name, land=id
    )
    chosen = play.choose(f"{id}/watchers", question, NONE | {it: verbatim(it) for it in lands}, id)
    if chosen in lands:
        moving.move(play, chosen, id, state.lands[chosen].of("dahan")[-1:], "gather")


@hooks.STRIFE_ADDED.effect
def pay_for_more_strife(play: Play, added: tuple[str, Piece], *, source: Source) -> None:
    """1 Energy adds 1 Strife within Range 1."""
    state, pad, id = play.state, play.pad(source.id), added[0]
    if play.by_spirit != source.id or not pad.energy:
        return
    near = [id, *state.neighbours(id)]
    found = {f"{it}/{piece.kind}": (it, piece) for it in near for piece in _for_strife(state, it)}
    answers = NONE | {
        key: msg("{piece} in {land}", piece=named([piece.kind]), land=it)
        for key, (it, piece) in found.items()
    }
    question = msg("{spirit} may pay 1 Energy for 1 more Strife on", spirit=pad.name)
    if chosen := found.get(play.choose(f"{id}/discord", question, answers, id)):
        lasting.put(play, pad, pad.but(energy=pad.energy - 1))
        play.say(msg("{spirit} pays 1 Energy.", spirit=pad.name), seats=(pad.seat,))
        _add_strife(play, *chosen)


@hooks.PRESENCE_ARRIVED.effect
def incarna_adds_strife(play: Play, arrival: Arrival, *, source: Source) -> None:
    if not (arrival.incarna and arrival.seat == source.seat):
        return
    id = arrival.land
    if found := {str(piece.kind): piece for piece in _for_strife(play.state, id)}:
        question = msg(
            "{whose} Incarna adds 1 Strife in {land} to", whose=play.pad(source.id).whose, land=id
        )
        answers = {key: named([piece.kind]) for key, piece in found.items()}
        piece = _add_strife(play, id, found[play.choose(f"{id}/tumult", question, answers, id)])
        sources.in_force(play.state).run(hooks.STRIFE_ADDED, play, (id, piece))


def _for_strife(state: State, id: str) -> list[Piece]:
    """Of each kind of Invader, the one with the least Strife. The biggest without any is first."""
    found: dict[Kind, Piece] = {}
    for piece in sorted(state.lands[id].invaders, key=lambda it: it.strife):
        found.setdefault(piece.kind, piece)
    return list(found.values())


def _add_strife(play: Play, id: str, piece: Piece) -> Piece:
    now = piece._replace(strife=piece.strife + 1)
    play.put_land(id, play.state.lands[id].swap([piece], [now]))
    text = plural(
        now.strife,
        "{pieces} now has {n} Strife.",
        "{pieces} now has {n} Strife.",
        pieces=named([now.kind]),
    )
    play.say_in(id, text)
    return now
