"""The cover: the title, the children's names, and the van on its way."""

from collections.abc import Iterator

from printables.art.dice import die
from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.motifs import FINE_MM, cloud, sparkle, sun
from printables.art.shapes import Shape, circle, line, path, place, rect
from printables.message import Message
from printables.sheets.kit.outdoors import flower_bed, hills
from printables.sheets.manifest import Item
from printables.sheets.pages import MARGIN_MM, Page
from printables.sheets.paper.race_to_100_art import tree
from printables.sheets.pen import Pen
from printables.sheets.trip.names import write_name
from printables.sheets.trip.plan import Format, Trip
from printables.sheets.trip.van import van

# The cover is drawn this wide, and then scaled to the page.
_WIDTH = 190.0


def cover(trip: Trip, book: Format) -> Page:
    page = Box(0, 0, *book.size).inset(MARGIN_MM)
    scale, pen = page.width / _WIDTH, book.pen
    box = Box(0, 0, _WIDTH, page.height / scale)
    games = len({leg.terms.game.id for leg in trip.legs})
    shapes = [
        framed(box, "blue-pale", _landscape(box), 7),
        *_sign(trip, pen),
        *_sticker(Message("trip.cover-games", count=games), 27, box.bottom - 141, pen),
        *_promise(box.cut_bottom(21)[0].inset(26, 4), pen),
    ]
    return Page(book.size, (place(shapes, page.x, page.y, scale),), (Item("cover", lang=pen.words.language),))


def _landscape(box: Box) -> Iterator[Shape]:
    road = box.bottom - 50
    yield from (sun(171, 19, 16), cloud(24, 14, 32), cloud(170, road - 92, 30), cloud(6, 84, 24))
    yield path(
        f"M-5 {road - 30}L22 {road - 68}Q26 {road - 73} 30 {road - 68}L64 {road - 30}Z", "purple-light"
    )
    yield path(
        f"M130 {road - 30}L166 {road - 72}Q170 {road - 77} 174 {road - 72}L210 {road - 30}Z", "purple-light"
    )
    yield hills(Box(0, road - 52, _WIDTH, 104))
    yield from (tree().fit(Box(x, road - 8 - size, size, size)) for x, size in ((-3, 30), (164, 34)))
    yield rect(Box(-2, road - 8, _WIDTH + 4, 25), "grey-light")
    yield line((2, road + 10), (_WIDTH, road + 10), stroke="white", width=1.6, dash=(9, 9), only="colour")
    yield van().fit(Box(24, road - 97, 142, 104))
    yield from (
        circle(x, road - y, size, "white", width=FINE_MM)
        for x, y, size in ((21, 7, 2), (15, 9, 3), (7, 12, 4))
    )
    yield from (flower_bed(Box(x, box.bottom - 19, 24, 13)) for x in (1, _WIDTH - 25))


def _sign(trip: Trip, pen: Pen) -> Iterator[Shape]:
    board, plate = Box(18, 25, 154, 52), Box(28, 71, 134, 25)
    yield rect(board._replace(x=board.x + 2, y=board.y + 2.5), "orange", 10, stroke=None)
    yield rect(board, "yellow", 10)
    yield rect(board.inset(2.5), None, 8, stroke="orange-dark", dash=(0.1, 2.4), width=1)
    yield pen.write(Message("trip.title"), board.inset(12, 4).cut_bottom(3)[1], 58, "display", leading=0.98)
    yield rect(plate, "white", 8)
    yield write_name(pen.words("trip.cover-for", names=trip.names), plate.inset(6, 2.5), pen, 30)
    for x, y, face, hue, turn in ((19, 29, 6, "red", -16), (171, 74, 4, "teal", 14)):
        yield place([die(6, face, Box(-9, -9, 18, 18), f"{hue}-light")], x, y, turn=turn)
    yield from (sparkle(x, y, 3.2) for x, y in ((62, 14), (124, 12), (183, 48), (8, 56)))


def _sticker(words: Message, x: float, y: float, pen: Pen) -> Iterator[Shape]:
    rim = circle(0, 0, 15, None, stroke="pink-dark", width=FINE_MM, dash=(1.2, 1.4))
    text = pen.write(words, Box(-12, -10, 24, 20), 22, "display", leading=0.95)
    yield place([circle(0, 0, 17, "pink-light"), rim, text], x, y, turn=-12)


def _promise(box: Box, pen: Pen) -> Iterator[Shape]:
    pencil, words = box.inset(4, 1.2).cut_left(11, gap=2)
    yield rect(box, "white", box.height / 2)
    yield icon("pencil", pencil)
    yield pen.write(Message("trip.cover-promise"), words, 18, "display")
