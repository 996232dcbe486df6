"""The languages that messages can be put into. Each is a gettext `.po` file; English needs none."""

import asyncio
import hashlib
import io
import json
import logging
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from gettext import NullTranslations, c2py
from pathlib import Path
from typing import Any, TypedDict, cast

from platformdirs import user_cache_path

from companion.formats.text import decode
from engine.message import ENGLISH, Message, Pattern, from_data
from firmware_bridge.message import Sentence

log = logging.getLogger(__name__)
DEFAULT = "en"
SHIPPED = Path(__file__).parent / "locale"
ARGUMENT = re.compile(r"\{(\w+)\}")
CODE = re.compile(r"[a-z]{2,3}")
PARSE_WITHIN_S = 120


class Parsed(TypedDict):
    """What we need of a `.po` file. A key is an id, or "context|id"."""

    plural: str  # the C expression that picks a form
    messages: dict[str, Any]  # a text, or a list of plural forms
    of_pages: list[str]


class Language(NullTranslations):
    def __init__(self, files: Sequence[Parsed]) -> None:
        """A later file corrects the earlier ones. The first gives the rule for plurals."""
        super().__init__()
        self._form = c2py(files[0]["plural"])
        self._forms = [self._form(n) for n in range(200)]
        self._messages = {key: it for file in files for key, it in file["messages"].items()}
        self._of_pages = {key for file in files for key in file["of_pages"]}

    def gettext(self, message: str) -> str:
        return self._text(message) or message

    def pgettext(self, context: str, message: str) -> str:
        return self._text(f"{context}|{message}") or message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._text(msgid1, abs(n)) or (msgid1 if n == 1 else msgid2)

    def _text(self, key: str, n: int = 2) -> str:
        found: str | list[str] = self._messages.get(key, "")
        return found if isinstance(found, str) else "".join(found[self._form(n) :][:1])

    def for_pages(self) -> dict[str, object]:
        """The `Catalog` of pages/lib/words.js."""
        messages = {key: it for key, it in self._messages.items() if key in self._of_pages}
        return {"messages": messages, "forms": self._forms}


def parse(path: Path) -> Parsed:
    from babel.messages import pofile  # an English table need not load Babel

    text = io.StringIO(decode(path.read_bytes()), newline=None)
    catalog = pofile.read_po(text, abort_invalid=True)
    parsed = Parsed(plural=catalog.plural_expr, messages={}, of_pages=[])
    for it in catalog:
        forms = [it.string] if isinstance(it.string, str) else it.string or ()
        if not it.id or it.fuzzy or not any(forms):
            continue
        if loses_arguments(it.id, forms):
            log.warning("%s: %r is left out, as its {names} have been changed.", path, it.id)
            continue
        id = it.id if isinstance(it.id, str) else it.id[0]
        key = f"{it.context}|{id}" if it.context else id
        parsed["messages"][key] = it.string if isinstance(it.string, str) else list(forms)
        if not it.locations or any(file.endswith(".js") for file, _ in it.locations):
            parsed["of_pages"].append(key)
    return parsed


def loses_arguments(id: str | Sequence[str], forms: Sequence[str]) -> bool:
    """A plural form may leave out `n`, as in "one Town"."""
    optional = set() if isinstance(id, str) else {"n"}
    wanted = set(ARGUMENT.findall(id if isinstance(id, str) else " ".join(id)))
    return any(
        not wanted - optional <= set(ARGUMENT.findall(form)) <= wanted for form in forms if form
    )


def _shipped(path: Path) -> Parsed:
    """Parse a shipped file in a process of its own, and cache the result, as parsing is slow."""
    name = hashlib.sha256(path.read_bytes() + Path(__file__).read_bytes()).hexdigest()[:16]
    cached = user_cache_path("tableside", appauthor=False) / f"{path.stem}-{name}.json"
    with suppress(OSError, ValueError):  # not there, or cut short
        return cast(Parsed, json.loads(cached.read_bytes()))
    command = (sys.executable, "-P", "-m", "companion.languages", str(path))
    run = subprocess.run(command, check=True, capture_output=True, timeout=PARSE_WITHIN_S)
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(run.stdout)
    return cast(Parsed, json.loads(run.stdout))


def from_bridge(text: str) -> Message:
    """A sentence of `firmware_bridge` as a message. Any other text stays as it is."""
    return Message(Pattern(text.id, text.args)) if isinstance(text, Sentence) else from_data(text)


def code_of(tag: str) -> str:
    """Such as "de" for "de-AT"."""
    return tag.lower().replace("_", "-").partition("-")[0]


class Languages:
    """The shipped languages, and those of the table's own folder, which may correct them.

    A shipped language is read only when it is first asked for.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._shipped = {path.stem: path for path in SHIPPED.glob("*.po")}
        self._read: dict[str, Language | None] = {DEFAULT: None}
        self._one_at_a_time = asyncio.Lock()
        for path in sorted(folder.glob("*.po")):  # so that a faulty one is named at once
            self._load(path.stem)

    def codes(self) -> list[str]:
        """English first."""
        own = {code for code, language in self._read.items() if language}
        return [DEFAULT, *sorted({*self._shipped, *own} - {DEFAULT})]

    def translations(self, wanted: str) -> NullTranslations:
        """For a tag such as "de-AT". An unknown one gives a warning, and English."""
        code = code_of(wanted)
        language = self.find(code)
        if not language and code != DEFAULT:
            known = ", ".join(self.codes())
            log.warning('There is no language "%s", so English is used. Known: %s.', wanted, known)
        return language or ENGLISH

    def find(self, code: str) -> Language | None:
        if self._is_unread(code):
            self._load(code)
        return self._read.get(code)

    async def ready(self, code: str) -> Language | None:
        """As `find`, but the event loop goes on while a file is read."""
        if self._is_unread(code):
            async with self._one_at_a_time:
                await asyncio.to_thread(self.find, code)
        return self._read.get(code)

    def _is_unread(self, code: str) -> bool:
        if code in self._read or not CODE.fullmatch(code):
            return False
        return code in self._shipped or (self._folder / f"{code}.po").is_file()

    def _load(self, code: str) -> None:
        files: list[Parsed] = []
        language = None
        for path, read in (
            (self._shipped.get(code), _shipped),
            (self._folder / f"{code}.po", parse),
        ):
            if not path or not path.is_file():
                continue
            try:
                if not CODE.fullmatch(code):
                    raise ValueError("its name must be a language's code alone, such as pt.po")
                files.append(read(path))
                language = Language(files)
            except Exception as error:  # Babel and gettext raise many kinds
                log.warning("%s cannot be read, so it is left out: %s", path, error)
        # A new dict, as `codes` may be reading the old one.
        self._read = self._read | {code: language}


if __name__ == "__main__":
    json.dump(parse(Path(sys.argv[1])), sys.stdout)
