"""The configuration file, and the flags that override it."""

import os
import re
import ssl
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import platformdirs
from pydantic import Field, ValidationError, field_validator

from companion.errors import CannotStart
from companion.formats.text import decode
from companion.formats.toml import advice_for
from companion.validation import explain
from firmware_bridge.config import Devices
from firmware_bridge.link import BrokerAddress
from firmware_bridge.protocol import NAME_PATTERN

BROKER_VARIABLE = "TABLESIDE_BROKER"  # keeps a password out of config files and process lists
BACKSLASH_HINT = (
    "Between double quotes a backslash is special: "
    r"put a Windows path in single quotes, as in 'C:\Users\Ann'."
)
PATH_KEYS = ("data_dir", "ca_file", "port", "path")


class Settings(Devices):
    table: str = Field("main", pattern=NAME_PATTERN)
    host: str = "0.0.0.0"
    port: int = Field(8080, ge=0, le=65535)
    mqtt_port: int = Field(1883, ge=0, le=65535)
    broker: str | None = Field(None, repr=False)
    ca_file: Path | None = None
    data_dir: Path | None = None
    language: str = Field("en", pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})?$")
    greet: bool = False
    home_assistant: bool = False
    shutdown_command: tuple[Annotated[str, Field(pattern=r"^[^\x00]+$")], ...] = ()

    @field_validator("broker")
    @classmethod
    def _is_address(cls, url: str | None) -> str | None:
        if url is not None:
            BrokerAddress.parse(url)
        return url

    @property
    def folder(self) -> Path:
        """Where this table's data is kept."""
        if self.data_dir:
            return self.data_dir.expanduser()
        return platformdirs.user_data_path("tableside", appauthor=False) / self.table

    def broker_address(self) -> BrokerAddress:
        """The address of the configured broker, with its `ca_file` checked."""
        address = BrokerAddress.parse(self.broker or "")
        if not self.ca_file:
            return address
        if not address.tls:
            raise CannotStart("ca_file is set, so the broker's address must start with mqtts://.")
        path = self.ca_file.expanduser()
        try:
            ssl.create_default_context(cafile=path)
        except ssl.SSLError:
            raise CannotStart(f"ca_file: {path} holds no certificate in PEM form.") from None
        except OSError as error:
            raise CannotStart(f"ca_file: cannot read {path}: {error.strerror}.") from None
        return replace(address, ca_file=str(path))

    def make_folder(self) -> Path:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise CannotStart(f"Cannot use {self.folder} for data: {error.strerror}.") from error
        return self.folder


def load_settings(config: Path | None, flags: Mapping[str, object]) -> Settings:
    given = {name: value for name, value in flags.items() if value is not None}
    if "broker" in given and "mqtt_port" in given:
        raise CannotStart("Give --mqtt-port (the embedded broker) or --broker, not both.")
    stored = _read(config) if config else {}
    if url := os.environ.get(BROKER_VARIABLE, "").strip():
        try:
            BrokerAddress.parse(url)
        except ValueError as error:
            raise CannotStart(f"{BROKER_VARIABLE}: {error}") from None
        stored["broker"] = url
    if "mqtt_port" in given:
        stored.pop("broker", None)
    try:
        return Settings.model_validate(stored | given)
    except ValidationError as error:
        from_file = config and not {e["loc"][0] for e in error.errors() if e["loc"]} & set(given)
        raise CannotStart(
            f"{f'{config}: ' if from_file else ''}{explain(error.errors())}"
        ) from None


def _read(config: Path) -> dict[str, object]:
    try:
        text = decode(config.read_bytes())
    except OSError as error:
        raise CannotStart(f"Cannot read {config}: {error.strerror}.") from error
    try:
        stored = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise CannotStart(f"{config} is not valid TOML: {error}.{_hint(text)}") from error
    if key := next(_escaped_paths("", stored), None):
        raise CannotStart(f"{config}: {key} is not the path that was meant. {BACKSLASH_HINT}")
    return stored


def _hint(text: str) -> str:
    if "\0" not in text and re.search(r'(?m)^[^#\n\']*"[^"\n]*\\', text):
        return f" {BACKSLASH_HINT}"
    return f" {advice_for(text)}".rstrip()


def _escaped_paths(key: str, value: object) -> Iterator[str]:
    r"""The keys of paths in which TOML has read `\t` as a tab, `\n` as a new line, and so on."""
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _escaped_paths(name, each)
    elif isinstance(value, list):
        for each in value:
            yield from _escaped_paths(key, each)
    elif isinstance(value, str):
        is_path = key in PATH_KEYS or re.match(r"[A-Za-z]:", value)
        if is_path and re.search(r"[\b\t\n\f\r]", value):
            yield key
