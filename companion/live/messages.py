"""The messages of the WebSocket, apart from the view. Each has a `type`."""

from typing import Literal

from companion.live.devices import Device
from companion.live.overlay import Overlay
from companion.table.device_names import ALL_READY, shown_name
from companion.table.log import Line, move_lines
from companion.table.moves import How, Move
from companion.table.notices import NoticeKind
from companion.tags.enrolment import Progress
from engine.game import EventKind
from engine.message import Joined, Message
from engine.model import Frozen
from firmware_bridge.protocol import Status


class NoticeView(Frozen):
    id: int
    kind: NoticeKind
    reader: str
    message: Message
    uid: str | None
    seat: str | None
    offers: tuple[Message, ...]
    lands: tuple[str, ...]  # for each offer, the `land` of its command, or empty


class TableMessage(Frozen):
    type: Literal["table"] = "table"
    name: str
    problem: Message
    storage_problem: Message
    damage: Message
    failed_games: tuple[Message, ...]  # why each installed game that is left out did not load
    devices: tuple[Device, ...]
    notices: tuple[NoticeView, ...]
    overlay: Overlay
    enrolment: Progress | None
    tags_version: str
    history_version: int
    knows_rules: bool  # screens leave out the lines that teach


class PlayedMessage(Frozen):
    type: Literal["played"] = "played"
    by: Message
    how: How
    lines: tuple[Line, ...]
    corrects: bool  # the command is a correction
    names_mover: bool  # the first `info` line is about the mover, so `by` need not be shown
    by_ready: bool  # the last ready mark played it


class ScanMessage(Frozen):
    type: Literal["scan"] = "scan"
    reader: Message
    status: Status
    message: Message
    brief: Message  # `message` without the move's reminders and alerts, unless it has nothing else
    seat: str | None  # the seat of the notice that the scan raised
    notice: int | None = None  # that notice's id


class SeatsMessage(Frozen):
    type: Literal["seats"] = "seats"
    text: Message
    kind: EventKind


class SeatsEndedMessage(Frozen):
    type: Literal["seats_ended"] = "seats_ended"
    tokens: tuple[str, ...]


class EnrolmentEndedMessage(Frozen):
    type: Literal["enrolment_ended"] = "enrolment_ended"
    message: Message


class ChimeMessage(Frozen):
    type: Literal["chime"] = "chime"


class NewsItem(Frozen):
    id: int
    text: Message


class NewsMessage(Frozen):
    type: Literal["news"] = "news"
    fresh: tuple[NewsItem, ...]
    standing: tuple[int, ...]  # the ids, fresh or sent before, that are not out of date


class HeartbeatMessage(Frozen):
    type: Literal["heartbeat"] = "heartbeat"


LiveMessage = (
    TableMessage
    | PlayedMessage
    | ScanMessage
    | SeatsMessage
    | SeatsEndedMessage
    | EnrolmentEndedMessage
    | ChimeMessage
    | NewsMessage
    | HeartbeatMessage
)


def played_message(move: Move, seat: str | None) -> PlayedMessage:
    lines = move_lines(move, seat)
    first = next((line.text for line in lines if line.kind == "info"), None)
    return PlayedMessage(
        by=shown_name(move.by),
        how=move.how,
        lines=lines,
        corrects=move.corrects,
        names_mover=first is not None and _opens_with(first, move.by),
        by_ready=move.how == "command" and move.by == ALL_READY,
    )


def _opens_with(value: Message | str | int, name: str) -> bool:
    """Is that name the argument with which the message's pattern begins?"""
    if value == name or not isinstance(value, Message):
        return value == name
    source = value.source
    if isinstance(source, Joined):
        return bool(source.parts) and _opens_with(source.parts[0], name)
    leading = (it for key, it in source.args.items() if source.id.startswith(f"{{{key}}}"))
    return any(_opens_with(it, name) for it in leading)
