"""The companion's end of MQTT: scans and device news come in, results and the panel go out."""

import asyncio
import secrets
import time
from collections.abc import Callable
from functools import partial
from gettext import NullTranslations

from companion import limits
from companion.languages import from_bridge
from companion.live.live_table import LiveTable
from companion.mqtt.home_assistant import BIRTH_TOPIC, Discovery
from companion.mqtt.inbox import Inbox
from companion.mqtt.loop_link import LoopLink
from companion.mqtt.publisher import Publisher
from companion.mqtt.scan_order import ScanOrder
from companion.mqtt.topic_check import TopicCheck
from companion.table.changes import DevicesChanged
from engine.message import ENGLISH, NOTHING, Message, msg
from firmware_bridge.link import BrokerAddress
from firmware_bridge.protocol import Topics

WATCH_S = 1.0
ECHO_CALLS = 3  # unanswered echoes, before the screens are told
RETAINED = msg("The broker replayed a retained scan, which is not played. Publish without retain.")
TOO_FAST = msg("Scans came faster than the table could take them. One without an outbox is lost.")
LONG_NAME = msg(
    "The reader's name in the topic is longer than {most} characters.", most=limits.DEVICE_NAME
)


class MqttClient:
    def __init__(
        self,
        live: LiveTable,
        broker: BrokerAddress,
        language: NullTranslations = ENGLISH,
        discovery: Discovery | None = None,
    ) -> None:
        self._live = live
        self._inbox = Inbox(asyncio.get_running_loop())
        client_id, topics = f"tableside-{live.name}-{secrets.token_hex(3)}", Topics(live.name)
        self._status, self._discovery = topics.table_status, discovery
        self.link = LoopLink(broker, client_id, (self._status, "offline"), on_ready=self._connected)
        self.publisher = Publisher(live, self.link, language)
        self._echo, self._echo_calls = TopicCheck(self.link, broker, live.name), 0
        self._scans = ScanOrder(live, self._inbox, self.publisher.queue_result)
        self.link.subscribe(topics.scan("+"), self._heard_scan)
        self.link.subscribe(topics.clock("+"), self._heard_clock)
        self.link.subscribe(topics.picture("+"), self._heard_picture)
        self._follow_devices(topics.status("+"), live.devices.status)
        self._follow_devices(topics.info("+"), live.devices.info)
        self.link.subscribe(self._status, self._heard_status)
        if discovery and discovery.in_use:
            self.link.subscribe(BIRTH_TOPIC, self._heard_birth)

    @property
    def problem(self) -> Message:
        """Why no scan can arrive, or empty."""
        if not self.link.ready:
            return from_bridge(self.link.problem)
        deaf = self._echo_calls >= ECHO_CALLS and not self._echo.heard.is_set()
        return self._echo.problem if deaf else NOTHING

    async def watch(self) -> None:
        """Tell the screens while the broker is out of reach, or drops this table's messages."""
        while True:
            await asyncio.sleep(WATCH_S)
            self._live.set_problem(self.problem)
            if self.link.ready and not self._echo.heard.is_set():
                self._call_echo()

    def _call_echo(self) -> None:
        self._echo_calls += 1
        self._echo.call()

    def _connected(self) -> None:
        self._live.set_problem(NOTHING)
        self.publisher.queue_panel()
        self.publisher.queue_state()
        self.publisher.queue_after_state(self._say_online)
        self.publisher.queue_after_state(self._publish_discovery)
        self._echo.heard.clear()
        self._echo_calls = 0
        self._call_echo()

    def _say_online(self) -> None:
        self.link.publish(self._status, "online", retain=True)

    def _heard_status(self, _topic: str, payload: bytes, retained: bool) -> None:
        """After a power cut, the broker may send the old connection's will once we are back."""
        if payload == b"offline" and not retained:
            self.publisher.queue_after_state(self._say_online)

    def _publish_discovery(self) -> None:
        for topic, payload in self._discovery.messages() if self._discovery else ():
            self.link.publish(topic, payload, retain=True)

    def _heard_birth(self, _topic: str, payload: bytes, retained: bool) -> None:
        if payload == b"online" and not retained and self._discovery:
            self.publisher.queue_after_state(self._publish_discovery)
            self.publisher.queue_after_state(self._discovery.home_assistant_listened)

    def _follow_devices(self, topics: str, note: Callable[[str, bytes], None]) -> None:
        def take(device: str, payload: bytes) -> None:
            note(device[:64], payload)
            self._live.changes.publish(DevicesChanged())

        def heard(topic: str, payload: bytes, _retained: bool) -> None:
            self._inbox.put(take, Topics.device_in(topic), payload)

        self.link.subscribe(topics, heard)

    def _heard_clock(self, topic: str, payload: bytes, retained: bool) -> None:
        if not retained:
            take = partial(self._scans.take_clock, arrived=time.monotonic())
            self._inbox.put(take, Topics.device_in(topic), payload)

    def _heard_picture(self, topic: str, payload: bytes, retained: bool) -> None:
        if not retained:
            self._live.pictures.take(Topics.device_in(topic), payload)

    def _heard_scan(self, topic: str, payload: bytes, retained: bool) -> None:
        if not payload:  # someone cleared a retained scan
            return
        reader, take = Topics.device_in(topic), partial(self._scans.take, arrived=time.monotonic())
        if retained:
            self._live.count_refused(reader[:64], payload, RETAINED)
        elif not self._inbox.put(take, reader, payload):
            cause = LONG_NAME if len(reader) > limits.DEVICE_NAME else TOO_FAST
            self._live.count_refused(reader[:64], payload, cause)
            self._live.scans.missed(reader[:64])
