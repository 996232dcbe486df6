"""What must hold for any bytes, in each decoder and parser of ours."""

from contextlib import suppress
from functools import partial
from types import SimpleNamespace
from typing import get_args

from companion.live.devices import DeviceList
from companion.tags.listing import BadList, TagList, write_list
from companion.tags.meanings import find_meaning
from companion.tags.uids import typed_uid
from firmware_bridge.link import BrokerAddress
from firmware_bridge.protocol import BadScan, Result, Scan, clean_uid, parse_scan
from firmware_bridge.readers import pn532
from firmware_bridge.readers.config import Encoding
from firmware_bridge.readers.decoders import decoder_for
from firmware_bridge.readers.node import Node

ENCODINGS = get_args(Encoding)
PIECES = [
    *(b"\x020100ABCDEF88\x03", b"\x020100ABCDEF88\r\n\x03", b"\x02", b"\x03", b"\r\n", b"\t"),
    *(b"TS:", b"fear.1", b"fear.", b"next", b"04A1B2C3", b"0x04 ", b"Card UID: ", b"0012345678"),
    *(b"{", b"}", b"[", b",", b";", b'"', b'{"id":', b'"uid":', b'"code":', b'"age_ms":', b"1e400"),
    *(b'{"uid":"04A1B2C3"}', b'"\\ud800"', b"\xef\xbb\xbf", b"\xff\xfe", b"\xc2\xb2", b"9" * 300),
    *(b'{"PN532":{"UID":"', b"uid,meaning\n", b"04A1B2C3,next\n", b"sep=;\n", b"\x00\xff"),
    *(b'{"role":"reader","kind":"x"}', b"mqtt://u:hunter2@", b"[::1]", b":1883"),
    pn532.framed(bytes.fromhex("D5 4B 01 01 00 44 00 04 04 A1 B2 C3")),
]


def _is_a_scan(read):
    scan = Scan(**{read.field: read.value})
    assert parse_scan(scan.model_dump_json().encode()) == scan


def serial(kind, data):
    """Every read is a valid scan, and the same however the bytes are cut."""
    for encoding in ENCODINGS:
        whole, cut = (decoder_for(kind, encoding, lambda _: None) for _ in range(2))
        reads = whole.feed(data)
        assert reads == [r for at in range(0, len(data), 3) for r in cut.feed(data[at : at + 3])]
        whole.pause()
        for read in reads:
            _is_a_scan(read)


def pn532_frames(data):
    frames = pn532.Frames(lambda _: None)
    for reply in (data, *frames.feed(data)):
        uids = []
        with suppress(ValueError):
            uids = pn532.uids_in(reply)
        assert all(clean_uid(uid) == uid for uid in uids)
    frames.give_up()
    assert frames.feed(pn532.framed(b"\xd5")) == [b"\xd5"]


def node(kind, data):
    handlers = []
    link = SimpleNamespace(subscribe=lambda _, handler: handlers.append(handler))
    topics = {"topic": "tag", "status_topic": None, "removed_topic": None}
    reader = Node(SimpleNamespace(kind=kind, encoding="hex", **topics), link, lambda _: None)
    handlers[0]("tag", data, False)
    while not reader._reads.empty():
        _is_a_scan(reader._reads.get())


def scan(data):
    """A scan, or a refusal that can be sent back."""
    try:
        parsed = parse_scan(data)
    except BadScan as bad:
        Result(id=bad.id, status="refused", message=str(bad)).model_dump_json()
    else:
        assert Scan.model_validate_json(parsed.model_dump_json()) == parsed


def code(data):
    text = data.decode(errors="replace")
    if meaning := find_meaning(text):
        assert find_meaning(meaning.id) == meaning
    if uid := typed_uid(text):
        assert clean_uid(uid) == uid


def tag_list(data):
    try:
        tags = TagList(data).tags
    except BadList as bad:
        str(bad).encode()  # it can be sent back
    else:
        assert not tags or TagList(write_list(tags).encode()).tags == tags


def device_news(data):
    devices = DeviceList()
    devices.info("pad", data)
    devices.status("pad", data)
    assert all(device.model_dump_json() for device in devices.all())


def broker_address(data):
    with suppress(ValueError):
        address = BrokerAddress.parse("mqtt://u:s3cret@" + data.decode(errors="replace"))
        assert b"s3cret" in data or "s3cret" not in f"{address} {address!r}"


TARGETS = {
    **{kind: partial(serial, kind) for kind in ("rdm6300", "barcode", "text-line")},
    **{kind: partial(node, kind) for kind in ("tasmota", "esphome")},
    **{f.__name__: f for f in (pn532_frames, scan, code, tag_list, device_news, broker_address)},
}
