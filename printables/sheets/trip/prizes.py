"""The tournament table and the certificate."""

from collections.abc import Iterator, Sequence
from math import ceil

from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.motifs import FINE_MM, confetti, face
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Shape, circle, curve, line, path, place, polar, rect, star
from printables.message import Message
from printables.sheets.manifest import Item
from printables.sheets.pages import Bookmark, Page
from printables.sheets.parts import WRITING_BOX_MM
from printables.sheets.pen import Pen
from printables.sheets.trip.banner import BANNER_MM, PAGE_TAG_MM, banner, page_tag
from printables.sheets.trip.names import kid_hue, write_name
from printables.sheets.trip.plan import Format, Leg, Trip
from printables.sheets.trip.van import van

_ROW_MM, _ROOMY_ROW_MM = 7.5, 14.0
_HINT_MM = 7.0
_HEAD_MM = 9.0
_CERTIFICATE_MM = 98.0
_BETWEEN_MM = 6.0
_FIXED_MM = BANNER_MM + 3 + _HINT_MM + _HEAD_MM + WRITING_BOX_MM + 1


def prize_pages(trip: Trip, book: Format) -> Iterator[Page]:
    """The certificate shares the table's last page where there is room."""
    pen, body = book.pen, book.size.body
    title, language = pen.words("trip.tournament"), pen.words.language
    pages = ceil(len(trip.legs) / int((body.height - _FIXED_MM) / _ROW_MM))
    each = ceil(len(trip.legs) / pages)
    award = Item("certificate", lang=language)
    shares = pages == 1 and _FIXED_MM + each * _ROW_MM + _CERTIFICATE_MM + _BETWEEN_MM <= body.height
    for first in range(0, len(trip.legs), each):
        legs = trip.legs[first : first + each]
        tallest = body.height - (_CERTIFICATE_MM + _BETWEEN_MM if shares else 0)
        top, below = body.cut_top(min(tallest, _FIXED_MM + len(legs) * _ROOMY_ROW_MM), gap=_BETWEEN_MM)
        shapes = (*_table(legs, trip, top, pen), *(_certificate(trip, below, pen) if shares else ()))
        items = (Item("tournament", lang=language), *([award] if shares else []))
        yield Page(book.size, shapes, items, title, (Bookmark(title),) if first == 0 else ())
    if not shares:
        yield Page(book.size, tuple(_certificate(trip, body, pen)), (award,), pen.words("trip.certificate"))


def _table(legs: Sequence[Leg], trip: Trip, box: Box, pen: Pen) -> Iterator[Shape]:
    head, room = banner(Message("trip.tournament"), "trophy", "purple", box, pen)
    hint, room = room.cut_top(_HINT_MM - 1, gap=1)
    is_solo = len(trip.kids) == 1
    yield head
    yield pen.write(Message("trip.solo-stars" if is_solo else "trip.stars"), hint, 12)
    names, room = room.cut_top(_HEAD_MM)
    sums, room = room.cut_bottom(WRITING_BOX_MM, gap=1)
    labels_mm = box.width * (0.42 if len(trip.kids) <= 3 else 0.34)

    def cells(row: Box) -> list[Box]:
        return row.cut_left(labels_mm)[1].grid(len(trip.kids), 1, 1)

    for kid, top, bottom in zip(trip.kids, cells(names), cells(sums), strict=True):
        column = top._replace(height=bottom.bottom - top.y)
        yield rect(column, f"{kid_hue(trip, kid)}-pale", RADIUS_MM, width=HAIRLINE_MM)
        yield rect(top, f"{kid_hue(trip, kid)}-light", RADIUS_MM, width=FINE_MM)
        yield from (write_name(kid.name, top.inset(1, 0.5), pen), rect(bottom, "white", RADIUS_MM))
    yield pen.write(Message("trip.all-stars"), sums.cut_left(labels_mm - 3)[0], 14, "display", "end")
    for leg, row in zip(legs, room.grid(1, len(legs)), strict=True):
        page, title = row.cut_left(labels_mm - 1)[0].cut_left(PAGE_TAG_MM, gap=1.5)
        yield page_tag(leg, page.x, page.centre[1], pen)
        yield pen.write(leg.terms.game.title(), title, 12, "bold", "start", floor_pt=6, leading=1)
        yield line((row.x, row.bottom), (row.right, row.bottom), stroke="grey", width=0.15)
        for cell in cells(row):
            size = min(cell.height * 0.9, (cell.width - 1) / leg.matches, 10)
            spots = cell.centred(size * leg.matches, size).grid(leg.matches, 1)
            yield from (
                star(at.centre[0], at.centre[1] + size / 25, size / 2, "white", width=0.3) for at in spots
            )


def _certificate(trip: Trip, box: Box, pen: Pen) -> Iterator[Shape]:
    inside = box.inset(5)
    yield from (rect(box, "yellow-light", 6), confetti(box.inset(2), 160))
    yield rect(inside, "white", 4, stroke="orange")
    room = inside.inset(5, 3)
    art, room = room.cut_bottom(min(room.height * 0.34, room.width * 0.36))
    title, given, name, reason = _bands(room, (0.34, 0.14, 0.27, 0.25))
    yield pen.write(Message("trip.certificate"), title, 40, "display", leading=1)
    yield pen.write(Message("trip.awarded-to"), given, 14)
    rule = name.inset(name.width * 0.14, 1)
    yield line((rule.x, rule.bottom), (rule.right, rule.bottom), width=FINE_MM)
    if len(trip.kids) == 1:
        yield write_name(trip.kids[0].name, rule, pen, 30)
    yield pen.write(Message("trip.solo-award" if len(trip.kids) == 1 else "trip.award"), reason, 14)
    left, middle, right = art.grid(3, 1, 4)
    yield from (
        van().fit(left),
        _rosette(right.centre[0], right.centre[1], min(right.height, right.width) / 2),
    )
    signed, _ = middle.cut_bottom(6)
    yield line((signed.x, signed.y), (signed.right, signed.y), width=HAIRLINE_MM)
    yield pen.write(Message("trip.signed"), signed, 10, floor_pt=5)
    yield icon("trophy", middle.cut_top(middle.height * 0.4)[0])


def _bands(box: Box, shares: Sequence[float]) -> list[Box]:
    bands, rest = [], box
    for share in shares:
        band, rest = rest.cut_top(box.height * share)
        bands.append(band)
    return bands


def _rosette(x: float, y: float, radius: float) -> Shape:
    ribbon = path("M1 0L8 12L4.6 11.6L3.2 15L-3 2Z", "blue")
    edge = [polar(0, -3, 9.6 if step % 2 else 11, step * 11.25) for step in range(32)]
    shapes: list[Shape] = [
        ribbon,
        place([ribbon], flip=True),
        curve(edge, "red", closed=True),
        circle(0, -3, 7.4, "yellow"),
    ]
    return place([*shapes, face(0, -3, 11, laughing=True)], x, y, radius / 15)
