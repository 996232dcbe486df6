"""MQTT discovery, by which the table appears in Home Assistant as one device."""

import json
import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from companion.live.news import every_kind
from companion.plugins.registry import GAMES
from companion.tags.meanings import NEXT, PAUSE
from engine.message import Message, msg, translated
from engine.news import HasSensors
from firmware_bridge.protocol import CODE_PREFIX, Topics

log = logging.getLogger(__name__)
BIRTH_TOPIC = "homeassistant/status"
READER = "home-assistant"  # a press is a scan from this reader, so a retained one is dropped
MARKER = "home-assistant"  # a file in the data folder: Home Assistant may know this table
EVENT_TEMPLATE = (
    "{{ {'event_type': value_json.kind, 'text': value_json.text, "
    "'revision': value_json.revision} | to_json }}"
)


class _Entity(NamedTuple):
    component: str
    key: str
    name: Message
    fields: dict[str, Any]


class Discovery:
    """A table that has never had the option on uses no topic under `homeassistant/`."""

    def __init__(self, table: str, folder: Path, *, on: bool) -> None:
        self._table, self._on = table, on
        self._node = table.replace(".", "_dot_")  # a discovery topic may hold no dot
        self._marker = folder / MARKER
        self.in_use = on or self._marker.exists()
        if on:
            try:
                self._marker.touch()
            except OSError as error:
                log.warning("Cannot write %s: %s.", self._marker, error.strerror)

    def messages(self) -> Iterator[tuple[str, str]]:
        """Topics and payloads to retain. With the option off, empty payloads remove the device."""
        for entity in _entities(Topics(self._table)) if self.in_use else ():
            topic = f"homeassistant/{entity.component}/{self._node}/tableside_{entity.key}/config"
            yield topic, json.dumps(self._config(entity), ensure_ascii=False) if self._on else ""

    def home_assistant_listened(self) -> None:
        """Home Assistant has had the messages. A removal need not be sent again."""
        if not self._on:
            self.in_use = False
            try:
                self._marker.unlink(missing_ok=True)
            except OSError as error:
                log.warning("Cannot delete %s: %s.", self._marker, error.strerror)

    def _config(self, entity: _Entity) -> dict[str, Any]:
        topics = Topics(self._table)
        availability = [{"topic": topics.table_status}]
        if entity.fields.get("state_topic") == topics.state:
            # Else a sensor is unknown for an instant as Home Assistant starts, and that change
            # sets automations off.
            availability.append({"topic": topics.state, "value_template": "{{ 'online' }}"})
        # Without an id of ours, Home Assistant would make one from the translated name.
        id = re.sub(r"[^a-z0-9]+", "_", f"tableside_{self._table}_{entity.key}".lower())
        return {
            "name": translated(entity.name),
            "unique_id": f"tableside/{self._table}/{entity.key}",
            "default_entity_id": f"{entity.component}.{id}",
            "availability": availability,
            "availability_mode": "all",
            "device": {
                "identifiers": [f"tableside/{self._table}"],
                "name": f"Tableside {self._table}",
                "model": "Tableside",
            },
            "origin": {"name": "Tableside"},
            **entity.fields,
        }


def _entities(topics: Topics) -> Iterator[_Entity]:
    sensors = {"game": msg("Game"), "turn": msg("Turn"), "phase": msg("Phase")}
    for plugin in GAMES.values():
        if isinstance(plugin.rules, HasSensors):
            for key, name in plugin.rules.sensors.items():
                sensors.setdefault(key, name)
    for key, name in sensors.items():
        # A figure that this game lacks gives "None", which Home Assistant shows as unknown.
        template = f"{{{{ value_json.get('{key}') }}}}"
        yield _Entity(
            "sensor", key, name, {"state_topic": topics.state, "value_template": template}
        )
    for key, name in (("paused", msg("Paused")), ("over", msg("Game over"))):
        template = f"{{{{ 'ON' if value_json.{key} else 'OFF' }}}}"
        fields = {"state_topic": topics.state, "value_template": template}
        yield _Entity("binary_sensor", key, name, fields)
    news = {"state_topic": topics.events, "value_template": EVENT_TEMPLATE}
    yield _Entity("event", "news", msg("News"), news | {"event_types": every_kind()})
    for meaning in (NEXT, PAUSE):
        press = {"command_topic": topics.scan(READER), "payload_press": CODE_PREFIX + meaning.id}
        yield _Entity("button", meaning.id, meaning.label, press)
