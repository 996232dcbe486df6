"""What a scan asks before it can be played: who, and which.

A menu is a refusal with offers. Players are offered in seating order, so that each keeps one
number for the whole game. An offer that needs a further answer is another `Ask`.
"""

from collections.abc import Callable

from engine.custom import ending, words
from engine.custom.commands import Ask, Correct, Count, End, Pass, PlayOn, SetOrder, Topic
from engine.custom.definition import Counter
from engine.custom.state import State
from engine.follow_up import Question
from engine.game import Offer, Refused
from engine.message import Message, msg
from engine.model import Command

MOST_OFFERS = 8  # the answer codes, without the one that declines
AMOUNTS = (1, 2, 3, 5, 10, -1, -2, -5)
Menu = tuple[Message, list[Offer]]


def ask(state: State, asked: Ask) -> Refused:
    message, offers = _page(state, asked)
    if not offers:
        return Refused("no_choice", msg("There is nothing to choose there."))
    return Refused("answer_needed", message, *offers)


def questions(state: State) -> list[Question]:
    if not state.outcome or state.outcome.cause != "rounds":
        return []
    message, offers = _page(state, Ask(topic="end"))
    return [Question(f"result {state.step}", message, tuple(offers))]


def each_player(state: State, command: Callable[[str], Command]) -> list[Offer]:
    return [Offer(state.name(id), command(id)) for id in state.players]


def count(state: State, counter: Counter, by: int) -> Command:
    """It asks whose counter it is only where there is a choice."""
    if counter.each_player and len(state.players) > 1:
        return Ask(topic="count", counter=counter.id, by=by)
    return Count(counter=counter.id, by=by, player=state.owners(counter)[0])


def _page(state: State, asked: Ask) -> Menu:
    message, offers = _MENUS[asked.topic](state, asked)
    offers = offers[asked.skip :]
    if len(offers) > MOST_OFFERS:
        shown = MOST_OFFERS - 1
        offers[shown:] = [Offer(msg("More"), asked.but(skip=asked.skip + shown))]
    return message, offers


def _count(state: State, asked: Ask) -> Menu:
    counters = state.definition.counters
    if not counters:
        raise Refused("unknown_counter", msg("This game has no counters."))
    counter = counters[0] if len(counters) == 1 else state.definition.counter(asked.counter)
    if counter is None:
        offers = [Offer(state.text(it.name), Ask(topic="count", counter=it.id)) for it in counters]
        return msg("Which counter?"), offers
    name, id, by = state.text(counter.name), counter.id, asked.by
    if by and counter.each_player:
        offers = each_player(state, lambda seat: Count(counter=id, by=by, player=seat))
        return msg("{change} for whom?", change=words.step(name, by)), offers
    span = None if counter.min is None or counter.max is None else counter.max - counter.min
    amounts = [it for it in AMOUNTS if span is None or abs(it) <= span]
    offers = [Offer(words.amount(it), count(state, counter, it)) for it in amounts]
    return msg("{counter}: by how much?", counter=name), offers


def _order(state: State, asked: Ask) -> Menu:
    """The last player's place follows from the others."""
    ending.check_running(state)
    chosen = asked.chosen
    left = [it for it in state.players if it not in chosen]

    def offer(id: str) -> Offer:
        if len(left) > 2:
            return Offer(state.name(id), Ask(topic="order", chosen=(*chosen, id)))
        order = (*chosen, id, *(it for it in left if it != id))
        return Offer(state.name(id), SetOrder(order=order))

    if len(set(chosen) & state.players.keys()) < len(chosen):
        raise Refused("bad_order", msg("The turn order must name every player once."))
    if chosen:
        message = msg("Who goes after {name}?", name=state.name(chosen[-1]))
    else:
        message = msg("Who goes first?")
    return message, [offer(it) for it in left] if len(left) > 1 else []


def _correct(state: State, _: Ask) -> Menu:
    topics: list[tuple[Topic, Message]] = [
        ("turn", msg("Whose turn")),
        ("phase", msg("The phase")),
        ("round", msg("The round")),
        ("passed", msg("Who has passed")),
    ]
    asks = [(Ask(topic=topic), label) for topic, label in topics]
    offers = [Offer(label, it) for it, label in asks if _MENUS[it.topic](state, it)[1]]
    if state.definition.counters:
        offers.append(Offer(msg("A counter"), Ask(topic="count")))
    if ending.can_play_on(state):
        offers.append(Offer(msg("Play on"), PlayOn()))
    return msg("Correct what?"), offers


def _turn(state: State, _: Ask) -> Menu:
    choice = state.rules.has_turns and len(state.players) > 1
    offers = each_player(state, lambda id: Correct(current=id)) if choice else []
    return msg("Whose turn is it?"), offers


def _phase(state: State, _: Ask) -> Menu:
    phases = state.definition.phases
    offers = [Offer(state.text(it.name), Correct(phase_index=n)) for n, it in enumerate(phases)]
    return msg("Which phase is it?"), offers if len(offers) > 1 else []


def _round(state: State, _: Ask) -> Menu:
    near = (state.round - 1, state.round + 1)
    rounds = [n for n in near if 1 <= n <= (state.definition.rounds or n)]
    return msg("Which round is it?"), [
        Offer(msg("Round {n}", n=n), Correct(round=n)) for n in rounds
    ]


def _passed(state: State, _: Ask) -> Menu:
    def offer(id: str) -> Offer:
        name = state.name(id)
        if state.has_passed(id):
            return Offer(msg("{name} has not", name=name), Pass(player=id, passed=False))
        return Offer(name, Pass(player=id))

    passing = state.rules.until_all_pass and not state.outcome
    return msg("Who has passed?"), [offer(it) for it in state.players if passing]


def _end(state: State, _: Ask) -> Menu:
    if state.definition.together or len(state.players) == 1:
        return msg("How did the game end?"), [
            Offer(msg("We won"), End(result="victory")),
            Offer(msg("We lost"), End(result="defeat")),
            Offer(msg("No result"), End(result="finished")),
        ]
    offers = each_player(state, lambda id: End(result="victory", winners=(id,)))
    return msg("Who won?"), [*offers, Offer(msg("No winner"), End(result="finished"))]


_MENUS: dict[Topic, Callable[[State, Ask], Menu]] = {
    "count": _count,
    "order": _order,
    "correct": _correct,
    "turn": _turn,
    "phase": _phase,
    "round": _round,
    "passed": _passed,
    "end": _end,
}
