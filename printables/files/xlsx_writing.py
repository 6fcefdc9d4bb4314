"""Writes one worksheet of text cells as an XLSX file, the same bytes each time."""

import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

from printables.files.rows import guard

_BARRED_IN_NAMES = re.compile(r"[\\/?*:\[\]']")
_LONGEST_NAME = 31
_TEXT = {"num_format": "@", "font_size": 12}
_FIXED_DATE = datetime(2000, 1, 1)


def xlsx_bytes(
    name: str, header: Sequence[str], widths: Sequence[int], blocks: Iterable[Iterable[Sequence[str]]]
) -> bytes:
    """The header stays in view, and a line is ruled above each block of rows."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    # In memory, because temporary files would leave children's names on the disk.
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": _FIXED_DATE})
        plain, ruled = book.add_format(_TEXT), book.add_format(_TEXT | {"top": 2})
        heading = book.add_format(_TEXT | {"bold": True, "bg_color": "#DCEBFA"})
        sheet = book.add_worksheet(_BARRED_IN_NAMES.sub(" ", name)[:_LONGEST_NAME])
        for column, (title, width) in enumerate(zip(header, widths, strict=True)):
            sheet.set_column(column, column, width, plain)
            sheet.write_string(0, column, title, heading)
        styled = ((row, plain if index else ruled) for block in blocks for index, row in enumerate(block))
        for number, (row, style) in enumerate(styled, 1):
            for column, cell in enumerate(row):
                if cell:
                    # A text cell is never run as a formula, so only what looks like a guard needs one.
                    sheet.write_string(number, column, guard(cell) if cell.startswith("'") else cell, style)
                else:
                    sheet.write_blank(number, column, None, style)
        sheet.freeze_panes(1, 0)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.hide_gridlines(0)
    return file.getvalue()
