"""Lists the tags at an RC522, by the anticollision loop of ISO 14443-3 type A.

The chip only reports a collision, and pi-rc522 gives up at one.
"""

import time
from collections.abc import Iterator
from typing import Any

from firmware_bridge.readers.decoders import checksum

# Registers and bits, from NXP's MFRC522 data sheet.
_COMMAND, _IRQ, _ERROR, _FIFO, _LEVEL, _FRAMING, _COLLISION = 1, 4, 6, 9, 10, 13, 14
_IDLE, _TRANSCEIVE, _ALL_IRQS, _FLUSH, _START_SEND = 0x00, 0x0C, 0x7F, 0x80, 0x80
_COLLIDED, _DAMAGED, _NO_POSITION = 0x08, 0x13, 0x20
_TIMED_OUT, _ANSWERED = 0x01, 0x20
WAITS_S = (0.002, 0.016, 0.03)  # a tag answers within the first; the chip gives up after 15 ms

_REQUEST, _HALT, _SELECTS = b"\x26", b"\x50\x00", (0x93, 0x95, 0x97)
_UID_GOES_ON = 0x04


class Garbled(Exception):
    """A tag answered, but could not be singled out."""


def crc(data: bytes) -> bytes:
    """CRC_A of ISO 14443."""
    value = 0x6363
    for byte in data:
        value ^= byte
        for _ in range(8):
            value = value >> 1 ^ 0x8408 if value & 1 else value >> 1
    return value.to_bytes(2, "little")


class Inventory:
    def __init__(self, spi: Any) -> None:
        self._spi = spi

    def uids(self) -> Iterator[bytes]:
        """Each tag is halted once it is read, and stays silent until the field goes off."""
        self._write(_COLLISION, 0)  # clear the bits that follow a collision
        while self._exchange(_REQUEST, last_bits=7):
            yield self._select()
            self._send(_HALT + crc(_HALT))
            time.sleep(WAITS_S[0])  # a tag does not answer HALT

    def _select(self) -> bytes:
        uid = b""
        for level in _SELECTS:
            part = self._single_out(level)
            select = bytes([level, 0x70, *part])
            sak, _ = self._exchange(select + crc(select)) or (b"", False)
            if not sak:
                break
            if not sak[0] & _UID_GOES_ON:
                if sak[1:] != crc(sak[:1]):
                    break
                return uid + part[:4]
            uid += part[1:4]
        raise Garbled

    def _single_out(self, level: int) -> bytes:
        """Pick one tag by narrowing a UID prefix. Returns its four bytes and their checksum."""
        known = count = 0
        while count <= 32:
            whole, bits = divmod(count, 8)
            begun = known.to_bytes(5, "little")[: whole + bool(bits)]
            answer = self._exchange(bytes([level, 2 + whole << 4 | bits, *begun]), bits, bits)
            if not answer:
                break
            data, collided = answer
            heard = known | int.from_bytes(data, "little") >> bits << count
            if not collided:
                if whole + len(data) != 5 or checksum(part := heard.to_bytes(5, "little")):
                    break
                return part
            # Drivers disagree on where the chip counts from in a partial answer. One more bit
            # is always safe: either the tags share it, or there is a tag for each value.
            count = count + 1 if count else self._first_collision()
            known = heard & (1 << count) - 1
        raise Garbled

    def _first_collision(self) -> int:
        position = self._read(_COLLISION)
        return 1 if position & _NO_POSITION else position & 0x1F or 32

    def _exchange(
        self, frame: bytes, last_bits: int = 0, align: int = 0
    ) -> tuple[bytes, bool] | None:
        """The answer, and whether tags collided in it. None if there is no answer."""
        self._send(frame, align << 4 | last_bits)
        for wait in WAITS_S:
            time.sleep(wait)
            if (irq := self._read(_IRQ)) & (_ANSWERED | _TIMED_OUT):
                break
        if not irq & _ANSWERED:
            return None
        error = self._read(_ERROR)
        if error & _DAMAGED and not error & _COLLIDED:
            raise Garbled
        data = bytes(self._read(_FIFO) for _ in range(self._read(_LEVEL) & 0x7F))
        return data, bool(error & _COLLIDED)

    def _send(self, frame: bytes, framing: int = 0) -> None:
        self._write(_COMMAND, _IDLE)
        self._write(_IRQ, _ALL_IRQS)
        self._write(_LEVEL, _FLUSH)
        for byte in frame:
            self._write(_FIFO, byte)
        self._write(_FRAMING, framing)
        self._write(_COMMAND, _TRANSCEIVE)
        self._write(_FRAMING, framing | _START_SEND)

    def _read(self, register: int) -> int:
        return int(self._spi.xfer2([register << 1 | 0x80, 0])[1])

    def _write(self, register: int, value: int) -> None:
        self._spi.xfer2([register << 1, value])
