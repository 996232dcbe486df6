"""Bringing the game in line with a named card: its branch, its answers, or its removal."""

from engine.message import msg
from engine.spirit_island.cards import amounts, jobs, lasting, scope, taking_back, working
from engine.spirit_island.effects import sources
from engine.spirit_island.model.named_cards import (
    Clause,
    Done,
    Job,
    Lasting,
    Named,
    Point,
    cards,
    clause,
)
from engine.spirit_island.model.state import State
from engine.spirit_island.play import Play

# The clauses and jobs that apply, each with its amount and land, by their key in `done`.
Wanted = dict[str, tuple[Clause | Job, int, str | None]]
# The first step whose result a clause can change.
PLAYED_WITH: dict[Point, Point] = {
    "always": "ravage",
    "ravage": "ravage",
    "after_ravage": "ravage",
    "build": "build",
    "explore": "explore",
    "after_advance": "explore",
}


def _wanted(state: State, named: Named) -> Wanted:
    found: Wanted = {}
    for it, taken in amounts.clauses(named):
        if amounts.needs_lands(state, it):
            found |= {f"{it.id}@{id}": (it, it.amount, id) for id in named.lands.get(it.id, ())}
        elif amount := amounts.amount(state, named, it, taken):
            found[it.id] = (it, amount, None)
        if it.lasts and (amounts.is_asked(it) or amounts.needs_lands(state, it)):
            found[f"{it.id}@question"] = (it, 0, None)
    for job, _ in jobs.of(state, named):
        picks = enumerate(jobs.picks(named, job))
        found |= {jobs.pick_key(job, n, id): (job, 0, id) for n, id in picks}
    return found


def update(play: Play, named: Named) -> None:
    """Take back what no longer follows from the card's answers, and apply what is new."""
    lasting.put(play, named)
    wanted = _wanted(play.state, named)
    stale = [k for k, done in named.done.items() if k not in wanted or wanted[k][1] != done.amount]
    take_back(play, named, stale)
    for key, (it, amount, land) in wanted.items():
        if key in named.done and key not in stale:
            continue
        if isinstance(it, Clause):
            _apply(play, named, key, it, amount, land)
        elif land:
            lasting.record(play, it.id, working.carry_out(play, named, it, land), key)
    scope.settle(play, named)
    lasting.act_if_due(play)


def take_back(play: Play, named: Named, keys: list[str]) -> None:
    for key in reversed(keys):
        id = key.partition("@")[0]
        taking_back.take_back(play, named, id, named.done[key])
        is_clause = id in cards()[named.card].clauses
        if is_clause and (key.endswith("@question") or not amounts.is_asked(clause(id))):
            _warn_if_played(play, named, clause(id))
            play.set(lasting=tuple(it for it in play.state.lasting if it.id != id))
    lasting.put(play, named.but(done={k: it for k, it in named.done.items() if k not in keys}))


def _apply(play: Play, named: Named, key: str, it: Clause, amount: int, land: str | None) -> None:
    done = Done(amount=amount)
    if it.lasts and not (amount and amounts.is_asked(it)):
        _warn_if_played(play, named, it)
        _begin(play, named, it, amount)
    elif it.effect:
        done = lasting.act(play, it.id, amount, land) or done
    elif not play.state.has_island:  # on an island it is one of the card's jobs
        play.say(msg("{name}: {rule}", name=cards()[named.card].name, rule=it.note), "reminder")
    lasting.record(play, it.id, done, key)


def _warn_if_played(play: Play, named: Named, it: Clause) -> None:
    """A clause comes or goes after the map has carried out the step that it changes."""
    state = play.state
    step = PLAYED_WITH.get(it.step)
    if not (state.has_island and step and it.lasts in ("phase", "turn", "next_card")):
        return
    if not named.after_slide and (named.turn < state.turn or lasting.has_passed(state, step)):
        text = msg(
            "{card}: a step has been played since, so check its lands on the map. {rule}",
            card=cards()[named.card].name,
            rule=it.note,
        )
        play.say(text, "alert")


def _begin(play: Play, named: Named, it: Clause, amount: int) -> None:
    state, turn = play.state, named.turn
    on_board = sources.acts_once(it.id) and not amounts.is_asked(it)
    if on_board or it.lasts == "next_card":
        turn += named.after_slide
    if it.lasts in ("next_card", "phase") and state.turn + state.slid > turn:
        text = msg("Its moment has passed, so check the table: {rule}", rule=it.note)
        play.say(text, "reminder")
        return
    later = it.lasts in ("next_turn", "later_turns", "saved")
    ends = it.lasts in ("phase", "turn", "next_turn") or it.step == "fear"
    entry = Lasting(
        id=it.id,
        at=it.step,
        first_turn=turn + later,
        last_turn=turn + later if ends else None,
        amount=amount,
        waiting=on_board or it.lasts == "saved",
    )
    play.set(lasting=(*(other for other in state.lasting if other.id != it.id), entry))
    if state.still_lasts(entry):
        play.say(msg("{name}: {rule}", name=cards()[named.card].name, rule=it.note))
