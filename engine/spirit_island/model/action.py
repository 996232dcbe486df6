"""One action, such as a Power or a land's Ravage. The table may enter it in several taps."""

from engine.model import Frozen
from engine.spirit_island.model.land import Piece


class Dreamt(Frozen):
    """Damage that a piece has only dreamt of. It is forgotten when the action ends."""

    land: str
    piece: Piece
    damage: int
    died: bool = False


class ActionSoFar(Frozen):
    used: tuple[str, ...] = ()  # the once-per-action rules that this action has used
    dreamt: tuple[Dreamt, ...] = ()
    badlands_due: bool = False  # it began by destroying, so its first damage is still to come
