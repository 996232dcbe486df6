"""What the table publishes on MQTT, in the language of its config file."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from gettext import NullTranslations

from companion.live.live_table import LiveTable
from companion.mqtt.public_state import event_payload, state_payload
from companion.table.changes import (
    Announced,
    Change,
    DeviceForgotten,
    DevicesChanged,
    DeviceTestAsked,
    JoinPanelChanged,
    OverlayChanged,
    PictureAsked,
    ProblemsChanged,
    Revised,
    ScanResult,
)
from engine.message import speaking
from firmware_bridge.link import Link
from firmware_bridge.protocol import Topics

log = logging.getLogger(__name__)


class Publisher:
    """Everything waits until the screens have their view. The panel and the results go first."""

    def __init__(self, live: LiveTable, link: Link, language: NullTranslations) -> None:
        self._live = live
        self._link = link
        self._language = language
        self._topics = Topics(live.name)
        self._needs_panel = False
        self._displays: set[str] = set()  # those that are online
        self._results: deque[tuple[str, ScanResult]] = deque()
        self._needs_state = False
        self._later: deque[Callable[[], object]] = deque()  # published after the state
        self._wake = asyncio.Event()
        live.changes.subscribe(self._hear)

    def queue_panel(self) -> None:
        self._needs_panel = True
        self._wake.set()

    def queue_result(self, reader: str, result: ScanResult) -> None:
        self._results.append((reader, result))
        self._wake.set()

    def queue_state(self) -> None:
        self._needs_state = True
        self._wake.set()

    def queue_after_state(self, publish: Callable[[], object]) -> None:
        if publish not in self._later:
            self._later.append(publish)
        self._wake.set()

    async def run(self) -> None:
        with speaking(self._language):
            while await self._wake.wait():
                await self._live.screens.views_first.wait()
                self._wake.clear()
                while self._needs_panel or self._results or self._needs_state or self._later:
                    try:
                        self._publish_next()
                    except Exception:  # a game's panel can fail, and results must still go out
                        log.exception("A message could not be published.")

    def _publish_next(self) -> None:
        if self._needs_panel:
            self._needs_panel = False
            panel = self._live.views.panel()
            self._link.publish(self._topics.panel, panel.model_dump_json(), retain=True)
        elif self._results:
            reader, result = self._results.popleft()
            self._link.publish(self._topics.result(reader), result.model_dump_json())
        elif self._needs_state:
            self._needs_state = False
            self._link.publish(self._topics.state, state_payload(self._live.table), retain=True)
        else:
            self._later.popleft()()

    def _publish_news(self, announced: Announced) -> None:
        for news in announced.news:
            self._link.publish(self._topics.events, event_payload(news, announced.revision))

    def _greet_displays(self) -> None:
        """A display that has just come cannot tell how old the retained panel's timer is."""
        online = self._live.devices.displays_online()
        if online - self._displays:
            self.queue_panel()
        self._displays = online

    def _hear(self, change: Change) -> None:
        match change:
            case Revised():
                self.queue_panel()
                self.queue_state()
            case Announced():
                self.queue_after_state(partial(self._publish_news, change))
            case JoinPanelChanged() | OverlayChanged() | ProblemsChanged():
                self.queue_panel()
            case DevicesChanged():
                self._greet_displays()
            case DeviceTestAsked(device):
                self._link.publish(self._topics.test(device), "test")
            case PictureAsked(camera):
                self._link.publish(self._topics.look(camera), "look")
            case DeviceForgotten(device, had_status=True):
                for topic in (self._topics.info(device), self._topics.status(device)):
                    self._link.publish(topic, "", retain=True)
