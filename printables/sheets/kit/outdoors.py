"""Sky, meadow, arrows and flags: the surroundings that the boards share."""

import math
from collections.abc import Sequence
from itertools import pairwise

from printables.art.forms import shaded
from printables.art.geometry import Box, Point
from printables.art.motifs import FINE_MM, flower, grass
from printables.art.palette import Colour
from printables.art.path_data import Segment
from printables.art.shapes import Group, Path, circle, clipped, curve, line, path, place, rect

_PETALS = ("pink", "white", "purple-light", "yellow", "red")


def two_tone(outline: Path, tint: Path) -> Group:
    return shaded(outline, tint._replace(stroke=None, only="colour"))


def scalloped(points: Sequence[Point], fill: Colour) -> Path:
    """A bushy outline that bulges between its points, which run clockwise."""
    segments: list[Segment] = [("M", points[0])]
    for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
        out_x, out_y = (by - ay) * 0.42, (ax - bx) * 0.42
        along_x, along_y = (bx - ax) * 0.12, (by - ay) * 0.12
        handles = (ax + out_x + along_x, ay + out_y + along_y, bx + out_x - along_x, by + out_y - along_y)
        segments.append(("C", (*handles, bx, by)))
    return Path((*segments, ("Z", ())), fill, "ink")


def land(edge: Sequence[Point], inland: Point, fill: Colour, stroke: Colour | None = "green-dark") -> Path:
    """The ground on one side of a smooth edge, as far as the step `inland` reaches."""
    far = [("L", (x + inland[0], y + inland[1])) for x, y in (edge[-1], edge[0])]
    return Path((*curve(edge).segments, ("L", far[0][1]), ("L", far[1][1]), ("Z", ())), fill, stroke, FINE_MM)


def hills(box: Box) -> Group:
    """Two rolling slopes that fill the box, to be cut by a frame."""

    def slope(*heights: float) -> list[Point]:
        return [
            (box.x - 2 + (box.width + 4) * step / 4, box.y + box.height * height)
            for step, height in enumerate(heights)
        ]

    down = (0, box.height + 2)
    far = land(slope(0.2, 0, 0.25, 0.12, -0.1), down, "teal-light", None)
    return Group((far, land(slope(0.3, 0.42, 0.3, 0.28, 0.42), down, "green-light")))


def flower_bed(box: Box) -> Group:
    """Flowers as tall as the box, with grass between them."""
    count = max(1, round(box.width / box.height / 0.95))
    shapes = []
    for index, plot in enumerate(box.grid(count, 1)):
        stem = box.height * (0.74, 0.52, 0.64)[index % 3]
        x, petals = plot.x + plot.width * 0.36, _PETALS[index % len(_PETALS)]
        shapes.append(flower(x, box.bottom - stem, box.height * 0.23, petals, stem))
        shapes.append(grass(plot.x + plot.width * 0.86, box.bottom - index % 2, box.height * 0.22))
    return Group(tuple(shapes))


def arrow(tail: Point, tip: Point, width: float, fill: Colour) -> Group:
    length = math.dist(tail, tip)
    shaft = width / (4 if length < 5 * width else 9)
    neck = length - min(width * 0.8, length * 0.6)
    outline = f"M0 {-shaft}H{neck}V{-width / 2}L{length} 0L{neck} {width / 2}V{shaft}H0Z"
    turn = math.degrees(math.atan2(tip[1] - tail[1], tip[0] - tail[0]))
    return place(
        [path(outline, fill, width=FINE_MM), path(outline, "ink", stroke=None, only="bw")], *tail, turn=turn
    )


def finish_flag(x: float, y: float, height: float, turn: float = 0) -> Group:
    """Planted at x, y."""
    cloth = path("M0-13Q2.5-14.4 5-13T10-13V-6.5Q7.5-5.1 5-6.5T0-6.5Z", "white")
    checks = [
        rect(cell, "ink", stroke=None)
        for index, cell in enumerate(Box(0, -14.2, 12.5, 9).grid(5, 3))
        if index % 2 == 0
    ]
    pole = [line((0, 0), (0, -13.6), width=0.8), circle(0, -14.2, 0.9, "yellow", width=FINE_MM)]
    return place([cloth, clipped(checks, cloth), *pole], x, y, height / 15, turn)
