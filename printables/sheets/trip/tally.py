"""For a child alone: a circle to tick for each turn that the par allows, so that nothing need be counted."""

from functools import partial
from math import ceil

from printables.art.geometry import Box
from printables.art.motifs import FINE_MM
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Shape, circle, rect
from printables.message import Message
from printables.sheets.parts import Artwork, Part
from printables.sheets.pen import Pen

MOST_TALLIED = 100
_PITCH_MM = 7.5
_LABEL_MM = 6.0
_RIM_MM = 1.5


def tally_part(turns: int, under: Part, pen: Pen) -> Part:
    """As wide as the paper that it goes under."""
    width = under.smallest_mm[0]
    rows = ceil(turns / int((width - 2 * _RIM_MM) / _PITCH_MM))
    size = width, rows * _PITCH_MM + _LABEL_MM + 2 * _RIM_MM
    return Part(partial(_draw, turns, rows, pen), size, "table", least_scale=under.least_scale)


def _draw(turns: int, rows: int, pen: Pen, box: Box) -> Artwork:
    label, room = box.inset(_RIM_MM).cut_top(_LABEL_MM)
    shapes: list[Shape] = [
        rect(box, "yellow-pale", RADIUS_MM, stroke="yellow", width=FINE_MM),
        pen.write(Message("trip.turns"), label.inset(1, 0), 13, "display", "start"),
    ]
    for turn, cell in zip(range(1, turns + 1), room.grid(ceil(turns / rows), rows), strict=False):
        radius = 0.46 * min(cell.width, cell.height)
        shapes.append(circle(*cell.centre, radius, "yellow" if turn == turns else "white", width=HAIRLINE_MM))
        shapes.append(pen.write(turn, cell, 10))
    return Artwork(tuple(shapes))
