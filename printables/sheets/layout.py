"""Puts sheets on pages, one, two or four to a page."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from printables.sheets.pages import PER_PAGE, Page, PageSize, cut_lines, slots
from printables.sheets.sheet import Design, Sheet


def most_per_page(design: Design, size: PageSize, limit: int = max(PER_PAGE)) -> int:
    """How many of this design can share a page and keep their sizes, up to `limit`."""
    fitting = (count for count in PER_PAGE if count <= limit and design.fits(slots(size, count)[0]))
    return max(fitting, default=1)


def lay_out(sheets: Iterable[Sheet], size: PageSize, per_page: int = 1) -> Iterator[Page]:
    """In order. Neighbours share a page where they take the same share of one."""
    for count, run in groupby(sheets, lambda sheet: most_per_page(sheet.design, size, per_page)):
        while sharing := tuple(islice(run, count)):
            yield page_of(sharing, size, count)


def page_of(sheets: Sequence[Sheet], size: PageSize, per_page: int) -> Page:
    drawn = (sheet.draw(slot) for sheet, slot in zip(sheets, slots(size, per_page), strict=False))
    return Page(
        size,
        (*drawn, *cut_lines(size, per_page)),
        tuple(sheet.item() for sheet in sheets),
        subject=" · ".join(dict.fromkeys(sheet.design.title for sheet in sheets)),
        bookmarks=tuple(bookmark for sheet in sheets for bookmark in sheet.bookmarks),
        true_scale=any(sheet.design.part.true_scale for sheet in sheets),
    )
