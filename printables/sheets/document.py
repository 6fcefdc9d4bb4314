"""Turns a stream of pages into one PDF, with footers, bookmarks and the list of what is on each page."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM, Ink
from printables.art.pdf import PdfPainter
from printables.art.shapes import Shape, line
from printables.errors import PrintablesError
from printables.message import Message
from printables.sheets.manifest import Item
from printables.sheets.pages import Page
from printables.sheets.pen import Pen

MAX_PAGES = 100_000
CHECK_BAR_CM = 5
_FOOTER_PT = 7.5
_FOOTER_FLOOR_PT = 5.0


@dataclass(frozen=True)
class Document:
    pdf: bytes = field(repr=False)
    pages: int
    items: tuple[Item, ...]


def refuse_too_many_pages(pages: int) -> None:
    """A job that can count its pages calls this first, so that the refusal is quick."""
    if pages > MAX_PAGES:
        raise PrintablesError(Message("sheet.too-many-pages", limit=MAX_PAGES))


def render(pages: Iterable[Page], *, pen: Pen, ink: Ink, seed: int, title: str) -> Document:
    """`pen` writes the footers. Each page is drawn as it comes, and then let go."""
    file = io.BytesIO()
    painter = PdfPainter(file, pen.fonts, ink)
    painter.describe(title, pen.words.language)
    items: list[Item] = []
    number = 0
    for number, page in enumerate(pages, 1):
        refuse_too_many_pages(number)
        for bookmark in page.bookmarks:
            painter.bookmark(*bookmark)
        painter.add_page(*page.size, (*page.shapes, *_footer(page, number, seed, pen)))
        items += (item._replace(page=number) for item in page.items)
    painter.save()
    return Document(file.getvalue(), number, tuple(items))


def check_bar(box: Box, pen: Pen) -> list[Shape]:
    """A bar of a known length in the middle of the box, which shows a page that a printer has shrunk."""
    bar = box.centred(CHECK_BAR_CM * 10, box.height)
    label = Message("sheet.check-bar", length=CHECK_BAR_CM)
    corners = (bar.x, bar.y), (bar.x, bar.bottom), (bar.right, bar.bottom), (bar.right, bar.y)
    return [
        line(*corners, width=HAIRLINE_MM),
        pen.write(label, bar.inset(1, 0.3), _FOOTER_PT, floor_pt=_FOOTER_FLOOR_PT),
    ]


def _footer(page: Page, number: int, seed: int, pen: Pen) -> Iterator[Shape]:
    if page.subject is None:
        return
    strip = page.size.footer
    side = strip.width / 2 - (CHECK_BAR_CM * 5 if page.true_scale else 0) - 2
    place = Message("sheet.footer", seed=str(seed), page=number)
    left, right = strip.cut_left(side)[0], strip.cut_right(side)[0]
    yield pen.write(
        page.subject, left, _FOOTER_PT, "text", "start", floor_pt=_FOOTER_FLOOR_PT, colour="grey-dark"
    )
    yield pen.write(place, right, _FOOTER_PT, "text", "end", floor_pt=_FOOTER_FLOOR_PT, colour="grey-dark")
    if page.true_scale:
        yield from check_bar(strip, pen)
