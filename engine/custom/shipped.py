"""The presets that come with Tableside. Their texts are message ids."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from engine.custom.definition import Definition

SHIPPED = ("turn-clock", "phase-timer", "forbidden-island")  # in the order offered


def shipped_file(id: str) -> bytes:
    return (files("engine.custom") / "data" / f"{id}.toml").read_bytes()


@cache
def shipped() -> Mapping[str, Definition]:
    """The presets, by id."""
    texts = {id: shipped_file(id).decode() for id in SHIPPED}
    return {id: Definition.model_validate(tomllib.loads(text)) for id, text in texts.items()}
