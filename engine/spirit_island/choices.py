"""The fixed data that forms and the map need."""

from typing import Any

from engine.message import Message, msg, msg_in
from engine.model import Frozen
from engine.spirit_island import phases
from engine.spirit_island.model.adversaries import adversaries
from engine.spirit_island.model.boards import Board, Layout, boards, layouts
from engine.spirit_island.model.cards import ANY_CARD, BLIGHT_CARDS, BlightCard
from engine.spirit_island.model.named_cards import cards
from engine.spirit_island.model.scenarios import SCENARIOS, Scenario
from engine.spirit_island.model.spirits import powers
from engine.spirit_island.model.state import SLOT_NAMES, SLOTS
from engine.spirit_island.model.strength import QUALITY_NAMES
from engine.spirit_island.spirits.panel_view import PanelView, panels

SHORT_PHASES = {
    "setup": msg("Set-up"),
    "spirit": msg_in("phase", "Spirit"),
    "fast": msg_in("phase", "Fast"),
    "invader": msg_in("phase", "Invader"),
    "slow": msg_in("phase", "Slow"),
    "time_passes": msg_in("phase", "Time"),
}
# A layout's id is one of these, and its number of boards: "leaf-4".
LAYOUT_NAMES = {
    "standard": msg_in("layout", "Standard"),
    "coastline": msg_in("layout", "Coastline"),
    "opposite-shores": msg_in("layout", "Opposite shores"),
    "fragment": msg_in("layout", "Fragment"),
    "sunrise": msg_in("layout", "Sunrise"),
    "leaf": msg_in("layout", "Leaf"),
    "snake": msg_in("layout", "Snake"),
    "crab": msg_in("layout", "Crab"),
    "snail": msg_in("layout", "Snail"),
    "peninsula": msg_in("layout", "Peninsula"),
    "v": msg_in("layout", "V"),
    "claw": msg_in("layout", "Claw"),
    "two-centers": msg_in("layout", "Two centers"),
    "star": msg_in("layout", "Star"),
    "flower": msg_in("layout", "Flower"),
    "caldera": msg_in("layout", "Caldera"),
}


class Named(Frozen):
    id: str
    name: Message


class PhaseChoice(Named):
    short_name: Message


class CardChoice(Named):
    stage: int
    terrains: tuple[str, ...]  # jungle, mountain, sands, wetland, coastal, salt, unknown
    escalation: bool


class RuleChoice(Frozen):
    kind: str
    level: int
    last_level: int
    auto: str | None
    text: Message


class AdversaryChoice(Named):
    short_name: Message
    expansion: str
    difficulty: tuple[int, ...]  # by level
    rules: tuple[RuleChoice, ...]


class Choices(Frozen):
    phases: tuple[PhaseChoice, ...]
    slots: tuple[Named, ...]  # from left to right, as on the Invader board
    steps: tuple[Named, ...]
    qualities: tuple[Named, ...]
    invader_cards: dict[str, CardChoice]  # with "1?", "2?" and "3?" for unnamed ones
    blight_cards: tuple[BlightCard, ...]
    fear_cards: tuple[str, ...]
    adversaries: tuple[AdversaryChoice, ...]
    scenarios: tuple[Scenario, ...]
    boards: dict[str, Board]
    layouts: dict[str, Layout]
    layout_names: dict[str, Message]
    spirits: dict[str, PanelView]
    powers: dict[str, dict[str, Any]]  # without the fields that are 0, false or empty


def choices() -> Choices:
    return Choices(
        phases=tuple(
            PhaseChoice(id=id, name=name, short_name=SHORT_PHASES[id])
            for id, name in phases.PHASE_NAMES.items()
        ),
        slots=tuple(Named(id=id, name=SLOT_NAMES[id]) for id in SLOTS),
        steps=tuple(Named(id=id, name=name) for id, name in phases.STEP_NAMES.items()),
        qualities=tuple(Named(id=id, name=name) for id, name in QUALITY_NAMES.items()),
        invader_cards={
            card.id: CardChoice(name=card.name, **card.model_dump()) for card in ANY_CARD.values()
        },
        blight_cards=tuple(BLIGHT_CARDS.values()),
        fear_cards=tuple(card.name for card in cards().values() if card.kind == "fear"),
        adversaries=tuple(
            AdversaryChoice.model_validate(it, from_attributes=True)
            for it in adversaries().values()
        ),
        scenarios=tuple(SCENARIOS.values()),
        boards=boards(),
        layouts=layouts(),
        layout_names={id: LAYOUT_NAMES[id.rpartition("-")[0]] for id in layouts()},
        spirits=panels(),
        powers={id: card.model_dump(exclude_defaults=True) for id, card in powers().items()},
    )
