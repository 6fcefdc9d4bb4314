"""Each seat's colour, badge and name, on paper that a table shares."""

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, circle, line
from printables.sheets.pen import Pen

SEAT_HUES = ("red", "blue", "yellow", "green")
NAME_MM = 9.0


def seat_badge(pen: Pen, seat: int, box: Box) -> list[Shape]:
    """The seat's letter on its colour. A number here would be read as a digit of the game."""
    size = min(box.width, box.height, 7.5)
    disc = circle(*box.centre, size / 2 - 0.6, f"{SEAT_HUES[seat]}-light", width=0.4)
    return [disc, pen.write(chr(ord("A") + seat), box.centred(size, size), size * 1.5, "display")]


def name_line(pen: Pen, seat: int, box: Box) -> tuple[list[Shape], Box]:
    """The seat's badge and a line to write on, then the room above that line."""
    badge, room = box.centred(box.width, min(box.height, NAME_MM)).cut_left(7.5, 0.5)
    room = room.cut_right(2)[1].cut_bottom(1.5)[1]
    rule = line((room.x, room.bottom), (room.right, room.bottom), stroke="grey", width=HAIRLINE_MM)
    return [*seat_badge(pen, seat, badge), rule], room
