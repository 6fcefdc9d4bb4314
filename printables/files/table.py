"""The one table reader: CSV, TSV, XLSX or plain text, told apart by content and never by name."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

from printables.errors import PrintablesError
from printables.files.decoding import WESTERN, decode
from printables.files.delimited import count_lines, delimited_rows
from printables.files.limits import MAX_FILE_MB, MAX_LINES, MAX_ROWS, MEGABYTE
from printables.files.rows import Table
from printables.message import Message

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_FORMATS = {
    b"%PDF-": "PDF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"{\\rtf": "RTF",
    b"\x1f\x8b": "GZIP",
}
_MARKUP = re.compile(
    r'\s*(?:(?P<XML><\?xml)|(?P<HTML><(?:!doctype|html|table|meta)\b)|(?P<JSON>\[?\s*\{\s*"|\[\s*"))', re.I
)


class Upload(NamedTuple):
    """A file that is already in memory, or pasted text in UTF-8."""

    name: str
    data: bytes


Source: TypeAlias = Path | Upload


def source_name(source: Source) -> str:
    return source.name if isinstance(source, Upload) else str(source)


def read_tables(source: Source, is_heading: Callable[[str], bool], too_long: Message) -> Iterator[Table]:
    """One table for a text file, and one for each worksheet that has rows.

    `is_heading` knows the caller's headers, which show the separator. `too_long` names the caller's limit.
    """
    file = source_name(source)
    data = source.data if isinstance(source, Upload) else read_file(source)
    if len(data) > MAX_FILE_MB * MEGABYTE:
        raise PrintablesError(Message("table.too-large", limit=MAX_FILE_MB), file=file)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from printables.files.workbook import workbook_tables

        return workbook_tables(file, data, too_long)
    if data.startswith(_OLD_OFFICE):
        raise PrintablesError(Message("table.old-or-locked"), file=file)
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise PrintablesError(Message("table.other-format", kind=kind), file=file)
    return iter([_text_table(file, data, is_heading, too_long)])


def read_file(path: Path) -> bytes:
    """At most one byte over the limit, which is enough to refuse it by."""
    try:
        with path.open("rb") as stream:
            return stream.read(MAX_FILE_MB * MEGABYTE + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise PrintablesError(Message("table.not-found"), file=str(path)) from error
    except OSError as error:
        unreadable = Message("table.cannot-open", reason=error.strerror or str(error))
        is_folder = isinstance(error, IsADirectoryError)
        raise PrintablesError(
            Message("table.is-folder") if is_folder else unreadable, file=str(path)
        ) from error


def _text_table(file: str, data: bytes, is_heading: Callable[[str], bool], too_long: Message) -> Table:
    decoded = decode(data)
    if decoded is None or (data and not data.strip(b"\0")):
        raise PrintablesError(Message("table.not-text"), file=file)
    text, encoding = decoded
    if not text or text.isspace():
        raise PrintablesError(Message("table.empty"), file=file)
    if markup := _MARKUP.match(text[:1000]):
        raise PrintablesError(Message("table.other-format", kind=str(markup.lastgroup)), file=file)
    lines = count_lines(text)
    # Counting first is far quicker than finding out after a million rows have been judged.
    if lines > MAX_LINES or (
        lines > MAX_ROWS + 1 and any(islice(delimited_rows(text, file, is_heading), MAX_ROWS + 1, None))
    ):
        raise PrintablesError(too_long, file=file)
    guessed = "" if encoding.startswith("utf") or encoding == WESTERN else encoding
    return Table(file, delimited_rows(text, file, is_heading), guessed_encoding=guessed)
