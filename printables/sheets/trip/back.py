"""The back of the book, for the grown-up: how the games were evened, and the answers."""

from collections.abc import Iterator
from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.shapes import Face, Shape
from printables.message import Message, Value
from printables.sheets.manifest import Item
from printables.sheets.pages import Bookmark, Page
from printables.sheets.pen import line_height_mm
from printables.sheets.trip.banner import BANNER_MM, banner
from printables.sheets.trip.plan import Format, Trip
from printables.sheets.trip.van import van

_TEXT_PT = {False: 11.5, True: 10.0}
"""By whether the book is folded."""
# A dot would read as the German sign for times.
_BETWEEN_ANSWERS = "\N{NO-BREAK SPACE}\N{NO-BREAK SPACE}|\N{NO-BREAK SPACE} "
_AIR_MM = 1.4
_LABEL_SHARE = 0.3
_VAN_FROM_MM = 30.0


class _Entry(NamedTuple):
    label: Message | None
    text: str


def back_pages(trip: Trip, book: Format) -> Iterator[Page]:
    pen, body = book.pen, book.size.body
    sections = (
        ("guide", Message("trip.parents"), "players", "blue", _note(trip, book)),
        ("answers", Message("trip.answers"), "bulb", "teal", _answers(trip, book)),
    )
    subject, room = pen.words("trip.parents"), body
    shapes: list[Shape] = []
    items: list[Item] = []
    bookmarks: tuple[Bookmark, ...] = (Bookmark(subject),)
    for kind, title, picture, hue, entries in sections:
        is_headed = False
        for entry in entries:
            height = _height_mm(entry, book)
            if height + (0 if is_headed else BANNER_MM + 3) > room.height:
                yield Page(book.size, tuple(shapes), tuple(items), subject, bookmarks)
                shapes, items, room, is_headed, bookmarks = [], [], body, False, ()
            if not is_headed:
                head, room = banner(title, picture, hue, room, pen)
                shapes.append(head)
                items.append(Item(kind, lang=pen.words.language))
                is_headed = True
            row, room = room.cut_top(height)
            shapes += _draw(entry, row, book)
        room = room.cut_top(4)[1]
    if room.height >= _VAN_FROM_MM:
        shapes.append(van().fit(room.cut_bottom(min(room.height, 45))[0]))
    yield Page(book.size, tuple(shapes), tuple(items), subject, bookmarks)


def _note(trip: Trip, book: Format) -> list[_Entry]:
    say = book.pen.words
    entries = [_Entry(None, say(remark)) for remark in trip.remarks]
    evened: dict[tuple[str, tuple[Message, ...]], list[int]] = {}
    for leg in trip.legs:
        if leg.terms.evening:
            evened.setdefault((say(leg.terms.game.title()), leg.terms.evening), []).append(leg.first_page)
    return entries + [
        _Entry(Message("trip.game-on-page", game=title, pages=tuple(pages)), " ".join(map(say, said)))
        for (title, said), pages in evened.items()
    ]


def _answers(trip: Trip, book: Format) -> list[_Entry]:
    def listed(values: Iterator[Value]) -> str:
        return _BETWEEN_ANSWERS.join(map(book.pen.words.value, values))

    entries = [
        _Entry(Message("trip.pit-stop-on-page", page=page), listed(puzzle.answer for puzzle in puzzles))
        for page, puzzles in trip.puzzles.items()
    ]
    worked = [leg for leg in trip.legs if leg.workings]
    if worked:
        entries.append(_Entry(None, book.pen.words("trip.workings")))
    return entries + [
        _Entry(
            Message("trip.game-on-page", game=leg.terms.game.title(), pages=(leg.first_page,)),
            listed(iter(leg.workings)),
        )
        for leg in worked
    ]


def _columns(entry: _Entry, row: Box, book: Format) -> list[tuple[str, Box, Face]]:
    if entry.label is None:
        return [(entry.text, row, "text")]
    label, text = row.cut_left(row.width * _LABEL_SHARE, gap=2)
    return [(book.pen.words(entry.label), label, "bold"), (entry.text, text, "text")]


def _height_mm(entry: _Entry, book: Format) -> float:
    columns = _columns(entry, book.size.body, book)
    lines = max(
        len(book.pen.wrap(text, box.width, face, _TEXT_PT[book.folded])) for text, box, face in columns
    )
    return lines * line_height_mm(_TEXT_PT[book.folded]) + _AIR_MM


def _draw(entry: _Entry, row: Box, book: Format) -> Iterator[Shape]:
    for text, box, face in _columns(entry, row, book):
        yield book.pen.write(text, box, _TEXT_PT[book.folded], face, "start", floor_pt=3, align="top")
