"""What a named card asks of the table. No question blocks Next, and none has a default."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.message import Message, joined, msg, plural, verbatim
from engine.spirit_island.cards import amounts, jobs
from engine.spirit_island.commands.fields import MOST
from engine.spirit_island.model.named_cards import Clause, Job, Named, Point, cards
from engine.spirit_island.model.state import State

MOST_BUTTONS = 7


class Question(NamedTuple):
    id: str
    card: str
    text: Message
    labels: dict[int, Message]  # by answer
    answer: int | None
    at: Point = "now"
    most: int | None = None  # any number up to this is an answer too
    suggested: int | None = None
    lands: tuple[str, ...] = ()  # each is an answer too, and leaves the question open
    job: Job | None = None


def questions(state: State) -> list[Question]:
    """The questions of this turn's cards, and of older cards with a clause for this turn."""
    if not state.named:
        return []
    live = {it.id for it in state.lasting if state.has_begun(it)}
    older = {id.partition("/")[0] for id in live}
    found: list[Question] = []
    for named in state.named:
        recent = named.turn == state.turn
        if named.discarded or not (recent or named.card in older):
            continue
        if recent:
            found += _options(state, named)
        for it, taken in amounts.clauses(named):
            if it.id in live if it.lasts else recent:
                found += _of_clause(state, named, it, taken)
        if recent:
            found += _of_jobs(state, named)
    return found


def lapsed(before: State, after: State) -> list[str]:
    """The names of the cards with an unanswered question that is no longer asked."""
    unanswered = [it for it in questions(before) if it.answer is None]
    if not unanswered:
        return []
    asked = {it.id for it in questions(after)}
    return list(dict.fromkeys(cards()[it.card].name for it in unanswered if it.id not in asked))


def asks_option(state: State, named: Named) -> bool:
    """An option that changes nothing in Tableside is not worth a tap."""
    options = (part for part in cards()[named.card].parts if part.option)
    return any(part.clauses or (part.jobs and state.has_island) for part in options)


def _of_jobs(state: State, named: Named) -> Iterator[Question]:
    for job, taken in jobs.of(state, named):
        answer, picked = named.answers.get(job.id), jobs.picks(named, job)
        lands = tuple(jobs.open_lands(state, named, job, taken)) if answer is None else ()
        if job.with_blight or not (lands or picked):
            continue
        labels = {}
        if lands and jobs.leaves_no_choice(state, named, job, lands):
            labels[jobs.CARRY_OUT] = msg("Carry it out")
        if lands:
            labels[0] = msg("No more") if picked else msg("Skip")
        text = jobs.words(job, len(picked))
        answer = None if lands else answer or 0
        suggested = jobs.CARRY_OUT if jobs.CARRY_OUT in labels else None
        yield Question(
            job.id, named.card, text, labels, answer, suggested=suggested, lands=lands, job=job
        )


def _options(state: State, named: Named) -> Iterator[Question]:
    card = cards()[named.card]
    options = {n: part for n, part in card.parts_in(named.branch) if part.option}
    if card.chooser == "table":
        if asks_option(state, named):
            id, labels = f"{card.id}/option", {n: verbatim(it.heading) for n, it in options.items()}
            yield Question(id, card.id, msg("Which did you choose?"), labels, named.answers.get(id))
        return
    for n, part in options.items():
        id = f"{card.id}/{n}"
        on_map = part.jobs and state.has_island
        if card.chooser == "board" and (on_map or any(it.effect for it in part.clauses)):
            text = msg("On how many boards did you choose {option}?", option=part.heading)
            labels = {n: joined([n]) for n in range(state.options.boards + 1)}
            yield Question(id, card.id, text, labels, named.answers.get(id))
        elif card.chooser == "spirit" and part.clauses:
            text = msg("Did any Spirit choose {option}?", option=part.heading)
            yield Question(id, card.id, text, {1: msg("Yes"), 0: msg("No")}, named.answers.get(id))


def _of_clause(state: State, named: Named, it: Clause, taken: int) -> Iterator[Question]:
    answer, units = named.answers.get(it.id), amounts.units(state, named, it, taken)
    if it.lasts == "saved":
        yield Question(it.id, named.card, it.note, {1: msg("Spend it now")}, answer, it.step)
    elif amounts.needs_lands(state, it):
        chosen = named.lands.get(it.id, ())
        boards = {id[0] for id in chosen}
        lands = tuple(id for id in amounts.lands_for(state, it) if id[0] not in boards)
        full = len(chosen) >= (units or 0) or not lands
        text = joined([it.note, msg("In which land?")])
        labels = {0: msg("No more") if chosen else msg("None")}
        open_lands = () if full or answer is not None else lands
        yield Question(
            it.id, named.card, text, labels, 0 if full else answer, it.step, lands=open_lands
        )
    elif amounts.is_asked(it):
        each = abs(it.amount)
        most = MOST if units is None else units * each
        labels = {n: _label(it, n) for n in range(0, most + 1, each)[:MOST_BUTTONS]}
        if answer is not None:
            labels[answer] = _label(it, answer)
        text = joined([it.note, msg("How much in all?")])
        free = most if units is None else None
        counted = amounts.on_map(state, named, it) if answer is None else None
        if counted is not None:
            labels[counted] = _label(it, counted)
        yield Question(it.id, named.card, text, labels, answer, it.step, free, counted)


def _label(it: Clause, n: int) -> Message:
    if not n:
        return msg("None")
    if it.verb == "card_fear":
        return plural(n, "{n} Fear", "{n} Fear")
    return plural(n, "{n} Blight", "{n} Blight")
