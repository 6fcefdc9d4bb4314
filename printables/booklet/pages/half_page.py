"""A player's sheet on half a small page. A line for a name replaces its heading, so that it stays upright."""

from printables.art.geometry import Box
from printables.art.palette import RADIUS_MM
from printables.art.shapes import Group, place, rect
from printables.message import Message
from printables.sheets.heading import field, hue_of
from printables.sheets.parts import Part
from printables.sheets.sheet import Design, dealt_number

_NAME_MM = 8.0
_UNDER_NAME_MM = 1.2


def scale_in(part: Part, slot: Box) -> float:
    """Below the part's `least_scale`, it does not fit."""
    room, (width, height) = _split(slot)[1], part.smallest_mm
    return min(1, room.width / width, room.height / height)


class HalfPage:
    """Its art is drawn once, for all slots of this size."""

    def __init__(self, design: Design, slot: Box) -> None:
        self._pen, self._scale = design.pen, scale_in(design.part, slot)
        strip, self._room = _split(Box(0, 0, slot.width, slot.height))
        artwork = design.part.draw(Box(0, 0, self._room.width / self._scale, self._room.height / self._scale))
        self.number_boxes = artwork.number_boxes
        self._art = Group(artwork.shapes, repeats=True)
        self._name = (
            rect(strip, f"{hue_of(design.game)}-light", RADIUS_MM, stroke=None),
            *field(Message("sheet.name"), strip.inset(0.8), design.pen)[0],
        )

    def draw(self, numbers: tuple[int, ...], slot: Box) -> Group:
        dealt = (dealt_number(*pair, self._pen) for pair in zip(numbers, self.number_boxes, strict=False))
        return place((*self._name, place((self._art, *dealt), 0, self._room.y, self._scale)), slot.x, slot.y)


def _split(slot: Box) -> tuple[Box, Box]:
    return slot.cut_top(_NAME_MM, _UNDER_NAME_MM)
