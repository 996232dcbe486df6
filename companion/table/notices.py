"""Notices: scans that made no move, and offers that follow one. The players decide."""

from collections.abc import Iterable
from typing import Any, Literal

from companion.storage.database import Database
from engine.game import Offer
from engine.message import AS_DATA, Message
from engine.model import Frozen

NoticeKind = Literal["unknown", "late", "refused", "offer"]


class HeldOffer(Frozen):
    """What a notice offers: a command, or a meaning to play. Only its label is ever shown."""

    label: Message
    command: dict[str, Any] | None = None
    meaning: str | None = None


def held_offers(offers: Iterable[Offer]) -> tuple[HeldOffer, ...]:
    return tuple(
        HeldOffer(label=offer.label, command=offer.command.model_dump(mode="json"))
        for offer in offers
    )


class Notice(Frozen):
    kind: NoticeKind
    reader: str
    message: Message
    uid: str | None = None
    seat: str | None = None  # the only seat that it concerns
    offers: tuple[HeldOffer, ...] = ()
    move: int | None = None  # the entry that it follows; undoing that entry drops it
    revision: int | None = None  # the table's revision, set if any later move outdates the notice
    menu: bool = False  # the scan is the first half of a move, and an answer completes it

    @property
    def confirms(self) -> bool:
        """It asks whether a scan was meant. The next move drops it."""
        return self.kind == "refused" and self.revision is not None

    def offers_meaning(self, id: str) -> bool:
        return any(offer.meaning == id for offer in self.offers)


MOST = {"unknown": 5, "late": 2000, "refused": 1, "offer": 3}  # for each seat


class Notices:
    """Its writes belong inside a transaction of the database."""

    def __init__(self, database: Database) -> None:
        self._run = database.run

    def oldest(self, limit: int) -> dict[int, Notice]:
        """At most `limit` of each kind, oldest first."""
        rows = self._run(
            "SELECT id, notice FROM (SELECT *, row_number() OVER "
            "(PARTITION BY json_extract(notice, '$.kind') ORDER BY id) AS place FROM notices) "
            "WHERE place <= ? ORDER BY id",
            limit,
        )
        return {id: Notice.model_validate_json(notice) for id, notice in rows}

    def with_offers(self, limit: int) -> dict[int, Notice]:
        """The refused ones, which are few, and then the oldest."""
        rows = self._run(
            "SELECT id, notice FROM notices WHERE json_array_length(notice, '$.offers') "
            "ORDER BY json_extract(notice, '$.kind') != 'refused', id LIMIT ?",
            limit,
        )
        return {id: Notice.model_validate_json(notice) for id, notice in rows}

    def newest_id(self) -> int:
        return int(self._run("SELECT coalesce(max(id), 0) FROM notices").fetchone()[0])

    def get(self, id: int) -> Notice | None:
        row = self._run("SELECT notice FROM notices WHERE id = ?", id).fetchone()
        return Notice.model_validate_json(row[0]) if row else None

    def newest(self) -> dict[int, Notice]:
        """One at most."""
        rows = self._run("SELECT id, notice FROM notices ORDER BY id DESC LIMIT 1")
        return {id: Notice.model_validate_json(notice) for id, notice in rows}

    def add(self, notice: Notice) -> int | None:
        """Gives its id."""
        if notice.uid:
            self.drop_where("uid", notice.uid)
        added = self._run(
            "INSERT INTO notices (notice) VALUES (?)", notice.model_dump_json(context=AS_DATA)
        )
        self._run(
            "DELETE FROM notices WHERE id IN (SELECT id FROM notices "
            "WHERE json_extract(notice, '$.kind') = ? AND json_extract(notice, '$.seat') IS ? "
            "ORDER BY id DESC LIMIT -1 OFFSET ?)",
            notice.kind,
            notice.seat,
            MOST[notice.kind],
        )
        return added.lastrowid

    def drop(self, id: int) -> None:
        self._run("DELETE FROM notices WHERE id = ?", id)

    def drop_confirmations(self) -> bool:
        """Were there any?"""
        sql = (
            "DELETE FROM notices WHERE json_extract(notice, '$.kind') = 'refused' "
            "AND json_extract(notice, '$.revision') IS NOT NULL"
        )
        return self._run(sql).rowcount > 0

    def drop_where(self, field: Literal["kind", "uid", "seat", "move"], value: str | int) -> bool:
        """Were there any?"""
        sql = "DELETE FROM notices WHERE json_extract(notice, ?) = ?"
        return self._run(sql, f"$.{field}", value).rowcount > 0
