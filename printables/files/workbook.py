"""Opens an XLSX file and finds its worksheets.

openpyxl is not used here: it cannot tell an empty cell from a formula without a result in one pass, it
trusts a sheet's declared size, and importing it alone would take most of the time that a class's file may.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.parsers.expat import ExpatError

from printables.errors import PrintablesError
from printables.files.limits import MAX_ROWS, MAX_UNZIPPED_MB, MEGABYTE
from printables.files.rows import Row, Table
from printables.files.worksheet import Lookups, attributes_of, merges, shared_strings, worksheet_rows
from printables.message import Message

# zipfile and expat report damage in all of these ways.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ExpatError, EOFError, OSError),
    *(LookupError, ValueError, OverflowError, NotImplementedError, RuntimeError),
)
_BUILT_IN_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
_FORMAT_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General|Standard', re.IGNORECASE)
_MOST_IDLE_TAGS = 3_000_000
_TAGS_TO_A_VALUE = 8
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)')


def workbook_tables(file: str, data: bytes, too_long: Message) -> Iterator[Table]:
    with _explained(file):
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED_MB * MEGABYTE:
            raise PrintablesError(Message("table.unzips-too-large", limit=MAX_UNZIPPED_MB), file=file)
        book_path = _book_path(archive, file)
        book = attributes_of(_read(archive, book_path), "sheet", "workbookPr")
        links = _links(archive, book_path)
        sheets = [(sheet, path) for sheet in book["sheet"] if (path := _worksheet_path(sheet, links))]
        parts = {path: _read(archive, path) for path in dict.fromkeys(path for _, path in sheets)}
        if sum(parts[path].count(b"</row>") - 1 for _, path in sheets) > MAX_ROWS:
            raise PrintablesError(too_long, file=file)
        by_kind = dict(links.values())
        lookups = Lookups(
            strings=shared_strings(_read(archive, by_kind["sharedStrings"]))
            if "sharedStrings" in by_kind
            else [],
            date_styles=_date_styles(_read(archive, by_kind["styles"])) if "styles" in by_kind else set(),
            from_1904=any(found.get("date1904") in ("1", "true") for found in book["workbookPr"]),
        )
        filled = [(sheet, parts[path]) for sheet, path in sheets if b"row" in parts[path]]
        for sheet, xml in filled:
            name = sheet["name"]
            place = f"{file} ({name})" if len(filled) > 1 else file
            hidden = sheet.get("state", "visible") != "visible"
            yield Table(place, _guarded_rows(xml, lookups, place), name, hidden, merges(xml))


def _guarded_rows(xml: bytes, lookups: Lookups, file: str) -> Iterator[Row]:
    with _explained(file):
        yield from worksheet_rows(xml, lookups)


@contextmanager
def _explained(file: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise PrintablesError(Message("table.broken-workbook"), file=file) from error


def _read(archive: zipfile.ZipFile, path: str) -> bytes:
    """Never unpacks more than the part declares, whatever it really holds."""
    part = archive.getinfo(path)
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError(part.compress_type)
    with archive.open(part) as stream:
        xml = stream.read(part.file_size + 1)
    # Some programs format a million rows that they leave empty.
    xml = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", xml))
    if xml.count(b"<") > _MOST_IDLE_TAGS + _TAGS_TO_A_VALUE * (xml.count(b"v>") + xml.count(b"t>")):
        raise ValueError("millions of tags that hold nothing")
    return xml


def _book_path(archive: zipfile.ZipFile, file: str) -> str:
    names = archive.namelist()
    if "_rels/.rels" in names:
        path = dict(_links(archive, "").values())["officeDocument"]
        if path.endswith(".xml") and not path.startswith(("word/", "ppt/")):
            return path
    if "content.xml" in names:
        kind = "OpenDocument"
    elif any(name.endswith((".iwa", "Index.zip")) for name in names):
        kind = "Numbers"
    else:
        kinds = {"word/document.xml": "Word", "xl/workbook.bin": "XLSB"}
        kind = next((kinds[name] for name in names if name in kinds), "ZIP")
    raise PrintablesError(Message("table.other-format", kind=kind), file=file)


def _links(archive: zipfile.ZipFile, path: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that this one refers to, by id."""
    folder, name = posixpath.split(path)
    xml = _read(archive, posixpath.join(folder, "_rels", f"{name}.rels"))
    present = {part.lower(): part for part in archive.namelist()}
    links = {}
    for link in attributes_of(xml, "Relationship")["Relationship"]:
        kind = link["Type"].rpartition("/")[2]
        target = posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
        if target.lower() in present or kind == "worksheet":
            links[link["Id"]] = kind, present[target.lower()]
    return links


def _worksheet_path(sheet: dict[str, str], links: dict[str, tuple[str, str]]) -> str | None:
    """None for a sheet that is a chart."""
    kind, path = links[next(value for name, value in (*sheet.items(), (":id", "")) if name.endswith(":id"))]
    return path if kind == "worksheet" else None


def _date_styles(xml: bytes) -> set[str]:
    found = attributes_of(xml, "numFmt", "cellXfs/xf")
    is_date = dict.fromkeys(_BUILT_IN_DATE_FORMATS, True)
    for form in found["numFmt"]:
        codes = _FORMAT_LITERALS.sub("", form["formatCode"])
        is_date[int(form["numFmtId"])] = bool(re.search("[dmyhs]", codes, re.IGNORECASE))
    styles = enumerate(found["cellXfs/xf"])
    return {str(index) for index, style in styles if is_date.get(int(style.get("numFmtId", 0)))}
