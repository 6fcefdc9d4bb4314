"""Puts a book's pages side by side on sheets that are folded together and stapled."""

import io

from pypdf import PdfReader, PdfWriter

from printables.art.geometry import PT_PER_MM
from printables.booklet.pdf.objects import add_stream, as_bytes, as_form, pdf_text, put
from printables.sheets.document import Document
from printables.sheets.pages import PAGE_SIZES, PageSize


def sheet_for(page: PageSize) -> PageSize:
    """The paper that folds to this page. A4 is a millimetre more than two A5 pages."""
    return PageSize(PAGE_SIZES["a4"].height if page == PAGE_SIZES["a5"] else 2 * page.width, page.height)


def folding_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, from the outermost. Pages count from 1."""
    return [
        (low, pages + 1 - low) if low % 2 == 0 else (pages + 1 - low, low) for low in range(1, pages // 2 + 1)
    ]


def for_folding(document: Document, size: PageSize) -> Document:
    """Its items are listed by the side of a sheet that they are printed on."""
    order = folding_order(document.pages)
    side_of = {page: side for side, pair in enumerate(order, 1) for page in pair}
    items = sorted(
        (item._replace(page=side_of[item.page]) for item in document.items), key=lambda item: item.page
    )
    return Document(_imposed(document.pdf, size), len(order), tuple(items))


def _imposed(pdf: bytes, size: PageSize) -> bytes:
    """At 100%, meeting at the middle of each sheet. Tags are left out: sheets are not read in order."""
    book = PdfReader(io.BytesIO(pdf))
    writer = PdfWriter()
    width, height = (float(length) for length in book.pages[0].mediabox.upper_right)
    sheet_width = sheet_for(size).width * PT_PER_MM
    drawing = f"q 1 0 0 1 {sheet_width / 2 - width:.4f} 0 cm /Left Do 1 0 0 1 {width:.4f} 0 cm /Right Do Q"
    for left, right in folding_order(len(book.pages)):
        halves = {
            name: as_form(writer, book.pages[number - 1], (0, 0, width, height), (1, 0, 0, 1, 0, 0))
            for name, number in (("Left", left), ("Right", right))
        }
        content = add_stream(writer, drawing.encode("ascii"))
        put(writer.add_blank_page(sheet_width, height), Resources={"XObject": halves}, Contents=content)
    writer.add_metadata(dict(book.metadata or {}))
    put(
        writer.root_object,
        Lang=pdf_text(str(book.root_object["/Lang"])),
        ViewerPreferences={"PrintScaling": "None", "Duplex": "DuplexFlipShortEdge", "DisplayDocTitle": True},
    )
    writer.pdf_header = book.pdf_header
    return as_bytes(writer)
