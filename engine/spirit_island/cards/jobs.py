"""What a card has done in lands as it is read: the legal lands, and who does what there."""

from collections.abc import Iterator, Sequence

from engine.message import Message, joined, msg, msg_in, plural, verbatim
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.island import conditions, harm
from engine.spirit_island.model.land import PIECE_NAMES, Land, Piece
from engine.spirit_island.model.named_cards import CardAction, Job, Named, cards, part_of
from engine.spirit_island.model.state import State

CARRY_OUT = 1  # the answer that does a job in all its lands
KINDS = ("city", "town", "explorer", "dahan")
# Counts that are known only as the job is carried out.
LATE_COUNTS = ("own_strife", "buildings_destroyed", "any_building_destroyed")


def of(state: State, named: Named) -> Iterator[tuple[Job, int]]:
    """The jobs of the card's branch and options, each with how often its part was picked."""
    if named.discarded or not state.has_island:
        return
    for place, part in cards()[named.card].parts_in(named.branch):
        taken = named.times_taken(place) if part.option else 1
        if taken:
            yield from ((job, taken) for job in part.jobs if job.when in (None, named.side))


def picks(named: Named, job: Job) -> tuple[str, ...]:
    id = part_of(job.id).clauses[-1].id if job.with_blight else job.id
    return named.lands.get(id, ())


def actions(state: State, named: Named, job: Job) -> list[CardAction]:
    """Where a rule keeps Fear cards from removing Explorers, they may be Pushed instead."""
    removes = sources.in_force(state).ask(hooks.FEAR_CARD_REMOVES, True, "explorer")
    if removes or cards()[named.card].kind != "fear":
        return list(job.actions)
    found = []
    for it in job.actions:
        kinds = it.pieces or ("city", "town", "explorer")
        if it.do != "remove" or "explorer" not in kinds:
            found.append(it)
            continue
        others = tuple(kind for kind in kinds if kind != "explorer")
        either = it.either or (bool(others) and it.count == 1 and it.per == "1")
        found += [it.but(pieces=others, either=either)] * bool(others)
        hint = msg("Fear cards remove no Explorers: you may Push them instead.")
        found.append(it.but(do="push", pieces=("explorer",), either=either, hint=hint))
    return found


def for_table(state: State, named: Named, job: Job) -> list[CardAction]:
    """The actions that the table does on the land's sheet. Tableside does the others."""
    every = actions(state, named, job)
    left = [it for it in every if _needs_table(job, it)]
    if any(it.either for it in left):
        return [it for it in every if it in left or it.either]
    return left


def _needs_table(job: Job, it: CardAction) -> bool:
    if it.hint or it.do in ("push", "gather", "strife") or "presence" in it.pieces:
        return True
    picks_pieces = it.do in ("remove", "destroy", "replace", "damage") and len(it.pieces) != 1
    return job.each != "land" and (it.either or picks_pieces)


def is_forced(state: State, it: CardAction, id: str) -> bool:
    """Has an action for the table only one result in that land?"""
    if it.hint or it.either or it.per in LATE_COUNTS or not set(it.pieces) <= set(KINDS[:3]):
        return False
    land, n = state.lands[id], amount(state, it, id)
    reached = targets(land, it)
    if it.do == "damage":
        # Damage can be shared out among several alike, unless each point destroys one.
        rules = harm.conditions(state)
        single = n + rules.badlands(conditions.at(state, id)) == 1
        alike = len(set(reached)) == 1 and (single or rules.left(land, reached[0]) == 1)
        return len(reached) <= 1 or alike
    return it.do in ("remove", "destroy", "replace") and (
        len(set(reached)) <= 1 or n >= len(reached)
    )


def is_complete(named: Named, job: Job, id: str) -> bool:
    """Did the last pick of that land leave nothing to the table?"""
    keys = [pick_key(job, n, it) for n, it in enumerate(picks(named, job)) if it == id]
    return bool(keys) and keys[-1] in named.done and named.done[keys[-1]].complete


def pick_key(job: Job, place: int, id: str) -> str:
    """A pick's key in the card's `done`."""
    return f"{job.id}@{place}{id}"


def amount(state: State, it: CardAction, id: str) -> int:
    place = conditions.at(state, id)
    if not conditions.holds(it.where, place):
        return 0
    return it.count * conditions.count(it.per, place) // it.over


def targets(land: Land, it: CardAction) -> list[Piece]:
    """The Invaders or Dahan that the action can reach, the largest first."""
    pieces = [one for one in land.pieces if one.kind in it.pieces] if it.pieces else land.invaders
    return [one for one in pieces if one.strife or not it.strifed]


def _has(land: Land, it: CardAction) -> bool:
    return bool(targets(land, it)) or any(
        getattr(land, one) for one in it.pieces if one not in KINDS
    )


def _possible(state: State, it: CardAction, id: str) -> bool:
    if it.per in LATE_COUNTS:
        return it.per == "own_strife"
    if not amount(state, it, id):
        return False
    if it.do == "gather":
        return any(_has(state.lands[other], it) for other in state.neighbours(id))
    return it.do in ("add", "build", "explore") or _has(state.lands[id], it)


def counted(named: Named, job: Job) -> list[str]:
    """The lands that count against the job's picks, with those picked for its alternatives."""
    part = part_of(job.id)
    shared = part.jobs if any(it.instead for it in part.jobs) else (job,)
    return [id for it in shared for id in picks(named, it)]


def _turns_left(state: State, named: Named, job: Job, taken: int) -> int:
    boards = len({id[0] for id in state.lands})
    if cards()[named.card].chooser == "board":
        boards = taken
    turns = {
        "player": state.players,
        "board": (boards + 1) // 2 if job.half else boards,
        "land": len(state.lands),
        "island": 1,
    }
    return turns[job.each] * job.times - len(counted(named, job))


def open_lands(state: State, named: Named, job: Job, taken: int) -> list[str]:
    """The lands that can be picked next."""
    if _turns_left(state, named, job, taken) <= 0:
        return []
    picked = counted(named, job)
    lands = [id for id in state.lands if conditions.holds(job.where, conditions.at(state, id))]
    if job.distinct or job.each == "land":
        lands = [id for id in lands if id not in picked]
    if job.each == "board":
        lands = [id for id in lands if sum(it[0] == id[0] for it in picked) < job.times]
    if job.most or job.fewest:
        lands = _extreme(state, job, lands)
    return [id for id in lands if has_effect(state, named, job, id)]


def has_effect(state: State, named: Named, job: Job, id: str) -> bool:
    # A land can be worth picking for a lasting clause alone.
    lasts = job is part_of(job.id).jobs[-1] and any(
        it.lasts and it.lands.pick == "picked" for it in part_of(job.id).clauses
    )
    every = actions(state, named, job)
    return lasts or not every or any(_possible(state, it, id) for it in every)


def _extreme(state: State, job: Job, lands: list[str]) -> list[str]:
    sign = 1 if job.most else -1
    size = {
        id: sign * conditions.count(job.most or job.fewest, conditions.at(state, id))
        for id in lands
    }
    return [
        id
        for id in lands
        if size[id] == max(size[it] for it in lands if job.each != "board" or it[0] == id[0])
    ]


def leaves_no_choice(state: State, named: Named, job: Job, lands: Sequence[str]) -> bool:
    """Is there no choice of lands? The pieces do not matter, as their suggestion can be changed."""
    if job.may or job.half or not job.actions or for_table(state, named, job):
        return False
    one_each = job.each == "board" and job.times == 1 and len({id[0] for id in lands}) == len(lands)
    return job.each == "land" or one_each


def finished(state: State, named: Named) -> list[str]:
    """The unanswered jobs that are over. While a card is read, its moves may open more lands."""
    early = state.phase != "invader" or state.step in ("event", "fear")
    being_read = named is state.named[-1] and early
    return [
        job.id
        for job, taken in of(state, named)
        if job.id not in named.answers
        and not job.with_blight
        and (
            _turns_left(state, named, job, taken) <= 0
            or not (being_read or open_lands(state, named, job, taken))
        )
    ]


VERBS = {
    "add": msg("add"),
    "remove": msg("remove"),
    "destroy": msg("destroy"),
    "replace": msg("replace"),
    "damage": msg_in("in a list of actions", "damage"),
    "wound": msg_in("in a list of actions", "damage"),
    "infight": msg_in("in a list of actions", "damage"),
    "push": msg_in("in a list of actions", "Push"),
    "gather": msg_in("in a list of actions", "Gather"),
    "strife": msg("add Strife"),
    "remove_strife": msg("remove Strife"),
    "ravage": msg_in("in a list of actions", "Ravage"),
    "build": msg_in("in a list of actions", "Build"),
    "explore": msg_in("in a list of actions", "Explore"),
}


def _action_words(it: CardAction) -> Message:
    if not it.pieces:
        return VERBS[it.do]
    pieces = joined((PIECE_NAMES[one] for one in it.pieces), "/")
    if it.do == "strife":
        return msg("add Strife to {pieces}", pieces=pieces)
    return msg("{action} {pieces}", action=VERBS[it.do], pieces=pieces)


def words(job: Job, picked: int) -> Message:
    """Enough to find the job on the real card."""
    part = part_of(job.id)
    verbs = joined(dict.fromkeys(map(_action_words, job.actions)), ", ")
    if not job.actions:
        verbs = msg("skip a Build") if job.instead else msg("pick it for the card's lasting effect")
    if job.each == "player":
        text = msg("One land for each player: {actions}.", actions=verbs)
    elif job.each == "board":
        text = plural(
            job.times,
            "{n} land on each board: {actions}.",
            "{n} picks on each board: {actions}.",
            actions=verbs,
        )
    elif job.each == "land":
        text = msg("In each land that it names: {actions}.", actions=verbs)
    else:
        text = msg("In one land: {actions}.", actions=verbs)
    if job.half:
        text = msg("1 land on half of the boards: {actions}.", actions=verbs)
    if job.note:
        text = job.note
    if part.heading not in ("", cards()[job.id.partition("/")[0]].name):
        text = msg("{heading}. {job}", heading=verbatim(part.heading), job=text)
    return joined([text, msg("{n} picked.", n=picked)]) if picked else text
