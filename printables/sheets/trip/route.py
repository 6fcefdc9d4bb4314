"""The front of the book: how to throw with no dice, and a road map of the games that serves as contents."""

from collections.abc import Iterator, Sequence
from math import ceil

from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, flower, grass
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, path, rect
from printables.message import Message
from printables.sheets.kit.outdoors import finish_flag
from printables.sheets.manifest import Item
from printables.sheets.pages import Bookmark, Page
from printables.sheets.paper.race_to_100_art import tree
from printables.sheets.pen import Pen
from printables.sheets.sheet import paper_of
from printables.sheets.throws import ASIDES_MM, HOW_TO_MM, asides, how_to_throw
from printables.sheets.trip.arrangement import PUZZLES_MM
from printables.sheets.trip.banner import banner, page_tag
from printables.sheets.trip.plan import Format, Leg, Trip
from printables.sheets.trip.puzzles import puzzle_strip
from printables.sheets.trip.stacking import GAP_MM
from printables.sheets.trip.van import van

METHOD_PAGE = 2
"""The page that says how to throw. It also has puzzles."""
_ROAD_MM = 7.0
_LEAST_STOP_MM = (34.0, 33.0)
_LABEL_MM = 8.0


def front_pages(legs: int, book: Format) -> int:
    """With the cover. A folded book has an odd number, so that each game opens on a left-hand page."""
    left, pages = legs + 2 - _places(_first_map(book)), METHOD_PAGE
    pages += max(0, ceil(left / _places(_later_map(book))))
    return pages + (book.folded and pages % 2 == 0)


def route_pages(trip: Trip, book: Format) -> Iterator[Page]:
    pen, title = book.pen, book.pen.words("trip.route")
    language, stops = pen.words.language, [None, *trip.legs, None]
    shared = _places(_first_map(book))
    later = front_pages(len(trip.legs), book) - METHOD_PAGE
    shapes, items = list(_method(trip, book)), [Item("method", lang=language), Item("puzzles", lang=language)]
    contents = Item("contents", lang=language)
    if shared:
        head, _ = _map_banner(book)
        shapes += [head, *_map(stops[:shared], 0, len(stops), _first_map(book), pen)]
    yield Page(book.size, tuple(shapes), (*items, *([contents] if shared else [])), title, (Bookmark(title),))
    each = ceil((len(stops) - shared) / later) if later else 0
    for first in (shared + page * each for page in range(later)):
        head, room = _map_banner(book)
        road = _map(stops[first : first + each], first, len(stops), room, pen)
        yield Page(book.size, (head, *road), (contents,), title)


def _map_banner(book: Format) -> tuple[Shape, Box]:
    return banner(Message("trip.route"), "flag", "green", book.size.body, book.pen)


def _later_map(book: Format) -> Box:
    return _map_banner(book)[1]


def _method_box(book: Format) -> Box:
    """In a folded book it has a page to itself."""
    body = book.size.body
    return body if book.folded else body.cut_bottom(17 + HOW_TO_MM + ASIDES_MM + PUZZLES_MM + 4)[0]


def _first_map(book: Format) -> Box:
    room = _later_map(book)
    return room._replace(height=max(0, _method_box(book).y - room.y - GAP_MM))


def _places(box: Box) -> int:
    return int((box.width - 2 * _ROAD_MM) / _LEAST_STOP_MM[0]) * int(box.height / _LEAST_STOP_MM[1])


def _method(trip: Trip, book: Format) -> Iterator[Shape]:
    head, room = banner(Message("trip.how-to-throw"), "eye", "yellow", _method_box(book), book.pen)
    puzzles, room = room.cut_bottom(PUZZLES_MM, gap=GAP_MM)
    notes, steps = room.cut_bottom(ASIDES_MM * (1 + book.folded), gap=1)
    yield head
    yield from how_to_throw(steps, book.pen)
    yield from asides(notes, book.pen)
    yield from puzzle_strip(trip.puzzles[METHOD_PAGE], puzzles, book.pen)


def _map(stops: Sequence[Leg | None], first: int, total: int, box: Box, pen: Pen) -> Iterator[Shape]:
    """The road winds from row to row. A stop with no game is the start or the finish."""
    room = box.inset(_ROAD_MM, 1)
    widest = int(room.width / _LEAST_STOP_MM[0])
    columns = max(
        range(2, widest + 1),
        key=lambda across: min(room.width / across, room.height / max(1, ceil(len(stops) / across)) * 0.95),
    )
    cells = room.grid(columns, max(1, ceil(len(stops) / columns)))
    rows = [
        cells[at : at + columns][:: -1 if at // columns % 2 else 1] for at in range(0, len(cells), columns)
    ]
    along = [cell for row in rows for cell in row]
    yield framed(box, "green-pale", _scenery(cells, along[len(stops) :]))
    if not stops:
        return
    road = _road(along[: len(stops)], columns)
    yield from (path(road, width=_ROAD_MM + 0.8), path(road, stroke="white", width=_ROAD_MM))
    yield path(road, stroke="grey-light", width=_ROAD_MM, only="colour")
    yield path(road, stroke="grey-dark", width=FINE_MM, dash=(2, 2))
    for place, (leg, cell) in enumerate(zip(stops, along, strict=False), first):
        art = _photo(cell)
        if leg:
            yield from _stop(leg, art, pen)
        elif place < total - 1:
            yield van().fit(art._replace(y=max(box.y + 1, art.y - art.height * 0.35)))
        else:
            yield finish_flag(art.centre[0], art.centre[1] + 2, min(22, art.height * 0.75))


def _photo(cell: Box) -> Box:
    height = min((cell.width * 0.76 - 1) * 0.75, cell.height * 0.9 - _LABEL_MM - 2, 36)
    return cell.centred(height / 0.75, height + _LABEL_MM).cut_top(height)[0]


def _road(cells: Sequence[Box], columns: int) -> str:
    data = "M{} {}".format(*_photo(cells[0]).centre)
    for index, cell in enumerate(cells[1:], 1):
        x, y = _photo(cell).centre
        if index % columns:
            data += f"L{x} {y}"
            continue
        side, above = 1 if index // columns % 2 else -1, y - cell.height
        far = x + side * (cell.width / 2 + 1.5)
        near = far - side * 9
        data += f"L{near} {above}Q{far} {above} {far} {above + 9}V{y - 9}Q{far} {y} {near} {y}L{x} {y}"
    return data


def _scenery(cells: Sequence[Box], free: Sequence[Box]) -> Iterator[Shape]:
    for index, cell in enumerate(cells):
        x, y = cell.right - 0.5, cell.bottom - 2
        yield flower(x, y - 1, 2, ("pink", "yellow", "purple")[index % 3]) if index % 2 else grass(x, y, 3.5)
    yield from (tree().fit(_photo(cell)) for cell in free)


def _stop(leg: Leg, art: Box, pen: Pen) -> Iterator[Shape]:
    game = leg.terms.game
    card = Box(art.x - 1, art.y - 1, art.width + 2, art.height + _LABEL_MM + 1.5)
    label = card.cut_bottom(_LABEL_MM + 0.3)[0].inset(0.6, 0.3)
    yield rect(card, "white", 3, width=HAIRLINE_MM)
    yield paper_of(game).picture().fit(art)
    yield pen.write(game.title(), label, 12, "display", floor_pt=6, leading=0.95)
    yield page_tag(leg, card.x - 3, card.y + 1.5, pen)
