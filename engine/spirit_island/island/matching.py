"""The lands that an Invader card acts in."""

from collections.abc import Iterable
from itertools import groupby

from engine.message import Message, verbatim
from engine.spirit_island.effects import hooks, sources
from engine.spirit_island.invaders import deck
from engine.spirit_island.model.land import Action, Land
from engine.spirit_island.model.state import State

CROWDED = 6  # pieces in one land, close to a loss to England or to the miners


def of_terrains(state: State, terrains: tuple[str, ...]) -> list[str]:
    sites, coastal = state.geography, "coastal" in terrains
    return [
        id for id in state.lands if sites[id].terrain in terrains or (coastal and sites[id].coastal)
    ]


def of_card(state: State, card: str, action: Action) -> list[str]:
    if state.invaders.mark(card).unbuilt:
        return [id for id, land in state.lands.items() if not land.buildings]
    terrains = deck.terrains(state, card)
    matching = hooks.Matching(state, action, terrains)
    return sources.in_force(state).ask(hooks.MATCHED_LANDS, of_terrains(state, terrains), matching)


def by_board(lands: Iterable[str]) -> list[list[str]]:
    return [list(group) for _, group in groupby(lands, key=lambda id: id[0])]


def isolated(state: State, id: str) -> bool:
    return sources.in_force(state).ask(hooks.ISOLATED, state.lands[id].isolated, (state, id))


def within_reach(state: State, id: str) -> list[str]:
    """The adjacent lands, as the Invaders see them: an Isolated land borders none."""
    if isolated(state, id):
        return []
    return [other for other in state.neighbours(id) if not isolated(state, other)]


def beside(state: State, id: str) -> list[Land]:
    return [state.lands[other] for other in within_reach(state, id)]


def least_harm_first(state: State, lands: Iterable[str]) -> dict[str, Message]:
    """The lands as answers to a choice, the least harmful first."""
    return {id: verbatim(id) for id in sorted(lands, key=lambda id: harm(state, id))}


def harm(state: State, id: str) -> tuple[object, ...]:
    """Orders the lands that could take a new Town, the least harmful first."""
    invaders, land = state.invaders, state.lands[id]
    soon = {t for card in invaders.build + invaders.explore for t in deck.terrains(state, card)}
    site = state.geography[id]
    on_a_card = site.terrain in soon or (site.coastal and "coastal" in soon)
    crowded = len(land.invaders) + land.blight >= CROWDED
    return crowded, on_a_card, bool(land.blight), not land.presence, -land.count("dahan"), id
