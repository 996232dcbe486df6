"""The check at 9 VP, and who has won."""

from engine.game import Refused
from engine.kemet import opening, places
from engine.kemet.commands import CheckVp, EndGame
from engine.kemet.play import Play
from engine.kemet.state import State
from engine.message import Message, capital, joined, msg
from engine.model import Frozen

GOAL = 9


class Outcome(Frozen):
    result: str = "victory"
    winner: str
    reason: str
    title: Message
    text: Message
    brief: Message  # the text without the words "House rule"
    house_rule: bool
    ranking: tuple[str, ...]


def present_vp(state: State) -> dict[str, int]:
    return {id: places.vp(state, id) for id in state.order}


def would_end(state: State, vp: dict[str, int]) -> bool:
    """Would the current player, starting on those VP, end the game or trigger its end?"""
    if state.current is None or vp[state.current] < GOAL:
        return False
    if state.options.rules == "summary":
        return not state.end_triggered_by
    return vp[state.current] == max(vp.values())


def only_triggers(state: State) -> bool:
    """Under `summary` 9 VP trigger the end. Under the published rules they win at once."""
    return state.options.rules == "summary"


def check_opening(play: Play, id: str) -> None:
    state, vp = play.state, opening.vp(play.state)
    if state.options.rules == "summary" and vp[id] >= GOAL:
        play.set(began_with=state.began_with | {id: max(vp[id], state.began_with.get(id, 0))})
    if not would_end(state, vp):
        return
    play.set(end_triggered_by=id)
    if state.options.rules != "summary":
        play.set(won_by=id)
        return
    name = state.name(id)
    play.say(
        msg("{name} began the turn with {n} VP, and triggers the end.", name=name, n=vp[id]),
        "alert",
    )
    reminder = msg(
        "Put a Sanctuary VP under {name}'s Order marker; it does not score. "
        "House rule: finish this Day, and most VP wins.",
        name=name,
    )
    play.say(reminder, "reminder")


def check_vp(play: Play, command: CheckVp) -> None:
    state, player = play.state, play.state.player(command.player)
    play.check_no_combat()
    if player.id != state.current or state.acting:
        raise Refused("wrong_moment", msg("VP are checked at the start of that player's turn."))
    opening.open_turn(play)
    vp = places.vp(state, player.id)
    play.say(msg("Corrected: this turn began with {name} on {n} VP.", name=player.name, n=vp))
    check_opening(play, player.id)


def review(play: Play, before: State, *, correction: bool) -> None:
    """Withdraw a win or a trigger whose cause has gone."""
    state = play.state
    if state.won_by and not would_end(state, opening.vp(state)):
        play.set(won_by=None, end_triggered_by=None)
    if not (correction and state.began_with):
        return
    was, now = present_vp(before), present_vp(state)
    corrected = {id: vp + now[id] - was[id] for id, vp in state.began_with.items()}
    # A player who still has 9 VP keeps the trigger: the corrected VP may have come after it.
    standing = {id: vp for id, vp in corrected.items() if max(vp, now[id]) >= GOAL}
    play.set(began_with=standing)
    if (by := state.end_triggered_by) in corrected and by not in standing:
        successor = next(iter(standing), None)
        play.set(end_triggered_by=successor, withdrawn_trigger=by)
        then = (
            msg("{name} has triggered it since.", name=state.name(successor))
            if successor
            else msg("Play goes on.")
        )
        withdrawn = msg("{name} did not trigger the end after all.", name=state.name(by))
        play.say(joined([withdrawn, then]), "alert")


def outcome(state: State) -> Outcome | None:
    if not state.over:
        return None
    vp = present_vp(state)
    ranking = sorted(
        state.order, key=lambda id: (id != state.won_by, -vp[id], -state.players[id].combat_vp)
    )
    winner, second = ranking[:2]
    if state.won_by:
        began = opening.vp(state)[winner]
        text = brief = msg("{n} VP at the start of a turn, with nobody above.", n=began)
    else:
        if state.stopped == "last_day":
            score = msg("{n} VP after the last Day.", n=vp[winner])
        else:
            score = msg("{n} VP when the table stopped.", n=vp[winner])
        if vp[winner] == vp[second]:
            rule = msg("most VP wins, then Combat VP, then the turn order.")
        else:
            rule = msg("most VP wins.")
        text = joined([score, msg("House rule: {rule}", rule=rule)])
        brief = joined([score, capital(rule)])
    return Outcome(
        winner=winner,
        reason="nine_vp" if state.won_by else state.stopped or "",
        title=msg("{name} wins", name=state.name(winner)),
        text=text,
        brief=brief,
        house_rule=not state.won_by,
        ranking=tuple(ranking),
    )


def end_game(play: Play, _: EndGame) -> None:
    play.check_no_combat()
    play.set(stopped="table")


def announce(play: Play, before: State) -> None:
    state = play.state
    changes = [
        joined([state.name(id), now])
        for id in state.order
        if (now := places.vp(state, id)) != places.vp(before, id)
    ]
    if changes:
        play.say(msg("VP: {scores}.", scores=joined(changes, ", ")))
    was, end = outcome(before), outcome(state)
    if end and (was is None or was.winner != end.winner):
        play.say(joined([end.title, end.text], ". "), "alert")
    elif was and not (end or state.combat):
        play.say(msg("{name}'s win is withdrawn.", name=state.name(was.winner)), "alert")
