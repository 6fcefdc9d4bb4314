"""What the characters are drawn with. A piece's x is 0 in its middle, and its y is 0 at its top."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from printables.art.forms import limb, shaded
from printables.art.palette import PALETTE, Colour
from printables.art.path_data import Segment, parse_path
from printables.art.shapes import (
    Group,
    Path,
    Shape,
    circle,
    clipped,
    ellipse,
    path,
    place,
    polar,
    polygon,
)

PIECE_WIDTH_MM = 46.0
JOINT_MM = 18.0
"""Where two pieces meet, both drawings run from x = -9 to x = 9."""
FINE_MM = 0.35
_STEPS_IN_A_CURVE = 6


class Drawing(NamedTuple):
    """One piece's art, which fills exactly this height."""

    height_cm: int
    shapes: tuple[Shape, ...]


def drawing(height_cm: int, *shapes: Shape) -> Drawing:
    return Drawing(height_cm, shapes)


def mirrored(right_half: str, fill: Colour) -> Path:
    """A closed, symmetrical outline from its right half."""
    half = parse_path(right_half)
    back: list[Segment] = [("L", _flipped(half[-1][1][-2:]))]
    for (_, before), (command, numbers) in reversed(list(pairwise(half))):
        back.append((command, _flipped((*numbers[2:4], *numbers[:2])[: len(numbers) - 2] + before[-2:])))
    return Path((*half, *back, ("Z", ())), fill)


def plump(outline: Path, *pattern: Shape) -> Group:
    """Rounds a flat shape with shade down its right side, and keeps a pattern inside it."""
    lit = place([outline._replace(stroke=None)], -1.5, -0.4)
    return shaded(outline._replace(fill=_darker(outline.fill)), lit, *pattern)


def tube(
    spine: str, width: float, fill: Colour, tip: float | None = None, band: Colour | None = None
) -> Shape:
    """A limb along a path, which tapers to `tip` and may be striped with `band`."""
    points = _along(spine)
    outline = limb([(point.real, point.imag) for point in points], width, tip or width, fill)
    if band is None:
        return outline
    # The outline runs up one side of the spine, round the tip and down the other.
    rim = [(numbers[-2], numbers[-1]) for _, numbers in outline.segments[: 2 * len(points) + 1]]
    stripes = (rim[n : n + 2] + rim[-n - 2 : -n] for n in range(1, len(points) - 1, 2))
    return shaded(outline, *(polygon(stripe, band, width=FINE_MM) for stripe in stripes))


def puff(x: float, y: float, rx: float, ry: float, fill: Colour, bumps: int = 9) -> Path:
    """A cloud, a frill or a tuft."""

    def at(step: float, out: float) -> tuple[float, float]:
        across, down = polar(0, 0, out, step * 360 / bumps)
        return x + across * rx, y + down * ry

    bulge = 1 + 2.6 / bumps
    arcs: list[Segment] = [
        ("C", (*at(bump + 0.1, bulge), *at(bump + 0.9, bulge), *at(bump + 1, 1))) for bump in range(bumps)
    ]
    return Path((("M", at(0, 1)), *arcs, ("Z", ())), fill)


def fine(data: str, fill: Colour | None = None) -> Path:
    return path(data, fill, width=FINE_MM)


def spots(places: Iterable[tuple[float, float]], radius: float, fill: Colour) -> Group:
    return Group(tuple(circle(x, y, radius, fill, width=FINE_MM) for x, y in places))


def bead(x: float, y: float, radius: float = 0.9) -> Group:
    """A small eye, or a pupil."""
    glint = circle(x - radius * 0.3, y - radius * 0.35, radius * 0.33, "white", stroke=None)
    return Group((circle(x, y, radius, "ink", stroke=None), glint))


def eye(x: float, y: float, radius: float, looks: float = 180) -> Group:
    """`looks` is in degrees clockwise from straight up."""
    return Group((circle(x, y, radius, "white"), bead(*polar(x, y, radius * 0.35, looks), radius * 0.48)))


def cheek(x: float, y: float, radius: float = 2.2) -> Path:
    return ellipse(x, y, radius, radius * 0.7, "pink", stroke=None)


def grin(x: float, y: float, half_width: float, depth: float, *teeth: Shape) -> Group:
    """An open mouth with a tongue."""
    mouth = mirrored(
        f"M0 .8Q{half_width / 2} .8 {half_width} 0C{half_width} {depth * 0.7} 3 {depth} 0 {depth}", "red-dark"
    )
    tongue = ellipse(0.6, depth, half_width * 0.55, depth * 0.4, "pink", width=FINE_MM)
    return place([mouth, clipped([tongue, *teeth], mouth), mouth._replace(fill=None)], x, y)


def hand(x: float, y: float, fill: Colour, turn: float = 0, scale: float = 1) -> Group:
    """Its wrist is at x, y, and its fingers point up before it is turned."""
    outline = path(
        "M-1.8 .5C-2.6-.5-5.4-2.4-4.3-3.5Q-3.5-4-2.5-2.9C-3.8-7.4-1.3-7.6-.9-4.4"
        "C-1-8.4 1.7-8.2 1.2-4.4C2-7.4 4.2-6.6 3-3Q2.8-.8 1.8 .5Q0 1.2-1.8 .5Z",
        fill,
    )
    return place([outline], x, y, scale, turn)


def heart(x: float, y: float, radius: float, fill: Colour) -> Group:
    return place([mirrored("M0-1.5C1-4.2 4.2-3 3.5-.3Q3 1.4 0 3.4", fill)], x, y, radius / 3.5)


def fish(x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
    shapes: list[Shape] = [
        path("M-3 0L-7.5-3Q-6.3 0-7.5 3Z", "yellow"),
        path("M-2-2.5Q-1-6 2-3Z", "yellow"),
        ellipse(0, 0, 4.8, 3.4, "orange"),
        eye(2, -0.8, 1.4, 90),
        fine("M2.2 1.5Q3.2 2 4 1.2M-1.8-.8Q-.6 .4-1.8 1.4"),
    ]
    return place(shapes, x, y, scale, turn)


def _flipped(numbers: tuple[float, ...]) -> tuple[float, ...]:
    return tuple(number if index % 2 else -number for index, number in enumerate(numbers))


def _darker(colour: Colour | None) -> Colour:
    hue, _, tint = (colour or "white").partition("-")
    darker = hue + {"pale": "-light", "light": ""}.get(tint, "-dark")
    return darker if darker in PALETTE else "grey-light"


def _along(spine: str) -> list[complex]:
    points: list[complex] = []
    for command, numbers in parse_path(spine):
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "M":
            points += given
            continue
        start = points[-1]
        first, second, end = (
            given if command == "C" else (start + (given[0] - start) * n / 3 for n in (1, 2, 3))
        )
        for step in range(1, _STEPS_IN_A_CURVE + 1):
            t = step / _STEPS_IN_A_CURVE
            points.append(
                (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end
            )
    return points
