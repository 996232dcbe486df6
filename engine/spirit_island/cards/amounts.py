"""Which clauses of a named card apply, and how much of each."""

from collections.abc import Iterator

from engine.spirit_island.cards import scope
from engine.spirit_island.effects.hooks import Place
from engine.spirit_island.island import conditions
from engine.spirit_island.model.named_cards import Clause, Named, cards
from engine.spirit_island.model.state import State

OPEN_COUNTS = ("land", "beasts", "omen", "fear_power")  # only the table knows how many there are


def clauses(named: Named) -> Iterator[tuple[Clause, int]]:
    """The clauses of the card's branch and options, each with how often its part was picked."""
    if named.discarded:
        return
    facts = (None, named.side, "earned" if named.earned else "none_earned")
    for place, part in cards()[named.card].parts_in(named.branch):
        if taken := named.times_taken(place) if part.option else 1:
            yield from ((it, taken) for it in part.clauses if it.when in facts)


def is_asked(it: Clause) -> bool:
    """Does its amount depend on the pieces, or on a choice?"""
    return bool(it.varies or it.where or it.on_boards or it.per in OPEN_COUNTS)


def needs_lands(state: State, it: Clause) -> bool:
    return state.has_island and it.verb == "card_blight"


def units(state: State, named: Named, it: Clause, taken: int) -> int | None:
    """What the clause's amount is multiplied by, at most. None: there is no limit."""
    return {
        None: 1,
        "player": state.players,
        "board": state.options.boards,
        "chooser": taken,
        "stage": named.stage,
        "earned_pairs": named.earned // 2,
    }.get(it.per)


def amount(state: State, named: Named, it: Clause, taken: int) -> int:
    """0 while the table has not answered."""
    if is_asked(it):
        return named.answers.get(it.id, 0) * (1 if it.amount > 0 else -1)
    return it.amount * (units(state, named, it, taken) or 0)


def lands_for(state: State, it: Clause) -> list[str]:
    places = (Place(land, state, id) for id, land in state.lands.items())
    return [
        place.id
        for place in places
        if conditions.holds(it.on_boards, place) and conditions.holds(it.where, place)
    ]


def on_map(state: State, named: Named, it: Clause) -> int | None:
    """The Fear by the tracked island, if the map can tell."""
    if it.lands.pick == "picked" and (picked := scope.picked(named, it)):
        places = (conditions.at(state, id) for id in picked if id in state.lands)
        return it.amount * sum(conditions.holds(it.lands.where, place) for place in places)
    if not state.has_island or it.verb != "card_fear" or it.varies or not is_asked(it):
        return None
    if it.per == "beasts":
        return it.amount * sum(state.lands[id].beasts for id in lands_for(state, it))
    if it.per == "board":
        return it.amount * len({id[0] for id in lands_for(state, it)})
    return it.amount * len(lands_for(state, it)) if it.per == "land" else None


def counted_at_once(state: State, named: Named) -> dict[str, int]:
    """The answers that the map gives, up to the first part that the table plays by hand."""
    answers: dict[str, int] = {}
    for _, part in cards()[named.card].parts_in(named.branch):
        if part.immediate or part.option or named.branch is None:
            break
        answers |= {it.id: n for it in part.clauses if (n := on_map(state, named, it)) is not None}
    return answers
