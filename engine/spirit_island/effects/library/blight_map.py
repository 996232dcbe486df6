"""What the Blight cards do on a tracked island. Each choice suggests the least harm."""

from collections.abc import Callable, Iterator
from typing import Literal

from engine.message import Message, joined, msg, plural, verbatim
from engine.spirit_island import owners
from engine.spirit_island.effects import hooks
from engine.spirit_island.effects.hooks import Fallen, Harm, Place
from engine.spirit_island.island import (
    build,
    cascade,
    conditions,
    harm,
    matching,
    oceans,
    placing,
    presence_loss,
)
from engine.spirit_island.model.land import Piece, Token, named, tokens_named
from engine.spirit_island.model.spirits import Deed, powers
from engine.spirit_island.model.state import State
from engine.spirit_island.model.strength import Kind
from engine.spirit_island.play import Play
from engine.spirit_island.spirits import lasting, tasks, words

Held = tuple[str, str]  # a seat, and a land or Ocean with its Presence
TOKENS: dict[str, Token] = {"wilds": "wilds", "badlands": "badlands", "beasts": "beasts"}
INSTEAD = "instead"


def _boards(state: State) -> Iterator[tuple[str, list[str]]]:
    return ((lands[0][0], lands) for lands in matching.by_board(state.lands))


def _fitting(state: State, lands: list[str], where: str) -> list[str]:
    return [id for id in lands if conditions.holds(where, Place(state.lands[id], state, id))]


def _land(play: Play, key: str, board: str, what: Message, lands: list[str]) -> str:
    question = msg("Board {board}: {what}", board=board, what=what)
    return play.choose(f"card/{board}/{key}", question, {id: verbatim(id) for id in lands})


def _safest(state: State, lands: list[str]) -> list[str]:
    return list(matching.least_harm_first(state, lands))


def _add(play: Play, id: str, kinds: tuple[Kind, ...]) -> None:
    play.put_land(id, play.state.lands[id].swap(new=map(Piece, kinds)))
    play.say_in(id, msg("+{pieces}.", pieces=named(kinds)))


def _held(state: State, fits: Callable[[str, str], object]) -> list[Held]:
    """One entry for each Presence on the island."""
    found = [(seat, id) for id, land in state.lands.items() for seat in land.presence]
    found += [(pad.seat, id) for pad in state.pads.values() for id in pad.offshore]
    return [it for it in found if fits(*it)]


def _of_seat(state: State, seat: str) -> list[Held]:
    return _held(state, lambda owner, _: owner == seat)


def _spare_first(state: State, held: list[Held]) -> dict[str, Message]:
    """Presence as answers to a choice, the easiest to spare first.

    The Spirit with the most Presence goes first, keeping its Sacred Sites and its lands with
    Invaders.
    """
    has = {seat: owners.presence(state, seat) for seat, _ in held}

    def cost(it: Held) -> tuple[object, ...]:
        there, land = held.count(it), state.lands.get(it[1])
        return -has[it[0]], there == 2, -there, len(land.invaders) if land else 0, it

    return {
        f"{seat} {id}": joined([owners.name(state, seat), words.place(id)], ", ")
        if len(has) > 1
        else words.place(id)
        for seat, id in sorted(set(held), key=cost)
    }


def _destroy(
    play: Play, answer: str, cause: hooks.Cause = "card", *, by_blight: bool = False
) -> None:
    seat, id = answer.split()
    if oceans.is_ocean(id):
        oceans.destroy_presence(play, seat, id)
    else:
        presence_loss.destroy(play, id, [seat], cause, by_blight=by_blight)


def _off_map(play: Play, seat: str) -> None:
    if owners.pad_at(play.state, seat) and not owners.has_presence(play.state, seat):
        return
    name = owners.name(play.state, seat)
    text = msg("The map shows no Presence of {name}: follow the Blight card by hand.", name=name)
    play.say(text, "reminder", seats=(seat,))


def _loses_one(play: Play, seat: str, key: str = "", instead: Message | None = None) -> bool:
    """False if the Spirit takes the other answer, which is suggested to save its last Presence."""
    state = play.state
    answers = _spare_first(state, _of_seat(state, seat))
    if not answers:
        _off_map(play, seat)
        return True
    if instead:
        last = owners.presence(state, seat) == 1
        answers = {INSTEAD: instead} | answers if last else answers | {INSTEAD: instead}
    question = msg("{name} loses a Presence in", name=owners.name(state, seat))
    answer = play.choose(f"card/{seat}/{key}", question, answers)
    if answer != INSTEAD:
        _destroy(play, answer)
    return answer != INSTEAD


def _each_loses(play: Play, n: int, having: int) -> None:
    for seat in owners.everyone(play.state):
        held = len(_of_seat(play.state, seat))
        if 0 < held < having:
            continue
        for time in range(min(n, held + 1)):
            _loses_one(play, seat, str(time))


def _board_loses(play: Play, *, blighted: bool) -> None:
    for board, _ in _boards(play.state):
        state = play.state
        held = [it for it in _held(state, lambda *_: True) if it[1][0] == board]
        if blighted:
            places = state.lands | state.oceans
            held = [it for it in held if it[1] in places and places[it[1]].blight]
        if held:
            question = msg("Board {board} loses a Presence in", board=board)
            answers = _spare_first(state, held)
            _destroy(play, play.choose(f"card/{board}/presence", question, answers))
    for seat in owners.everyone(play.state):
        if seat not in play.state.last_presence and not owners.has_presence(play.state, seat):
            _off_map(play, seat)


def _beside_blight(state: State, lands: list[str]) -> dict[str, Message]:
    fit = [
        id
        for id in lands
        if any(state.lands[it].blight for it in state.neighbours(id))
        or any(oceans.contents(state, it).blight for it in oceans.beside(state, id))
    ]
    return cascade.least_harm_first(state, fit, "card") if fit else {}


def _blight(play: Play, id: str, key: str) -> None:
    """The key keeps apart two cascades from one land."""
    scope = play.scope
    play.scope = f"{scope}/card/{key}"
    try:
        cascade.add_blight(play, id, cause="card")
    finally:
        play.scope = scope


@hooks.BLIGHT_CARD_ACTS.effect
def spirits_lose_presence(play: Play, _: None, *, n: int = 1, having: int = 0) -> None:
    _each_loses(play, n, having)


@hooks.BLIGHT_CARD_ACTS.effect
def spirits_lose_energy(play: Play, _: None) -> None:
    for seat in owners.everyone(play.state):
        pad = owners.pad_at(play.state, seat)
        if pad and pad.energy:
            _pay(play, seat, 1)
        elif not pad:
            text = msg("{name} loses 1 Energy.", name=owners.name(play.state, seat))
            play.say(text, "reminder", seats=(seat,))


def _pay(play: Play, seat: str, n: int) -> None:
    if pad := owners.pad_at(play.state, seat):
        lasting.put(play, pad, pad.but(energy=pad.energy - n))
        text = plural(
            n,
            "{name} loses {n} Energy, and has {left}.",
            "{name} loses {n} Energy, and has {left}.",
            name=pad.name,
            left=pad.energy - n,
        )
        play.say(text, seats=(seat,))


@hooks.BLIGHT_CARD_ACTS.effect
def spirits_add_presence(play: Play, _: None, *, optional: bool = False) -> None:
    """Each pad gets a task, because only its player knows which track the Presence leaves."""
    for pad in play.state.pads.values():
        lasting.put(play, pad, tasks.begin(pad, Deed(do="presence", range=0)))
    text = (
        msg("Each Spirit takes a Presence from a track, for one of its lands or for the supply.")
        if optional
        else msg("Each Spirit adds a Presence to one of its lands.")
    )
    play.say(text, "reminder", seats=tuple(owners.everyone(play.state)))
    if play.slot:
        play.by_hand(None, msg("the Blight card's Presence"), text)


@hooks.BLIGHT_CARD_ACTS.effect
def spirits_choose_token(play: Play, _: None) -> None:
    for seat in owners.everyone(play.state):
        _token(play, seat)


def _token(play: Play, seat: str) -> Token:
    """The seat's token, which is chosen once: at the flip, or on first need after a correction."""
    chosen = play.state.blight.tokens
    if seat not in chosen:
        name = owners.name(play.state, seat)
        question = msg("Each Presence that {name} gives up becomes", name=name)
        answers = {key: tokens_named(it, 1) for key, it in TOKENS.items()}
        token = TOKENS[play.choose(f"card/{seat}/token", question, answers)]
        play.set_blight(tokens=chosen | {seat: token})
    return play.state.blight.tokens[seat]


@hooks.BLIGHT_CARD_ACTS.effect
def boards_lose_presence(play: Play, _: None) -> None:
    _board_loses(play, blighted=False)


@hooks.BLIGHT_CARD_ACTS.effect
def boards_lose_town(play: Play, _: None) -> None:
    for board, lands in _boards(play.state):
        state = play.state
        if fit := _safest(state, _fitting(state, lands, "town"))[::-1]:
            id = _land(play, "town", board, msg("remove a Town from"), fit)
            play.put_land(id, state.lands[id].swap(state.lands[id].of("town")[-1:]))
            play.say_in(id, msg("{pieces} removed.", pieces=named(["town"])))


@hooks.BLIGHT_CARD_ACTS.effect
def boards_lose_beasts(play: Play, _: None) -> None:
    for board, lands in _boards(play.state):
        state = play.state
        fit = sorted(_fitting(state, lands, "beasts"), key=lambda id: not harm.sheltered(play, id))
        if fit:
            _destroy_beasts(play, _land(play, "beasts", board, msg("destroy a Beasts in"), fit), 1)


def _destroy_beasts(play: Play, id: str, n: int) -> None:
    if harm.sheltered(play, id):
        play.say_in(id, msg("No piece can be harmed here."))
        return
    play.set_land(id, beasts=play.state.lands[id].beasts - n)
    play.say_in(id, msg("{tokens} destroyed.", tokens=tokens_named("beasts", n)))


@hooks.BLIGHT_CARD_ACTS.effect
def boards_gain_blight(play: Play, _: None, *, where: str) -> None:
    for board, lands in _boards(play.state):
        if fit := _fitting(play.state, lands, where):
            answers = cascade.least_harm_first(play.state, fit, "card")
            question = msg("Board {board}: 1 Blight in", board=board)
            _blight(play, play.choose(f"card/{board}/blight", question, answers), board)


@hooks.BLIGHT_CARD_ACTS.effect
def players_add_blight(play: Play, _: None) -> None:
    for seat in owners.everyone(play.state):
        if answers := _beside_blight(play.state, list(play.state.lands)):
            question = msg("{name} adds 1 Blight in", name=owners.name(play.state, seat))
            _blight(play, play.choose(f"card/{seat}/blight", question, answers), seat)


@hooks.BLIGHT_CARD_ACTS.effect
def boards_gain_pieces(
    play: Play,
    _: None,
    *,
    pieces: tuple[Kind, ...],
    where: str,
    fewest: Literal["buildings"] | None = None,
) -> None:
    for board, lands in _boards(play.state):
        state = play.state
        fit = _safest(state, _fitting(state, lands, where))
        if fewest and fit:
            least = min(state.lands[id].buildings for id in fit)
            fit = [id for id in fit if state.lands[id].buildings == least]
        if fit:
            what = msg("{pieces} in", pieces=named(pieces))
            _add(play, _land(play, pieces[0], board, what, fit), pieces)


@hooks.BLIGHT_CARD_ACTS.effect
def boards_upgrade(play: Play, _: None, *, lands: int) -> None:
    for board, left in _boards(play.state):
        for time in range(lands):
            state = play.state
            ways = {
                f"{id} {kind}": (id, kind)
                for kind in placing.UPGRADES
                for id in _safest(state, left)
                if state.lands[id].count(kind)
            }
            if not ways:
                break
            answers = {
                key: msg("{land}: {text}", land=id, text=named([kind]))
                for key, (id, kind) in ways.items()
            }
            question = msg(
                "Board {board}: upgrade {n} of {all}", board=board, n=time + 1, all=lands
            )
            id, kind = ways[play.choose(f"card/{board}/{time}", question, answers)]
            left.remove(id)
            placing.upgrade(play, id, kind)


@hooks.BLIGHT_CARD_ACTS.effect
def boards_build(play: Play, _: None, *, lands: int) -> None:
    for board, left in _boards(play.state):
        for time in range(min(lands, len(left))):
            now = play.state.lands
            builds_city = {id: now[id].count("town") > now[id].count("city") for id in left}
            fit = sorted(_safest(play.state, left), key=builds_city.__getitem__)
            what = msg("Build {n} of {all} in", n=time + 1, all=lands)
            id = _land(play, str(time), board, what, fit)
            left.remove(id)
            build.build_land(play, id)


@hooks.BLIGHTED_ISLAND.effect
def spirits_lose_presence_each_turn(play: Play, _: None, *, having: int = 0) -> None:
    _each_loses(play, 1, having)


@hooks.BLIGHTED_ISLAND.effect
def spirits_may_discard(play: Play, _: None) -> None:
    text = msg("A Spirit that lost a Presence to the card may discard a Power Card for 1 Energy.")
    play.say(text, "reminder")


@hooks.BLIGHTED_ISLAND.effect
def spirits_forget_or_lose_presence(play: Play, _: None) -> None:
    for seat in owners.everyone(play.state):
        if not _loses_one(play, seat, instead=msg("Forget a Power instead")):
            text = msg("{name} forgets a Power.", name=owners.name(play.state, seat))
            play.say(text, "reminder", seats=(seat,))


@hooks.BLIGHTED_ISLAND.effect
def busy_spirits_lose_presence(play: Play, _: None, *, cards: int, cost: int) -> None:
    for seat in owners.everyone(play.state):
        if pad := owners.pad_at(play.state, seat):
            due = len(pad.played) >= cards or any(powers()[it].cost >= cost for it in pad.played)
        else:
            question = msg(
                "Has {name} {cards} cards in play, or one that costs {cost} or more?",
                name=owners.name(play.state, seat),
                cards=cards,
                cost=cost,
            )
            answers = {"no": msg("No"), "yes": msg("Yes")}
            due = play.choose(f"card/{seat}/due", question, answers) == "yes"
        if due:
            _loses_one(play, seat)


@hooks.BLIGHTED_ISLAND.effect
def presence_becomes_token(play: Play, _: None) -> None:
    """The Presence is replaced, so no rule on destroyed Presence applies."""
    for seat in owners.everyone(play.state):
        state = play.state
        held = [it for it in _of_seat(state, seat) if it[1] in state.lands]
        if not held:
            _off_map(play, seat)
            continue
        token, name = _token(play, seat), owners.name(state, seat)
        question = msg("{name} replaces a Presence in", name=name)
        id = play.choose(f"card/{seat}", question, _spare_first(state, held)).split()[1]
        play.set_land(id, **{token: getattr(state.lands[id], token) + 1})
        text = msg("1 Presence of {name} becomes {token}.", name=name, token=tokens_named(token, 1))
        play.say_in(id, text, "reminder", seats=(seat,))
        presence_loss.take_off(play, id, seat, 1)


@hooks.BLIGHTED_ISLAND.effect
def blighted_lands_lose_presence(play: Play, _: None) -> None:
    _board_loses(play, blighted=True)


@hooks.BLIGHTED_ISLAND.effect
def blight_spreads_unless_paid(play: Play, _: None, *, energy: int) -> None:
    for board, lands in _boards(play.state):
        state = play.state
        answers = _beside_blight(state, lands)
        if not answers:
            continue
        on_pads = sum(pad.energy for pad in state.pads.values())
        if on_pads >= energy or len(state.pads) < state.players:
            answers[INSTEAD] = plural(energy, "Pay {n} Energy instead", "Pay {n} Energy instead")
        held = [it for it in _held(state, lambda *_: True) if it[1][0] == board]
        spare = {
            key: msg("Lose a Presence instead: {where}", where=where)
            for key, where in _spare_first(state, held).items()
        }
        question = msg("Board {board}: 1 Blight in", board=board)
        answer = play.choose(f"card/{board}/blight", question, answers | spare)
        if answer in spare:
            _destroy(play, answer)
        elif answer == INSTEAD:
            _pay_together(play, board, energy)
        else:
            _blight(play, answer, board)


def _pay_together(play: Play, board: str, energy: int) -> None:
    """The table says who pays each Energy. The Spirit with the most is suggested."""
    left = {pad.seat: pad.energy for pad in play.state.pads.values()}
    paid = dict.fromkeys(owners.everyone(play.state), 0)
    for time in range(energy):
        able = sorted((it for it in paid if left.get(it, 1)), key=lambda it: -left.get(it, 0))
        question = msg("Board {board}: Energy {n} is paid by", board=board, n=time + 1)
        answers = {it: owners.name(play.state, it) for it in able}
        seat = play.choose(f"card/{board}/pay/{time}", question, answers)
        paid[seat] += 1
        if seat in left:
            left[seat] -= 1
    for seat, n in paid.items():
        if n and seat in left:
            _pay(play, seat, n)
        elif n:
            text = plural(
                n,
                "{name} pays {n} Energy.",
                "{name} pays {n} Energy.",
                name=owners.name(play.state, seat),
            )
            play.say(text, "reminder", seats=(seat,))


@hooks.BLIGHT_HARMS.effect
def blight_destroys_all_presence(done: Harm, fallen: Fallen) -> Harm:
    return done._replace(losers=fallen.state.lands[fallen.id].presence)


@hooks.BLIGHT_FELL.effect
def blight_harms_beasts_and_neighbour(play: Play, fallen: Fallen) -> None:
    state, id = play.state, fallen.id
    if beasts := state.lands[id].beasts:
        _destroy_beasts(play, id, beasts)
    beside = state.neighbours(id) + oceans.beside(state, id)
    held = _held(state, lambda _, land: land in beside)
    if held and not fallen.harmless:
        question = msg("The Blight in {land} also destroys a Presence in", land=id)
        key = f"{id}/beside/{state.lands[id].blight}"
        answer = play.choose(key, question, _spare_first(state, held), id)
        _destroy(play, answer, fallen.cause, by_blight=True)
