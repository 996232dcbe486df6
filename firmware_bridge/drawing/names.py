"""A player whose name a display cannot write is called by their colour."""

import re
import unicodedata
from collections.abc import Callable

from firmware_bridge.panel import SHORT, Panel, Player, Words

_SENTENCES = ("headline", "detail", "alert", "prompt", "refusal")
_COLOURS = {  # by the field of `Words` that names each
    "red": "e5604d",
    "orange": "f09a4b",
    "yellow": "f0c84b",
    "green": "5fc48b",
    "blue": "4f9be8",
    "purple": "b08ae6",
    "white": "e8e2d4",
    "black": "9aa0a8",  # grey, as screens with a dark background show the black player
}


def with_writable_names(panel: Panel, can_write: Callable[[str], bool]) -> Panel:
    """`can_write` says whether the display's font has a character."""
    written = {it.name: _written(it, can_write, panel.words) for it in panel.players if it.name}
    if all(name == form for name, form in written.items()):
        return panel
    # One name may contain another, so match every name, the longest first.
    names = re.compile("|".join(map(re.escape, sorted(written, key=len, reverse=True))))

    def renamed(text: str) -> str:
        return names.sub(lambda found: written[found[0]], text)

    # The short headline may be the start of several names, so the panel's colour decides.
    whose = [it for it in panel.players if it.name and it.name[:SHORT] == panel.short_headline]
    whose.sort(key=lambda player: player.colour != panel.colour)
    question = panel.question and panel.question.model_copy(
        update={
            "text": renamed(panel.question.text),
            "answers": tuple(map(renamed, panel.question.answers)),
        }
    )
    return panel.model_copy(
        update={
            **{field: renamed(getattr(panel, field)) for field in _SENTENCES},
            "question": question,
            "notes": tuple(map(renamed, panel.notes)),
            "short_headline": written[whose[0].name][:SHORT] if whose else panel.short_headline,
            "meters": tuple(
                it.model_copy(update={"label": renamed(it.label)}) for it in panel.meters
            ),
        }
    )


def _written(player: Player, can_write: Callable[[str], bool], words: Words) -> str:
    """A sign or emoji that the font lacks is left out. If it lacks a letter, the colour is used."""
    name = unicodedata.normalize("NFC", player.name)
    kept = "".join(c for c in name if c.isspace() or can_write(c)).strip()
    if kept and all(can_write(c) for c in name if c.isalnum()):
        return kept
    return str(getattr(words, _nearest_colour(player.colour)))


def _nearest_colour(colour: str) -> str:
    def distance(word: str) -> int:
        levels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(_COLOURS[word]), strict=True)
        return sum((one - other) ** 2 for one, other in levels)

    return min(_COLOURS, key=distance)
