"""Hooks of the turn and the Invader cards."""

from typing import NamedTuple

from engine.message import Message
from engine.spirit_island.effects.registry import Query, Trigger
from engine.spirit_island.model.state import Phase, Slot, State


class Escalating(NamedTuple):
    terrains: tuple[str, ...]  # that the escalation uses
    explored: tuple[str, ...] = ()


# How often a slot is resolved.
STEP_ROUNDS = Query[int, tuple[State, Slot]]()
# Around a Ravage, Build or Explore step on a tracked island.
BEFORE_STEP = Trigger[Slot]()
AFTER_STEP = Trigger[Slot]()
# Just before AFTER_STEP, for one Adversary at a time: the table chooses which goes first.
ADVERSARY_ACTS_AFTER = Trigger[Slot]()
# An Explore card and its escalation are done.
EXPLORE_CARD_RESOLVED = Trigger[None]()
# The table leaves a phase. The preview and the forecast do not run it.
PHASE_ENDED = Trigger[Phase]()
# Pieces have healed, and the turn's marks are gone.
TIME_PASSES = Trigger[None]()
# How many Explore cards a turn draws. The context is the turn; the set-up is turn 0.
EXPLORE_CARDS = Query[int, int]()
# An Invader card has left the deck. The context is its depth.
CARD_LEFT_DECK = Trigger[int]()
# The table has named an unnamed Invader card.
CARD_NAMED = Trigger[tuple[Slot, str]]()
# Whether a card stays in its slot as the others slide.
CARD_STAYS = Query[bool, tuple[Slot, str]]()
# What the checklist says of a card.
CARD_NOTES = Query[tuple[Message, ...], tuple[Slot, str]]()
# Before and after a card escalates. Only the escalating Adversary's effects run.
ESCALATE_BEFORE = Trigger[Escalating]()
ESCALATE_AFTER = Trigger[Escalating]()
