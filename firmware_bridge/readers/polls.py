"""Turns polls, each a list of the tags on a reader, into scans. A resting tag is sent once."""

from firmware_bridge.protocol import Together
from firmware_bridge.readers.decoders import CROWD, Read, Several
from firmware_bridge.readers.resting_file import RestingFile

UNCLEAR_POLLS = 3  # in a row, before the table is told; a falling piece can garble one or two


class Polls:
    """A tag is away after `away_ms` unread, in polls that could have shown it.

    In a `bowl` one tag can hide another for any length of time, so only empty polls show that.
    `CROWD` in a poll says that there may be more tags than it lists.
    """

    def __init__(self, away_ms: int, file: RestingFile, *, bowl: bool = False) -> None:
        self._away_ms, self._file, self._bowl = away_ms, file, bowl
        stored = file.load()
        self._seen = dict.fromkeys(stored or (), 0.0)  # by UID: when it was last known to be here
        # With the saved list lost, the tags of the first poll may have counted already.
        self._may_have_counted = bowl and stored is None
        self._polled = 0.0
        self._unclear = 0
        self._refused_until = float("-inf")

    def scans(self, reads: list[Read], now_ms: float) -> list[Read | Several]:
        uids = [*dict.fromkeys(read.value for read in reads if read != CROWD)]
        self._forget(now_ms, none_left=CROWD in reads or (self._bowl and bool(uids)))
        if CROWD in reads and len(uids) < 2:
            return self._cannot_list(now_ms)
        self._unclear = 0
        arrived = [uid for uid in uids if uid not in self._seen]
        self._seen |= dict.fromkeys(uids, now_ms)
        self._file.save(self._seen)  # first, so that a crash cannot count a tag twice
        counted, self._may_have_counted = self._may_have_counted, False
        if counted or not arrived:
            return []
        if len(uids) > 1:
            resting = tuple(uid for uid in uids if uid not in arrived)
            return [Several(Together(arrived=tuple(arrived), resting=resting))]
        # When one of two refused tags is lifted, the other must not count as newly placed.
        return [] if now_ms < self._refused_until else [Read("uid", arrived[0])]

    def _forget(self, now_ms: float, *, none_left: bool) -> None:
        self._seen = {
            uid: now_ms if none_left else at
            for uid, at in self._seen.items()
            if at == self._polled or now_ms - at < self._away_ms
        }
        self._polled = now_ms

    def _cannot_list(self, now_ms: float) -> list[Read | Several]:
        self._unclear += 1
        if self._unclear < UNCLEAR_POLLS:
            return []
        told = self._unclear > UNCLEAR_POLLS or now_ms < self._refused_until
        if not self._bowl:
            self._refused_until = now_ms + self._away_ms
        return [] if told else [CROWD]
