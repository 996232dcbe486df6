"""The guard that every connection passes.

It checks the login before amqtt touches a session, enforces keep-alive and size limits, and makes
every session a clean one.
"""

import asyncio
import io
from collections.abc import Callable

from amqtt.adapters import BufferReader, ReaderAdapter, WriterAdapter
from amqtt.mqtt.connect import ConnectPacket
from amqtt.session import Session

from companion import limits

USER = "tableside"
MAX_CONNECT_BYTES = 8 * 1024
MAX_UNREAD_BYTES = 1024 * 1024  # waiting for a subscriber, beyond what the system buffers
CONNECT_WITHIN_S = 10.0

_CONNECT, _PUBLISH, _DISCONNECT = 0x10, 0x30, 0xE0
_MQTT_311 = b"\x00\x04MQTT\x04"
_CLEAN_SESSION = 0x02
_WRONG_VERSION, UNAVAILABLE, NOT_AUTHORISED = 1, 3, 5
_MAX_BACKLOG = 8  # messages that amqtt has yet to pass on, before a busy client has to wait


def _check_topic(topic: bytes) -> None:
    """After a forbidden topic, amqtt loses its place in the stream or forgets the will."""
    if not topic or topic.startswith(b"$") or b"#" in topic or b"+" in topic:
        raise ConnectionAbortedError("nothing may be published on this topic")


class Connection(ReaderAdapter, WriterAdapter):
    """A client's socket as amqtt sees it: whole packets within the limits, then the end."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.session: Session | None = None
        self.password = ""  # once admitted
        # The backlog of all clients; 0 for the service's own links, which never wait for others.
        self.queued: Callable[[], int] = lambda: 0
        self._reader = reader
        self._transport = writer.transport
        self._packet = io.BytesIO()
        self._silence_s: float | None = None
        self._ended = False

    async def admit(self, objection: Callable[[str, str], int]) -> str | None:
        """Read CONNECT, and return the client's id if it may come in."""
        header, body = await self._receive(MAX_CONNECT_BYTES, CONNECT_WITHIN_S)
        if header[0] != _CONNECT:
            return None
        if not body.startswith(_MQTT_311):
            self.write(bytes([0x20, 2, 0, _WRONG_VERSION]))
            return None
        connect = await ConnectPacket.from_stream(BufferReader(header + body))
        password = (connect.password or "") if connect.username == USER else ""
        if code := objection(str(connect.client_id), password):
            self.write(bytes([0x20, 2, 0, code]))
            return None
        self.password = password
        self._silence_s = 1.5 * connect.keep_alive or None
        # Force a clean session, as amqtt replays a kept one's messages as retained. Turn its
        # keep-alive off, as the guard enforces that.
        flags_and_keep_alive = bytes([body[7] | _CLEAN_SESSION, 0, 0])
        self._packet = io.BytesIO(header + _MQTT_311 + flags_and_keep_alive + body[10:])
        return str(connect.client_id)

    async def _receive(self, limit: int, within_s: float | None) -> tuple[bytes, bytes]:
        async with asyncio.timeout(within_s):
            header = await self._reader.readexactly(2)
            while header[-1] & 0x80 and len(header) < 5:
                header += await self._reader.readexactly(1)
            length = sum((byte & 0x7F) << 7 * place for place, byte in enumerate(header[1:]))
            if length > limit or header[-1] & 0x80:
                raise ConnectionAbortedError("the packet is too long")
            return header, await self._reader.readexactly(length)

    async def read(self, n: int = -1) -> bytes:
        if (data := self._packet.read(n)) or n == 0:
            return data
        await self._catch_up(_MAX_BACKLOG)
        try:
            if self._ended:
                raise EOFError
            header, body = await self._receive(limits.MQTT_PACKET_BYTES, self._silence_s)
            if header[0] & 0xF0 == _PUBLISH:
                _check_topic(body[2 : 2 + int.from_bytes(body[:2])])
        except (OSError, EOFError):  # TimeoutError is an OSError
            self.drop()
            await self._settle()
            raise asyncio.IncompleteReadError(b"", n) from None
        if header[0] == _DISCONNECT:
            await self._settle()
        self._packet = io.BytesIO(header + body)
        return self._packet.read(n)

    async def _catch_up(self, backlog: int) -> None:
        await asyncio.sleep(0)
        for _ in range(1000):
            if not self.session or self._backlog(self.session) <= backlog:
                return
            await asyncio.sleep(0.001)

    def _backlog(self, session: Session) -> int:
        """A quiet client is never held up: it has passed this check before it next speaks."""
        return int(session.delivered_message_queue.qsize()) + self.queued()

    async def _settle(self) -> None:
        """amqtt forgets what a leaving client has just published: let it finish first."""
        self.queued = lambda: 0
        await self._catch_up(0)
        for _ in range(10):  # the last message takes a few turns of the loop
            await asyncio.sleep(0)

    def write(self, data: bytes) -> None:
        if self._transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self.drop()
        elif not self._transport.is_closing():
            self._transport.write(data)

    def drop(self) -> None:
        self._ended = True
        if self._transport.get_write_buffer_size():
            self._transport.abort()
        else:
            self._transport.close()

    async def drain(self) -> None:
        """Never wait for a slow subscriber: `write` drops it instead."""

    async def close(self) -> None:
        self.drop()

    def feed_eof(self) -> None:
        self.drop()

    def get_peer_info(self) -> tuple[str, int]:
        host, port, *_ = self._transport.get_extra_info("peername") or ("", 0)
        return host, port

    def get_ssl_info(self) -> None:
        return None
