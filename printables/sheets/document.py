"""Turns a stream of pages into one PDF, with footers, bookmarks and the list of what is on each page."""

import io
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM, Ink
from printables.art.pdf import PdfPainter
from printables.art.shapes import Anchor, Group, Shape, Text, line
from printables.errors import PrintablesError
from printables.message import Message, Value
from printables.sheets.manifest import Item
from printables.sheets.pages import Page, PageSize
from printables.sheets.pen import Pen

MAX_PAGES = 100_000
CHECK_BAR_CM = 5
# Wider than any digit, and in no footer.
_STAND_IN = "‰"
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
    footers = _Footers(seed, pen)
    items: list[Item] = []
    number = 0
    for number, page in enumerate(pages, 1):
        refuse_too_many_pages(number)
        for bookmark in page.bookmarks:
            painter.bookmark(*bookmark)
        painter.add_page(*page.size, (*page.shapes, *footers.of(page, number)))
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


class _Footers:
    def __init__(self, seed: int, pen: Pen) -> None:
        self._seed, self._pen = str(seed), pen
        self._shared = lru_cache(4)(self._for_subject)
        self._numbered = lru_cache(4)(self._for_digits)

    def of(self, page: Page, number: int) -> tuple[Shape, ...]:
        if page.subject is None:
            return ()
        shared, right = self._shared(page.size, page.subject, page.true_scale)
        digits = str(number)
        lines = self._numbered(right, len(digits))
        return *shared, *(
            line._replace(text=line.text.replace(_STAND_IN * len(digits), digits)) for line in lines
        )

    def _for_digits(self, box: Box, count: int) -> list[Text]:
        """Fitted once for all page numbers of this length."""
        written = self._write(Message("sheet.footer", seed=self._seed, page=_STAND_IN * count), box, "end")
        return [line for line in written.shapes if isinstance(line, Text)]

    def _for_subject(self, size: PageSize, subject: str, true_scale: bool) -> tuple[list[Shape], Box]:
        """What pages of one subject share, and the place for the page number."""
        strip = size.footer
        side = strip.width / 2 - (CHECK_BAR_CM * 5 if true_scale else 0) - 2
        bar = check_bar(strip, self._pen) if true_scale else []
        return [self._write(subject, strip.cut_left(side)[0], "start"), *bar], strip.cut_right(side)[0]

    def _write(self, text: Value, box: Box, anchor: Anchor) -> Group:
        return self._pen.write(
            text, box, _FOOTER_PT, "text", anchor, floor_pt=_FOOTER_FLOOR_PT, colour="grey-dark"
        )
