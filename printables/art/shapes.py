"""What a drawing is made of: paths, lines of text and groups, in millimetres with y going down."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias, TypedDict, Unpack

from printables.art.geometry import Box, Point
from printables.art.palette import LINE_MM, Colour
from printables.art.path_data import Segment, parse_path

Face: TypeAlias = Literal["text", "bold", "display"]
Anchor: TypeAlias = Literal["start", "middle", "end"]
Matrix: TypeAlias = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_CIRCLE_HANDLE = 0.5523


class Path(NamedTuple):
    """`only` keeps a shape to colour pages or to the copier's."""

    segments: tuple[Segment, ...]
    fill: Colour | None = None
    stroke: Colour | None = "ink"
    width: float = LINE_MM
    dash: tuple[float, ...] = ()
    only: Literal["colour", "bw"] | None = None


class Text(NamedTuple):
    """One line, with `y` on its baseline. `box` is the room that it was measured to fit."""

    text: str
    x: float
    y: float
    size_pt: float
    face: Face = "text"
    anchor: Anchor = "start"
    colour: Colour = "ink"
    box: Box | None = None


class Group(NamedTuple):
    """A group that `repeats` is stored once in a PDF, however often the same `shapes` tuple is drawn."""

    shapes: tuple["Shape", ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    repeats: bool = False

    @property
    def scale(self) -> float:
        return math.hypot(*self.matrix[:2])


Shape: TypeAlias = Path | Text | Group


class Picture(NamedTuple):
    """Shapes drawn between (0, 0) and (width, height)."""

    width: float
    height: float
    shapes: tuple[Shape, ...]

    def fit(self, box: Box) -> Group:
        """As large as it goes in the box, centred."""
        scale = min(box.width / self.width, box.height / self.height)
        place = box.centred(self.width * scale, self.height * scale)
        return Group(self.shapes, (scale, 0, 0, scale, place.x, place.y), repeats=True)


class Style(TypedDict, total=False):
    stroke: Colour | None
    width: float
    dash: tuple[float, ...]
    only: Literal["colour", "bw"] | None


def line_scale(scale: float) -> float:
    """Art keeps its one line weight when enlarged, and thins only a little when reduced."""
    return math.sqrt(scale) / scale if scale < 1 else 1 / scale


def path(data: str, fill: Colour | None = None, **style: Unpack[Style]) -> Path:
    """From SVG path data, without arcs."""
    return Path(parse_path(data), fill, **style)


def line(*points: Point, **style: Unpack[Style]) -> Path:
    return Path((("M", points[0]), *(("L", point) for point in points[1:])), **style)


def polygon(points: Iterable[Point], fill: Colour | None = None, **style: Unpack[Style]) -> Path:
    return Path((*line(*points).segments, ("Z", ())), fill, **style)


def rect(box: Box, fill: Colour | None = None, radius: float = 0, **style: Unpack[Style]) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)], fill, **style)
    radius = min(radius, box.width / 2, box.height / 2)
    return Path(_rounded(box, radius, radius), fill, **style)


def ellipse(
    x: float, y: float, rx: float, ry: float, fill: Colour | None = None, **style: Unpack[Style]
) -> Path:
    return Path(_rounded(Box(x - rx, y - ry, 2 * rx, 2 * ry), rx, ry), fill, **style)


def circle(x: float, y: float, radius: float, fill: Colour | None = None, **style: Unpack[Style]) -> Path:
    return ellipse(x, y, radius, radius, fill, **style)


def curve(
    points: Sequence[Point], fill: Colour | None = None, closed: bool = False, **style: Unpack[Style]
) -> Path:
    """A smooth line through the points."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    segments: list[Segment] = [("M", points[0])]
    for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        handles = (bx + (cx - ax) / 6, by + (cy - ay) / 6, cx - (dx - bx) / 6, cy - (dy - by) / 6)
        segments.append(("C", (*handles, cx, cy)))
    return Path((*segments, ("Z", ())) if closed else tuple(segments), fill, **style)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from twelve o'clock."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def star(x: float, y: float, radius: float, fill: Colour | None = None, **style: Unpack[Style]) -> Path:
    corners = (polar(x, y, radius * (0.5 if corner % 2 else 1), corner * 36) for corner in range(10))
    return polygon(corners, fill, **style)


def place(
    shapes: Iterable[Shape], x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
) -> Group:
    """Mirrors, scales and turns (degrees clockwise) the shapes about their origin, then moves it to x, y."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    side = -1 if flip else 1
    return Group(tuple(shapes), (side * cos, side * sin, -sin, cos, x, y))


def clipped(shapes: Iterable[Shape], outline: Path) -> Group:
    return Group(tuple(shapes), clip=outline)


def _rounded(box: Box, rx: float, ry: float) -> tuple[Segment, ...]:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _CIRCLE_HANDLE), ry * (1 - _CIRCLE_HANDLE)
    return (
        ("M", (left + rx, top)),
        ("L", (right - rx, top)),
        ("C", (right - hx, top, right, top + hy, right, top + ry)),
        ("L", (right, bottom - ry)),
        ("C", (right, bottom - hy, right - hx, bottom, right - rx, bottom)),
        ("L", (left + rx, bottom)),
        ("C", (left + hx, bottom, left, bottom - hy, left, bottom - ry)),
        ("L", (left, top + ry)),
        ("C", (left, top + hy, left + hx, top, left + rx, top)),
        ("Z", ()),
    )
