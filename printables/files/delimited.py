"""Splits text into rows and cells: CSV, TSV, or a plain list."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from printables.errors import PrintablesError
from printables.files.limits import MAX_COLUMNS, MAX_NAME_LENGTH
from printables.files.rows import Row
from printables.message import Message

# Where two fit equally well, the earlier wins: commas are the likeliest to be part of a cell.
_SEPARATORS = "\t;|,"
# Decoding leaves this character in no text, so it parts nothing.
_ONE_COLUMN = "\0"
_SEPARATOR_LINE = re.compile(r'\s*"?sep=(\\t|[^\w\r\n"])"?[,;\t ]*(?:\r\n?|\n|$)', re.IGNORECASE)
_FAMILY_COMMA_GIVEN = re.compile(r"[^,]*(, [^,\d]*)?")
_SAMPLE_LENGTH = 32_768
_SAMPLE_LINES = 60


def count_lines(text: str) -> int:
    return max(text.count("\n"), text.count("\r")) + 1


def delimited_rows(text: str, file: str, is_heading: Callable[[str], bool]) -> Iterator[Row]:
    # Windows turns CR LF into CR CR LF when a program writes it as text.
    text = text.replace("\r\r\n", "\r\n")
    declared = _SEPARATOR_LINE.match(text)
    if not declared:
        return _rows(text, _find_separator(text, is_heading), file)
    # Excel hides this line, so it has no number.
    return _rows(text[declared.end() :], declared[1].replace("\\t", "\t"), file)


def _reader(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def _rows(text: str, separator: str, file: str) -> Iterator[Row]:
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.StringIO(text, newline=""):
            if len(line) > MAX_COLUMNS and line.count(separator) >= MAX_COLUMNS:
                too_wide = Message("table.too-many-columns", limit=MAX_COLUMNS)
                raise PrintablesError(too_wide, file=file, row=number + 1)
            taken.append(line)
            yield line
        # A quote left open on the last line takes this one too, and so is noticed.
        taken.append("\n")
        yield "\n"

    number = 0
    try:
        for cells in _reader(lines(), separator):
            # Without `strict`, the csv module lets an open quote swallow the rows that follow.
            if len(taken) > 1:
                cells = next(
                    _reader((re.sub(r'" +(?=[,;\t|\r\n])', '"', line) for line in taken), separator, True)
                )
            taken.clear()
            number += 1
            if "".join(cells).strip():
                yield number, cells
    except csv.Error as error:
        problem = (
            Message("table.open-quote")
            if len(taken) > 1
            else Message("table.cell-too-long", limit=MAX_NAME_LENGTH)
        )
        raise PrintablesError(problem, file=file, row=number + 1) from error


def _find_separator(text: str, is_heading: Callable[[str], bool]) -> str:
    sample = text[:_SAMPLE_LENGTH]
    lines = list(islice(filter(str.strip, sample.splitlines()), _SAMPLE_LINES))
    fits = {separator: _fit(lines, separator, is_heading) for separator in _SEPARATORS if separator in sample}
    # Moodle offers colons. They are common inside cells, so only a header shows that they part them.
    if ":" in sample and (by_colons := _fit(lines, ":", is_heading))[0] > 1:
        fits[":"] = by_colons
    best = max(fits, key=fits.__getitem__, default=_ONE_COLUMN)
    headings, alike = fits.get(best, (0, 0))
    if headings:
        return best
    listed_names = best == "," and all(map(_FAMILY_COMMA_GIVEN.fullmatch, lines))
    under_one_heading = any(is_heading(line) for line in lines[:1]) and best == ","
    return _ONE_COLUMN if listed_names or under_one_heading or alike * 2 < len(lines) else best


def _fit(lines: list[str], separator: str, is_heading: Callable[[str], bool]) -> tuple[int, int]:
    """The most headings that it finds in one row, and the most rows that it gives the same width."""
    rows: list[list[str]] = []
    for line in lines:
        with suppress(csv.Error):
            rows += (cells for cells in _reader([line], separator) if len(cells) > 1)
    headings = max((sum(map(is_heading, cells)) for cells in rows), default=0)
    return headings, max(Counter(map(len, rows)).values(), default=0)
