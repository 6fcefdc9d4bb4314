"""A stop is one turn's place on a trail: a small picture with pads to write in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printables.art.geometry import Box, Point
from printables.art.motifs import FINE_MM
from printables.art.palette import HAIRLINE_MM, Colour
from printables.art.shapes import Shape, rect
from printables.message import Message
from printables.sheets.parts import WRITING_BOX_MM
from printables.sheets.pen import Pen

DICE, SCORE, TOTAL = Message("paper.dice"), Message("paper.score"), Message("paper.total")
BADGE_MM = 5.4
_LABEL_MM = 3.0


class Pad(NamedTuple):
    """Room to write in, under its label. With no `fill`, the stop's own art outlines it."""

    box: Box
    label: Message | None = None
    fill: Colour | None = "white"
    is_dealt: bool = False


class Stop(NamedTuple):
    """Drawn from (0, 0) at its least size. Give the pads in the scoresheet's order: dice, move, score, total.

    `badge` is the centre of the turn's number, if it shows one.
    """

    width: float
    height: float
    art: tuple[Shape, ...]
    pads: tuple[Pad, ...]
    badge: Point | None

    def shapes(self, pen: Pen) -> tuple[Shape, ...]:
        return (*self.art, *(shape for pad in self.pads for shape in self._pad(pad, pen)))

    def _pad(self, pad: Pad, pen: Pen) -> Iterator[Shape]:
        if pad.fill:
            yield rect(pad.box, pad.fill, 2, width=HAIRLINE_MM)
        if pad.label:
            strip = pad.box._replace(y=pad.box.y - _LABEL_MM, height=_LABEL_MM)
            if self.badge and abs(self.badge[1] - strip.centre[1]) < BADGE_MM / 2:
                strip = strip.cut_left(max(0, self.badge[0] + BADGE_MM / 2 - strip.x))[1]
            yield pen.write(pad.label, strip, 7.5, "display", floor_pt=5)


def small_pad(x: float, y: float, label: Message | None = None, fill: Colour | None = "white") -> Pad:
    """The smallest pad."""
    return Pad(Box(x, y, WRITING_BOX_MM, WRITING_BOX_MM), label, fill)


def die_slots(box: Box, across: int) -> list[Shape]:
    """A small box for each face of a throw."""
    return [rect(slot, "white", 1.3, width=HAIRLINE_MM) for slot in box.grid(across, 1, 0.4)]


def tickets(pads: Sequence[Pad], hues: Sequence[Colour]) -> list[Stop]:
    """The same pads side by side on a coloured tag, for a page that has no room for pictures."""
    row, x = [], 0.8
    for pad in pads:
        row.append(pad._replace(box=Box(x, _LABEL_MM + 0.3, pad.box.width, WRITING_BOX_MM)))
        x += pad.box.width
    row = [pad._replace(fill=pad.fill or "white") for pad in row]
    tag = Box(0, 0, x + 0.8, _LABEL_MM + WRITING_BOX_MM + 1.1)
    return [
        Stop(tag.width, tag.height, (rect(tag, f"{hue}-light", 2.8, width=FINE_MM),), tuple(row), (2, 1.4))
        for hue in hues
    ]
