"""The checklist's lines for named Fear cards and Events, and for the table's notes."""

from collections.abc import Iterable

from engine.message import Message, joined, listed, msg, verbatim
from engine.spirit_island.cards import amounts, naming, questions, view
from engine.spirit_island.guide.todo import Todo, Todos, not_automatic
from engine.spirit_island.model.named_cards import CardKind, Lasting, Named, Point, cards, clause
from engine.spirit_island.model.state import Slot, State


def line(state: State, it: Lasting) -> Todo:
    todo = Todo(title=view.name_of(it), text=view.text_of(it), kind="note", in_force=it.id)
    if it.note:
        return todo
    found = clause(it.id)
    todo = todo.but(kind="card", source=found.card)
    if not state.has_island:
        return todo
    return not_automatic(todo) if found.by_hand else todo.but(handled="automatic")


def _asking(it: questions.Question) -> Todo:
    title = verbatim(cards()[it.card].name)
    return Todo(title=title, text=it.text, kind="card", source=it.card, question=it.id)


def at(state: State, *points: Point) -> Todos:
    """What is in force at these points of the turn, with its open questions."""
    if not state.lasting:
        return
    entries = [it for point in points for it in state.lasting_at(point)]
    asked = {it.id: it for it in questions.questions(state)} if entries else {}
    for it in entries:
        if it.id not in asked:
            if not (it.waiting or _is_idle(state, it)):
                yield line(state, it)
        elif asked[it.id].answer is None:
            yield _asking(asked[it.id]).but(in_force=it.id)
        elif it.at == "spirit":
            yield line(state, it)


def _is_idle(state: State, it: Lasting) -> bool:
    """Is it a card's rule for a Ravage or Build whose Invader cards are all skipped?"""
    if it.note or it.at not in ("ravage", "build") or clause(it.id).lasts == "next_card":
        return False
    slot: Slot = "ravage" if it.at == "ravage" else "build"
    return bool(state.invaders.cards(slot)) and not state.invaders.acting(slot)


def for_extra_build(state: State) -> Todos:
    """The lines for an extra Build slot. Rules for the next Build card do not apply to it."""
    for it in state.lasting_at("build"):
        if not it.note and clause(it.id).lasts != "next_card":
            yield line(state, it)


def just_passed(state: State, turn: int, *points: Point) -> Todos:
    """For a step that `phases` pace shows after the game has moved past it."""
    for it in state.lasting:
        for_later = not (it.note or it.spent) and clause(it.id).lasts == "next_card"
        in_turn = it.first_turn <= turn and (it.last_turn is None or it.last_turn >= turn)
        if it.at in points and in_turn and not (it.waiting or for_later):
            todo = line(state, it)
            yield todo if state.still_lasts(it) else todo.but(in_force=None)


def named(state: State, kind: CardKind) -> Todos:
    """This turn's cards of one deck, each followed by its open questions."""
    for it in state.named_in(state.turn):
        card = cards()[it.card]
        if card.kind != kind:
            continue
        todo = Todo(
            title=verbatim(card.name), text=_summary(state, it), kind="card", source=card.id
        )
        yield _with_parts_by_hand(todo, it) if state.has_island else todo
        for asked in _in_reading_order(state):
            if (asked.card, asked.at, asked.answer) == (card.id, "now", None):
                yield _asking(asked)


def _with_parts_by_hand(todo: Todo, it: Named) -> Todo:
    """Names the parts that are left to the table, so that nobody enters the others twice."""
    parts = it.possible_parts
    headings = [part.heading for part in parts if part.is_by_hand]
    if not headings:
        return todo
    if all(headings) and len(headings) < len(parts):
        return not_automatic(todo, msg("Not automatic: {headings}.", headings=listed(headings)))
    return not_automatic(todo)


def _in_reading_order(state: State) -> list[questions.Question]:
    """The questions in the order of each card's text. Only an island's need sorting."""
    asked = questions.questions(state)
    if not state.has_island:
        return asked
    return sorted(asked, key=lambda it: (it.card, not it.id.endswith("/option"), it.id))


def _summary(state: State, it: Named) -> Message:
    if it.discarded:
        return naming.branch_words(it)
    words = [] if cards()[it.card].select == "choice" else [naming.branch_words(it)]
    parts = [
        part
        for n, part in cards()[it.card].parts_in(it.branch)
        if not part.option or it.times_taken(n) or not questions.asks_option(state, it)
    ]
    if headings := [part.heading for part in parts if part.heading and not part.option]:
        if cards()[it.card].select == "choice":
            words.append(msg("Read the options, and {headings}.", headings=listed(headings)))
        else:
            words.append(msg("Read {headings}.", headings=listed(headings)))
    elif any(
        part.is_by_hand if state.has_island else part.immediate
        for part in parts
        if not part.heading
    ):
        words.append(msg("Do what the card says."))
    if chosen := [
        part.heading for part in parts if part.option and questions.asks_option(state, it)
    ]:
        words.append(msg("Chosen: {options}.", options=listed(chosen)))
    for found, _ in amounts.clauses(it):
        if found.lasts or amounts.is_asked(found) or found.id not in it.done:
            continue
        words.append(
            msg("Entered for you: {rule}", rule=found.note) if found.effect else found.note
        )
    return joined(words)


def others(state: State, shown: Iterable[Todo]) -> Todos:
    """What holds at any time, and the open questions whose step has passed."""
    yield from at(state, "always")
    asked = {it.question for it in shown}
    past_ravage = state.slid or state.step in ("build", "explore")
    passed = {"now": True, "after_ravage": past_ravage, "spirit": state.phase == "fast"}
    for it in questions.questions(state):
        if it.answer is None and it.id not in asked and passed.get(it.at):
            yield _asking(it)
