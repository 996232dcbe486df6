"""The tag list as a CSV file: read as spreadsheets save it, and written so that they keep it.

Every cell that looks like a tag is imported, or named in a fault or a note.
"""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from companion.errors import Failure
from companion.formats.spreadsheet import write_rows
from companion.formats.tag_columns import Blocks, Row, header
from companion.formats.text import decode
from companion.tags.cells import LIKE_A_UID, BadCell, Meanings, Uids, bare, shown, spelled
from companion.tags.meanings import label_of
from companion.tags.uids import typed_uid
from engine.message import (
    Message,
    filled,
    grouped,
    joined,
    msg,
    plural,
    translated,
)

DELIMITERS = ",;\t|"
MOST_ROWS = 110_000  # 1 MiB holds no more tags than this
MOST_COLUMNS = 16_384  # as in a spreadsheet
HEADER_WITHIN = 2000  # rows that are not empty
MOST_FAULTS = 100
TOLD_IN_FULL = 5
INVISIBLE = re.compile("[\0\ufeff\u200b\x1a]")
ANY_DELIMITER = re.compile(f'[{DELIMITERS}"]')
ROW_NUMBER = re.compile(r"#\s*\d+\W?")
NO_HEADER = msg("No row names the columns “uid” and “meaning”.")

# Why a cell that looks like a tag is not imported.
IN_COMMENT = msg("{cell} is not imported, as it starts with #.")
ABOVE_HEADER = msg("{cell} is not imported, as it is above the header.")
NO_UID_CELL = msg("{cell} is not imported, as its “uid” column is empty.")
OTHER_COLUMN = msg("{cell} is not imported, as its column is not headed “uid”.")

Remark = tuple[int, Message]  # a row's number, and what is wrong with it


class BadList(Failure, ValueError):
    """A file that cannot be imported. `lines` has the parts of the message, one for each row."""

    def __init__(self, *lines: Message) -> None:
        super().__init__(joined(lines))
        self.lines = lines


def write_list(tags: Mapping[str, str]) -> str:
    rows = ((spelled(uid), id, translated(label_of(id))) for uid, id in tags.items())
    return write_rows([("uid", "meaning", "name"), *rows])


class TagList:
    """A file's `tags`, and `notes` on the rows that were skipped or are in doubt."""

    def __init__(self, data: bytes, known: Collection[str] = ()) -> None:
        self.tags: dict[str, str] = {}
        self._rows: dict[str, int] = {}  # where each UID was first seen
        self._faults: list[Remark] = []
        self._notes: list[Remark] = []
        self._uids = Uids(known)
        self._meanings = Meanings()
        self._unread: list[tuple[int, str, Message]] = []  # row, text like a UID, and the reason
        self._read(_text(data))
        if self._faults:
            raise BadList(*_told(self._faults))
        self._note_unread()
        self.notes = _told(sorted(self._notes, key=lambda remark: remark[0]))

    def _read(self, text: str) -> None:
        delimiter, header_row, blocks = _layout(text, self._meanings)
        for count, (number, row, cells) in enumerate(_rows(text, delimiter)):
            if count > MOST_ROWS:
                raise BadList(msg("The list has more than {most} rows.", most=grouped(MOST_ROWS)))
            if len(self._faults) >= MOST_FAULTS:
                self._faults.append((number, msg("this row and those below were not checked.")))
                return
            self._check_quotes(number, cells)
            if found := header(row):
                blocks = found
                self._skip(number, row, OTHER_COLUMN)
            elif _is_comment(row, blocks):
                self._skip(number, row, IN_COMMENT)
            elif number < header_row and not self._fits(row, blocks):
                self._skip(number, row, ABOVE_HEADER)
            else:
                self._take(number, row, blocks)
        if not self.tags and text.count("\n") + text.count("\r") > MOST_ROWS:
            raise BadList(msg("The list has no tags, only empty rows."))

    def _fits(self, row: Row, blocks: Blocks) -> bool:
        return any(
            LIKE_A_UID.fullmatch(cell) and self._meanings.ids_in(row.get(blocks[at], ""))
            for at, cell in row.items()
            if at in blocks
        )

    def _take(self, number: int, row: Row, blocks: Blocks) -> None:
        taken = set()
        for meaning_at in dict.fromkeys(blocks.values()):
            cells = [row[at] for at in blocks if blocks[at] == meaning_at and at in row]
            meaning = row.get(meaning_at, "")
            try:
                for cell in cells or [""] * bool(meaning):  # a meaning without a UID is a fault
                    taken.add(self._bind(number, cell, self._uids.read(cell), meaning))
            except BadCell as fault:
                self._faults.append((number, fault.message))
                return
        rest = {at: it for at, it in row.items() if at not in blocks and at not in blocks.values()}
        for at, cell in rest.items():
            if LIKE_A_UID.fullmatch(cell) and any(
                self._is_another_meaning(rest.get(beside, ""), taken) for beside in (at + 1, at - 1)
            ):
                misplaced = msg(
                    "tag {cell} is in column {column}. "
                    "Put it under the others, or head its columns “uid” and “meaning” too.",
                    cell=shown(cell),
                    column=at + 1,
                )
                self._faults.append((number, misplaced))
                return
        self._skip(number, rest, OTHER_COLUMN if taken else NO_UID_CELL)

    def _is_another_meaning(self, cell: str, taken: set[str]) -> bool:
        """The name of the row's own meaning does not count: the export writes that."""
        if not (cell and self._meanings.ids_in(cell)):
            return False
        return not any(cell in (name, translated(name)) for name in map(label_of, taken))

    def _bind(self, number: int, cell: str, uid: str, meaning_cell: str) -> str:
        meaning, first = self._meanings.read(meaning_cell), self._rows.setdefault(uid, number)
        if self.tags.setdefault(uid, meaning) != meaning:
            raise BadCell(
                msg(
                    "{uid} is already {meaning} in row {row}.",
                    uid=uid,
                    meaning=self.tags[uid],
                    row=first,
                )
            )
        if doubt := self._uids.doubt(cell, uid):
            self._notes.append((number, doubt))
        return meaning

    def _skip(self, number: int, cells: Row, why: Message) -> None:
        """Every cell that is not read as a UID or a meaning comes here."""
        for found in LIKE_A_UID.finditer(" | ".join(cells.values())):
            self._unread.append((number, found[0], why))

    def _note_unread(self) -> None:
        """Name each text that looks like a tag, unless another cell has imported that tag."""
        lost = [it for it in self._unread if not self._is_imported(it[1])]
        # Only the first notes are shown in full, so the others need no words.
        for index, (number, text, why) in enumerate(lost):
            self._notes.append(
                (number, filled(why, cell=shown(text)) if index < TOLD_IN_FULL else why)
            )

    def _is_imported(self, text: str) -> bool:
        return typed_uid(text.lower().removeprefix("0x")) in self.tags

    def _check_quotes(self, number: int, cells: list[str]) -> None:
        """A stray quote mark makes one cell of all the lines up to the next."""
        for cell in cells:
            if "\n" in cell or "\r" in cell:
                uids = list(islice(self._tags_within(cell), MOST_FAULTS))
                if uids:
                    fault = msg(
                        'a quote mark (") is not closed, and hides the rows of {uids}. '
                        "Close it or take it out.",
                        uids=", ".join(uids),
                    )
                    self._faults.append((number, fault))

    def _tags_within(self, cell: str) -> Iterator[str]:
        """The UIDs of those lines that look like rows of their own."""
        for line in cell.splitlines():
            parts = [bare(part) for part in ANY_DELIMITER.split(line)]
            if len(parts) > 1 and (uid := next(filter(LIKE_A_UID.fullmatch, parts), None)):
                yield uid
            elif len(parts) > 1 and any(part and self._meanings.ids_in(part) for part in parts):
                yield from islice(filter(re.compile(r"(0x)?[\dA-Fa-f:]{4,8}").fullmatch, parts), 1)


def _told(remarks: list[Remark]) -> list[Message]:
    """The first few remarks in full, and only the row numbers of the others."""
    told = [msg("Row {row}: {text}", row=row, text=text) for row, text in remarks[:TOLD_IN_FULL]]
    others = [str(row) for row, _ in remarks[TOLD_IN_FULL:]]
    if not others:
        return told
    n, rows = len(others), ", ".join(others[:MOST_FAULTS])
    if n > MOST_FAULTS - TOLD_IN_FULL:
        more = plural(n, "And {n} more, in row {rows}…", "And {n} more, in rows {rows}…", rows=rows)
    else:
        more = plural(n, "And {n} more, in row {rows}.", "And {n} more, in rows {rows}.", rows=rows)
    return [*told, more]


def _text(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadList(msg("This is a workbook. Save it as CSV first."))
    text = INVISIBLE.sub("", decode(data))
    if not text.strip():
        raise BadList(msg("The file is empty."))
    return text


def _layout(text: str, meanings: Meanings) -> tuple[str, int, Blocks]:
    """The delimiter, the number of the header's row (0 if it has none), and the columns."""
    if re.search("meaning", text, re.IGNORECASE):
        for delimiter in filter(text.__contains__, DELIMITERS):
            for number, row, _ in islice(_rows(text, delimiter), HEADER_WITHIN):
                if blocks := header(row):
                    return delimiter, number, blocks
    for delimiter in filter(text.__contains__, DELIMITERS):
        rows = (row for _, row, _ in islice(_rows(text, delimiter), HEADER_WITHIN))
        top = next((row for row in rows if not _is_comment(row, {0: 1})), {})
        if meanings.ids_in(top.get(1, "")):
            return delimiter, 0, {0: 1}
    raise BadList(NO_HEADER)


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, Row, list[str]]]:
    """Each row that is not empty: its number, its cleaned cells and its cells as saved."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            if len(cells) > MOST_COLUMNS:
                raise BadList(
                    msg(
                        "Row {row} has more than {most} columns.",
                        row=number,
                        most=grouped(MOST_COLUMNS),
                    )
                )
            if any(cells):
                row = {at: value for at, cell in enumerate(cells) if cell and (value := bare(cell))}
                if row:
                    yield number, row, cells
    except csv.Error as error:
        raise BadList(
            msg(
                "Line {line} is not CSV: {cause}. "
                'Look above it for a quote mark (") that is not closed.',
                line=reader.line_num,
                cause=str(error),
            )
        ) from None


def _is_comment(row: Row, blocks: Blocks) -> bool:
    """A row with a tag is no comment, even if its first cell is `# 1` or `#note`."""
    first = row.get(0, "")
    if not first.startswith("#"):
        return first.startswith("```") and len(row) == 1  # pasted from a chat or a README
    if ROW_NUMBER.fullmatch(first) and any(map(LIKE_A_UID.fullmatch, row.values())):
        return False
    return first.startswith("# ") or not any(at in row for at in blocks if at)
