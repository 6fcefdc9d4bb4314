"""A table as every format gives it: numbered rows of text."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from printables.message import Message, Value

Row: TypeAlias = tuple[int, list[str]]
"""Its number as a spreadsheet shows it, and its cells. Rows differ in length, and cells are not trimmed."""

UNSAVED_FORMULA = "#FORMULA!"
"""Stands for a formula that was saved without its result."""

_ERROR = re.compile(r"#(¡?[A-ZÄÖÜ/0]{3,12}!|¿?[A-Z]{3,8}\?|N/?[ADV])|Err:\d{3}")
_FORMULA_START = re.compile(r"'*[=+\-@]")
_ASIDE = re.compile(r"\s*[(\[].*", re.DOTALL)
_SHOWN_LENGTH = 40


class Merge(NamedTuple):
    """Cells of one column that are shown as one. Only the first holds the text."""

    column: int
    first_row: int
    last_row: int


class Table(NamedTuple):
    """`rows` leaves out the empty ones, and can be gone through once."""

    file: str
    """The file's name, with the worksheet's where there are several."""
    rows: Iterator[Row]
    worksheet: str = ""
    hidden: bool = False
    merges: tuple[Merge, ...] = ()
    guessed_encoding: str = ""
    """Set where the file named no encoding and is neither Unicode nor Windows-1252."""


def spreadsheet_fault(cell: str) -> Message | None:
    """What to say of a cell where a spreadsheet left an error in place of a value."""
    if cell == UNSAVED_FORMULA:
        return Message("table.unsaved-formula")
    return Message("table.error-cell", text=cell) if _ERROR.fullmatch(cell) else None


def guard(cell: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would run as a formula when it opens a CSV."""
    return f"'{cell}" if _FORMULA_START.match(cell) else cell


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA_START.match(cell) else cell


def shown(cell: str) -> str:
    """Short and harmless enough to quote in a message."""
    text = "".join(letter if letter.isprintable() else " " for letter in cell.strip()[: _SHOWN_LENGTH + 1])
    return text if len(text) <= _SHOWN_LENGTH else f"{text[:_SHOWN_LENGTH]}…"


def some(values: Iterable[str | int], most: int = 12) -> tuple[Value, ...]:
    """A list for a message, without repeats, that ends in "and 12 more" if it is long."""
    distinct = list(dict.fromkeys(values))
    listed = tuple(shown(value) if isinstance(value, str) else value for value in distinct[:most])
    return (*listed, Message("roster.more", count=len(distinct) - most)) if len(distinct) > most else listed


def without_aside(heading: str) -> str:
    """Drops what is in brackets, as in "Name (required)"."""
    return _ASIDE.sub("", heading)


def column_letters(index: int) -> str:
    """0 is A, and 26 is AA."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
