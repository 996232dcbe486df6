import csv
import io
import re
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.tags.listing import BadList, TagList, write_list
from companion.tags.meanings import all_meanings
from companion.tags.uids import typed_uid

TAGS = {"04A1B2C3": "invader.1J", "0012345678": "fear.1"}
CLEAN = "uid,meaning\n04A1B2C3,invader.1J\n0012345678,fear.1\n"
SAVED = {
    "semicolons, BOM, title, colons": (
        "\ufeffMy tags;\r\n;\r\nUID;Meaning\r\n04:a1:b2:c3;Invader.1j\r\n0012345678;fear.1\r\n;\r\n"
    ).encode(),
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "old Mac": CLEAN.replace("\n", "\r").encode(),
    "sep line": ("sep=;\n" + CLEAN.replace(",", ";")).encode(),
    "no header": CLEAN.partition("\n")[2].encode(),
    "notes, in Windows-1252": (
        'Note,meaning,uid\n"é, ü",TS:invader.1J, 04 A1 B2 C3\n,fear.1,="0012345678"\n'
    ).encode("cp1252"),
    "UTF-16 with no mark": (CLEAN + "# Zoë – “5 €”").encode("utf-16-le"),
    "big-endian UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "a DOS code page": (CLEAN + "# Grüße\n\x1a").encode("cp850"),
    "no-break spaces in Windows-1252": CLEAN.replace(",", "\xa0,").encode("cp1252"),
    "written by 0.1.0": b"uid,meaning\r\n04A1B2C3,invader.1J\r\n00:12:34:56:78,fear.1\r\n",
    "pasted from a chat": f"```csv\n{CLEAN}```\n".encode(),
    "a comment": (CLEAN + "#kept for later\n").encode(),
    "names": CLEAN.replace("invader.1J", "Jungle (Stage I)").replace("fear.1", "1 fear").encode(),
    "side by side": b"uid,meaning,,uid,meaning\n04A1B2C3,invader.1J,,0012345678,fear.1\n",
    "a tag above the header": b"04A1B2C3,invader.1J\nuid,meaning\n0012345678,fear.1\n",
    "numbered rows": b"#,uid,meaning\n# 1,04A1B2C3,invader.1J\n#2,0012345678,fear.1\n",
    "a note of two lines": CLEAN.replace("1J", '1J,"bent,\nbut works"').encode(),
    "a date beside the name": CLEAN.replace("1J", "1J,Jungle (Stage I),2026-03-01").encode(),
    "two lists in a row": b"uid,meaning\n04A1B2C3,invader.1J\nmeaning,uid\nfear.1,0012345678",
    "a row twice": (CLEAN + "'0012345678,FEAR.1").encode(),
}
DAMAGED = {
    "scientific notation": ("1.23E+09,next", "for a number and rewrote it"),
    "scientific notation with a comma": ('"1,23E+09",next', "for a number and rewrote it"),
    "a negative exponent": ("1E-05,next", "for a number and rewrote it"),
    "thousands separators": ('"12,345,678",next', "for a number and rewrote it"),
    "one zero lost": ("4123456,next", "dropped its leading zeros"),
    "two zeros lost": ("123456,next", "dropped its leading zeros"),
    "zeros of a known tag lost": ("87654321,next", "dropped the leading zeros of 0087654321"),
    "rounded to 15 digits": ("12345678901234500000,next", "kept only 15 digits"),
    "a formula": ("=1+1,next", "is no UID"),
    "no UID": (",next", "UID is missing"),
    "no meaning": ("AABBCCDD", "meaning is missing"),
    "an unknown meaning": ("AABBCCDD,pizza", "no game has the meaning “pizza”"),
    "a name of several cards": (
        "AABBCCDD,Domination",
        "several cards are called “Domination”. Write kemet.",
    ),
    "a quote mark never closed": (
        'AABBCCDD,next,"bent\nAABBCC01,undo\nAB12,undo',
        "hides the rows of AABBCC01, AB12.",
    ),
    "a quote mark closed a row later": (
        'AABBCCDD,next,"\nAABBCC01,undo,"',
        "hides the rows of AABBCC01.",
    ),
    "a second tag without a header": (
        "AABBCCDD,next,,AABBCC01,next",
        "tag “AABBCC01” is in column 4",
    ),
    "a tag in the wrong columns": (",,AABBCC01,undo", "tag “AABBCC01” is in column 3"),
    "a row number in the UID column": ("# 3,AABBCCDD,next", "is no UID"),
    "one tag with two meanings": ("04a1b2c3,next", "already invader.1J in row 2"),
}


def read_list(data, known=()):
    return TagList(data, known).tags


@pytest.mark.parametrize("data", SAVED.values(), ids=list(SAVED))
def test_a_list_saved_by_a_spreadsheet_reads_as_the_clean_one(data):
    assert read_list(data) == TAGS


@pytest.mark.parametrize(("row", "cause"), DAMAGED.values(), ids=list(DAMAGED))
def test_a_damaged_row_is_named_with_its_cause(row, cause):
    with pytest.raises(BadList, match=f"^Row 4: .*{re.escape(cause)}"):
        read_list((CLEAN + row).encode(), known=["0087654321"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b"a,b\n1,2", "columns", id="no header"),
        pytest.param(b"PK\x03\x04", "workbook", id="a workbook"),
    ],
)
def test_what_is_no_list_is_refused(data, cause):
    with pytest.raises(BadList, match=cause):
        read_list(data)


PAIRS = st.sampled_from(["00", "12", "1E", "E1", "DE", "C1", "FE", "B2", "A7"])


@given(st.lists(PAIRS, min_size=2, max_size=10).map("".join))
def test_the_export_has_no_cell_that_a_spreadsheet_would_convert(uid):
    text = write_list({uid: "next"})
    _, (cell, _, _) = csv.reader(io.StringIO(text))
    with pytest.raises(ValueError, match="float"):
        float(cell)
    assert not re.fullmatch(r"\d+(:\d+){1,2}|\d*(DEC|FEB)\d*|[-=+@].*", cell)
    assert read_list(text.encode()) == {uid: "next"}


NOTED = {
    "a tag that is commented out": (CLEAN + "# AABBCCDD,next", "Row 4: “AABBCCDD”"),
    "a lone tag above the header": ("spare: AABBCCDD\n" + CLEAN, "Row 1: “AABBCCDD”"),
    "a lone tag in another column": (CLEAN + ",,AABBCCDD", "Row 4: “AABBCCDD”"),
}


@pytest.mark.parametrize(("text", "start"), NOTED.values(), ids=list(NOTED))
def test_a_tag_that_is_skipped_is_named(text, start):
    listed = TagList(text.encode())
    assert listed.tags == TAGS
    assert [note[: len(start)] for note in listed.notes] == [start]


@pytest.mark.parametrize("typed", ["133979031", "013397903", "012,34567", "0013397903"])
def test_an_id_as_a_reader_types_it_matches_that_reader(typed):
    listed = TagList(f"uid;meaning\n{typed};next".encode())
    assert listed.tags == {typed_uid(typed): "next"}
    assert len(listed.notes) == (typed == "133979031")  # it may have lost a zero


def test_every_faulty_row_is_named():
    with pytest.raises(BadList, match=r"And 3 more, in rows 9, 10, 11\.$"):
        read_list((CLEAN + "AABB,pizza\n" * 8).encode())


def test_the_export_names_every_meaning_and_imports_again():
    tags = {f"04{n:06X}": meaning.id for n, meaning in enumerate(all_meanings())}
    text = write_list(tags)
    assert "04000000" not in text
    assert ",invader.1J,Jungle (Stage I)\r\n" in text
    assert (
        read_list(text.encode())
        == read_list(text.lstrip("\ufeff").encode("cp1252", "replace"))
        == tags
    )


SENSELESS = {
    "empty rows": ("", ",\n"),
    "a header and empty rows": ("uid,meaning\n", ",,,,,,,\n"),
    "one row of empty cells": ("uid,meaning\n", ","),
    "faults": ("uid,meaning\n", "a\n"),
}


@pytest.mark.parametrize(("head", "row"), SENSELESS.values(), ids=list(SENSELESS))
def test_a_senseless_list_is_refused_in_little_memory(head, row):
    data = (head + row * 2**20).encode()[: 2**20]
    read_list(CLEAN.encode())  # loads what any list needs
    tracemalloc.start()
    try:
        with pytest.raises(BadList):
            read_list(data)
        assert tracemalloc.get_traced_memory()[1] < 30e6
    finally:
        tracemalloc.stop()
