"""Puts a trip book's pages in order."""

from collections.abc import Iterator

from printables.art.geometry import Box
from printables.art.motifs import FINE_MM
from printables.art.palette import RADIUS_MM
from printables.art.shapes import rect
from printables.message import Message
from printables.sheets.manifest import Item
from printables.sheets.pages import Page
from printables.sheets.trip.back import back_pages
from printables.sheets.trip.banner import banner
from printables.sheets.trip.cover import cover
from printables.sheets.trip.game_pages import game_pages
from printables.sheets.trip.plan import Format, Trip
from printables.sheets.trip.prizes import prize_pages
from printables.sheets.trip.route import route_pages
from printables.sheets.trip.van import van

_PAGES_A_SHEET = 4
_DRAWINGS = ("trip.draw-window", "trip.draw-arrival", "trip.draw-vehicle")


def book_pages(trip: Trip, book: Format) -> Iterator[Page]:
    """Each is drawn only when it is asked for, so that a preview can stop early."""
    yield cover(trip, book)
    yield from route_pages(trip, book)
    for leg in trip.legs:
        yield from game_pages(leg, trip, book)
    yield from _closing_pages(trip, book)


def page_count(trip: Trip, book: Format) -> int:
    return _last_game_page(trip) + len(list(_closing_pages(trip, book)))


def _last_game_page(trip: Trip) -> int:
    return trip.legs[-1].first_page + len(trip.legs[-1].pages) - 1


def _closing_pages(trip: Trip, book: Format) -> Iterator[Page]:
    prizes, back = list(prize_pages(trip, book)), list(back_pages(trip, book))
    pages = _last_game_page(trip) + len(prizes) + len(back)
    if book.folded:
        yield from (_drawing_page(Message(key), book) for key in _DRAWINGS[: -pages % _PAGES_A_SHEET])
    yield from (*prizes, *back)


def _drawing_page(title: Message, book: Format) -> Page:
    """Fills what a folded sheet leaves over."""
    head, room = banner(title, "crayons", "pink", book.size.body, book.pen)
    shapes = (
        head,
        rect(room, "pink-light", RADIUS_MM * 2, width=FINE_MM),
        rect(room.inset(4), "white", RADIUS_MM, width=FINE_MM),
        van().fit(Box(room.right - 36, room.bottom - 27, 34, 25)),
    )
    return Page(
        book.size, shapes, (Item("drawing", lang=book.pen.words.language),), book.pen.words("trip.title")
    )
