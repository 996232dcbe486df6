"""Who may connect to the embedded broker, and for how long."""

import asyncio
import logging
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress

from companion import limits
from companion.access.key import same_key
from companion.mqtt.broker.amqtt_fixes import Amqtt
from companion.mqtt.broker.guard import NOT_AUTHORISED, UNAVAILABLE, Connection

log = logging.getLogger(__name__)


class EmbeddedBroker:
    """Serves MQTT 3.1.1 on a bound socket, which `stop` closes.

    `password` is asked at each login, so the table key can change. The service's own links log in
    with `own_password`, which never leaves the process, so they outlast a change.
    """

    def __init__(self, sock: socket.socket, password: Callable[[], str]) -> None:
        self._sock = sock
        self._password = password
        self.own_password = secrets.token_urlsafe(24)
        self._server: asyncio.Server | None = None
        self._tasks: dict[Connection, asyncio.Task[None]] = {}
        self._clients: dict[str, Connection] = {}

    async def start(self) -> None:
        logging.getLogger("amqtt").setLevel(logging.CRITICAL)
        logging.getLogger("transitions").setLevel(logging.ERROR)
        self._amqtt = Amqtt()
        await self._amqtt.start()
        self._server = await asyncio.start_server(self._accept, sock=self._sock)

    async def stop(self) -> None:
        server, self._server = self._server, None
        if server:
            server.close()
            await asyncio.gather(*map(self._evict, list(self._tasks)))
            await self._amqtt.shutdown()

    def end_guests(self) -> None:
        """Close every connection that logged in with the table key."""
        for connection in self._tasks:
            if connection.password not in ("", self.own_password):
                connection.drop()

    def _objection(self, id: str, password: str) -> int:
        """The return code for a login."""
        if same_key(password, self.own_password):
            return 0
        if not (password and same_key(password, self._password())):
            return NOT_AUTHORISED
        guests = sum(each.password != self.own_password for each in self._clients.values())
        return UNAVAILABLE if guests >= limits.MQTT_CLIENTS and id not in self._clients else 0

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if not self._server:
            writer.close()
            return
        with suppress(OSError):  # asyncio does this only for sockets that it made
            writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # The oldest go, so that silent sockets cannot keep a real device out.
        for silent in [each for each in self._tasks if not each.password][: -limits.MQTT_LOGINS]:
            silent.drop()
        connection = Connection(reader, writer)
        self._tasks[connection] = asyncio.create_task(self._serve(connection, writer))

    async def _serve(self, connection: Connection, writer: asyncio.StreamWriter) -> None:
        id = None
        try:
            if (id := await connection.admit(self._objection)) is not None:
                # The old connection's will must go out before the new one says `online`.
                while old := self._clients.get(id):
                    await self._evict(old)
                self._clients[id] = connection
                # The service's own links never wait, or results would fall behind.
                if connection.password != self.own_password:
                    connection.queued = self._amqtt.queued
                await self._amqtt.serve(connection)
        except Exception as error:  # whatever a client sends ends only its own connection
            log.debug("Closed an MQTT connection: %s", type(error).__name__)
        finally:
            if id is not None and self._clients.get(id) is connection:
                del self._clients[id]
            del self._tasks[connection]
            connection.drop()
            writer.close()

    async def _evict(self, connection: Connection) -> None:
        connection.drop()
        if task := self._tasks.get(connection):
            await asyncio.wait([task], timeout=2)
            task.cancel()
            await asyncio.wait([task], timeout=1)
