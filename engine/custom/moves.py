"""What each command does."""

from collections.abc import Callable
from typing import Any

from engine.custom import ending, menus, turns, words
from engine.custom.commands import (
    Ask,
    Correct,
    Count,
    End,
    Pass,
    PlayOn,
    SetCounter,
    SetOrder,
)
from engine.custom.definition import Counter
from engine.custom.state import Outcome, State
from engine.game import Actor, Applied, Refused
from engine.message import Message, changed, joined, msg, msg_in
from engine.model import Command
from engine.play import Working
from engine.small_game import Advance

Play = Working[State]
UNCHANGED = msg("That changes nothing.")


def apply(state: State, command: Command, actor: Actor) -> Applied[State]:
    play = Play(state, actor)
    RULES[type(command)](play, command)
    current = play.state.current
    if current and play.state.is_out(current) and not ending.outcome(play.state):
        _move_on(play)
    outcome = ending.outcome(play.state)
    play.set(outcome=outcome)
    if outcome and outcome != state.outcome:
        result = msg("{result}.", result=words.result(play.state, outcome))
        play.say(joined([words.reason(play.state, outcome), result]), "alert")
    elif state.outcome and not outcome:
        play.say(msg("The game goes on."), "alert")
    return play.done()


def _seat(state: State, id: str) -> str:
    if id not in state.players:
        raise Refused("unknown_player", msg("This game has no player “{id}”.", id=id))
    return id


def _move_on(play: Play) -> None:
    before, play.state = play.state, turns.after_next(play.state)
    if not play.state.rounds_over:
        play.say(words.arrival(play.state, new_round=play.state.round != before.round))


def _advance(play: Play, _: Advance) -> None:
    ending.check_running(play.state)
    _move_on(play)


def _pass(play: Play, command: Pass) -> None:
    state = play.state
    ending.check_running(state)
    if not state.rules.until_all_pass or state.current is None:
        raise Refused("no_passing", msg("Nobody passes in this phase. Next moves on."))
    seat = _seat(state, state.current if command.player is None else command.player)
    name = state.name(seat)
    if command.passed == (seat in state.passed):
        if command.passed:
            raise Refused("unchanged", msg("{name} has passed already.", name=name))
        raise Refused("unchanged", msg("{name} has not passed.", name=name))
    if not command.passed:
        play.set(passed=tuple(it for it in state.passed if it != seat))
        play.say(msg("{name} has not passed after all.", name=name))
        return
    play.set(passed=(*state.passed, seat))
    play.say(msg("{name} passed.", name=name))
    if seat == state.current:
        _move_on(play)


def _counter(play: Play, command: Count | SetCounter) -> tuple[Counter, str | None]:
    """The counter that is meant, and whose it is."""
    state = play.state
    counter = state.definition.counter(command.counter)
    if counter is None:
        why = msg("This game has no counter “{id}”.", id=command.counter)
        raise Refused("unknown_counter", why)
    name = state.text(counter.name)
    if not counter.each_player:
        if command.player is not None:
            why = msg("{counter} belongs to the table, not to a player.", counter=name)
            raise Refused("no_player", why)
        return counter, None
    seat = play.actor.seat if command.player is None else command.player
    if seat is None:
        offers = menus.each_player(state, lambda id: command.but(player=id))
        raise Refused("player_needed", msg("Whose {counter}?", counter=name), *offers)
    return counter, _seat(state, seat)


def _count(play: Play, command: Count) -> None:
    counter, seat = _counter(play, command)
    before = play.state.value(counter, seat)
    value = counter.bounded(before + command.by)
    if value == before and command.by:
        raise Refused("out_of_range", _bound(play.state, counter, seat, before + command.by))
    _set_value(play, counter, seat, value)


def _set_counter(play: Play, command: SetCounter) -> None:
    counter, seat = _counter(play, command)
    if command.value != counter.bounded(command.value):
        raise Refused("out_of_range", _bound(play.state, counter, seat, command.value))
    _set_value(play, counter, seat, command.value)


def _bound(state: State, counter: Counter, seat: str | None, wanted: int) -> Message:
    name, bound = words.counter_name(state, counter, seat), counter.bounded(wanted)
    if wanted > bound:
        return msg("{counter} cannot go above {n}.", counter=name, n=bound)
    return msg("{counter} cannot go below {n}.", counter=name, n=bound)


def _set_value(play: Play, counter: Counter, seat: str | None, value: int) -> None:
    before = play.state
    old, held = before.value(counter, seat), before.counters[counter.id]
    if value == old:
        raise Refused("unchanged", UNCHANGED)
    new = held | {seat: value} if seat and isinstance(held, dict) else value
    play.set(counters=before.counters | {counter.id: new})
    name = words.counter_name(before, counter, seat)
    play.say(msg("{counter}: {old} → {new}.", counter=name, old=old, new=value))
    if seat and play.state.is_out(seat) != before.is_out(seat):
        if before.is_out(seat):
            play.say(msg("{name} is back in the game.", name=before.name(seat)))
        else:
            play.say(msg("{name} is out of the game.", name=before.name(seat)), "alert")


def _set_order(play: Play, command: SetOrder) -> None:
    state = play.state
    ending.check_running(state)
    if sorted(command.order) != sorted(state.players):
        raise Refused("bad_order", msg("The turn order must name every player once."))
    if command.order == state.order:
        raise Refused("unchanged", msg("That is the turn order already."))
    play.set(order=command.order)
    play.say(msg("Turn order: {names}.", names=words.names(state, command.order)))
    if state.current and not state.played:
        play.set(current=turns.in_play(play.state)[0])


def _correct(play: Play, command: Correct) -> None:
    before = state = play.state
    definition = state.definition
    if command.round is not None:
        if definition.rounds and command.round > definition.rounds:
            raise Refused("out_of_range", msg("The last round is {n}.", n=definition.rounds))
        state = state.but(round=command.round)
    if command.phase_index not in (None, state.phase_index):
        index = command.phase_index or 0
        if index >= len(definition.phases):
            raise Refused("out_of_range", msg("This game has no such phase."))
        state = turns.begin_phase(state, index)
    if command.current is not None:
        seat = _seat(state, command.current)
        if not state.rules.has_turns:
            raise Refused("no_turns", msg("Nobody takes turns in this phase."))
        if state.is_out(seat):
            raise Refused("out", msg("{name} is out of the game.", name=state.name(seat)))
        if seat != state.current:
            state = turns.give_turn(state, seat)
    if state == before:
        raise Refused("unchanged", UNCHANGED)
    play.state = turns.resumed(state)
    play.say(msg("Corrected: {changes}.", changes=_changes(before, state)))


def _changes(before: State, after: State) -> Message:
    def facts(state: State) -> dict[Message, Message | int]:
        return {
            msg("round"): state.round,
            msg("phase"): state.text(state.phase),
            msg_in("whose it is", "turn"): state.name(state.current)
            if state.current
            else msg("nobody"),
        }

    return changed(facts(before), facts(after)) or words.place(after)


def _end(play: Play, command: End) -> None:
    state = play.state
    named = {_seat(state, it) for it in command.winners}
    if named and command.result != "victory":
        raise Refused("bad_ending", msg("Only a win has winners."))
    if command.result == "victory" and (state.definition.together or len(state.players) == 1):
        named = set(state.players)
    if command.result == "victory" and not named:
        offers = menus.each_player(state, lambda id: command.but(winners=(id,)))
        raise Refused("player_needed", msg("Who won?"), *offers)
    winners = tuple(it for it in state.players if it in named)
    outcome = Outcome(result=command.result, cause="declared", winners=winners)
    if outcome == state.outcome:
        raise Refused("unchanged", UNCHANGED)
    play.set(outcome=outcome)


def _play_on(play: Play, _: PlayOn) -> None:
    state = play.state
    if state.outcome is None:
        raise Refused("unchanged", msg("The game is not over."))
    if not ending.can_play_on(state):
        why = msg("Correct the counter to play on.")
        raise Refused("at_limit", joined([words.reason(state, state.outcome), why]))
    play.state = turns.resumed(state.but(outcome=None))


def _ask(play: Play, command: Ask) -> None:
    raise menus.ask(play.state, command)


RULES: dict[type[Command], Callable[[Play, Any], None]] = {
    Advance: _advance,
    Pass: _pass,
    Count: _count,
    SetCounter: _set_counter,
    SetOrder: _set_order,
    Correct: _correct,
    End: _end,
    PlayOn: _play_on,
    Ask: _ask,
}
