"""Lays stops out over a field, joins them with a dotted way, and scatters scenery in the gaps."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, pairwise
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from printables.art.geometry import Box
from printables.art.palette import Colour
from printables.art.path_data import Segment
from printables.art.shapes import Path, Shape, path, place
from printables.sheets.kit.stops import Stop

Flow: TypeAlias = Literal["across", "up", "down"]
"""To and fro from the top, to and fro from the bottom, or column by column."""
Prop: TypeAlias = Callable[[float, float, float], Shape]
"""Draws a bit of scenery, given its centre and radius."""
_Link: TypeAlias = tuple[complex, complex, complex, complex]

_GAP_MM = 0.8
_AIR_MM = 4.0
_GUTTER_MM = 9.0
_LARGEST_SCALE = 1.7
_PROP_MM = (2.2, 6.0)
_CHEVRON = path("M-1.3-1.7L1.7 0-1.3 1.7Q-.5 0-1.3-1.7Z", "ink", width=0.3)


class Trail(NamedTuple):
    """`places` are the stops' boxes, in the order of play."""

    field: Box
    places: tuple[Box, ...]
    flow: Flow

    def way(self, count: int, band: Colour) -> Iterator[Shape]:
        """Through the first `count` places, to go behind them."""
        links = list(self._links(count))
        segments: tuple[Segment, ...] = tuple(segment for link in links for segment in _segments(link))
        if segments:
            yield Path(segments, stroke=band, width=4, only="colour")
            yield Path(segments, width=0.45, dash=(0.9, 1.2))
        for link in links:
            middle, heading = _along(link, 0.5), _along(link, 0.52) - _along(link, 0.48)
            if self._clearance(middle) > 1.2:
                turn = math.degrees(math.atan2(heading.imag, heading.real))
                yield place([_CHEVRON], middle.real, middle.imag, turn=turn)

    def scenery(self, count: int, props: Sequence[Prop], tags: Box) -> Iterator[Shape]:
        """Wherever it is clear of those stops, of the way and of the tags."""
        used, scatter, (least, most) = self._replace(places=(*self.places[:count], tags)), Random(0), _PROP_MM
        way = [
            _along(link, step / steps)
            for link in self._links(count)
            for steps in [math.ceil(abs(link[3] - link[0]) / 4)]
            for step in range(steps)
        ]
        inside, props_left = self.field, cycle(props)
        spots = [
            complex(inside.x + scatter.random() * inside.width, inside.y + scatter.random() * inside.height)
            for _ in range(int(inside.width * inside.height / 110))
        ]
        taken: list[complex] = []
        for room, spot in sorted(((used._clearance(at), at) for at in spots), key=lambda pair: -pair[0]):
            edges = (spot.real - inside.x, inside.right - spot.real, spot.imag - inside.y)
            radius = min(room - 1.2, most, *edges, inside.bottom - spot.imag)
            if radius < least or any(abs(spot - other) < 3 * most for other in taken):
                continue
            if (radius := min([radius, *(abs(spot - at) - 2.5 for at in way)])) >= least:
                taken.append(spot)
                yield next(props_left)(spot.real, spot.imag, radius)

    def _clearance(self, at: complex) -> float:
        x, y = at.real, at.imag
        return min(
            math.hypot(max(left - x, 0, x - left - width), max(top - y, 0, y - top - height))
            for left, top, width, height in self.places
        )

    def _links(self, count: int) -> Iterator[_Link]:
        for one, other in pairwise(self.places[:count]):
            start, end = complex(*one.centre), complex(*other.centre)
            step = end - start
            if self.flow == "down" and step.imag < one.height / 2:
                start, end = start + one.width / 2 - 2, end - one.width / 2 + 2
                pull = complex(end.real - start.real)
                yield start, start + pull, end - pull, end
            elif self.flow != "down" and abs(step.real) < one.width / 2:
                bulge = math.copysign((one.width / 2 + 1.6) / 0.75, start.real - self.field.centre[0])
                yield start, start + bulge, end + bulge, end
            elif self.flow == "down":
                start, end = start + (one.height / 2 - 2) * 1j, end - (one.height / 2 - 2) * 1j
                pull = (end - start).imag * 0.5j
                yield start, start + pull, end - pull, end
            else:
                yield start, start + step.real / 2, end - step.real / 2, end


def capacity(field: Box, stop: Stop) -> int:
    return math.prod(_most(field, stop))


def least_height_mm(field: Box, stop: Stop, count: int) -> float:
    return math.ceil(count / max(1, _most(field, stop)[0])) * (stop.height + _GAP_MM)


def lay_trail(field: Box, stop: Stop, count: int, flow: Flow, fill: bool = False) -> Trail:
    """At least `count` places, as large as may be. With `fill`, a short match gets spare ones."""
    most_across, most_down = _most(field, stop)

    def scale(shape: tuple[int, int]) -> float:
        cell = field.grid(*shape)[0]
        beside_mm = _GUTTER_MM if flow == "down" and shape[0] > 1 else _AIR_MM
        return min((cell.width - beside_mm) / stop.width, (cell.height - _AIR_MM) / stop.height)

    shapes = [(across, math.ceil(count / across)) for across in range(1, most_across + 1)]
    across, down = max((shape for shape in shapes if shape[1] <= most_down), key=scale)
    size = min(max(1, scale((across, down))), _LARGEST_SCALE)
    width, height = stop.width * size, stop.height * size
    if fill:
        down = max(down, int(field.height / (height * 1.3)))
    cells = field.grid(across, down)
    rows = [cells[at : at + across] for at in range(0, len(cells), across)]
    if flow == "down":
        lines = [list(column) for column in zip(*rows, strict=True)]
    else:
        lines = [
            row[:: -1 if level % 2 else 1] for level, row in enumerate(rows[:: -1 if flow == "up" else 1])
        ]
    places = []
    for cell in (cell for line in lines for cell in line):
        box, (row, column) = cell.centred(width, height), divmod(cells.index(cell), across)
        if flow == "down":
            sway = min(max(0, box.x - cell.x - _GUTTER_MM / 2) * 0.7, 6)
            places.append(box._replace(x=box.x + (sway if row % 2 else -sway)))
        else:
            bob = min((box.y - cell.y) / 2, 3)
            places.append(box._replace(y=box.y + (bob if column % 2 else -bob)))
    return Trail(field, tuple(places), flow)


def _most(field: Box, stop: Stop) -> tuple[int, int]:
    across, down = field.width / (stop.width + _GAP_MM), field.height / (stop.height + _GAP_MM)
    return int(across + 1e-9), max(0, int(down + 1e-9))


def _along(link: _Link, share: float) -> complex:
    rest = 1 - share
    return rest**3 * link[0] + 3 * rest * share * (rest * link[1] + share * link[2]) + share**3 * link[3]


def _segments(link: _Link) -> tuple[Segment, Segment]:
    numbers = tuple(number for point in link for number in (point.real, point.imag))
    return ("M", numbers[:2]), ("C", numbers[2:])
