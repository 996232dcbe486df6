"""Files that people write and save themselves, as text."""

import logging

# bs4 warns that an empty file could not be decoded. No other file can fail, as Latin-1 takes all
# bytes.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode(data: bytes) -> str:
    """Decode by the byte order mark, or else with the first of these encodings that works."""
    from bs4.dammit import UnicodeDammit  # loaded when there is a file to read

    encodings = ["utf-8", "windows-1252", "iso-8859-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
