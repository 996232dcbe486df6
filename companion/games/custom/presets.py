"""The shipped presets, and those in the data folder. A changed file counts at once."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import chain, count
from pathlib import Path
from typing import Any

from fastapi import HTTPException

from companion import limits
from companion.errors import NotSaved
from companion.games.custom import preset_text
from companion.games.custom.preset_text import BadText
from companion.storage.disk import fault_of
from companion.storage.folder import GAME_FILE_END, GAME_FILES, game_files, sync_folder, write_whole
from companion.validation import quotable
from engine import Refused
from engine.custom.definition import NAME_LENGTH, Definition
from engine.custom.shipped import SHIPPED, shipped_file
from engine.message import NOTHING, Message, joined, msg, verbatim
from engine.model import Frozen

ID_LENGTH = 40
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class Preset(Frozen):
    id: str
    name: Message
    definition: Definition
    shipped: bool
    version: str  # of the file's bytes: a change must name the one that it was made from
    names: dict[str, Message]  # a shipped one's phases, counters and starts, by their English names


class BadPreset(Frozen):
    id: str
    file: str
    message: Message
    version: str


class Presets(Frozen):
    presets: tuple[Preset, ...]
    bad: tuple[BadPreset, ...]
    folder: str


class PresetFolder:
    """An id is looked up among the files that are there. It is never made into a path."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / GAME_FILES
        self._paths: dict[str, Path] = {}
        self._unlisted: list[BadPreset] = []
        try:
            paths = game_files(data_folder)
        except OSError as error:
            paths = []
            self._unlisted.append(_unreadable("", f"{GAME_FILES}/", error))
        for path in paths:  # `a.toml` and `a.toml.txt` share a stem
            stem = _text_of(GAME_FILE_END.sub("", path.name))
            self._paths[_text_of(path.name) if stem in self._paths else stem] = path

    def all(self) -> Presets:
        found = [self.get(id) for id in dict.fromkeys([*SHIPPED, *self._paths])]
        good = [it for it in found if isinstance(it, Preset)]
        good.sort(key=lambda it: (not it.shipped, "" if it.shipped else it.name.casefold()))
        bad = (*self._unlisted, *(it for it in found if isinstance(it, BadPreset)))
        return Presets(presets=tuple(good), bad=bad, folder=_text_of(str(self._folder.absolute())))

    def has(self, id: str) -> bool:
        return id in self._paths or id in SHIPPED

    def advice_on(self, id: str) -> Message:
        """Names the id that a missing one is like, if there is any."""
        ids = {it.casefold(): it for it in (*SHIPPED, *self._paths)}
        close = get_close_matches(GAME_FILE_END.sub("", id[:255]).casefold(), ids, n=1, cutoff=0.8)
        return msg("Did you mean “{name}”?", name=ids[close[0]]) if close else NOTHING

    def get(self, id: str) -> Preset | BadPreset:
        shipped = id not in self._paths
        file = f"{id}.toml" if shipped else _text_of(self._paths[id].name)
        try:
            data = self.data(id)
        except OSError as error:
            return _unreadable(id, file, error)
        version = hashlib.sha256(data).hexdigest()[:16]
        try:
            definition = preset_text.read(data, file)
        except BadText as bad:
            return BadPreset(id=id, file=file, message=bad.message, version=version)
        name = msg(definition.name) if shipped else verbatim(definition.name)
        words = [phase.name for phase in definition.phases]
        for counter in definition.counters:
            words += [counter.name, *(start.name for start in counter.starts)]
        names = {word: msg(word) for word in words if shipped}
        return Preset(
            id=id, name=name, definition=definition, shipped=shipped, version=version, names=names
        )

    def data(self, id: str) -> bytes:
        """A preset's bytes.

        A file overrides the shipped preset with its id. An oversized file is read only to one byte
        past the limit.
        """
        if id in self._paths:
            with self._paths[id].open("rb") as file:
                return file.read(limits.PRESET_BYTES + 1)
        if id in SHIPPED:
            return shipped_file(id)
        raise HTTPException(404, _no_such(id))

    def add(self, definition: Definition) -> Preset:
        """Save a new preset, or return the existing one with the same definition."""
        others = self.all().presets
        if same := next((it for it in others if it.definition == definition), None):
            return same
        _check_name(definition.name, others)
        return self._create(definition.name, preset_text.write(definition))

    def add_file(self, data: bytes, file: str) -> Preset:
        """Import a file unchanged, except that a name which is taken gets a number."""
        given, others = preset_text.read(data, file), self.all().presets
        by_name = {it.definition.name.casefold(): it for it in others}
        definitions = (given.but(name=name) for name in _numbered(given.name))
        while holder := by_name.get((definition := next(definitions)).name.casefold()):
            if holder.definition == definition:
                return holder
        if definition != given:
            data = preset_text.write(definition, data)
        return self._create(GAME_FILE_END.sub("", Path(file).name), data)

    def change(self, id: str, definition: Definition, version: str) -> Preset:
        now = self.get(id)
        if isinstance(now, Preset) and now.definition == definition:
            return now  # such as a second tap on Save
        path = self._own(now, version)
        if isinstance(now, BadPreset) or now.definition.name != definition.name:
            _check_name(definition.name, tuple(it for it in self.all().presets if it.id != id))
        with _saving():
            data = preset_text.write(definition, self.data(id))
        self._own(self.get(id), version)  # a text editor may have saved it meanwhile
        return self._write(id, path, data)

    def delete(self, id: str, version: str) -> None:
        path = self._own(self.get(id), version)
        with _saving():
            path.unlink()
        sync_folder(self._folder)

    def _own(self, preset: Preset | BadPreset, version: str) -> Path:
        if preset.id not in self._paths:
            raise Refused("shipped", msg("This preset comes with Tableside. Change a copy of it."))
        if preset.version != version:
            raise Refused(
                "preset_changed",
                msg("This preset has been changed meanwhile, on another screen or in its file."),
            )
        return self._paths[preset.id]

    def _create(self, name: str, data: bytes) -> Preset:
        if len(self._paths) >= limits.PRESETS:
            raise Refused(
                "too_many",
                msg("A table keeps up to {most} presets. Delete one first.", most=limits.PRESETS),
            )
        stem = _stem_for(name)
        taken = {id.casefold() for id in (*SHIPPED, *self._paths)}
        with _saving():
            self._folder.mkdir(exist_ok=True)
            ids = chain([stem], (f"{stem}-{n}" for n in count(2)))
            id = next(
                it for it in ids if it not in taken and not (self._folder / f"{it}.toml").exists()
            )
        return self._write(id, self._folder / f"{id}.toml", data)

    def _write(self, id: str, path: Path, data: bytes) -> Preset:
        preset_text.read(data, path.name)  # what cannot be read back is not written
        with _saving():
            write_whole(path, data)
        self._paths[id] = path
        if isinstance(saved := self.get(id), BadPreset):
            raise NotSaved(saved.message)
        return saved


def with_definition(options: dict[str, Any], data_folder: Path) -> dict[str, Any]:
    """A new game's options, with the definition that their `preset` stands for."""
    id = options.get("preset")
    if not isinstance(id, str) or options.get("definition") is not None:
        return options
    id, folder = _text_of(id), PresetFolder(data_folder)
    if not folder.has(id):
        raise Refused("unknown_preset", joined([_no_such(id), folder.advice_on(id)]))
    if isinstance(preset := folder.get(id), BadPreset):
        raise Refused("bad_preset", preset.message)
    return options | {"preset": id, "definition": preset.definition}


def bad_files(data_folder: Path) -> list[Message]:
    return [it.message for it in PresetFolder(data_folder).all().bad]


def _no_such(id: str) -> Message:
    return msg("There is no preset “{id}”.", id=quotable(id, 80))


def _text_of(name: str) -> str:
    """macOS may keep an accent apart from its letter, and a file's name need not be UTF-8."""
    return unicodedata.normalize("NFC", quotable(name, 4096))


def _stem_for(name: str) -> str:
    """Letters, digits and hyphens, which every system takes as a file's name."""
    stem = re.sub(r"[\W_]+", "-", _text_of(name.casefold()))[:ID_LENGTH].strip("-") or "game"
    return f"{stem}-game" if WINDOWS_DEVICES.fullmatch(stem) else stem


def _numbered(name: str) -> Iterator[str]:
    yield name
    for n in count(2):
        yield f"{name[: NAME_LENGTH - len(str(n)) - 1].rstrip()} {n}"


def _check_name(name: str, others: tuple[Preset, ...]) -> None:
    if any(it.definition.name.casefold() == name.casefold() for it in others):
        raise Refused(
            "name_taken", msg("There is a preset “{name}” already. Choose another name.", name=name)
        )


def _unreadable(id: str, file: str, error: OSError) -> BadPreset:
    message = msg("{file} cannot be read: {cause}.", file=file, cause=str(error.strerror))
    return BadPreset(id=id, file=file, message=message, version="")


@contextmanager
def _saving() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = fault_of(error) or str(error.strerror)
        problem = msg("The presets' folder cannot be written to: {cause}.", cause=cause)
        raise NotSaved(joined([problem, msg("Nothing has changed.")])) from error
