"""Puts sheets on pages, one, two or four to a page."""

from collections.abc import Sequence

from printables.art.geometry import Box
from printables.art.shapes import Group, place
from printables.sheets.pages import PER_PAGE, Page, PageSize, cut_lines, slots
from printables.sheets.sheet import Design, Sheet

_ZOOMS = (1.7, 1.55, 1.4, 1.25, 1.1)


def most_per_page(design: Design, size: PageSize, limit: int = max(PER_PAGE)) -> int:
    """How many of this design can share a page and keep their sizes, up to `limit`."""
    fitting = (count for count in PER_PAGE if count <= limit and design.fits(slots(size, count)[0]))
    return max(fitting, default=1)


def page_of(
    sheets: Sequence[Sheet], size: PageSize, per_page: int, is_back: bool = False, enlarged: bool = False
) -> Page:
    """On the back of a leaf, each sheet lies behind the one that has its place in the front's list."""
    boxes: Sequence[Box] = slots(size, per_page)
    if is_back:
        boxes = sorted(boxes, key=lambda box: (box.y, -box.x))
    draw = _enlarged if enlarged else Sheet.draw
    drawn = map(draw, sheets, boxes)
    return Page(
        size,
        (*drawn, *cut_lines(size, per_page)),
        tuple(sheet.item() for sheet in sheets),
        subject=" · ".join(dict.fromkeys(sheet.design.title for sheet in sheets)),
        bookmarks=tuple(bookmark for sheet in sheets for bookmark in sheet.bookmarks),
        true_scale=any(sheet.design.part.true_scale for sheet in sheets),
    )


def large_print_box(design: Design, box: Box) -> Box:
    """The smallest box of this shape that holds the design. It is drawn there, and then magnified."""
    for zoom in () if design.part.true_scale else _ZOOMS:
        small = Box(0, 0, box.width / zoom, box.height / zoom)
        if design.fits(small) and design.is_turned(small) == design.is_turned(box):
            return small
    return Box(0, 0, box.width, box.height)


def _enlarged(sheet: Sheet, box: Box) -> Group:
    small = large_print_box(sheet.design, box)
    return place([sheet.draw(small)], box.x, box.y, box.width / small.width)
