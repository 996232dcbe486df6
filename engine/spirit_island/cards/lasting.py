"""What lasts: clauses that wait for their moment, the table's notes, and how both end."""

from collections.abc import Callable

from engine.game import Refused
from engine.message import msg
from engine.spirit_island import phases
from engine.spirit_island.commands.cards import Remember
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.model.named_cards import Done, Lasting, Named, Point, clause
from engine.spirit_island.model.state import Slot, State
from engine.spirit_island.play import Play

MOST_NOTES = 20
SLOT_OF: dict[Point, Slot] = {
    "ravage": "ravage",
    "build": "build",
    "explore": "explore",
    "advance": "build",  # only a skipped Build card is ever held
}


def remember(play: Play, command: Remember) -> None:
    state = play.state
    if sum(bool(it.note) and state.still_lasts(it) for it in state.lasting) >= MOST_NOTES:
        text = msg("There are {n} notes already. End one first.", n=MOST_NOTES)
        raise Refused("too_many_notes", text)
    turn = max(1, state.turn + (state.phase == "time_passes"))
    passed = has_passed(state, command.at)
    note = Lasting(
        id=f"note-{state.notes_made + 1}",
        note=command.note,
        at=command.at,
        first_turn=state.turn + passed,
        last_turn={"turn": max(turn, state.turn + passed), "next_turn": turn + 1, "game": None}[
            command.lasts
        ],
    )
    play.set(lasting=(*state.lasting, note), notes_made=state.notes_made + 1)
    if passed:
        play.say(msg("Noted for next turn, as that step has passed: {note}", note=command.note))
    else:
        play.say(msg("Noted: {note}", note=command.note))


def has_passed(state: State, at: Point) -> bool:
    """Is that point of the turn over on the real table?

    At `phases` pace no step of the checklist is over, and the Explore is shown after its phase.
    """
    order = [stop.step or stop.phase for stop in phases.TURN]
    if state.phase == "setup" or at not in order:
        return False
    now: str = state.step or state.phase
    if state.checklist and state.phase == "invader":
        now = "blighted_island"
    elif state.slid and phases.opens_with_explore(state):
        now = "explore"
    places: dict[str, int] = {name: n for n, name in enumerate(order)}
    return places[at] < places[now]


def put(play: Play, named: Named) -> None:
    """Replace the record of that card and turn."""
    old = next(it for it in play.state.named_in(named.turn)[::-1] if it.card == named.card)
    play.set(named=tuple(named if it is old else it for it in play.state.named))


def act(play: Play, id: str, amount: int, land: str | None = None) -> Done | None:
    """Carry out a clause that acts once. None: it has to wait for an Invader card."""
    named, earned = play.state.latest(clause(id).card), play.state.fear.earned
    assert named
    done: Done | None = sources.of_clause(id).call(play, hooks.Applying(named, amount, land))
    state = play.state
    # A Fear card that is earned before the Ravage is resolved in this Invader Phase.
    in_time = clause(id).step == "now" and (state.turn, state.phase) == (named.turn, "invader")
    if state.checklist and in_time and state.fear.waiting > earned:
        play.set_fear(due=state.fear.due + state.fear.waiting - earned)
    return done and done.but(amount=amount)


def record(play: Play, id: str, done: Done, key: str = "") -> None:
    named = play.state.latest(id.partition("/")[0])
    assert named
    put(play, named.but(done=named.done | {key or id: done}))


def change(play: Play, wanted: Callable[[Lasting], object], **changes: object) -> None:
    entries = play.state.lasting
    if any(map(wanted, entries)):
        play.set(lasting=tuple(it.but(**changes) if wanted(it) else it for it in entries))


def act_if_due(play: Play) -> None:
    """The waiting clauses act as soon as their Invader card is there."""
    state = play.state
    for it in state.lasting:
        due = it.waiting and it.first_turn <= state.turn + state.slid and state.still_lasts(it)
        if due and sources.acts_once(it.id) and (done := act(play, it.id, it.amount)):
            record(play, it.id, done)
            change(play, it.__eq__, waiting=False)


def _spend(play: Play, wanted: Callable[[Lasting], object]) -> None:
    state = play.state

    def is_spent(it: Lasting) -> object:
        return not (it.note or it.waiting or it.spent) and wanted(it)

    change(play, is_spent, spent=True, last_turn=state.turn)


def _for_next_card(it: Lasting) -> bool:
    return clause(it.id).lasts == "next_card"


def fear_card_resolved(play: Play) -> None:
    _spend(play, lambda it: it.at == "fear")


def card_resolved(play: Play, slot: Slot) -> None:
    """On an island, a rule for the next card of a slot does not reach the one after it."""
    _spend(play, lambda it: it.at == slot and _for_next_card(it) and not sources.acts_once(it.id))


def before_slide(play: Play) -> None:
    state = play.state
    _spend(play, lambda it: clause(it.id).lasts == "phase" or _had_its_card(state, it))


def _had_its_card(state: State, it: Lasting) -> bool:
    if not (_for_next_card(it) and it.at in SLOT_OF):
        return False
    slot, invaders = SLOT_OF[it.at], state.invaders
    if sources.acts_once(it.id):
        return bool(invaders.cards(slot)) or clause(it.id).verb == "change_draws"
    return any(not invaders.mark(card).builds for card in invaders.acting(slot))


def forget_old(play: Play) -> None:
    """Last turn's entries stay: at `phases` pace Time Passes is shown in the next Spirit Phase."""
    state = play.state
    kept = [it for it in state.lasting if it.last_turn is None or it.last_turn >= state.turn - 1]
    if len(kept) < len(state.lasting):
        play.set(lasting=tuple(kept))
