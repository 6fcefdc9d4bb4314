"""Saves rows in each of the ways that people do."""

import csv
import io
import zipfile
from collections.abc import Callable, Sequence

import openpyxl

from printables.files.table import Upload

Rows = Sequence[Sequence[object]]


def text_file(text: str, encoding: str = "utf-8") -> Upload:
    return Upload("list.csv", text.encode(encoding))


def delimited(rows: Rows, separator: str = ",", encoding: str = "utf-8", line_end: str = "\r\n") -> Upload:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(rows)
    return text_file(text.getvalue(), encoding)


def workbook(change: Callable[[openpyxl.Workbook], object] = id, **worksheets: Rows) -> Upload:
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    change(book)
    file = io.BytesIO()
    book.save(file)
    return Upload("list.xlsx", file.getvalue())


def zipped(parts: dict[str, bytes]) -> Upload:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return Upload("list.xlsx", file.getvalue())


def with_worksheet_xml(xml: str) -> Upload:
    with zipfile.ZipFile(io.BytesIO(workbook(One=[["x"]]).data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    return zipped(parts | {"xl/worksheets/sheet1.xml": xml.encode()})


def every_format(rows: Rows) -> list[Upload]:
    return [
        delimited(rows),
        delimited(rows, ";", "utf-8-sig"),
        delimited(rows, "\t", "utf-16"),
        delimited(rows, "\t", "utf-16-be", "\n"),
        delimited(rows, "|", "utf-16-le", "\r"),
        Upload("list.csv", b"sep=;\r\n" + delimited(rows, ";").data),
        workbook(One=rows),
    ]
