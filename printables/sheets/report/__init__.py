"""The report on checked scoresheets: pages for the teacher, then a slip to hand back to each child."""

from collections.abc import Iterator

from printables.sheets.pages import Page, PageSize
from printables.sheets.pen import Pen
from printables.sheets.report.contents import MatchNotes, Note, pupils_of
from printables.sheets.report.hand_backs import hand_back_pages
from printables.sheets.report.overview import overview_pages

__all__ = ["MatchNotes", "Note", "report_pages"]


def report_pages(matches: list[MatchNotes], size: PageSize, pen: Pen) -> Iterator[Page]:
    pupils = pupils_of(matches)
    yield from overview_pages(matches, pupils, size, pen)
    yield from hand_back_pages(pupils, size, pen)
