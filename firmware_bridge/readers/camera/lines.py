"""Compares two readings, which differ even for one card: by misread letters and hidden lines."""

from collections.abc import Sequence
from itertools import dropwhile

from rapidfuzz import fuzz

LEAST_LETTERS = 4  # a shorter line is an icon or a number
MOST_CUT_LETTERS = 6  # in a longer line, one cut letter does not hide the likeness
LIKE_A_LINE, LIKE_A_PART = 74, 88  # the least similarity, out of 100
OTHER_TEXT = 0.35  # the share of letters by which two cards with one heading differ


def letters(lines: Sequence[str]) -> list[str]:
    plain = ("".join(filter(str.isalpha, line.casefold())) for line in lines)
    return [line for line in plain if len(line) >= LEAST_LETTERS]


def same_card(one: Sequence[str], other: Sequence[str]) -> bool:
    """Are both readings of one card?

    Not if each has a title, or much text, that the other lacks.
    """
    ours, theirs = letters(one), letters(other)
    if not (ours and theirs):
        return ours == theirs
    if min(_unmatched(ours, theirs), _unmatched(theirs, ours)) > OTHER_TEXT:
        return False
    if _own_title(one, theirs) and _own_title(other, ours):
        return False
    return _among(ours[0], theirs) or _among(theirs[0], ours)


def is_part(part: Sequence[str], whole: Sequence[str]) -> bool:
    """Does `part` lack much of the text of `whole`?"""
    lines = letters(whole)
    return bool(lines and part) and _unmatched(lines, letters(part)) > OTHER_TEXT


def is_fragment(part: Sequence[str], whole: Sequence[str]) -> bool:
    """Is `part` only the ends of the lines of `whole`, as when a hand covers the rest?

    A letter that is cut in half is often misread, so short lines need not match.
    """
    ours, theirs = letters(part), letters(whole)
    if not (ours and theirs) or 2 * max(map(len, ours)) > max(map(len, theirs)):
        return False
    titled = any(len(line) > MOST_CUT_LETTERS and not _among(line, theirs) for line in ours)
    return not titled and _unmatched(ours, theirs) <= OTHER_TEXT


def below(lines: Sequence[str], other: Sequence[str]) -> tuple[str, ...]:
    """Without the top lines that belong to another card, which peeks out from underneath."""
    ours, theirs = letters(lines), letters(other)
    if not (ours and theirs) or fuzz.ratio(ours[0], theirs[0]) < LIKE_A_PART:
        return tuple(lines)
    return tuple(dropwhile(lambda line: all(_among(it, theirs) for it in letters([line])), lines))


def _own_title(lines: Sequence[str], other: Sequence[str]) -> bool:
    """A title in capitals may stand under a heading that many cards share."""
    second = [line for line in lines if letters([line])][1:2]
    capitals = [it for it in second if sum(map(str.isupper, it)) > sum(map(str.islower, it))]
    return any(not _among(line, other) for line in letters(capitals))


def _among(line: str, lines: Sequence[str]) -> bool:
    whole = "".join(lines)
    if len(line) <= len(whole) and fuzz.partial_ratio(line, whole) >= LIKE_A_PART:
        return True
    return any(fuzz.ratio(line, other) >= LIKE_A_LINE for other in lines)


def _unmatched(lines: Sequence[str], other: Sequence[str]) -> float:
    return sum(len(line) for line in lines if not _among(line, other)) / sum(map(len, lines))
