"""Named cards and notes, as the table sees them."""

from typing import Any

from engine.message import Message, msg, verbatim
from engine.model import Frozen
from engine.spirit_island import phases
from engine.spirit_island.cards import jobs, lasting, naming, questions
from engine.spirit_island.commands.cards import AnswerCard
from engine.spirit_island.model import named_cards
from engine.spirit_island.model.named_cards import (
    At,
    CardKind,
    InCalculator,
    Lasting,
    Lasts,
    Point,
    cards,
    clause,
)
from engine.spirit_island.model.state import State

POINTS: dict[Point, tuple[At, Message]] = {
    "spirit": ("spirit", phases.PHASE_NAMES["spirit"]),
    "fast": ("fast", phases.PHASE_NAMES["fast"]),
    "fear": ("always", phases.STEP_NAMES["fear"]),
    "ravage": ("ravage", phases.STEP_NAMES["ravage"]),
    "after_ravage": ("ravage", msg("After the Ravage")),
    "build": ("build", phases.STEP_NAMES["build"]),
    "explore": ("explore", phases.STEP_NAMES["explore"]),
    "advance": ("explore", msg("As the cards slide")),
    "after_advance": ("explore", msg("After the cards slide")),
    "slow": ("slow", phases.PHASE_NAMES["slow"]),
    "time_passes": ("slow", phases.PHASE_NAMES["time_passes"]),
    "always": ("always", msg("At any time")),
}


class InForce(Frozen):
    id: str
    source: str | None  # the card; None for a note
    name: Message
    text: Message
    at: At
    lasts: Lasts  # counted from the present turn
    when: Message  # such as "Ravage, this turn"
    active: bool  # false: it begins in a later turn


class NamedView(Frozen):
    card: str
    name: str
    kind: CardKind
    turn: int
    branch: Message


class CardAnswer(Frozen):
    label: Message
    chosen: bool = False
    suggested: bool = False  # by the tracked island
    command: dict[str, Any]


class CardLandAction(Frozen):
    """What the table is to do in a picked land."""

    do: str
    count: int
    pieces: tuple[str, ...]  # none: any Invader
    into: str | None
    either: bool  # the table does only one of the actions that have this set
    label: Message | None


class CardMap(Frozen):
    """A question that is answered on the map, with `answer_card` and a `land`."""

    lit: tuple[str, ...]
    actions: dict[str, tuple[CardLandAction, ...]]  # for lands that are lit or picked


class CardQuestion(Frozen):
    id: str
    card: str
    name: str
    text: Message
    open: bool
    answers: tuple[CardAnswer, ...]
    most: int | None  # any number up to this is an answer too
    map: CardMap | None = None


class RavageRule(Frozen):
    """An entry for the Ravage calculator's `cards`."""

    id: str
    name: str
    text: Message
    ask: InCalculator


class CardsView(Frozen):
    fear_due: bool
    event_due: bool
    expected_fear: str | None  # the card that is known to come next
    expected_event: str | None
    gone: tuple[str, ...]  # the cards that cannot come
    named: tuple[NamedView, ...]
    questions: tuple[CardQuestion, ...]
    ravage: tuple[RavageRule, ...]


def name_of(it: Lasting) -> Message:
    return msg("Note") if it.note else verbatim(cards()[clause(it.id).card].name)


def text_of(it: Lasting) -> Message:
    if it.note:
        return verbatim(it.note)
    found = clause(it.id)
    if found.per in ("stage", "earned_pairs"):
        return msg("{rule} That is {n}.", rule=found.note, n=it.amount)
    if found.lasts == "next_card" and found.changes:
        return msg("{rule} For one Ravage card only.", rule=found.note)
    return found.note


def in_force(state: State) -> tuple[InForce, ...]:
    return tuple(_entry(state, it) for it in state.lasting if state.still_lasts(it))


def _entry(state: State, it: Lasting) -> InForce:
    at, step = POINTS[it.at]
    last = it.last_turn
    if last is None and not it.note and clause(it.id).lasts == "next_card":
        slot = lasting.SLOT_OF[it.at]
        has_card = slot == "explore" or state.invaders.cards(slot)
        last = state.turn + (state.slid or not has_card)
    begun = state.has_begun(it)
    lasts: Lasts = "game" if last is None else "next_turn" if last > state.turn else "turn"
    if lasts == "game":
        when = msg("{step}, every turn", step=step)
        if it.waiting:
            when = msg("{step}, in one later turn", step=step)
    elif lasts == "turn":
        when = msg("{step}, this turn", step=step)
    elif it.note and begun:
        when = msg("{step}, this turn and next", step=step)
    else:
        when = msg("{step}, next turn", step=step)
    return InForce(
        id=it.id,
        source=None if it.note else clause(it.id).card,
        name=name_of(it),
        text=text_of(it),
        at=at,
        lasts=lasts,
        when=when,
        active=begun,
    )


def expected_event(state: State) -> str | None:
    name = state.known_events.get(state.turn + state.slid)
    card = named_cards.find(name, "event") if name else None
    last = state.latest(card.id) if card else None
    return card.id if card and not (last and last.turn == state.turn) else None


def expected_fear(state: State) -> str | None:
    fear = state.fear
    name = fear.face_up.get(fear.taken - fear.earned) if fear.earned else None
    card = named_cards.find(name, "fear") if name else None
    return card.id if card and not state.latest(card.id) else None


def _gone(state: State) -> tuple[str, ...]:
    last_turns = {it.card: it.turn for it in state.named}
    if state.options.events:
        last_turns = dict.fromkeys(named_cards.not_shuffled_in(), 0) | last_turns
    return tuple(
        id for id, turn in last_turns.items() if not naming.is_back(state, cards()[id], turn)
    )


def _map(state: State, it: questions.Question) -> CardMap | None:
    named = state.latest(it.card)
    if not (it.job and named):
        return CardMap(lit=it.lands, actions={}) if it.lands else None
    left = jobs.for_table(state, named, it.job)
    actions = {
        id: tuple(
            CardLandAction(
                do=action.do,
                count=jobs.amount(state, action, id),
                pieces=action.pieces,
                into=action.into,
                either=action.either,
                label=action.hint,
            )
            for action in left
            if not jobs.is_complete(named, it.job, id)
        )
        for id in (*it.lands, *jobs.picks(named, it.job))
        if id in state.lands
    }
    return CardMap(lit=it.lands, actions=actions)


def _question(state: State, it: questions.Question) -> CardQuestion:
    answers = [
        CardAnswer(label=verbatim(id), command=AnswerCard(question=it.id, land=id).model_dump())
        for id in it.lands
    ]
    answers += [
        CardAnswer(
            label=label,
            chosen=n == it.answer,
            suggested=n == it.suggested,
            command=AnswerCard(question=it.id, answer=n).model_dump(),
        )
        for n, label in it.labels.items()
    ]
    return CardQuestion(
        id=it.id,
        card=it.card,
        name=cards()[it.card].name,
        text=it.text,
        open=it.answer is None,
        answers=tuple(answers),
        most=it.most,
        map=_map(state, it),
    )


def _ravage_rules(state: State) -> tuple[RavageRule, ...]:
    return tuple(
        RavageRule(id=f"{it.id}*{it.amount}", name=name_of(it), text=text_of(it), ask=ask)
        for it in state.clauses_in_force
        if (ask := clause(it.id).calculator)
    )


def cards_view(state: State) -> CardsView:
    return CardsView(
        fear_due=naming.fear_due(state),
        event_due=naming.event_due(state),
        expected_fear=expected_fear(state),
        expected_event=expected_event(state),
        gone=_gone(state),
        named=tuple(
            NamedView(
                card=it.card,
                name=cards()[it.card].name,
                kind=cards()[it.card].kind,
                turn=it.turn,
                branch=naming.branch_words(it),
            )
            for it in state.named
        ),
        questions=tuple(_question(state, it) for it in questions.questions(state)),
        ravage=_ravage_rules(state),
    )
