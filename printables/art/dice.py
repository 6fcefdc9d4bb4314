"""Dice drawn as dice: pips on a cube, and the true outline with a numeral for the others."""

from typing import Literal, NamedTuple, TypeAlias

from printables.art.geometry import PT_PER_MM, Box, Point
from printables.art.palette import LINE_MM, PALETTE, Colour
from printables.art.shapes import Group, Shape, Text, circle, clipped, line, polar, polygon, rect

Look: TypeAlias = Literal["plain", "dimmed", "crossed", "bold"]
"""A bold die is for small print: its numeral takes the place of its inner edges."""

PIPS: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}
"""Where each face has its pips, in steps from the centre."""


class _Solid(NamedTuple):
    """Seen face on, in a square from -1 to 1."""

    outline: tuple[Point, ...]
    front: tuple[Point, ...]
    edges: tuple[tuple[Point, Point], ...]
    numeral_y: float
    numeral_height: float


def _ring(corners: int, radius: float) -> tuple[Point, ...]:
    return tuple(polar(0, 0, radius, 360 * corner / corners) for corner in range(corners))


def _solids() -> dict[int, _Solid]:
    hexagon, decagon = _ring(6, 1), _ring(10, 1)
    pentagon, triangle = _ring(5, 0.72), _ring(3, 0.78)
    pyramid = ((0, -0.92), (1, 0.86), (-1, 0.86))
    top = ((0, -1), (0.97, -0.12), (0.97, 0.3), (0, 1), (-0.97, 0.3), (-0.97, -0.12))
    kite = ((0, -1), (0.66, 0.3), (0, 0.68), (-0.66, 0.3))
    spokes = tuple((triangle[n], hexagon[(2 * n + step) % 6]) for n in range(3) for step in (-1, 0, 1))
    return {
        4: _Solid(pyramid, pyramid, (), 0.26, 0.72),
        8: _Solid(hexagon, hexagon[::2], (), 0.05, 0.62),
        10: _Solid(top, kite, tuple(zip(kite[1:], top[2:5], strict=True)), 0.1, 0.6),
        12: _Solid(decagon, pentagon, tuple(zip(pentagon, decagon[::2], strict=True)), 0.03, 0.68),
        20: _Solid(hexagon, triangle, spokes, 0.07, 0.48),
    }


_SOLIDS = _solids()
_NUMERAL_HEIGHT_EM = 0.62
_BOLD_GROWTH = 1.5


def die(sides: int, face: int | None, box: Box, fill: Colour = "white", look: Look = "plain") -> Group:
    """As large as goes in the box. With no face it is empty, and shows only the kind of die."""
    size = min(box.width, box.height)
    square = box.centred(size, size)
    weight = min(LINE_MM, size / 20)
    if look == "dimmed":
        fill = "grey-pale"
    if sides == 6:
        shapes = _cube(face, square, fill, weight, look == "dimmed")
    else:
        shapes = _solid(sides, face, square, fill, weight, look)
    if look == "crossed":
        shapes.append(
            line((square.x, square.bottom), (square.right, square.y), stroke="red-dark", width=weight)
        )
    return Group(tuple(shapes))


def _cube(face: int | None, square: Box, fill: Colour, weight: float, dim: bool) -> list[Shape]:
    size = square.width
    body, radius = square.inset(size * 0.05), size * 0.19
    ink = "grey-dark" if dim else "ink"
    lit = body._replace(x=body.x - size * 0.05, y=body.y - size * 0.07)
    x, y = square.centre
    step, pip = size * 0.225, size * (0.115 if face == 1 else 0.082)
    # The copier whitens every fill but ink, so a dimmed pip is outlined.
    style = (ink, ink, weight / 2) if dim else (ink, None, 0)
    return [
        rect(body, _shade(fill), radius, stroke=None),
        clipped([rect(lit, fill, radius, stroke=None)], rect(body, radius=radius)),
        rect(body, None, radius, stroke=ink, width=weight, dash=_dash(weight, dim)),
        *(
            circle(x + across * step, y + down * step, pip, style[0], stroke=style[1], width=style[2])
            for across, down in PIPS.get(face or 0, ())
        ),
    ]


def _solid(sides: int, face: int | None, square: Box, fill: Colour, weight: float, look: Look) -> list[Shape]:
    dim, bold = look == "dimmed", look == "bold"
    solid, (x, y), unit = _SOLIDS[sides], square.centre, square.width / 2 - weight / 2
    ink = "grey-dark" if dim else "ink"

    def placed(points: tuple[Point, ...]) -> list[Point]:
        return [(x + across * unit, y + down * unit) for across, down in points]

    edges = [
        polygon(placed(solid.front), stroke=ink, width=weight / 2),
        *(line(*placed(edge), stroke=ink, width=weight / 2) for edge in solid.edges),
    ]
    shapes: list[Shape] = [
        polygon(placed(solid.outline), _shade(fill), stroke=None),
        polygon(placed(solid.front), fill, stroke=None),
        *(() if bold else edges),
        polygon(placed(solid.outline), stroke=ink, width=weight, dash=_dash(weight, dim)),
    ]
    if face is not None:
        height = solid.numeral_height * unit * (0.82 if face > 9 else 1)
        height *= _BOLD_GROWTH if bold and solid.front != solid.outline else 1
        baseline = y + solid.numeral_y * unit + height / 2
        size_pt = height / _NUMERAL_HEIGHT_EM * PT_PER_MM
        shapes.append(Text(str(face), x, baseline, size_pt, "display", "middle", ink))
    return shapes


def _shade(fill: Colour) -> Colour:
    hue, _, tint = fill.partition("-")
    darker = {"pale": f"{hue}-light", "light": hue, "": f"{hue}-dark"}.get(tint, fill)
    return darker if darker in PALETTE else "grey-light"


def _dash(weight: float, dim: bool) -> tuple[float, ...]:
    return (weight * 1.5, weight * 2.2) if dim else ()
