"""Hooks, the effects defined on them, and binding an effect to the parameters in a data file."""

import inspect
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, Concatenate, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter

from engine.spirit_island.model.effects import Reference
from engine.spirit_island.model.named_cards import Done
from engine.spirit_island.play import Play

Value = TypeVar("Value")
Context = TypeVar("Context")


class Source(NamedTuple):
    """Where an effect comes from. An effect that declares a parameter `source` is given this."""

    id: str  # of the Adversary, Spirit, card, clause or Scenario
    seat: str = ""  # a Spirit's


class Hook:
    """Its effects apply in the order of their definitions, or in that of the data if so marked."""

    def __init__(self, *, in_data_order: bool = False) -> None:
        self.in_data_order = in_data_order

    def _define(self, function: Callable[..., object]) -> None:
        if function.__name__ in DEFINITIONS:
            raise ValueError(f"there are two effects named {function.__name__}")
        rank = 0 if self.in_data_order else len(DEFINITIONS)
        DEFINITIONS[function.__name__] = Definition(self, function, rank)


class Query(Hook, Generic[Value, Context]):
    """The core rule works out a value, and each effect gives back that value or another."""

    def effect(self, function: Callable[Concatenate[Value, Context, ...], Value]) -> None:
        self._define(function)


class Trigger(Hook, Generic[Context]):
    """Something has happened, and each effect may change the game."""

    def effect(self, function: Callable[Concatenate[Play, Context, ...], None]) -> None:
        self._define(function)


class Replacement(Hook, Generic[Context]):
    """Something is about to happen. An effect that does another thing instead gives True."""

    def effect(self, function: Callable[Concatenate[Play, Context, ...], bool]) -> None:
        self._define(function)


class Act(Hook, Generic[Context]):
    """A card's clause is carried out once. The effect gives what it changed, or None to wait."""

    def effect(self, function: Callable[Concatenate[Play, Context, ...], Done | None]) -> None:
        self._define(function)


class Definition(NamedTuple):
    hook: Hook
    function: Callable[..., object]
    rank: int


DEFINITIONS: dict[str, Definition] = {}


class Effect(NamedTuple):
    """A definition with its arguments."""

    definition: Definition
    source: Source
    call: Callable[[Any, Any], Any]


def bind(reference: Reference, source: Source) -> Effect:
    """Raises ValueError for an unknown effect, or a parameter that is missing or wrong."""
    given = dict(reference)
    name = given.pop("do", None)
    if name not in DEFINITIONS:
        raise ValueError(f"{source.id}: there is no effect named {name!r}")
    definition = DEFINITIONS[name]
    signature = _signature(definition.function)
    supplied = {"source": source} if "source" in signature.parameters else {}
    try:
        signature.bind(None, None, **given, **supplied)
    except TypeError as error:
        raise ValueError(f"{source.id}: effect {name}: {error}") from None
    for key, value in given.items():
        try:
            given[key] = _adapter(signature.parameters[key].annotation).validate_python(value)
        except ValueError as error:
            raise ValueError(f"{source.id}: effect {name}: wrong value for {key!r}") from error
    return Effect(definition, source, partial(definition.function, **given, **supplied))


_signature = cache(inspect.signature)


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)


class Effects:
    """Effects that are in force together."""

    def __init__(self, effects: Iterable[Effect]) -> None:
        self._on: dict[Hook, list[Effect]] = {}
        for effect in sorted(effects, key=lambda it: it.definition.rank):
            self._on.setdefault(effect.definition.hook, []).append(effect)

    def ask(self, hook: Query[Value, Context], value: Value, context: Context) -> Value:
        for effect in self._on.get(hook, ()):
            value = effect.call(value, context)
        return value

    def run(self, hook: Trigger[Context], play: Play, context: Context) -> None:
        for effect in self._on.get(hook, ()):
            effect.call(play, context)

    def replace(self, hook: Replacement[Context], play: Play, context: Context) -> bool:
        """Has an effect acted in place of the core rule?"""
        return any(effect.call(play, context) for effect in self._on.get(hook, ()))

    def of(self, source_id: str) -> "Effects":
        return Effects(it for on in self._on.values() for it in on if it.source.id == source_id)
