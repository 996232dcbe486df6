"""The effects in force. They follow from the state, which stores none of them."""

from collections.abc import Iterable
from functools import cache, lru_cache

from engine.spirit_island.effects import hooks
from engine.spirit_island.effects.registry import Effect, Effects, Source, bind
from engine.spirit_island.model.acts import scripts
from engine.spirit_island.model.adversaries import Foe, adversaries, rules_of
from engine.spirit_island.model.cards import BLIGHT_CARDS, INVADER_CARDS
from engine.spirit_island.model.effects import Reference
from engine.spirit_island.model.named_cards import cards, clause
from engine.spirit_island.model.options import Options
from engine.spirit_island.model.scenarios import SCENARIOS
from engine.spirit_island.model.spirit_rules import rules_of_spirit, spirit_rules
from engine.spirit_island.model.spirits import spirits
from engine.spirit_island.model.state import State
from engine.spirit_island.model.strength import Strength


def in_force(state: State) -> Effects:
    options, blight = state.options, state.blight
    return of_sources(
        options.adversary,
        options.supporting,
        options.scenario,
        blight.card,
        blight.from_turn <= state.turn,
        tuple([(pad.spirit, pad.seat) for pad in state.pads.values()]),
        _clauses(state) if state.lasting else (),
    )


def _clauses(state: State) -> tuple[Effect, ...]:
    entries = state.clauses_in_force
    return tuple(one for it in entries for one in _of_lasting(it.id, it.amount, state.has_island))


@lru_cache(maxsize=512)
def _of_lasting(id: str, times: int, island: bool) -> tuple[Effect, ...]:
    found = clause(id)
    own = (of_clause(id, times),) if found.effect and not acts_once(id) else ()
    return (*own, *_bound(found.on_map * island, id))


@lru_cache(maxsize=512)
def of_clause(id: str, times: int = 1, *, ticked: bool = False, per: int | None = None) -> Effect:
    """A clause's effect, with its `by` multiplied by `times`.

    Only the Ravage calculator gives `ticked` (the land meets the condition) and `per` (the count
    that the effect uses).
    """
    _check_named_cards()
    reference = dict(clause(id).effect or {})
    if isinstance(by := reference.get("by"), dict):
        reference["by"] = {quality: n * times for quality, n in by.items()}
    elif by:
        reference["by"] = by * times
    if ticked:
        reference.pop("where", None)
    if per is not None:
        reference["per"] = str(per)
    return bind(reference, Source(id))


@cache
def acts_once(id: str) -> bool:
    return bool(clause(id).effect) and of_clause(id).definition.hook is hooks.CARD_ACTS


def at_set_up(options: Options) -> Effects:
    return of_sources(options.adversary, options.supporting, options.scenario)


@lru_cache(maxsize=64)
def of_sources(
    leading: Foe | None,
    supporting: Foe | None,
    scenario: str | None = None,
    blight_card: str | None = None,
    blight_card_begun: bool = False,
    seated: tuple[tuple[str, str], ...] = (),
    clauses: tuple[Effect, ...] = (),
) -> Effects:
    _check_cards_and_adversaries()
    found = [it for card in INVADER_CARDS.values() for it in _bound(card.effects, card.id)]
    for rule in rules_of(leading, supporting):
        found += _bound(rule.effects, rule.adversary)
    if scenario:
        found += _bound(SCENARIOS[scenario].effects, scenario)
    if card := BLIGHT_CARDS.get(blight_card or ""):
        found += _bound(card.effects + card.from_next_turn * blight_card_begun, card.id)
    for spirit, seat in seated:
        _check_spirits()
        found += _bound(spirits()[spirit].effects, spirit, seat)
        found += _bound(scripts().effects, spirit, seat)  # its Powers in play
        for special in rules_of_spirit(spirit):
            found += _bound(special.effects, spirit, seat)
    return Effects([*found, *clauses])


def _bound(references: Iterable[Reference], id: str, seat: str = "") -> list[Effect]:
    return [bind(reference, Source(id, seat)) for reference in references]


@cache
def _check_cards_and_adversaries() -> None:
    """A mistake in a data file shows in the first game, not when the faulty card turns up."""
    for adversary in adversaries().values():
        _bound((it for rule in adversary.rules for it in rule.effects), adversary.id)
    for card in BLIGHT_CARDS.values():
        _bound(card.effects + card.from_next_turn, card.id)
    for scenario in SCENARIOS.values():
        _bound(scenario.effects, scenario.id)


@cache
def _check_spirits() -> None:
    """A check of its own, because a game without pads does not load the Spirits."""
    for spirit in spirits().values():
        _bound(spirit.effects, spirit.id)
    for rule in spirit_rules():
        _bound(rule.effects, rule.spirit)


@cache
def _check_named_cards() -> None:
    """A check of its own, because a table that names no card does not load these cards."""
    for card in cards().values():
        _bound((it.effect for it in card.clauses.values() if it.effect), card.id)
        _bound((one for it in card.clauses.values() for one in it.on_map), card.id)


def strength(state: State) -> Strength:
    """With the changes that the table has entered."""
    found = in_force(state).ask(hooks.STRENGTH, Strength(), None)
    entered = [(it.quality, it.by) for it in state.changes if it.from_turn <= state.turn]
    return found.changed(entered) if entered else found


def counts(state: State) -> dict[str, int]:
    return in_force(state).ask(hooks.COUNTS, {}, state)
