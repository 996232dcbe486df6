"""Doing a Power on the map: what leaves no choice at once, and the rest as the player enters it."""

from collections.abc import Callable, Sequence

from engine.game import Refused
from engine.message import msg, plural, verbatim
from engine.model import Frozen
from engine.spirit_island import fear, owners
from engine.spirit_island.commands import island, moves
from engine.spirit_island.commands.spirits import AnswerPower
from engine.spirit_island.island import pieces
from engine.spirit_island.model.acts import FOR_A_SPIRIT, WITHOUT_A_LAND, Act, Resolving
from engine.spirit_island.model.pad import Altered, Pad
from engine.spirit_island.model.spirits import Deed
from engine.spirit_island.play import Play
from engine.spirit_island.spirits import acting, counting, lasting, tasks
from engine.spirit_island.spirits.counting import Use

Run = Callable[[Play, Frozen], None]
BY_HAND = Act(do="hand")
UNLISTED = ("hand", "either", "alters", "again")  # these enter nothing themselves


def begin(play: Play, spirit: str, it: Resolving) -> None:
    """Start a Power, whose acts `go_on` then does.

    In an Ocean, acts on a land are left to the player.
    """
    if it.land not in play.state.lands:
        acts = [act for act in it.then if act.do in WITHOUT_A_LAND and not act.ways]
        it = it.but(then=(*acts, *[BY_HAND] * (len(acts) < len(it.then))))
    _abandon(play, spirit)
    _put(play, spirit, it)


def answer(play: Play, command: AnswerPower) -> None:
    pad = play.pad(command.spirit)
    it = pad.turn.resolving
    if it is None or it.power != command.power or command.left not in (None, len(it.then)):
        raise Refused("not_waiting", msg("That part of the Power is done already."))
    if command.way is None:
        name = pad.power_name(it.power)
        play.say(msg("{spirit} is done with that part of {power}.", spirit=pad.name, power=name))
        _put(play, pad.spirit, it.but(now=()))
        return
    way = acting.open_ways(Use(play.state, pad, it), it.now[0]).get(command.way)
    if way is None:
        raise Refused("no_choice", msg("That is not one of the choices."))
    play.say(msg("{spirit} chooses for {power}.", spirit=pad.name, power=pad.power_name(it.power)))
    _put(play, pad.spirit, it.but(now=(), then=(*way, *it.then)))


def go_on(play: Play, command: Frozen, run: Run) -> None:
    """Count a command off a Power that waits for it, and do what then needs no choice."""
    by = play.by_spirit or getattr(command, "spirit", None)
    for spirit in [id for id, pad in play.state.pads.items() if pad.turn.resolving]:
        use = _use(play, spirit)
        if use and use.it.phase != play.state.phase:
            _abandon(play, spirit)
        elif use and by in (None, spirit):
            _count_off(play, spirit, command)
            while use := _use(play, spirit):
                if not _step(play, use, run):
                    break


def _use(play: Play, spirit: str) -> Use | None:
    pad = play.pad(spirit)
    return Use(play.state, pad, pad.turn.resolving) if pad.turn.resolving else None


def _put(play: Play, spirit: str, it: Resolving | None) -> None:
    play.put_pad(play.pad(spirit).this_turn(resolving=it))


def _abandon(play: Play, spirit: str) -> None:
    pad = play.pad(spirit)
    if it := pad.turn.resolving:
        if it.then:
            text = msg("The rest of {power} was not entered.", power=pad.power_name(it.power))
            play.say(text, "reminder", seats=(pad.seat,))
        _put(play, spirit, None)


def _count_off(play: Play, spirit: str, command: Frozen, *, least: int = 0) -> None:
    """Subtract what the command did from the act that waits for it.

    The Power's own command counts as at least `least`, so that its act is never asked for twice.
    """
    use = _use(play, spirit)
    for at, act in enumerate(use.it.now if use else ()):
        if use and (done := acting.done_by(use, act, command) or least):
            it, left = use.it, act.but(n=max(0, act.n - done))
            pushed = [command.to] if isinstance(command, island.MovePiece) else []
            it = it.but(
                now=(*it.now[:at], left, *it.now[at + 1 :]),
                harmed=it.harmed or isinstance(command, island.Damage | moves.Destroyed),
                pushed_to=(*it.pushed_to, *pushed * (act.do == "push")),
            )
            _put(play, spirit, it)
            return


def _step(play: Play, use: Use, run: Run) -> bool:
    """Do the next thing. False if that is for the player to choose."""
    spirit, it = use.pad.spirit, use.it
    now = tuple(act for act in it.now if acting.can_act(use, act))
    if not now:
        _put(play, spirit, _next_acts(use) if it.then else None)
        return True
    act, it = now[0], it.but(now=now)
    _put(play, spirit, it)
    if act.do == "either":
        ways = list(acting.open_ways(use, act).values())
        if len(ways) == 1:
            _put(play, spirit, it.but(now=(), then=(*ways[0], *it.then)))
        return len(ways) == 1
    if act.do == "hand" and use.id in use.state.lands:
        return False
    if act.do in _AT_ONCE or act.do in FOR_A_SPIRIT:
        _put(play, spirit, it.but(now=now[1:]))
        _AT_ONCE.get(act.do, _for_target)(play, use, act)
        return True
    if command := acting.without_choice(use, act):
        run(play, command)
        _count_off(play, spirit, command, least=act.n)
    return command is not None


def _next_acts(use: Use) -> Resolving:
    """Amounts that follow each other add up, and Pushes or Gathers are offered together."""
    first, *then = use.it.then
    now = [counting.settled(use, first)]
    while then and then[0].do == first.do:
        act = counting.settled(use, then[0])
        if first.do in ("damage", "defend", "fear", "energy") and act.pieces == first.pieces:
            now = [act.but(n=now[0].n + act.n)]
        elif first.do in ("push", "gather"):
            now.append(act)
        else:
            break
        then.pop(0)
    on_pieces = first.do in acting.TAKES_PIECES
    before = len(use.land.invaders) if on_pieces else use.it.before_act
    new = (it for it in now if it.do not in UNLISTED and acting.can_act(use, it))
    entered = (*use.it.entered, *new)
    return use.it.but(now=tuple(now), then=tuple(then), before_act=before, entered=entered)


def _fear(play: Play, use: Use, act: Act) -> None:
    fear.generate(play, act.n, verbatim(use.pad.power_name(use.it.power)))


def _defend_adjacent(play: Play, use: Use, act: Act) -> None:
    _defend(play, use.neighbours, act.n)


def _defend(play: Play, lands: Sequence[str], amount: int) -> None:
    for id in lands:
        pieces.add_defend(play, id, amount)


def _shelter(play: Play, use: Use, _: Act) -> None:
    pad = play.pad(use.pad.spirit)
    play.put_pad(pad.this_turn(sheltered=(*pad.turn.sheltered, use.id)))
    play.say_in(use.id, msg("Its Dahan take no damage from a Ravage this turn."))


def _alters(play: Play, use: Use, act: Act) -> None:
    pad = play.pad(use.pad.spirit)
    actions = (action for action in acting.ACTIONS if action in act.pieces)
    more = (Altered(power=use.it.power, land=use.id, action=action) for action in actions)
    play.put_pad(pad.this_turn(altered=(*pad.turn.altered, *more)))
    name = pad.power_name(use.it.power)
    play.say_in(use.id, msg("{power} lasts this turn. Play that part by hand.", power=name))


def _again(play: Play, use: Use, _: Act) -> None:
    pad, power = play.pad(use.pad.spirit), use.it.power
    if pad.turn.used.count(power) == 1:  # a Repeat gives no further one
        play.put_pad(pad.this_turn(repeats=(*pad.turn.repeats, power)))
        play.say(msg("{spirit} may Repeat {power}.", spirit=pad.name, power=pad.power_name(power)))


def _by_hand(play: Play, use: Use, _: Act) -> None:
    pad = play.pad(use.pad.spirit)
    play.put_pad(pad.this_turn(by_hand_in=play.state.phase))
    text = msg("Enter the rest of {power} by hand.", power=pad.power_name(use.it.power))
    play.say(text, "reminder", seats=(pad.seat,))


_AT_ONCE: dict[str, Callable[[Play, Use, Act], None]] = {
    "fear": _fear,
    "defend_adjacent": _defend_adjacent,
    "shelter": _shelter,
    "alters": _alters,
    "again": _again,
    "hand": _by_hand,
}


def _for_target(play: Play, use: Use, act: Act) -> None:
    was = owners.pad_at(play.state, use.it.target)
    if act.do == "defend_lands":
        lands = play.state.lands
        _defend(play, [id for id in lands if use.it.target in lands[id].presence], act.n)
    elif was:
        lasting.put(play, was, _given(play, was, act))
    else:
        _by_hand(play, use, act)


def _given(play: Play, pad: Pad, act: Act) -> Pad:
    n, name = act.n, pad.name
    match act.do:
        case "energy":
            text = plural(
                n,
                "{spirit} gains {n} Energy, and has {energy}.",
                "{spirit} gains {n} Energy, and has {energy}.",
                spirit=name,
                energy=pad.energy + n,
            )
            pad = pad.but(energy=pad.energy + n)
        case "pay":
            text = plural(n, "{spirit} pays {n} Energy.", "{spirit} pays {n} Energy.", spirit=name)
            pad = pad.but(energy=max(0, pad.energy - n))
        case "hasten":
            text = plural(
                n,
                "{spirit} may use {n} Slow Power as a Fast one.",
                "{spirit} may use {n} Slow Powers as Fast ones.",
                spirit=name,
            )
            pad = pad.this_turn(hastes=pad.turn.hastes + n)
        case "repeat":
            text = msg("{spirit} may Repeat a card that costs {n} or less.", spirit=name, n=n)
            pad = pad.this_turn(free_repeats=tuple(sorted([*pad.turn.free_repeats, n])))
        case "presence":
            text = msg("{spirit} adds a Presence.", spirit=name)
            pad = tasks.begin(pad, Deed(do="presence", range=n))
        case _:
            text = msg("{spirit} gains a card.", spirit=name)
            pad = tasks.begin(pad, Deed(do=act.do))
    play.say(text)
    return pad
