"""A road that winds down a box, measured along its middle so that it can be cut into equal squares."""

import math
from dataclasses import dataclass
from functools import cached_property

from printables.art.geometry import Box, Point

_WIDEST_MM = 24.0
_STEP_MM = 1.2


@dataclass(frozen=True)
class Road:
    """From the top left, in `rows` straights joined by half circles."""

    box: Box
    rows: int

    @cached_property
    def width(self) -> float:
        """A road with room to spare leaves some of it for the scenery."""
        room = self.box.height / self.rows
        return min(_WIDEST_MM, room * 0.85, max(12.0, room * 0.66))

    @cached_property
    def pitch(self) -> float:
        return (self.box.height - self.width) / (self.rows - 1)

    @cached_property
    def bend(self) -> float:
        """How much of the box's width a bend takes."""
        return (self.pitch + self.width) / 2

    @cached_property
    def straight(self) -> float:
        return self.box.width - 2 * self.bend

    @cached_property
    def length(self) -> float:
        return self.rows * self.straight + (self.rows - 1) * math.pi * self.pitch / 2 + 2 * self.bend

    def at(self, distance: float, aside: float = 0) -> Point:
        """`aside` runs from -1 at the driver's left edge to 1 at the right."""
        radius, offset = self.pitch / 2, aside * self.width / 2
        lap = self.straight + math.pi * radius
        row = min(self.rows - 1, max(0, int((distance - self.bend) // lap)))
        along, way = distance - self.bend - row * lap, -1 if row % 2 else 1
        x = self.box.centre[0] + way * (min(along, self.straight) - self.straight / 2)
        y = self.box.y + self.width / 2 + row * self.pitch
        if along <= self.straight or row == self.rows - 1:
            return x + way * max(0, along - self.straight), y + way * offset
        angle, reach = (along - self.straight) / radius, radius - way * offset
        return x + way * reach * math.sin(angle), y + radius - reach * math.cos(angle)

    def stretch(self, start: float, end: float) -> list[Point]:
        """The outline of the road between two distances."""
        steps = math.ceil((end - start) / _STEP_MM)
        marks = [start + (end - start) * step / steps for step in range(steps + 1)]
        left, right = ([self.at(mark, aside) for mark in marks] for aside in (-1, 1))
        return [*_corners(left), *reversed(_corners(right))]

    def verges(self) -> list[Box]:
        """The open ground between one straight and the next."""
        box, reach = self.box, self.bend * 0.7
        first = Box(box.x + self.bend, box.y + self.width, self.straight + reach, self.pitch - self.width)
        return [
            first._replace(x=first.x - (0 if row % 2 else reach), y=first.y + row * self.pitch)
            for row in range(self.rows - 1)
        ]


def _corners(edge: list[Point]) -> list[Point]:
    """Leaves out the points in the middle of a straight."""
    turning = (b for a, b, c in zip(edge, edge[1:], edge[2:], strict=False) if not a[1] == b[1] == c[1])
    return [edge[0], *turning, edge[-1]]
