"""Paper sizes, and how a page is shared out: margins, slots and cut lines."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, line
from printables.sheets.manifest import Item

MARGIN_MM = 10.0
FOOTER_MM = 5.0
PER_PAGE = (1, 2, 4)
_BESIDE_CUT_MM = 5.0


class PageSize(NamedTuple):
    width: float
    height: float

    @property
    def body(self) -> Box:
        """Inside the margins and above the footer."""
        return self._printable.cut_bottom(FOOTER_MM)[1]

    @property
    def footer(self) -> Box:
        return self._printable.cut_bottom(FOOTER_MM - 1.5)[0]

    @property
    def _printable(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(MARGIN_MM)


PAGE_SIZES = {
    "a4": PageSize(210, 297),
    "letter": PageSize(215.9, 279.4),
    "a5": PageSize(148, 210),
    "half-letter": PageSize(139.7, 215.9),
}


class Bookmark(NamedTuple):
    """Level 0 is the top; a deeper one belongs to the bookmark before it."""

    title: str
    level: int = 0


@dataclass(frozen=True, slots=True)
class Page:
    """The document adds the footer, which names `subject`. A page with no subject has none."""

    size: PageSize
    shapes: tuple[Shape, ...] = ()
    items: tuple[Item, ...] = ()
    subject: str | None = None
    bookmarks: tuple[Bookmark, ...] = ()
    true_scale: bool = False


@cache
def slots(size: PageSize, per_page: int) -> tuple[Box, ...]:
    """Boxes of one size, placed so that the cuts halve the paper."""
    body = size.body
    if per_page == 1:
        return (body,)
    lower = size.height / 2 + _BESIDE_CUT_MM
    width = body.width if per_page == 2 else body.width / 2 - _BESIDE_CUT_MM
    lefts = (body.x,) if per_page == 2 else (body.x, body.right - width)
    return tuple(Box(x, y, width, body.bottom - lower) for y in (body.y, lower) for x in lefts)


@cache
def cut_lines(size: PageSize, per_page: int) -> tuple[Shape, ...]:
    body, x, y = size.body, size.width / 2, size.height / 2
    across, down = ((body.x, y), (body.right, y)), ((x, body.y), (x, body.bottom))
    cuts = {1: (), 2: (across,), 4: (across, down)}[per_page]
    return tuple(line(*ends, stroke="grey-dark", width=HAIRLINE_MM, dash=(2.5, 2)) for ends in cuts)
