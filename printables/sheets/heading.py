"""The band at the top of a sheet: number badge, title, and room for a name and a date."""

from typing import NamedTuple

from printables.art.forms import tinted
from printables.art.geometry import PT_PER_MM, Box
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Group, Shape, circle, curve, line, polar, rect
from printables.engine.facts import Family
from printables.engine.game import Game
from printables.message import Message
from printables.sheets.pen import Pen

FAMILY_HUES = {
    Family.MAKING_NUMBERS: "blue",
    Family.FILLING: "green",
    Family.PLACE_VALUE: "purple",
    Family.ADDING: "orange",
    Family.MEASURING: "pink",
}
_ONE_ROW_FROM_MM = 150
_LABEL_PT = 9.0
_NAME_MM = 8.0
_BADGE_BUMPS = 12


class Heading(NamedTuple):
    shapes: tuple[Shape, ...]
    name_box: Box
    fields: Box
    """The room of the name and the date together, with their labels."""


def hue_of(game: Game) -> str:
    """The colour of the game's family."""
    return FAMILY_HUES[game.family]


def badge(game: Game, box: Box, pen: Pen) -> Group:
    """The game's number on a rosette."""
    (x, y), radius, hue = box.centre, min(box.width, box.height) / 2, hue_of(game)
    steps = 2 * _BADGE_BUMPS
    edge = [polar(x, y, radius * (0.86 if step % 2 else 0.98), 360 * step / steps) for step in range(steps)]
    number = pen.write(
        game.number, box.centred(radius * 1.3, radius * 1.3), radius * 1.15 * PT_PER_MM, "display"
    )
    return Group((curve(edge, hue, closed=True), circle(x, y, radius * 0.7, "white", stroke=None), number))


def split_heading(box: Box) -> tuple[Box, Box]:
    """The heading's room, then what is left for the art."""
    if box.width < _ONE_ROW_FROM_MM:
        return box.cut_top(19, gap=2)
    return box.cut_top(17 if box.height > _ONE_ROW_FROM_MM else 14, gap=3)


def heading(game: Game, box: Box, pen: Pen, who: Message | None, dated: bool) -> Heading:
    """`who` labels the line for a name. Without it there is no line, but still a place."""
    hue = hue_of(game)
    if box.width < _ONE_ROW_FROM_MM:
        top, fields = box.cut_top(10.5) if dated else box.cut_top(14)
        fields = fields.inset(1.2, 0).cut_bottom(1.2)[1]
    else:
        fields, top = box.cut_right(box.width * (0.53 if who else 0.38), gap=2)
        fields = fields.inset(2.2)
    rosette, title = top.cut_left(top.height, gap=1.5)
    date, name = fields.cut_right(min(34, box.width * 0.33), gap=1.5) if dated else (fields, fields)
    shapes: list[Shape] = [
        *tinted(box, f"{hue}-light"),
        badge(game, rosette.inset(0.9), pen),
        pen.write(game.title(), title.inset(0, 0.5).cut_right(1)[1], top.height * 1.6, "display", "start"),
    ]
    if dated:
        shapes += field(Message("sheet.date"), date, pen)[0]
    if who:
        name_line, name = field(who, name, pen)
        shapes += name_line
    return Heading(tuple(shapes), name, fields)


def field(label: Message, box: Box, pen: Pen) -> tuple[list[Shape], Box]:
    """A labelled line to write on, and the room above that line."""
    inside = box.inset(1.8, 0.4)
    label_mm = min(pen.fonts.width_mm(pen.words(label), "text", _LABEL_PT), inside.width / 2)
    label_box, room = inside.cut_left(label_mm, gap=1.5)
    level = room.bottom - room.height * 0.12
    return [
        rect(box, "white", RADIUS_MM * 0.7, stroke=None),
        pen.write(label, label_box.cut_bottom(5.5)[0], _LABEL_PT, floor_pt=5),
        line((room.x, level), (room.right, level), stroke="grey", width=HAIRLINE_MM),
    ], room._replace(height=level - room.y).cut_bottom(min(level - room.y, _NAME_MM))[0]
