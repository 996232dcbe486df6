"""An RC522 board on SPI, through pi-rc522."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from firmware_bridge.errors import SLOW_RETRY_S, DeviceError, library, no_permission
from firmware_bridge.protocol import MOST_TAGS
from firmware_bridge.readers import refusals
from firmware_bridge.readers.anticollision import WAITS_S, Garbled, Inventory
from firmware_bridge.readers.config import Mfrc522Reader
from firmware_bridge.readers.decoders import CROWD, Read
from firmware_bridge.readers.loop import POLL_S, Reads
from firmware_bridge.readers.refusals import Refusal, Refuse

# Registers and bits, from NXP's MFRC522 data sheet.
_IRQ, _ERROR, _FRAMING, _TIMER_MODE = 0x04, 0x06, 0x0D, 0x2A
_TIMED_OUT, _ANSWERED, _COLLIDED, _START_SEND = 0x01, 0x30, 0x08, 0x80
_TIMER_AS_SET = 0x8D  # what the library writes
_CASCADE = 0x88
_RESET_S = 0.05
_TAG_WAKES_S = 0.005
_TAG_RESETS_S = 0.01  # with the field off


class _Silence(Exception):
    pass


class _Collision(Exception):
    pass


class _Bus:
    """Wraps the SPI device that the library uses.

    Without this, the library makes 2,000 transfers when no tag answers, and cannot tell two
    tags from none.
    """

    def __init__(self, spi: Any) -> None:
        self._spi = spi
        self._sent = False

    def xfer2(self, data: list[int]) -> list[int]:
        register, reading = data[0] >> 1 & 0x3F, data[0] & 0x80
        if reading and register == _IRQ and self._sent:
            self._sent = False
            return self._await_answer(data)
        if not reading and register == _FRAMING:
            self._sent = bool(data[1] & _START_SEND)
        reply: list[int] = self._spi.xfer2(data)
        if reading and register == _ERROR and reply[1] & _COLLIDED:
            raise _Collision
        return reply

    def _await_answer(self, data: list[int]) -> list[int]:
        for wait in WAITS_S:
            time.sleep(wait)
            reply: list[int] = self._spi.xfer2(list(data))
            if reply[1] & _ANSWERED:
                return reply
            if reply[1] & _TIMED_OUT:
                break
        raise _Silence


def listen(reader: Mfrc522Reader, refuse: Refuse) -> Reads:
    path = f"/dev/spidev{reader.spi_bus}.{reader.spi_device}"
    chip = _open(reader, path)
    with closing(chip.spi):  # not cleanup(), which frees every other device's pins too
        # The library sets the chip up straight after a reset, when it may not listen yet.
        time.sleep(_RESET_S)
        chip.reset = lambda: None
        chip.init()
        inventory = Inventory(chip.spi)
        chip.spi = _Bus(chip.spi)
        while chip.dev_read(_TIMER_MODE) == _TIMER_AS_SET:  # changes if power or a wire is lost
            reads = [] if reader.bowl else _read_one(chip, refuse)
            if reader.bowl or CROWD in reads:
                reads = _read_all(chip, inventory, refuse)
            yield reads
            time.sleep(POLL_S)
    raise DeviceError(
        f"No answer from an RC522 on {path}. Check its wires and soldering, that it has 3.3 V, "
        "and `spi_device` and `reset_pin`."
    )


@contextmanager
def _field(chip: Any) -> Iterator[None]:
    chip.set_antenna(True)
    time.sleep(_TAG_WAKES_S)
    try:
        yield
    finally:
        chip.set_antenna(False)  # resets a resting tag, so that it answers again


def _read_all(chip: Any, inventory: Inventory, refuse: Refuse) -> list[Read]:
    time.sleep(_TAG_RESETS_S)
    reads: list[Read] = []
    with _field(chip), suppress(Garbled):
        for count, uid in enumerate(inventory.uids()):
            read = Read("uid", uid.hex().upper())
            if read in reads or count == MOST_TAGS:
                break
            if len(uid) > 7:  # a 10-byte UID, which is also refused when the tag is alone
                refuse(Refusal(uid, refusals.LONG_UID))
            else:
                reads.append(read)
        else:
            return reads
    return [CROWD, *reads]


def _read_one(chip: Any, refuse: Refuse) -> list[Read]:
    try:
        with _field(chip):
            uid = bytes(chip.read_id() or ())
    except _Silence:
        return []
    except _Collision:
        return [CROWD]
    if len(uid) == 7 and uid[3] == _CASCADE:  # the start of a 10-byte UID
        refuse(Refusal(uid, refusals.LONG_UID))
        return []
    if not uid:  # a tag answered, but its UID could not be read
        refuse(Refusal(b"", refusals.BAD_TAG))
        return []
    return [Read("uid", uid.hex().upper())]


def _open(reader: Mfrc522Reader, path: str) -> Any:
    try:
        rfid = library("pirc522.rfid", "mfrc522")
        return rfid.RFID(
            bus=reader.spi_bus,
            device=reader.spi_device,
            pin_rst=reader.reset_pin,
            pin_irq=None,
            pin_mode=rfid.GPIO.BCM,
        )
    except FileNotFoundError:
        problem = f"{path} does not exist. Turn SPI on: sudo raspi-config nonint do_spi 0"
    except PermissionError:
        problem = no_permission(path, "spi")
    except RuntimeError as error:
        problem = (
            f"The pins cannot be reached ({error}). An RC522 needs a Raspberry Pi and the group "
            "gpio. On a Pi 5, run: pip uninstall RPi.GPIO && pip install rpi-lgpio"
        )
    raise DeviceError(problem, SLOW_RETRY_S)
