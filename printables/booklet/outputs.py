"""An edition as a file for screens, or for a print shop."""

from collections.abc import Sequence

from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage
from printables.booklet.pages.cover import wrap_around
from printables.booklet.pdf.binding import bind
from printables.errors import PrintablesError
from printables.message import Message
from printables.sheets.document import Document
from printables.sheets.pages import PageSize


def book(edition: Edition, pages: Sequence[BookPage], tagged: bool) -> Document:
    pdf = bind(pages, edition.size, edition, tagged)
    _refuse_misses(pdf, edition, edition.size)
    items = (item._replace(page=number) for number, page in enumerate(pages, 1) for item in page.items)
    return Document(pdf, len(pages), tuple(items))


def separate_cover(edition: Edition, spine_mm: float) -> Document:
    width, height = edition.size
    size, page = PageSize(2 * width + spine_mm, height), wrap_around(edition, spine_mm)
    pdf = bind([page], size, edition, tagged=False, folds_mm=(width, width + spine_mm))
    _refuse_misses(pdf, edition, size, is_cover=True)
    return Document(pdf, 1, tuple(item._replace(page=1) for item in page.items))


def _refuse_misses(pdf: bytes, edition: Edition, size: PageSize, is_cover: bool = False) -> None:
    if edition.press is None:
        return
    from printables.booklet.pdf.preflight import preflight

    if misses := preflight(pdf, edition.press, size, is_cover):
        problems = " ".join(map(edition.pen.words, misses))
        raise PrintablesError(Message("preflight.failed", problems=problems), option="press")
