"""The MQTT topics and messages between devices and the companion."""

import re
from dataclasses import dataclass
from operator import not_
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import from_json

from firmware_bridge.message import msg

NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$"  # of a table or a device: one topic level
CODE_PREFIX = "TS:"
LATE_AFTER_MS = 30_000
MAX_SCAN_BYTES = 2048
MAX_TEXT_SCAN_BYTES = 8000  # a scan with `text`
MAX_PICTURE_BYTES = 100 * 1024  # a broker's packet holds 256 KiB
MOST_LINES = 64  # of `text`
MOST_LINE_CHARS = 200
MOST_TAGS = 32  # in one poll
ONE_AT_A_TIME = "Two tags were on the reader. Lift both, then scan one card at a time."

Status = Literal["applied", "refused", "unknown", "duplicate", "late", "enrolled"]


def clean_uid(text: str) -> str:
    """Upper-case hex without separators. Raises ValueError, naming the cause."""
    uid = re.sub(r"[\s:-]", "", text)
    if not re.fullmatch(r"[0-9A-Fa-f]+", uid):
        raise ValueError(msg("a UID is made of the hex digits 0-9 and A-F"))
    if len(uid) % 2 or not 4 <= len(uid) <= 32:
        raise ValueError(
            msg("a UID has an even number of digits from 4 to 32, not {count}", count=len(uid))
        )
    return uid.upper()


def strip_symbology(code: str) -> str:
    """Without the AIM prefix, such as `]Q1`, by which a scanner can name the kind of barcode."""
    return re.sub(r"^\][A-Za-z][0-9A-Za-z](?=.)", "", code)


Uid = Annotated[str, AfterValidator(clean_uid)]
Line = Annotated[str, Field(max_length=MOST_LINE_CHARS)]


class Together(BaseModel):
    """The tags that a reader saw in one poll. Only the table knows which of them are cards."""

    model_config = ConfigDict(frozen=True)

    arrived: tuple[Uid, ...] = Field(min_length=1, max_length=MOST_TAGS)
    resting: tuple[Uid, ...] = Field((), max_length=MOST_TAGS)  # these have been sent before


class Scan(BaseModel):
    """A tag's UID, a printed code or a card's lines of text, as it arrived on a reader."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    id: str | None = Field(None, min_length=1, max_length=128)
    uid: Annotated[Uid, Field(strict=True)] | None = None
    code: str | None = Field(None, min_length=1, max_length=256)
    text: tuple[Line, ...] | None = Field(None, min_length=1, max_length=MOST_LINES)  # top first
    fault: str | None = Field(None, min_length=1, max_length=200)  # a read that is not played
    together: Together | None = None
    age_ms: float = Field(0, ge=0, allow_inf_nan=False)
    clock_s: float | None = Field(None, ge=0, le=1e12)  # the sender's monotonic clock, as it sends
    # These keep the order among the readers of one machine. They name a scan as `reader/id`.
    machine: str | None = Field(None, min_length=1, max_length=64)  # by default, the reader
    after: str | None = Field(None, min_length=1, max_length=200)  # the scan made before this
    # An unanswered scan that must be played first.
    behind: str | None = Field(None, min_length=1, max_length=200)

    @model_validator(mode="before")
    @classmethod
    def _fault_for_old_tables(cls, fields: object) -> object:
        """Release 0.1.0 ignores `together`, and must still refuse two cards at once."""
        if isinstance(fields, dict) and fields.get("together") and not fields.get("fault"):
            return fields | {"fault": ONE_AT_A_TIME}
        return fields

    @model_validator(mode="after")
    def _one_reading(self) -> Self:
        if [self.uid, self.code, self.text, self.fault].count(None) != 3:
            raise ValueError(msg("a scan has either a uid, a code or text"))
        if sum(map(len, self.text or ())) > MAX_TEXT_SCAN_BYTES:
            raise ValueError(msg("it is longer than {most} bytes", most=MAX_TEXT_SCAN_BYTES))
        return self


class Result(BaseModel):
    """The companion's answer to a scan, sent after the commit."""

    model_config = ConfigDict(frozen=True)

    id: str | None
    status: Status
    message: str
    quiet: bool = Field(False, exclude_if=not_)  # text that is no card: nothing sounds or shows


class DeviceInfo(BaseModel):
    """What a device says about itself, beside being online or offline."""

    model_config = ConfigDict(frozen=True)

    role: Literal["reader", "display"]
    kind: str = Field(max_length=40)
    error: str = Field("", max_length=500)  # why it is offline, with the likely fix
    refused_frames: int = Field(0, ge=0)
    last_refused: str = Field("", max_length=200)  # its bytes, as hex
    refused_cause: str = Field("", max_length=300)  # with the likely fix


class BadScan(ValueError):
    """A payload that is no scan. `id` is kept, if it had one, so that it can be answered."""

    def __init__(self, cause: str, id: str | None = None, place: tuple[str, ...] = ()) -> None:
        super().__init__(": ".join((*place, cause)))
        self.cause = cause
        self.place = place  # the field at fault
        self.id = id


def parse_scan(payload: bytes) -> Scan:
    """Read a scan from JSON, or from a UID or code as bare text."""
    most = MAX_TEXT_SCAN_BYTES if b'"text"' in payload else MAX_SCAN_BYTES
    if len(payload) > most:
        id = _id_of(payload[:most].decode(errors="replace"))
        raise BadScan(msg("it is longer than {most} bytes", most=most), id)
    try:
        text = payload.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise BadScan(msg("it is not UTF-8 text")) from None
    if not text:
        raise BadScan(msg("it is empty"))
    try:
        if text.startswith("{"):
            return Scan.model_validate_json(text)
        try:
            return Scan(uid=text)
        except ValidationError:
            return Scan(code=text)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["ctx"]["error"].args[0] if first["type"] == "value_error" else first["msg"]
        raise BadScan(cause, _id_of(text), tuple(map(str, first["loc"]))) from None


def _id_of(text: str) -> str | None:
    """`text` may be cut short."""
    try:
        found = from_json(text, allow_partial=True).get("id")
    except (ValueError, AttributeError):
        return None
    return found if isinstance(found, str) and found.isprintable() else None


@dataclass(frozen=True)
class Topics:
    """One table's topics. Pass "+" for a subscription to every reader or device."""

    table: str

    @property
    def panel(self) -> str:
        return f"tableside/{self.table}/panel"

    @property
    def state(self) -> str:
        return f"tableside/{self.table}/state"

    @property
    def events(self) -> str:
        return f"tableside/{self.table}/events"

    @property
    def table_status(self) -> str:
        return f"tableside/{self.table}/status"

    @property
    def echo(self) -> str:
        """A table publishes here and listens, to check that its login may use these topics."""
        return f"tableside/{self.table}/echo"

    def scan(self, reader: str) -> str:
        return f"tableside/{self.table}/readers/{reader}/scan"

    def result(self, reader: str) -> str:
        return f"tableside/{self.table}/readers/{reader}/result"

    def clock(self, reader: str) -> str:
        """A reader that uses `clock_s` publishes its clock here on connecting, as a number."""
        return f"tableside/{self.table}/readers/{reader}/clock"

    def look(self, reader: str) -> str:
        """Any message here asks a camera for one picture."""
        return f"tableside/{self.table}/readers/{reader}/look"

    def picture(self, reader: str) -> str:
        """A camera's answer to `look`: a JPEG of up to MAX_PICTURE_BYTES, never retained."""
        return f"tableside/{self.table}/readers/{reader}/picture"

    def status(self, device: str) -> str:
        return f"tableside/{self.table}/devices/{device}/status"

    def info(self, device: str) -> str:
        return f"tableside/{self.table}/devices/{device}/info"

    def test(self, device: str) -> str:
        """Any message here asks a display for its test pattern, or a buzzer for its sounds."""
        return f"tableside/{self.table}/devices/{device}/test"

    @staticmethod
    def device_in(topic: str) -> str:
        """The reader or device that a topic is about."""
        return topic.split("/")[3]
