"""amqtt, with the faults of the pinned release mended and the table's limits added."""

from typing import Any

from amqtt.broker import Broker
from amqtt.contexts import BrokerConfig, ListenerConfig, ListenerType
from amqtt.session import Session

from companion import limits
from companion.mqtt.broker.guard import Connection

_NOT_SUBSCRIBED = 0x80


class Amqtt(Broker):
    """amqtt with no plugins and no socket of its own."""

    def __init__(self) -> None:
        listener = ListenerConfig(type=ListenerType.EXTERNAL)
        super().__init__(BrokerConfig(listeners={"default": listener}, plugins={}))

    async def serve(self, connection: Connection) -> None:
        try:
            await self.external_connected(connection, connection, "default")
        finally:
            if connection.session and connection.session.client_id:
                await self._cleanup_session(connection.session.client_id)

    def queued(self) -> int:
        return self._broadcast_queue.qsize()

    async def _authenticate(self, session: Session, _: ListenerConfig) -> bool:
        return True  # the guard has checked

    async def add_subscription(self, subscription: tuple[str, int], session: Session) -> int:
        for unused in [filter for filter, owners in self.subscriptions.items() if not owners]:
            del self.subscriptions[unused]  # amqtt keeps it after UNSUBSCRIBE
        held = sum(
            owner is session
            for filter, owners in self.subscriptions.items()
            if filter != subscription[0]
            for owner, _ in owners
        )
        if held >= limits.MQTT_SUBSCRIPTIONS:
            return _NOT_SUBSCRIBED
        return await super().add_subscription(subscription, session)

    async def _del_all_subscriptions(self, session: Session) -> None:
        for filter in list(self.subscriptions):  # a copy, since empty ones go
            self._del_subscription(filter, session)

    async def retain_message(
        self,
        source_session: Session | None,
        topic_name: str | None,
        data: bytes | bytearray | None,
        qos: int | None = None,
    ) -> None:
        kept = self._retained_messages
        if len(topic_name or "") + len(data or b"") > limits.MQTT_RETAINED_BYTES:
            data = None  # too large to retain; this also clears the topic's older message
        if topic_name in kept or len(kept) < limits.MQTT_RETAINED:
            await super().retain_message(source_session, topic_name, data, qos)

    async def _session_monitor(self) -> None:
        """Nothing to look for every second: `serve` ends each session."""

    async def _client_message_loop(self, client_session: Session, handler: Any) -> None:
        handler.reader.session = client_session
        await super()._client_message_loop(client_session, handler)

    async def _publish_retained_messages_for_subscription(
        self, subscription: tuple[str, int], session: Session
    ) -> None:
        # amqtt offers a new client the retained messages of everybody's subscriptions.
        if any(owner is session for owner, _ in self.subscriptions.get(subscription[0], ())):
            await super()._publish_retained_messages_for_subscription(subscription, session)
