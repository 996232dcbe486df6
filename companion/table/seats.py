"""Who sits where, who is ready, and how long each has thought."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import Field

from companion.table.device_names import API, KINDS
from companion.table.people import person
from engine.model import Frozen


@dataclass(frozen=True)
class Tokens:
    """The tokens that a device sends for its seats."""

    acting: str = ""  # of the seat that it acts as
    others: tuple[str, ...] = ()

    @property
    def all(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.acting, *self.others)))


class Claim(Frozen):
    digest: str  # of the token, which is never stored
    by: str


class Seating(Frozen):
    claims: dict[str, Claim] = Field(default_factory=dict)
    ready: tuple[str, ...] = ()
    thinking_ms: dict[str, int] = Field(default_factory=dict)
    names: dict[str, str] = Field(default_factory=dict)  # of the last named device at each seat

    def seat_of(self, token: str) -> str | None:
        digest = _digest(token)
        return next((seat for seat, claim in self.claims.items() if claim.digest == digest), None)

    def seats_of(self, tokens: Iterable[str]) -> frozenset[str]:
        return frozenset(filter(None, map(self.seat_of, tokens)))

    def claimed(self, seat: str, token: str, by: str, *, game_over: bool = False) -> "Seating":
        claims = self.claims | {seat: Claim(digest=_digest(token), by=by)}
        # After the game's end a claim changes no name, except to name a seat that had none.
        settled = game_over and (
            seat in self.names or person(by) in map(person, self.names.values())
        )
        if settled or by in KINDS or by == API:
            return self.but(claims=claims)
        # A player who left one seat for another played only the second.
        names = {
            id: name
            for id, name in self.names.items()
            if id in self.claims or person(name) != person(by)
        }
        return self.but(claims=claims, names=names | {seat: by})

    def players(self) -> dict[str, str]:
        """Names by seat. A device with several seats is not a player."""
        given = [person(name) for name in self.names.values()]
        return {seat: name for seat, name in self.names.items() if given.count(person(name)) == 1}

    def left(self, seat: str) -> "Seating":
        return self.but(claims={id: claim for id, claim in self.claims.items() if id != seat})

    def with_ready(self, seat: str, ready: bool) -> "Seating":
        others = tuple(id for id in self.ready if id != seat)
        return self.but(ready=(*others, seat) if ready else others)

    def with_thinking(self, seat: str | None, ms: int) -> "Seating":
        if seat is None:
            return self
        return self.but(thinking_ms=self.thinking_ms | {seat: self.thinking_ms.get(seat, 0) + ms})


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
