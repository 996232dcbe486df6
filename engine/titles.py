"""Finds known titles in lines of text that a camera has read, with its slips."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

MOST_PARTS = 4  # lines over which one title may be spread
_LOOK_ALIKE = str.maketrans("01l|58", "oiiisb")
_LEADING_NUMBER = re.compile(r"^\W*\d\W+")  # such as a card's cost, beside its title


def letters(text: str) -> str:
    """Without case, accents, spaces and punctuation. Signs that look alike become one letter."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_LOOK_ALIKE)
    return re.sub("[^a-z]", "", plain)


def _sure_within(title: str) -> int:
    """How many letters may be wrong, lost or added while the title still counts as certain."""
    return sum(len(title) >= length for length in (8, 14, 22))


def _likely_within(title: str) -> int:
    return len(title) // (4 if len(title) < 18 else 3)


@dataclass(frozen=True)
class Line:
    text: str
    letters: str

    @property
    def in_capitals(self) -> bool:
        return sum(map(str.isupper, self.text)) > 1.5 * sum(map(str.islower, self.text))

    @property
    def is_prose(self) -> bool:
        """Part of a sentence. In a title, each longer word has a capital."""
        words = re.findall(r"[^\W\d_][\w'’]*", self.text)
        small = any(word.islower() and len(word) > 3 for word in words)
        return not self.in_capitals and (small or self.text.endswith((".", ",", ":")))


@dataclass(frozen=True)
class Found:
    """A title, as its `letters`, on the lines from `start` to before `end`."""

    title: str
    slips: int
    start: int
    end: int
    rivals: tuple[str, ...]  # titles that fit with at most one slip more

    @property
    def is_clear(self) -> bool:
        return self.slips <= _sure_within(self.title)


class Titles:
    def __init__(self, titles: Iterable[str], labels: Iterable[str]) -> None:
        """`labels` are printed beside a title, and may be read as part of its line."""
        self._titles = tuple(dict.fromkeys(map(letters, titles)))
        self._labels = sorted(map(letters, labels), key=len, reverse=True)
        self._longest = max(map(len, self._titles))

    def lines(self, texts: Iterable[str]) -> list[Line]:
        """Those that hold more than labels, numbers and stray signs."""
        lines = []
        for text in texts:
            left = letters(_LEADING_NUMBER.sub("", text))
            for label in self._labels:
                left = left.removeprefix(label).removesuffix(label)
                if Levenshtein.distance(left, label) <= _sure_within(label):
                    left = ""
            if left and any(map(str.isalpha, text)):
                lines.append(Line(text.strip(), left))
        return lines

    def find(self, lines: Sequence[Line]) -> list[Found]:
        """Top first. Of two that share a line, the one that explains more letters is kept."""
        kept: list[Found] = []
        for it in sorted(self._fits(lines), key=lambda it: (it.slips - len(it.title), it.slips)):
            if all(it.end <= other.start or other.end <= it.start for other in kept):
                kept.append(it)
        return sorted(kept, key=lambda it: it.start)

    def longer(self, title: str) -> list[str]:
        """The titles that begin or end with this one."""
        others = (it for it in self._titles if it != title)
        return [it for it in others if it.startswith(title) or it.endswith(title)]

    def _fits(self, lines: Sequence[Line]) -> Iterator[Found]:
        for start in range(len(lines)):
            for end in range(start + 1, min(start + MOST_PARTS, len(lines)) + 1):
                read = "".join(line.letters for line in lines[start:end])
                if len(read) > self._longest + _sure_within(read):
                    break
                near = process.extract(
                    read,
                    self._titles,
                    scorer=Levenshtein.distance,
                    score_cutoff=len(read) // 2 + 1,
                    limit=4,
                )
                if near and near[0][1] <= _likely_within(near[0][0]):
                    title, slips, _ = near[0]
                    rivals = tuple(it for it, more, _ in near[1:] if more <= slips + 1)
                    yield Found(title, int(slips), start, end, rivals)
