"""The pages that stand in for dice: printed throws, spinners, and nets to fold."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from random import Random

from printables.art.dice import die
from printables.art.forms import tinted
from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.motifs import CHEERFUL
from printables.art.nets import die_net
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Shape, rect
from printables.art.spinner import spinner
from printables.engine.dice import D4, SIDES, Throws
from printables.engine.game import Game
from printables.message import Message
from printables.odds.printed_throws import deal_throws
from printables.sheets.heading import hue_of
from printables.sheets.manifest import Item
from printables.sheets.pages import Bookmark, Page, PageSize, cut_lines, slots
from printables.sheets.parts import Artwork, Part
from printables.sheets.pen import Pen
from printables.sheets.throws import ASIDES_MM, HOW_TO_MM, Field, asides, field_in, how_to_throw

_ASIDE_MM = 6.0
_SPINNER_MM = (110.0, 100.0)
_LARGEST_SPINNER_MM = (135.0, 135.0)
_NOTE_MM = 16.0
_NET_HEADING_MM = 17.0
_NETS_A_PAGE = 2


def throws_parts(game: Game, wanted: int, pen: Pen, largest: Box, rng: Random) -> list[Part]:
    """As few pages as hold `wanted` throws, each of them full."""
    room = _field_room(largest)
    pages = ceil(wanted / field_in(room, game.dice, wanted).capacity)
    field = field_in(room, game.dice, ceil(wanted / pages))
    dealt = (deal_throws(game.dice, field.capacity, rng) for _ in range(pages))
    size = largest.width, largest.height
    return [
        Part(partial(_throws, field, throws, hue_of(game), pen), size, "table", "throws", throws=throws)
        for throws in dealt
    ]


def spinner_part(game: Game, sides: int, pen: Pen) -> Part:
    return Part(partial(_spinner, sides, hue_of(game), pen), _SPINNER_MM, "table", "spinner")


def net_pages(kinds: list[int], size: PageSize, pen: Pen) -> Iterator[Page]:
    """A net for each number of sides."""
    title = pen.words("dice.nets")
    for first in range(0, len(kinds), _NETS_A_PAGE):
        sharing = list(zip(kinds[first:], slots(size, _NETS_A_PAGE), strict=False))
        nets = (shape for sides, slot in sharing for shape in _net(sides, slot, pen))
        items = tuple(Item("dice", lang=pen.words.language, sides=sides) for sides, _ in sharing)
        bookmarks = () if first else (Bookmark(title),)
        yield Page(size, (*nets, *cut_lines(size, _NETS_A_PAGE)), items, title, bookmarks)


def _field_room(box: Box) -> Box:
    return box.cut_top(HOW_TO_MM, gap=3)[1].cut_bottom(ASIDES_MM, gap=1)[1]


def _throws(field: Field, throws: Throws, hue: str, pen: Pen, box: Box) -> Artwork:
    return Artwork(
        (
            *how_to_throw(box.cut_top(HOW_TO_MM)[0], pen),
            field.draw(throws, _field_room(box), hue),
            *asides(box.cut_bottom(ASIDES_MM)[0], pen),
        )
    )


def _spinner(sides: int, hue: str, pen: Pen, box: Box) -> Artwork:
    note, room = box.cut_top(_NOTE_MM, gap=3)
    clip, words = note.inset(2, 0.8).cut_left(_NOTE_MM - 5, gap=2)
    room = room.centred(*map(min, (room.width, room.height), _LARGEST_SPINNER_MM))
    return Artwork(
        (
            rect(note, "yellow-pale", RADIUS_MM, stroke="yellow", width=HAIRLINE_MM),
            icon("paper-clip", clip),
            pen.write(Message("dice.spinner-note"), words, 13, anchor="start", leading=1.1),
            spinner(range(1, sides + 1), room, hue),
        )
    )


def _net(sides: int, box: Box, pen: Pen) -> list[Shape]:
    hue = CHEERFUL[SIDES.index(sides)]
    band, room = box.cut_top(_NET_HEADING_MM, gap=3)
    picture, words = band.inset(2, 1.2).cut_left(band.height - 2, gap=2)
    tools, words = words.cut_right(22, gap=2)
    title, steps = words.cut_top(8.5)
    shapes: list[Shape] = [
        *tinted(band, f"{hue}-light"),
        die(sides, sides, picture),
        pen.write(Message("dice.net-title", sides=sides), title, 20, "display", "start"),
        pen.write(Message("dice.net-steps"), steps, 12, anchor="start"),
        *map(icon, ("scissors", "glue"), tools.grid(2, 1, 1)),
    ]
    if sides == D4:
        note, room = room.cut_bottom(_ASIDE_MM, gap=1)
        shapes.append(pen.write(Message("dice.net-read-top"), note, 12))
    return [*shapes, die_net(sides, room, hue)]
