"""Writes one worksheet of text cells as an XLSX file, the same bytes each time."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from printables.files.rows import column_letters, guard

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4}_)")
_BARRED_IN_NAMES = re.compile(r"[\\/?*:\[\]']")
_LONGEST_NAME = 31
_TEXT_FORMAT = 49
_PLAIN, _HEADER, _FIRST_OF_BLOCK = 1, 2, 3
_STYLES = (
    f'<styleSheet xmlns="{_MAIN}"><fonts count="2"><font><sz val="12"/><name val="Calibri"/></font>'
    '<font><b/><sz val="12"/><name val="Calibri"/></font></fonts>'
    '<fills count="3"><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill>'
    '<fill><patternFill patternType="solid"><fgColor rgb="FFDCEBFA"/></patternFill></fill></fills>'
    '<borders count="2"><border><left/><right/><top/><bottom/><diagonal/></border>'
    '<border><left/><right/><top style="medium"/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs count="4"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'
    + "".join(
        f'<xf numFmtId="{_TEXT_FORMAT}" fontId="{font}" fillId="{fill}" borderId="{border}" xfId="0" '
        'applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1"/>'
        for font, fill, border in ((0, 0, 0), (1, 2, 0), (0, 0, 1))
    )
    + '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>'
    "</styleSheet>"
)
_CONTENT_TYPES = (
    f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="xml" ContentType="application/xml"/>'
    f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>'
    f'<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}.worksheet+xml"/>'
    f'<Override PartName="/xl/styles.xml" ContentType="{_TYPE}.styles+xml"/></Types>'
)


def xlsx_bytes(
    name: str, header: Sequence[str], widths: Sequence[int], blocks: Iterable[Iterable[Sequence[str]]]
) -> bytes:
    """The header stays in view, and a line is ruled above each block of rows."""
    title = escape(_BARRED_IN_NAMES.sub(" ", name)[:_LONGEST_NAME])
    parts: dict[str, Iterable[str]] = {
        "[Content_Types].xml": [_CONTENT_TYPES],
        "_rels/.rels": _links(officeDocument="xl/workbook.xml"),
        "xl/workbook.xml": [
            f'<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}"><bookViews><workbookView/></bookViews>',
            f'<sheets><sheet name="{title}" sheetId="1" r:id="rId1"/></sheets></workbook>',
        ],
        "xl/_rels/workbook.xml.rels": _links(worksheet="worksheets/sheet1.xml", styles="styles.xml"),
        "xl/styles.xml": [_STYLES],
        "xl/worksheets/sheet1.xml": _worksheet(header, widths, blocks),
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, pieces in parts.items():
            # A bare ZipInfo has a fixed date, but names the system that made it.
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.compress_type = 0, zipfile.ZIP_DEFLATED
            with io.TextIOWrapper(archive.open(entry, "w"), encoding="utf-8", newline="") as part:
                part.write(_DECLARATION)
                part.writelines(pieces)
    return file.getvalue()


def _links(**targets: str) -> Iterator[str]:
    yield f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
    for number, (kind, target) in enumerate(targets.items(), 1):
        yield f'<Relationship Id="rId{number}" Type="{_LINKS}/{kind}" Target="{target}"/>'
    yield "</Relationships>"


def _worksheet(
    header: Sequence[str], widths: Sequence[int], blocks: Iterable[Iterable[Sequence[str]]]
) -> Iterator[str]:
    yield (
        f'<worksheet xmlns="{_MAIN}"><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>'
        '<sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
        "</sheetView></sheetViews><cols>"
    )
    for number, width in enumerate(widths, 1):
        yield f'<col min="{number}" max="{number}" width="{width}" style="{_PLAIN}" customWidth="1"/>'
    yield "</cols><sheetData>"
    letters = [column_letters(index) for index in range(len(header))]
    yield _row(1, letters, header, _HEADER)
    styled = (
        (row, _PLAIN if index else _FIRST_OF_BLOCK) for block in blocks for index, row in enumerate(block)
    )
    for number, (row, style) in enumerate(styled, 2):
        yield _row(number, letters, row, style)
    yield (
        '</sheetData><printOptions gridLines="1"/><pageSetup orientation="landscape" fitToHeight="0"/>'
        f'<ignoredErrors><ignoredError sqref="A1:{letters[-1]}1048576" numberStoredAsText="1" '
        'twoDigitTextYear="1"/></ignoredErrors></worksheet>'
    )


def _row(number: int, letters: list[str], cells: Sequence[str], style: int) -> str:
    written = (
        f'<c r="{column}{number}" s="{style}"' + (f' t="inlineStr">{_string(cell)}</c>' if cell else "/>")
        for column, cell in zip(letters, cells, strict=True)
    )
    return f'<row r="{number}">{"".join(written)}</row>'


def _string(cell: str) -> str:
    # A text cell is never run as a formula, so only what would be taken for a guard needs one.
    text = guard(cell) if cell.startswith("'") else cell
    text = _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
    return f'<is><t xml:space="preserve">{escape(text, quote=False)}</t></is>'
