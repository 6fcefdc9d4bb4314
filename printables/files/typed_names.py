"""Clears a name of what keyboards, copying and spreadsheets leave in it."""

import re
import unicodedata
from contextlib import suppress

from printables.errors import PrintablesError
from printables.files.limits import MAX_NAME_LENGTH
from printables.files.rows import shown, spreadsheet_fault, unguard
from printables.message import Message

# Joiners (U+200C and U+200D) stay: Persian and Indic names are spelt with them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_MISREAD_UTF8 = re.compile("[ÃÄÅ][\x80-\xbf\u0152-\u2122]|áº|á»")


def tidy_name(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    if _MISREAD_UTF8.search(text):
        # Excel opened a UTF-8 file as Windows-1252 and saved it again: "ZoÃ«".
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode("utf-8")
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def read_name(cell: str) -> str:
    """A cell that holds a name. The caller adds the file and row to an error."""
    name = unguard(tidy_name(cell))
    if len(name) > MAX_NAME_LENGTH:
        raise PrintablesError(Message("table.name-too-long", name=shown(name), limit=MAX_NAME_LENGTH))
    if fault := spreadsheet_fault(name):
        raise PrintablesError(fault)
    return name
