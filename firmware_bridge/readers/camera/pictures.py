"""Compares small pictures. Each is scaled by its own brightness, so that light matters little."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from firmware_bridge.readers.camera.frames import Pixels

Mask = NDArray[np.bool_]

DARK, DAZZLED = 14, 248  # median grey levels at which nothing can be made out
STEP = 0.16  # of the median brightness: a smaller difference is noise or a soft shadow
LEAST_STEP = 9  # grey levels
MOTION = 0.003  # this and the next three are shares of the picture
DETAIL = 0.0006  # about one word of a title
CARD = 0.015  # the least that a card changes, on a table of its own colour
WHOLE_CARD = 0.08  # more than a spot of glare
NUDGE = 5  # pixels of the small picture, 3% of its width


class Picture:
    def __init__(self, colour: Pixels) -> None:
        self.colour = colour
        self.grey: NDArray[Any] = cv2.cvtColor(colour, cv2.COLOR_RGB2GRAY).astype(np.float32)
        self.level = max(1.0, float(np.median(self.grey[::3, ::3])))
        self.step = max(LEAST_STEP, STEP * min(self.level, 128))

    @property
    def blind(self) -> bool:
        """The light is off, or the lens is covered or dazzled."""
        return not DARK < self.level < DAZZLED and self.bare

    @property
    def bare(self) -> bool:
        """Nothing with an outline is in view."""
        return bool((self._edges() > 2 * self.step).mean() < MOTION)

    def moves_from(self, before: "Picture") -> bool:
        """Has the picture changed by more than the trembling of a card in a hand?"""
        return bool(self._differs(before, 1).mean() > MOTION)

    def differs_from(self, before: "Picture", share: float = DETAIL) -> bool:
        return bool(self._differs(before).mean() > share)

    def rearranged_from(self, before: "Picture") -> bool:
        """Something has left one place and taken another, by more than a nudge."""
        if self.grey.shape != before.grey.shape:
            return False
        least = min(self._differs(before, NUDGE).mean(), before._differs(self, NUDGE).mean())
        return bool(least > MOTION)

    def shows_gone(self, card: "Picture", table: "Picture | None") -> bool:
        """Has the card of an earlier picture left, and not merely been covered or blurred?"""
        if self.blind or self.grey.shape != card.grey.shape:
            return False
        if not self._blurred().differs_from(card._blurred(), 2 * MOTION):  # only the focus
            return False
        if table and self._shows_table(card, table):
            return True
        return self._same_surface(card) if self.bare else self._lost_outline(card)

    def _shows_table(self, card: "Picture", table: "Picture") -> bool:
        """The card's place looks as it did before the card came."""
        if table.grey.shape != card.grey.shape or not self._same_surface(table):
            return False
        place = _solid(card._differs(table) | table._differs(card))
        return bool(place.mean() > WHOLE_CARD and self._differs(table, 1)[place].mean() < 0.03)

    def _lost_outline(self, card: "Picture") -> bool:
        """A card that leaves takes its outline along. Whatever covers a card brings its own."""
        changed = _solid(self._differs(card))
        outline = _spread(changed.astype(np.uint8), 1) > 0
        if changed.mean() < CARD or not outline.any():
            return False
        now, then = self._edges() / self.level, card._edges() / card.level
        new_edges = (now > then + 1.5 * self.step / self.level)[outline].mean()
        glare = (self.grey[changed] > DAZZLED).mean()
        return bool(
            now[outline].mean() < 0.5 * then[outline].mean() and max(new_edges, glare) < 0.05
        )

    def _same_surface(self, other: "Picture") -> bool:
        """By the hue or the pattern of the border. A hand that fills the picture has neither."""
        ours, theirs = self._border(), other._border()
        hues = [(it := np.median(border, axis=0)) / it.sum() for border in (ours, theirs)]
        if np.abs(hues[0] - hues[1]).max() < 0.025:
            return True
        shades = [border.mean(axis=1) for border in (ours, theirs)]
        return bool(min(map(np.std, shades)) > 2 and np.corrcoef(*shades)[0, 1] > 0.8)

    def _blurred(self) -> "Picture":
        blurred = Picture(np.asarray(cv2.GaussianBlur(self.colour, (0, 0), 3), np.uint8))
        blurred.step /= 2
        return blurred

    def _differs(self, before: "Picture", slack: int = 0) -> Mask:
        """Where this picture has a shade that `before` has nowhere within `slack` pixels."""
        if self.grey.shape != before.grey.shape:
            return np.ones(self.grey.shape, bool)
        gain = np.median((self.grey[::3, ::3] + 1) / (before.grey[::3, ::3] + 1))
        lit = np.minimum(before.grey * np.float32(gain), 255)
        lowest, highest = cv2.erode(lit, _square(slack)), cv2.dilate(lit, _square(slack))
        return np.asarray((self.grey < lowest - self.step) | (self.grey > highest + self.step))

    def _edges(self) -> NDArray[Any]:
        return _spread(self.grey, 1)

    def _border(self) -> NDArray[Any]:
        it = self.colour
        return np.concatenate([it[0], it[-1], it[:, 0], it[:, -1]]).astype(np.float32) + 1


def _square(reach: int) -> Pixels:
    return np.ones((2 * reach + 1,) * 2, np.uint8)


def _spread(values: NDArray[Any], reach: int) -> NDArray[Any]:
    return cv2.morphologyEx(values, cv2.MORPH_GRADIENT, _square(reach))


def _solid(mask: Mask) -> Mask:
    """With small gaps closed, and without specks and thin lines."""
    closed = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_CLOSE, _square(1))
    return cv2.morphologyEx(closed, cv2.MORPH_OPEN, _square(2)) > 0
