"""Which of its revealed Divine Intervention cards a side pays for, and in what order."""

from collections import Counter

from engine.game import Refused
from engine.kemet import data, names, prayer
from engine.kemet.state import Combat, Side, State
from engine.message import Message, msg, plural


def payable(di: tuple[str, ...]) -> list[str]:
    return [it for it in di if not data.interventions()[it].is_bluff]


def may_leave_unpaid(state: State) -> bool:
    return state.options.rules == "summary"


def has_wound(state: State, side: Side) -> bool:
    return bool(state.players[side.player].total("confrontation_end", "force_per_di_discarded"))


def intended(side: Side) -> tuple[str, ...]:
    return tuple(payable(side.di)) if side.pay is None else side.pay


def counted(state: State, side: Side) -> tuple[str, ...]:
    """The cards that have their effect if the Combat is resolved now."""
    if side.paid is not None:
        return side.paid
    player, found = state.players[side.player], []
    left = player.prayer
    for card in intended(side):
        cost = prayer.price(player, data.interventions()[card].cost)
        if cost <= left or not state.has_economy:
            found.append(card)
            left -= cost
    return tuple(found)


def marked(
    state: State, combat: Combat, side: Side, pay: tuple[str, ...] | None, given_up: int | None
) -> Side:
    """The side with its choice of cards to pay for, and to give up."""
    if combat.step != "confrontation" or side.paid is not None:
        raise Refused("wrong_moment", msg("Cards are paid for once, just after the reveal."))
    if pay is not None:
        if Counter(pay) - Counter(payable(side.di)):
            raise Refused(
                "not_revealed", msg("Pay only for Combat cards that this side has revealed.")
            )
        rest = Counter(payable(side.di)) - Counter(pay)
        side = side.but(pay=pay if may_leave_unpaid(state) else (*pay, *rest.elements()))
    if given_up and not has_wound(state, side):
        raise Refused("no_tile", msg("Giving up cards for Force needs Divine Wound."))
    return side if given_up is None else side.but(given_up=given_up)


def with_cards(side: Side, di: tuple[str, ...]) -> Side:
    """The side with these Divine Intervention cards. Any that was marked as unpaid stays so."""
    if side.pay is None:
        return side.but(di=di)
    unpaid = Counter(payable(side.di)) - Counter(side.pay)
    return side.but(di=di, pay=tuple((Counter(payable(di)) - unpaid).elements()))


def announcement(state: State, side: Side) -> Message:
    name, cards = state.name(side.player), names.interventions(intended(side)) or msg("no card")
    if not side.given_up:
        return msg("{name} will pay for {cards}.", name=name, cards=cards)
    return plural(
        side.given_up,
        "{name} will pay for {cards}, and give up {n} card.",
        "{name} will pay for {cards}, and give up {n} cards.",
        name=name,
        cards=cards,
    )
