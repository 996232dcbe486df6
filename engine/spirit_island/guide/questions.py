"""What the page asks by a tap, as short questions that a scan can answer. None blocks Next."""

from collections.abc import Iterator
from functools import cache

from engine.follow_up import FollowUp, Question
from engine.game import Offer
from engine.message import joined, msg, verbatim
from engine.spirit_island import blight, ending, guide
from engine.spirit_island.cards import questions as card_questions
from engine.spirit_island.commands.cards import AnswerCard
from engine.spirit_island.commands.edits import Correct
from engine.spirit_island.commands.fields import MOST
from engine.spirit_island.commands.moves import FinalCount, FlipBlight, ResolveFear, Ritual
from engine.spirit_island.model.cards import BLIGHT_CARDS
from engine.spirit_island.model.named_cards import cards
from engine.spirit_island.model.state import Fear, State

DAHAN_STEPS = (1, 2, 3, 4, 5)


def questions(state: State) -> list[Question]:
    if state.over:
        return list(_dahan(state))
    asking = (_endings, _blight_card, _of_cards, _fresh_fear_card, _ritual)
    return [question for ask in asking for question in ask(state)]


def _endings(state: State) -> Iterator[Question]:
    if offered := ending.offered(state):
        first = offered[0]
        title = first.title if len(offered) == 1 else msg("Victory or defeat?")
        yield Question(
            "ending/" + "/".join(it.result for it in offered),
            joined([title, first.text, first.check]),
            tuple(Offer(it.button, it.command) for it in offered),
        )


def _blight_card(state: State) -> Iterator[Question]:
    if state.blight.side == "unread":
        text = msg("Flip and scan the Blight card, or give its Blight per player.")
        yield Question("blight-card/" + "/".join(map(str, state.blight.emptied)), text, _backs())


@cache
def _backs() -> tuple[Offer, ...]:
    """Answer n is n Blight per player. Still-Healthy cards that share a number follow by name."""
    every = BLIGHT_CARDS.values()
    blighted = {card.back_per_player for card in every if not card.still_healthy}
    by_number = (
        Offer(
            msg("Blighted: {n}", n=n) if n in blighted else msg("Still Healthy: {n}", n=n),
            FlipBlight(per_player=n, still_healthy=n not in blighted),
        )
        for n in sorted({card.back_per_player for card in every})
    )
    by_name = (
        Offer(verbatim(card.name), FlipBlight(card=card.id))
        for card in every
        if card.still_healthy and card.back_per_player in blighted
    )
    return (*by_number, *by_name)


def _of_cards(state: State) -> Iterator[Question]:
    """The named cards' questions whose step has come. Those about lands are left to the map."""
    unanswered = {
        it.id: it for it in card_questions.questions(state) if it.answer is None and not it.lands
    }
    due = dict.fromkeys(todo.question for todo in guide.checklist(state)) if unanswered else {}
    for it in (unanswered[id] for id in due if id in unanswered):
        yield Question(
            f"card/{state.turn}/{it.id}",
            msg("{name}: {text}", name=cards()[it.card].name, text=it.text),
            _answers(it),
        )


def _answers(asked: card_questions.Question) -> tuple[Offer, ...]:
    """An amount of none comes last, so that answer n is the amount n."""
    order = list(asked.labels)
    if not asked.id.endswith("/option"):
        order.sort(key=lambda n: n == 0)
    return tuple(Offer(asked.labels[n], AnswerCard(question=asked.id, answer=n)) for n in order)


def _fresh_fear_card(state: State) -> Iterator[Question]:
    """At `phases` pace only the table knows whether a card was earned before the Ravage."""
    fear = state.fear
    if not (state.checklist and state.phase == "invader" and fear.waiting > fear.due):
        return
    early_fear = state.options.events or fear.due or fear.resolved
    if early_fear and not _earned_by_destruction(fear):
        yield Question(
            f"fear-card/{fear.taken}",
            msg("A new Fear card. If it came before the Ravage, resolve it now."),
            (Offer(msg("It is resolved"), ResolveFear(just_earned=True)),),
        )


def _earned_by_destruction(fear: Fear) -> bool:
    """Did a destroyed piece earn the last card? That is mostly the Dahan's work in the Ravage."""
    since = fear.generated
    for entry in reversed(fear.entries):
        since -= entry.amount
        if since < 0:
            return bool(entry.short_cause)
    return True


def _ritual(state: State) -> Iterator[Question]:
    if state.fear.rituals is not None and state.phase in ("fast", "slow"):
        yield Question(
            f"ritual/{state.turn}/{state.phase}",
            msg("A Ritual of Terror?"),
            (Offer(msg("Ritual done"), Ritual()),),
        )


def _dahan(state: State) -> Iterator[Question]:
    """The count is added up, as a scan cannot give a large number."""
    if state.has_island or not (state.dahan is None or state.counting_dahan):
        return
    so_far = state.dahan or 0
    offers = tuple(
        Offer(msg("+{n}", n=n), FinalCount(dahan=so_far + n, counting=True))
        for n in DAHAN_STEPS
        if so_far + n <= MOST
    )
    if offers and (end := ending.outcome(state)):
        text = msg("Score {score}. Add up the living Dahan: {n} so far.", score=end.score, n=so_far)
        yield Question("dahan", text, offers)


def after_blight(state: State) -> FollowUp | None:
    """Ask whether Blight counts towards a loss condition that only some Ravages add to."""
    counted = blight.heavy(state)
    ravaging = state.phase == "invader" and (state.checklist or state.step == "ravage")
    if counted is None or state.has_island or state.over or not ravaging:
        return None
    return FollowUp(
        msg("Does that Blight count towards the Adversary's loss condition?"),
        (Offer(msg("Yes, count it"), Correct(blight_heavy=counted + 1)),),
    )
