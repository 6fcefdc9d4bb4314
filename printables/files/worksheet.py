"""Reads the XML parts of an XLSX file as a stream, and gives each cell as the text that it shows."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple
from xml.parsers import expat

from printables.files.limits import MAX_COLUMNS
from printables.files.rows import UNSAVED_FORMULA, Merge, Row

_CHUNK_BYTES = 65_536
_MAX_DEPTH = 64
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f]|005[Ff])_")
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_DIGITS = "0123456789"
_DAY_ZERO = {False: datetime(1899, 12, 30), True: datetime(1904, 1, 1)}
_LAST_DAY = 2_900_000


class Lookups(NamedTuple):
    """What a workbook's cells refer to."""

    strings: list[str]
    date_styles: set[str]
    from_1904: bool


def attributes_of(xml: bytes, *tags: str) -> dict[str, list[dict[str, str]]]:
    """The attributes of every element with one of these tags. A tag may name its parent, as "cellXfs/xf"."""
    found: dict[str, list[dict[str, str]]] = {tag: [] for tag in tags}
    path = [""]

    def start(name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        for wanted in found.keys() & {tag, f"{path[-1]}/{tag}"}:
            found[wanted].append(attributes)
        path.append(tag)
        if len(path) > _MAX_DEPTH:
            raise ValueError("nested deeper than any workbook")

    parser = _parser()
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: path.pop()
    parser.Parse(xml, True)
    return found


def shared_strings(xml: bytes) -> list[str]:
    reader = _Reader(Lookups([], set(), False))
    reader.parser.Parse(xml, True)
    return reader.strings


def worksheet_rows(xml: bytes, lookups: Lookups) -> Iterator[Row]:
    reader = _Reader(lookups)
    start, size = 0, _CHUNK_BYTES
    while start < len(xml):
        reader.parser.Parse(xml[start : start + size], start + size >= len(xml))
        start += size
        # expat reads an unfinished tag again with each chunk, so chunks grow while no row comes.
        size = _CHUNK_BYTES if reader.rows else size * 2
        yield from reader.rows
        reader.rows.clear()


def merges(xml: bytes) -> tuple[Merge, ...]:
    spans = (
        Merge(_column(found[1].decode()), int(found[2]), int(found[3])) for found in _MERGE.finditer(xml)
    )
    return tuple(span for span in spans if span.last_row > span.first_row)


class _Reader:
    """Gathers the rows of a worksheet, or the strings that worksheets share."""

    def __init__(self, lookups: Lookups) -> None:
        self.rows: list[Row] = []
        self.strings: list[str] = []
        self.parser = _parser()
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self._lookups = lookups
        self._number = 0
        self._cells: list[str] = []
        self._column = -1
        self._cell: dict[str, str] = {}
        self._text: list[str] = []
        self._is_formula = self._has_value = self._is_phonetic = False
        self._depth = 0

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if ":" in tag:
            tag = tag.rpartition(":")[2]
        if tag == "c" or tag == "si":
            self._cell = attributes
            self._text.clear()
            self._is_formula = self._has_value = False
        elif tag == "v" or (tag == "t" and not self._is_phonetic):
            self._has_value = True
            self.parser.CharacterDataHandler = self._text.append
        elif tag == "row":
            self._number = int(attributes.get("r", self._number + 1))
            self._cells, self._column = [], -1
        elif tag == "f":
            self._is_formula = True
        elif tag == "rPh":
            self._is_phonetic = True
        if self._depth > _MAX_DEPTH:
            raise ValueError("nested deeper than any workbook")

    def _end(self, tag: str) -> None:
        self._depth -= 1
        if ":" in tag:
            tag = tag.rpartition(":")[2]
        if tag == "v" or tag == "t":
            self.parser.CharacterDataHandler = None
        elif tag == "c":
            place = self._cell.get("r")
            self._column = _column(place.rstrip(_DIGITS)) if place else self._column + 1
            if value := self._value():
                self._cells += [""] * (self._column + 1 - len(self._cells))
                self._cells[self._column] = value
        elif tag == "row" and "".join(self._cells).strip():
            self.rows.append((self._number, self._cells))
        elif tag == "si":
            self.strings.append(_unescaped("".join(self._text)))
        elif tag == "rPh":
            self._is_phonetic = False

    def _value(self) -> str:
        text = "".join(self._text)
        kind = self._cell.get("t", "n")
        if not text:
            is_empty_result = kind == "str" and self._has_value
            return UNSAVED_FORMULA if self._is_formula and not is_empty_result else ""
        if kind == "s":
            return self._lookups.strings[int(text)]
        if kind == "b":
            return "TRUE" if text == "1" else "FALSE"
        if kind != "n":
            return _unescaped(text)
        if self._cell.get("s", "0") in self._lookups.date_styles and 0 <= float(text) < _LAST_DAY:
            moment = _DAY_ZERO[self._lookups.from_1904] + timedelta(float(text))
            return moment.isoformat(" ", "minutes").removesuffix(" 00:00")
        return text if text.isdigit() else f"{float(text):.15g}"


def _parser() -> expat.XMLParserType:
    def refuse(*_: object) -> None:
        raise ValueError("a document type could declare entities without end")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse
    return parser


@cache
def _column(letters: str) -> int:
    number = 0
    for letter in letters[:4].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    if not 0 < number <= MAX_COLUMNS:
        raise ValueError(letters)
    return number - 1


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text
