"""The commands that name a Fear card or an Event, answer it, replace it and end it."""

from engine.game import Offer, Refused
from engine.message import Argument, Message, listed, msg, verbatim
from engine.spirit_island import fear, turn
from engine.spirit_island.cards import (
    amounts,
    applying,
    jobs,
    lasting,
    questions,
    reasons,
    taking_back,
)
from engine.spirit_island.commands.cards import AnswerCard, EndEffect, ReplaceNamed, ResolveEvent
from engine.spirit_island.commands.moves import ResolveFear
from engine.spirit_island.effects import reminders
from engine.spirit_island.invaders import deck
from engine.spirit_island.model import named_cards
from engine.spirit_island.model.cards import STAGE_NAMES
from engine.spirit_island.model.named_cards import Card, CardKind, Named, cards, clause
from engine.spirit_island.model.state import CarriedOut, Side, State
from engine.spirit_island.play import Play


def _card(text: str, kind: CardKind) -> Card:
    if card := named_cards.find(text, kind):
        return card
    raise Refused(
        "unknown_card",
        msg("Tableside knows no such Fear card.")
        if kind == "fear"
        else msg("Tableside knows no such Event."),
    )


def is_back(state: State, card: Card, after: int) -> bool:
    """Is the Event known to be back in its deck, to be drawn after turn `after`?"""
    known = state.known_events.items()
    return any(when > after and name.lower() == card.name.lower() for when, name in known)


def _check_unplayed(state: State, card: Card, *offers: Offer) -> None:
    """No refusal names the card: a reader may have seen it face down."""
    last = state.latest(card.id)
    if last and not (last.turn < state.turn + state.slid and is_back(state, card, last.turn)):
        raise Refused(
            "already_played",
            msg("That Fear card was played already, in turn {turn}.", turn=last.turn)
            if card.kind == "fear"
            else msg("That Event was played already, in turn {turn}.", turn=last.turn),
            *offers,
        )


def _replace_offers(state: State, card: Card) -> list[Offer]:
    alike = [it for it in state.named_in(state.turn) if cards()[it.card].kind == card.kind]
    return [
        Offer(
            msg("Replace {card} with it", card=cards()[it.card].name),
            ReplaceNamed(old=it.card, card=card.id),
        )
        for it in alike[-1:]
    ]


def _catches_up(state: State) -> bool:
    return state.checklist and state.phase not in ("setup", "invader")


def fear_due(state: State) -> bool:
    early = state.phase == "invader" and state.step in ("blighted_island", "event", "fear")
    in_checklist = state.checklist and state.phase != "setup"
    return bool(state.fear.waiting) and (early or in_checklist) and not state.over


def event_wanted(state: State) -> bool:
    """Has this turn an Event that is not named yet?"""
    events = [it for it in state.named_in(state.turn) if cards()[it.card].kind == "event"]
    return len(events) <= sum(it.draws_event for it in events)


def event_due(state: State) -> bool:
    in_time = _catches_up(state) or (state.phase == "invader" and event_wanted(state))
    return state.options.events and in_time and not state.over


def scanned_fear_card(state: State, id: str) -> ResolveFear:
    """A card that is earned but not due may just have been laid on the reader, face down."""
    _check_unplayed(state, cards()[id])
    if state.fear.earned and not fear_due(state) and not state.over:
        raise Refused(
            "no_fear_card",
            msg("No Fear card is due now: earned cards wait for their step."),
            Offer(msg("Resolve it early"), ResolveFear(card=id, level=state.fear.terror_level)),
        )
    return ResolveFear(card=id)


def _resolved_unnamed(state: State) -> bool:
    """Was a Fear card resolved in this Invader Phase without being named?"""
    named = sum(cards()[it.card].kind == "fear" for it in state.named_in(state.turn))
    return state.phase == "invader" and state.fear.resolved > named


def resolve_fear(play: Play, command: ResolveFear) -> None:
    """A card with a `level` is resolved out of turn, so the table is not moved on."""
    state = play.state
    card = None if command.card is None else _card(command.card, "fear")
    if card:
        _check_unplayed(state, card)
    if not state.fear.earned:
        offers = _replace_offers(state, card) if card else []
        if card and _resolved_unnamed(state):
            if command.level:
                _name(play, _facts(state, card).but(terror_level=command.level))
                return
            as_resolved = command.but(level=fear.card_level(state))
            offers.insert(0, Offer(msg("It is the card that was resolved"), as_resolved))
        raise Refused("no_fear_card", msg("No earned Fear card is waiting."), *offers)
    if card and not command.level and fear_due(state):
        turn.go_to(play, "fear")
        if play.state.over:
            return
    level = command.level or fear.card_level(play.state)
    fear.resolve_cards(play, 1, level)
    if command.just_earned:
        play.set_fear(due=min(state.fear.due, play.state.fear.earned))
    if card:
        _name(play, _facts(play.state, card).but(terror_level=level))


def resolve_event(play: Play, command: ResolveEvent) -> None:
    state = play.state
    if not state.options.events:
        raise Refused("no_events", msg("This game is played without Events."))
    card = _card(command.card, "event")
    last = state.latest(card.id)
    if last and last.turn == state.turn and not state.slid:
        _check_unplayed(state, card)
    elif not command.force:
        _check_unplayed(state, card, Offer(msg("It has come back"), command.but(force=True)))
    if state.phase != "invader" and not (_catches_up(state) or (command.jump and state.turn)):
        jump = [Offer(msg("Jump to the next Event"), command.but(jump=True))] * bool(state.turn)
        text = msg("It is not time for an Event.")
        raise Refused("out_of_turn", text, *jump, *_replace_offers(state, card))
    turn.go_to(play, "event")
    state = play.state
    if state.over:
        return
    if not (event_wanted(state) or command.force):
        raise Refused(
            "event_named",
            msg("This turn's Event is named already."),
            *_replace_offers(state, card),
            Offer(msg("It is a further Event"), command.but(force=True)),
        )
    _name(play, _facts(state, card))


def _side(side: Side) -> named_cards.Health | None:
    return None if side == "unread" else "blighted" if side == "blighted" else "healthy"


def _facts(state: State, card: Card) -> Named:
    """Record the facts that the card depends on.

    The turn's first Event uses those that the checklist showed for it, and not the present ones.
    """
    first = card.kind == "event" and not state.named_in(state.turn)
    facts = (state.opening if first else None) or state.as_now
    early = any(rule.only == "early_stage3" for rule in reminders.rules_at(state, "event"))
    return Named(
        card=card.id,
        turn=state.turn,
        discarded=card.kind == "event" and state.turn == 1,
        side=_side(facts.side),
        terror_level=facts.terror_level,
        stage=2 if early else deck.stage(facts.top or "3"),
        earned=state.fear.earned,
        after_slide=state.slid,
    )


def _name(play: Play, named: Named, place: int | None = None) -> None:
    others = list(play.state.named)
    others.insert(len(others) if place is None else place, named)
    play.set(named=tuple(others))
    name = cards()[named.card].name
    play.say(msg("{name}: {rule}", name=name, rule=branch_words(named)))
    if named.turn == play.state.turn and not named.discarded:
        named = named.but(answers=amounts.counted_at_once(play.state, named))
    applying.update(play, named)


def branch_words(named: Named) -> Message:
    if named.discarded:
        return msg("Discarded unresolved, as it is turn 1.")
    select = cards()[named.card].select
    if select == "terror":
        return msg("Terror Level {level}.", level=named.terror_level)
    if select == "stage":
        return msg("{stage}.", stage=STAGE_NAMES[named.stage])
    if select == "choice":
        return msg("A choice.")
    if named.side is None:
        return msg("Say what the Blight card's back shows: that decides the branch.")
    return msg("Blighted Island.") if named.side == "blighted" else msg("Healthy Island.")


def settle(play: Play) -> None:
    """After each command: the clauses that waited for the Blight card or an Invader card."""
    state = play.state
    if side := _side(state.blight.side):
        for named in state.named:
            if named.side is None and named is state.latest(named.card):
                applying.update(play, named.but(side=side))
    lasting.act_if_due(play)
    for named in play.state.named_in(play.state.turn) if state.has_island else ():
        if over := jobs.finished(play.state, named):
            lasting.put(play, named.but(answers=named.answers | dict.fromkeys(over, 0)))


def _check_answer(
    state: State, named: Named, asked: questions.Question, command: AnswerCard
) -> None:
    answer, land = command.answer, command.land
    if land is None:
        if answer is None or answer in asked.labels or answer <= (asked.most or -1):
            return
    elif answer is None and land in asked.lands:
        return
    elif answer is None and asked.job and asked.lands and land in state.lands:
        if command.force:
            return
        text = msg(
            "{reason} {card} can act only in {lands}.",
            reason=reasons.against(state, named, asked.job, land),
            card=cards()[asked.card].name,
            lands=listed(asked.lands),
        )
        raise Refused("confirm", text, Offer(msg("Do it anyway"), command.but(force=True)))
    raise Refused("wrong_answer", msg("That is not an answer to this question."))


def answer_card(play: Play, command: AnswerCard) -> None:
    state, id, answer, land = play.state, command.question, command.answer, command.land
    asked = next((it for it in questions.questions(state) if it.id == id), None)
    named = state.latest(asked.card) if asked else None
    if asked is None or named is None:
        raise Refused("no_question", msg("That question is no longer open."))
    _check_answer(state, named, asked, command)
    answers = {key: it for key, it in named.answers.items() if key != id}
    lands = dict(named.lands)
    if land:
        lands[id] = (*lands.get(id, ()), land)
    elif answer is None:
        lands.pop(id, None)
    else:
        answers[id] = answer
        if asked.job and answer == jobs.CARRY_OUT:
            lands[id] = (*lands.get(id, ()), *asked.lands)
    if (answers, lands) == (named.answers, named.lands):
        raise Refused("no_change", msg("That is what Tableside has already."))
    label: Argument = land or msg("no answer")
    if answer is not None:
        label = asked.labels.get(answer) or answer
    play.say(msg("{question}: {answer}.", question=cards()[named.card].name, answer=label))
    if id in cards()[named.card].clauses and clause(id).lasts == "saved":
        last = state.turn if answer else None
        lasting.change(play, lambda it: it.id == id, waiting=not answer, last_turn=last)
    said = len(play.events)
    applying.update(play, named.but(answers=answers, lands=lands))
    if asked.job and len(play.events) > said:
        _list_for_real_board(play, verbatim(cards()[named.card].name), said)


def _list_for_real_board(play: Play, title: Message, since: int) -> None:
    """One card's lines are kept together, and apart from those of a step."""
    last = play.state.carried_out
    earlier = last.lines if last and last.fresh and last.title == title else ()
    play.set(carried_out=CarriedOut(title=title, lines=(*earlier, *play.events[since:])))


def replace_named(play: Play, command: ReplaceNamed) -> None:
    state, old = play.state, named_cards.find(command.old)
    named = state.latest(old.id) if old else None
    if old is None or named is None:
        raise Refused("not_named", msg("No such card has been named in this game."))
    card = None if command.card is None else _card(command.card, old.kind)
    if card:
        _check_unplayed(state, card)
        play.say(msg("{card} replaces {old}.", card=card.name, old=old.name))
    else:
        play.say(msg("{card} is taken back.", card=old.name))
    place = max(n for n, it in enumerate(state.named) if it is named)
    applying.take_back(play, named, list(named.done))
    play.set(named=play.state.named[:place] + play.state.named[place + 1 :])
    if card:
        earlier = state.latest(card.id)
        place = len(play.state.named) if earlier else place
        _name(play, named.but(card=card.id, answers={}, lands={}, done={}), place)


def end_effect(play: Play, command: EndEffect) -> None:
    state = play.state
    ended = [
        it
        for it in state.lasting
        if state.still_lasts(it) and command.effect in (it.id, it.id.partition("/")[0])
    ]
    if not ended:
        raise Refused("not_in_force", msg("That is no longer in force."))
    for it in ended:
        named = None if it.note else play.state.latest(clause(it.id).card)
        done = named.done.get(it.id) if named else None
        if done and (done.marked or done.draws):
            taking_back.release(play, it.id, done)
            lasting.record(play, it.id, done.but(marked=None, draws=0))
        play.say(msg("Ended: {rule}", rule=it.note or clause(it.id).note))
    play.set(lasting=tuple(it for it in play.state.lasting if it not in ended))
