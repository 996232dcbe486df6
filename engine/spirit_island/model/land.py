"""A land and its pieces, with their damage and Strife."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from engine.message import Message, listed, msg, msg_in, plural
from engine.model import Frozen
from engine.spirit_island.model.strength import Kind

Action = Literal["ravage", "build", "explore"]
Token = Literal["blight", "beasts", "wilds", "disease", "badlands", "vitality"]
How = Literal["move", "push", "gather"]
KIND_NAMES: dict[Kind, tuple[Message, Message]] = {
    "city": (msg("City"), msg("Cities")),
    "town": (msg("Town"), msg("Towns")),
    "explorer": (msg("Explorer"), msg("Explorers")),
    "dahan": (msg("Dahan"), msg_in("several", "Dahan")),
}
TOKEN_NAMES: dict[str, Message] = {
    "blight": msg("Blight"),
    "beasts": msg("Beasts"),
    "wilds": msg("Wilds"),
    "disease": msg("Disease"),
    "badlands": msg("Badlands"),
    "vitality": msg("Vitality"),
}
PIECE_NAMES: dict[str, Message] = {
    **{kind: one for kind, (one, _) in KIND_NAMES.items()},
    **TOKEN_NAMES,
    "presence": msg("Presence"),
}
COUNTS: dict[str, Kind] = {
    "explorers": "explorer",
    "towns": "town",
    "cities": "city",
    "dahan": "dahan",
}
_ORDER = {kind: place for place, kind in enumerate(KIND_NAMES)}


class Piece(NamedTuple):
    kind: Kind
    damage: int = 0
    strife: int = 0


class Land(Frozen):
    pieces: tuple[Piece, ...] = ()  # Cities first; of one kind, the first to fall first
    presence: tuple[str, ...] = ()  # the owner of each
    blight: int = 0
    beasts: int = 0
    wilds: int = 0
    disease: int = 0
    badlands: int = 0
    vitality: int = 0
    # These last the turn.
    defend: int = 0
    isolated: bool = False
    skips: tuple[Action, ...] = ()

    def of(self, kind: Kind) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind == kind]

    def count(self, kind: Kind) -> int:
        return [piece.kind for piece in self.pieces].count(kind)

    @property
    def invaders(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.kind != "dahan"]

    @property
    def buildings(self) -> int:
        return self.count("town") + self.count("city")

    def swap(self, out: Iterable[Piece] = (), new: Iterable[Piece] = ()) -> "Land":
        """The land with some pieces gone and some added."""
        pieces = list(self.pieces)
        for piece in out:
            pieces.remove(piece)
        pieces += new
        pieces.sort(key=lambda piece: (_ORDER[piece.kind], -piece.damage, piece.strife))
        return self.but(pieces=tuple(pieces))

    def plus(self, kind: Kind, how_many: int = 1) -> "Land":
        return self.swap(new=[Piece(kind)] * how_many)


def counted(kind: Kind, n: int) -> Message:
    """Such as "2 Cities"."""
    match kind:
        case "city":
            return plural(n, "{n} City", "{n} Cities")
        case "town":
            return plural(n, "{n} Town", "{n} Towns")
        case "explorer":
            return plural(n, "{n} Explorer", "{n} Explorers")
        case "dahan":
            return plural(n, "{n} Dahan", "{n} Dahan")


def named(kinds: Iterable[Kind]) -> Message:
    """Such as "1 City and 2 Explorers"."""
    found = list(kinds)
    parts = [counted(kind, found.count(kind)) for kind in KIND_NAMES if kind in found]
    return parts[0] if len(parts) == 1 else listed(parts)


def tokens_named(token: str, n: int) -> Message:
    match token:
        case "blight":
            return plural(n, "{n} Blight", "{n} Blight")
        case "beasts":
            return plural(n, "{n} Beasts", "{n} Beasts")
        case "wilds":
            return plural(n, "{n} Wilds", "{n} Wilds")
        case "disease":
            return plural(n, "{n} Disease", "{n} Disease")
        case "badlands":
            return plural(n, "{n} Badlands", "{n} Badlands")
        case _:
            return plural(n, "{n} Vitality", "{n} Vitality")
