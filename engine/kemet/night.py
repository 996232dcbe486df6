"""The Night. A step's gains are given when Next leaves the step.

At `score` one Next leaves all the steps, and the new turn order can be given until the first token.
"""

from engine.game import Refused
from engine.kemet import day, places, prayer
from engine.kemet.commands import ChooseOrder, NightChoice
from engine.kemet.night_steps import STEPS, Step, night_income
from engine.kemet.play import Play
from engine.kemet.state import Night, State
from engine.message import msg

_ONCE = ("offering", "delta", "conscription")  # steps that close when nobody is left to take them


def present(state: State) -> Step | None:
    if state.phase != "night":
        return None
    return next(step for step in STEPS if step.id not in state.night.done and step.has_work(state))


def ahead(state: State) -> list[Step]:
    """The steps that are still to come, and may concern somebody.

    Conscription is always among them, because at `score` some Veterans may not have been entered.
    """
    steps = (step for step in STEPS if step.id not in state.night.done)
    return [step for step in steps if step.has_work(state) or step.id == "conscription"]


def offered(state: State, step: Step, id: str) -> int:
    """How much of the step's option is of use. Prayer Points above the limit are not offered."""
    player = state.players[id]
    most = int(step.may(state, player))
    if step.id == "prayers" and state.has_economy:
        return max(0, min(most, prayer.MOST - player.prayer - night_income(player)))
    return most


def do_sums(play: Play, step: Step) -> None:
    for id in play.state.order:
        step.sums(play, play.state.players[id])


def _close(play: Play, step: Step) -> None:
    done = tuple(it.id for it in STEPS[: STEPS.index(step) + 1])
    play.set(night=play.state.night.but(done=done, chosen=()), unused=None, last=None)


def advance(play: Play, step: Step) -> None:
    if not play.state.has_economy:
        finish(play)
        return
    if step.id == "destiny":
        _new_day(play)
        return
    play.say(msg("Night: {step}.", step=step.name))
    do_sums(play, step)
    if step.id == "awakening":
        day.take_tokens_back(play)
    _close(play, step)


def finish(play: Play) -> None:
    """The rest of a Night at `score`. Only the table knows what the Veterans were spent on."""
    state = play.state
    play.say(msg("Night {n} is over.", n=state.day))
    for step in ahead(state):
        if step.id == "temples":
            do_sums(play, step)
    for id in state.players:
        play.set_player(id, veterans=0)
    if "awakening" not in state.night.done:
        day.take_tokens_back(play)
    day.begin(play, _order(state), order_open=True)
    if play.state.order_open:
        play.set(night=Night(positions=state.night.positions))


def night_choice(play: Play, command: NightChoice) -> None:
    state, player = play.state, play.state.player(command.player)
    step = present(state)
    if step is None or state.combat:
        raise Refused("not_night", msg("That belongs to the Night."))
    on_offer = [step] if state.has_economy else ahead(state)
    step = next(it for it in STEPS if it.id == (command.step or step.id))
    if step not in on_offer or command.amount > step.may(state, player):
        raise Refused(
            "not_allowed", msg("{name} cannot do that at {step}.", name=player.name, step=step.name)
        )
    step.option(play, command)
    if not state.has_economy:
        _tick(play, step, player.id)
        return
    # Conscription's choosers are not noted: a correction can end that step, and they would then
    # count as Awakening's.
    if step.id != "conscription":
        play.set(night=state.night.but(chosen=(*state.night.chosen, player.id)))
    if step.id in _ONCE and not step.has_work(play.state):
        _close(play, step)


def _tick(play: Play, step: Step, id: str) -> None:
    """A line of the checklist has been dealt with. The lines before it stay open."""
    night = play.state.night
    if step.id == "awakening":
        play.set(night=night.but(chosen=(*night.chosen, id)))
    elif step.id in ("offering", "delta"):
        play.set(night=night.but(done=(*night.done, step.id)), unused=None, last=None)


def choosers(state: State) -> list[str]:
    """Those yet to choose, in the order in which they do."""
    waiting = (id for id in state.order if id not in state.night.positions)
    return sorted(waiting, key=lambda id: places.vp(state, id))


def free_positions(state: State) -> list[int]:
    return [n + 1 for n in range(len(state.order)) if n + 1 not in state.night.positions.values()]


def choose_order(play: Play, command: ChooseOrder) -> None:
    if play.state.phase == "night" and not play.state.has_economy:
        play.check_no_combat()
        finish(play)
    state, player = play.state, play.state.player(command.player)
    step = present(state)
    if state.order_open:
        play.check_no_combat()
    due = state.order_open or (step and step.id == "destiny")
    if not due or player.id in state.night.positions:
        raise Refused("wrong_moment", msg("Each player chooses once, at the end of the Night."))
    if command.position not in free_positions(state):
        raise Refused("position_taken", msg("That place in the turn order is not free."))
    if player.id != (first := choosers(state)[0]):
        play.protest("not_your_turn", msg("{name} chooses now.", name=state.name(first)))
    play.set(night=state.night.but(positions=state.night.positions | {player.id: command.position}))
    play.say(msg("{name} takes place {n}.", name=player.name, n=command.position))
    all_chosen = len(choosers(play.state)) == 1
    if state.order_open:
        order = _order(play.state)
        play.set(order=order, current=order[0])
        if all_chosen:
            day.settle_order(play)
            day.say_order(play)
    elif all_chosen:
        _new_day(play)


def _new_day(play: Play) -> None:
    day.begin(play, _order(play.state))


def _order(state: State) -> tuple[str, ...]:
    """Those who have not chosen keep their order."""
    waiting = (id for id in state.order if id not in state.night.positions)
    positions = state.night.positions | dict(zip(waiting, free_positions(state), strict=True))
    return tuple(sorted(positions, key=positions.__getitem__))
