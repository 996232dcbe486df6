"""Which columns of a tag list hold UIDs, and which hold their meanings."""

import re
from collections.abc import Mapping

MOST_UID_COLUMNS = 20
UID_HEADING = re.compile(r"((spare|second|extra|backup)[ _])?uid[ _#]*\d*")
MEANING_HEADING = re.compile(r"meaning[ _#]*\d*")

Row = dict[int, str]  # the cells that are not empty, by column
Blocks = Mapping[int, int]  # for each column of UIDs, the column of their meanings


def header(row: Row) -> Blocks:
    """The columns that a header row names; empty for any other row.

    Several columns of UIDs may share one column of meanings.
    """
    names = {at: cell.lower().lstrip("# ") for at, cell in row.items()}
    uids = [at for at, name in names.items() if UID_HEADING.fullmatch(name)][:MOST_UID_COLUMNS]
    meanings = [at for at, name in names.items() if MEANING_HEADING.fullmatch(name)]
    if not (uids and meanings):
        return {}
    if len(uids) <= len(meanings) or len(uids) == MOST_UID_COLUMNS:
        return dict(zip(uids, meanings, strict=False))
    if meanings[0] < uids[0]:
        return {at: max(it for it in meanings if it < at) for at in uids}
    # A UID comes before its meaning, but a spare one may also follow it.
    blocks: dict[int, int] = {}
    for at in uids:
        before, after = [it for it in meanings if it < at], [it for it in meanings if it > at]
        is_spare = bool(before) and not names[at].startswith("uid")
        blocks[at] = after[0] if after and not is_spare else before[-1]
    return blocks
