"""A PN532 on its serial interface (HSU): its frames, and polling it for tags."""

import time

import serial

from firmware_bridge.errors import DeviceError
from firmware_bridge.protocol import MOST_TAGS
from firmware_bridge.readers import refusals
from firmware_bridge.readers.config import Pn532Reader
from firmware_bridge.readers.decoders import CROWD, Read
from firmware_bridge.readers.loop import POLL_S, Reads
from firmware_bridge.readers.port import opened
from firmware_bridge.readers.refusals import Refusal, Refuse

ANSWER_S = 0.5
TRIES = 3

WAKE = b"\x55\x55" + bytes(14)
NORMAL_MODE = bytes.fromhex("D4 14 01 14 01")  # SAMConfiguration
FEW_RETRIES = bytes.fromhex("D4 32 05 FF 01 02")  # by default a poll never times out
LIST_TWO_TAGS = bytes.fromhex("D4 4A 02 00")  # InListPassiveTarget
HALT_TAGS = bytes.fromhex("D4 44 00")  # InDeselect: they keep silent until the field goes off
FIELD_OFF = bytes.fromhex("D4 32 01 00")  # resets a resting tag, so that it answers again


def framed(data: bytes) -> bytes:
    return bytes([0, 0, 0xFF, len(data), -len(data) % 256, *data, -sum(data) % 256, 0])


class Frames:
    """Cuts bytes into the data of frames, by their length. ACKs are dropped."""

    def __init__(self, refuse: Refuse) -> None:
        self._refuse = refuse
        self._rest = b""

    def feed(self, data: bytes) -> list[bytes]:
        rest, frames = self._rest + data, []
        while (start := rest.find(b"\x00\xff")) >= 0 and len(rest) >= start + 4:
            self._skip(rest[:start])
            rest = rest[start:]
            length, check = rest[2:4]
            end = length + 5
            if (length, check) == (0, 0xFF):  # an ACK
                rest = rest[4:]
            elif (length + check) % 256:
                self._refuse(Refusal(rest[:4], refusals.CHECKSUM))
                rest = rest[2:]
            elif len(rest) < end:
                break
            else:
                if sum(rest[4:end]) % 256:
                    self._refuse(Refusal(rest[:end], refusals.CHECKSUM))
                else:
                    frames.append(rest[4 : end - 1])
                rest = rest[end:]
        self._rest = rest
        return frames

    def answer(self, command: bytes, data: bytes) -> bytes | None:
        """The reply to `command`, if these bytes complete it. Any other frame is refused."""
        found = None
        for reply in self.feed(data):
            if reply[:2] == bytes([0xD5, command[1] + 1]):
                found = found or reply
            else:
                self._refuse(Refusal(reply, refusals.BAD_REPLY))
        return found

    def give_up(self) -> None:
        """Refuse whatever has not become a frame."""
        self._skip(self._rest)
        self._rest = b""

    def _skip(self, data: bytes) -> None:
        if any(data):  # zeros pad every frame
            begun = data.startswith(b"\x00\xff")
            self._refuse(Refusal(data, refusals.CUT_SHORT if begun else refusals.NOISE))


def uids_in(reply: bytes) -> list[str]:
    """The UIDs in a poll's reply. Raises ValueError if it is not one."""
    if reply[:2] != b"\xd5\x4b" or len(reply) < 3:
        raise ValueError("not the reply to a poll")
    uids, rest = [], reply[3:]
    for _ in range(reply[2]):
        _number, _atqa, _atqa, sak, length = rest[:5]
        uid, rest = rest[5 : 5 + length], rest[5 + length :]
        if len(uid) != length or length not in (4, 7, 10):
            raise ValueError("no whole UID")
        uids.append(uid.hex().upper())
        if sak & 0x20 and rest:  # an ATS follows, which counts its own length byte
            rest = rest[rest[0] :]
    return uids


def listen(reader: Pn532Reader, refuse: Refuse) -> Reads:
    with opened(reader) as port:
        frames = Frames(refuse)
        _ask(port, frames, NORMAL_MODE, WAKE)
        _ask(port, frames, FEW_RETRIES)
        while True:
            yield _poll(port, frames, refuse, reader.bowl)
            _ask(port, frames, FIELD_OFF)
            time.sleep(POLL_S)


def _poll(port: serial.Serial, frames: Frames, refuse: Refuse, bowl: bool) -> list[Read] | None:
    """The chip lists two tags at most, so those are halted and it is asked again."""
    reads: list[Read] = []
    while len(reads) + 2 <= MOST_TAGS:
        reply = _ask(port, frames, LIST_TWO_TAGS)
        try:
            listed = [Read("uid", uid) for uid in dict.fromkeys(uids_in(reply))]
        except ValueError:
            refuse(Refusal(reply, refusals.BAD_REPLY))
            return [CROWD, *reads] if reads else None
        new = [read for read in listed if read not in reads]
        reads += new
        # In a bowl, a weaker tag may be heard only once the stronger is halted.
        if len(listed) < 2 and not (bowl and new):
            return reads
        if not new:  # these tags ignore the halt, and may hide others
            break
        _ask(port, frames, HALT_TAGS)
    return [CROWD, *reads]


def _ask(port: serial.Serial, frames: Frames, command: bytes, before: bytes = b"") -> bytes:
    for _ in range(TRIES):
        port.write(before + framed(command))
        deadline = time.monotonic() + ANSWER_S
        while time.monotonic() < deadline:
            first = port.read(1)
            if reply := frames.answer(command, first + port.read(port.in_waiting)):
                return reply
        frames.give_up()
    fix = "Set both of its switches to off (HSU), join its TX to your RX and its RX to your TX"
    if port.port == "/dev/serial0":
        fix += (
            ", and turn the serial login shell off. On a Pi 5, /dev/serial0 is the debug socket: "
            "add dtoverlay=uart0-pi5 to /boot/firmware/config.txt and use /dev/ttyAMA0"
        )
    else:
        fix += ", and check `port` and `baud`"
    raise DeviceError(f"No answer from a PN532 on {port.port}. {fix}.")
