"""Messages are data: an id with arguments, which becomes a sentence in each reader's language.

The id is the English pattern, as in gettext. The first arguments of `msg`, `msg_in` and `plural`
are extracted for translators, so they must be string literals.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from gettext import NullTranslations
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias

from pydantic import BeforeValidator, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

Argument: TypeAlias = "Message | str | int"  # a plain str is a name or an id: never translated
AS_DATA = object()  # the context of `model_dump` that keeps messages as data, for storing
LONGEST = 20_000  # characters, in a message that is read from a file
ENGLISH = NullTranslations()
_language: ContextVar[NullTranslations] = ContextVar("language", default=ENGLISH)


class Pattern(NamedTuple):
    id: str
    args: Mapping[str, Argument]
    plural: str = ""  # chosen by the argument `n`
    context: str = ""  # tells apart two meanings of one English word

    def words(self, language: NullTranslations) -> str:
        if self.plural:
            pattern = language.ngettext(self.id, self.plural, int(self.args["n"]))
        elif self.context:
            pattern = language.pgettext(self.context, self.id)
        else:
            pattern = language.gettext(self.id)
        if not self.args:
            return pattern
        pieces = list(_pieces(pattern))
        pieces[1::2] = [_words(self.args.get(name, ""), language) for name in pieces[1::2]]
        return "".join(pieces)


class Joined(NamedTuple):
    parts: tuple[Argument, ...]
    by: str = ""
    capital: bool = False

    def words(self, language: NullTranslations) -> str:
        by = _words(msg_in("between clauses", "; "), language) if self.by == "; " else self.by
        text = by.join([_words(part, language) for part in self.parts])
        return text[:1].upper() + text[1:] if self.capital else text


class Message(str):
    """As a `str` it is the English sentence, which is what programs of the first release read.

    A model's field of this type is dumped in the language set by `speaking`, or else `AS_DATA`.
    """

    __slots__ = ("source",)
    source: Pattern | Joined

    def __new__(cls, source: Pattern | Joined) -> Self:
        message = super().__new__(cls, source.words(ENGLISH))
        message.source = source
        return message

    def __reduce__(self) -> tuple[type[Self], tuple[Pattern | Joined]]:
        return type(self), (self.source,)

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        dump = core_schema.plain_serializer_function_ser_schema(_dump, info_arg=True)
        return core_schema.no_info_plain_validator_function(from_data, serialization=dump)

    @classmethod
    def __get_pydantic_json_schema__(cls, _: CoreSchema, __: GetJsonSchemaHandler) -> Any:
        return {"type": "string"}


def msg(id: str, /, **args: Argument) -> Message:
    """Such as `msg("{name} wins.", name=name)`."""
    return Message(Pattern(id, args)) if args else _without_arguments(id)


@lru_cache(maxsize=4096)
def _without_arguments(id: str) -> Message:
    return Message(Pattern(id, {}))


def msg_in(context: str, id: str, /, **args: Argument) -> Message:
    """For a word with two meanings, such as `msg_in("slot", "Build")`."""
    return Message(Pattern(id, args, context=context))


def plural(n: int, one: str, many: str, /, **args: Argument) -> Message:
    """Such as `plural(towns, "{n} Town", "{n} Towns")`."""
    return Message(Pattern(one, {"n": n, **args}, many))


def verbatim(text: str) -> Message:
    """Text that is not ours to translate: a player's name or note, or a card's name."""
    return Message(Joined((text,)))


def joined(parts: Iterable["Argument | None"], by: str = " ") -> Message:
    """Whole sentences, or the items of a list. Empty ones are left out."""
    return Message(Joined(tuple(part for part in parts if part not in (None, "")), by))


def listed(items: Iterable[Argument], last: Literal["and", "or"] = "and") -> Message:
    """Such as "A1, A2 and A3"."""
    *most, final = list(items) or [""]
    if not most:
        return joined([final])
    if last == "or":
        return msg("{others} or {last}", others=joined(most, ", "), last=final)
    return msg("{others} and {last}", others=joined(most, ", "), last=final)


def grouped(number: int) -> Message:
    """A count such as "10,000"."""
    if abs(number) < 1000:
        return verbatim(str(number))
    thousands, units = grouped(int(str(number)[:-3])), str(number)[-3:]
    return msg_in("number", "{thousands},{units}", thousands=thousands, units=units)


def capital(message: Message) -> Message:
    """With a capital first letter."""
    return Message(Joined((message,), capital=True))


def changed(before: Mapping[Message, Argument], now: Mapping[Message, Argument]) -> Message:
    """Such as "turn 2 → 3; Fear deck 9 → 8". Empty if nothing differs."""
    differing = (name for name in now if now[name] != before[name])
    return joined((joined([name, before[name], "→", now[name]]) for name in differing), "; ")


def filled(pattern: Message, /, **args: Argument) -> Message:
    """A pattern from a data file, with its arguments."""
    source = pattern.source
    return Message(source._replace(args=args)) if isinstance(source, Pattern) else pattern


def mentions(message: Argument, name: str) -> bool:
    """Is the name the message itself, or one of its arguments at any depth?"""
    if message == name:
        return True
    if not isinstance(message, Message):
        return False
    source = message.source
    inner = source.parts if isinstance(source, Joined) else source.args.values()
    return any(mentions(it, name) for it in inner)


NOTHING = joined(())

# A field of a data file whose text is an id. The file names its key in a "# Messages:" line.
DataMessage = Annotated[
    Message, BeforeValidator(lambda it: msg(it) if type(it) is str and it else it)
]


@contextmanager
def speaking(language: NullTranslations) -> Iterator[None]:
    """Within this, `translated` and dumped models give that language."""
    before = _language.set(language)
    try:
        yield
    finally:
        _language.reset(before)


def spoken() -> NullTranslations:
    """The language that `speaking` has set."""
    return _language.get()


def translated(message: str) -> str:
    """The sentence, in the language that is being spoken. Only the edge calls this."""
    return _words(message, _language.get())


def to_data(value: Argument) -> Any:
    if not isinstance(value, Message):
        return value
    source = value.source
    if isinstance(source, Joined):
        data = source._asdict() | {"parts": [to_data(part) for part in source.parts]}
    else:
        data = source._asdict() | {"args": {name: to_data(it) for name, it in source.args.items()}}
    return {name: it for name, it in data.items() if it} or ""


def from_data(data: object) -> Message:
    """Plain text, as the first release stored, stays as it is in every language."""
    if isinstance(data, Message):
        return data
    if isinstance(data, str):
        return verbatim(data)
    try:
        message = Message(_source(dict(data)))  # type: ignore[call-overload]
    except (TypeError, LookupError, AttributeError) as error:
        raise ValueError("this is not a message") from error
    if len(message) > LONGEST:
        raise ValueError("this message is too long")
    return message


def _source(data: dict[str, Any]) -> Pattern | Joined:
    parts = tuple(map(_argument, data.pop("parts", ())))
    args = {name: _argument(it) for name, it in data.pop("args", {}).items()}
    if not all(isinstance(it, str | bool) and len(str(it)) <= 1000 for it in data.values()):
        raise TypeError
    return Pattern(args=args, **data) if "id" in data else Joined(parts, **data)


def _argument(data: object) -> Argument:
    if isinstance(data, str) and len(data) > LONGEST:
        raise TypeError
    return data if isinstance(data, str | int) else from_data(data)


def _words(value: Argument, language: NullTranslations) -> str:
    if language is not ENGLISH and isinstance(value, Message):
        return value.source.words(language)
    return str(value)


def _dump(message: str, info: core_schema.SerializationInfo) -> Any:
    return to_data(message) if info.context is AS_DATA else translated(message)


@lru_cache(maxsize=4096)
def _pieces(pattern: str) -> tuple[str, ...]:
    """Text and argument names, in turn. `str.format` would let a file reach into objects."""
    return tuple(re.split(r"\{(\w+)\}", pattern))
