"""Ways to build a picture: shaded bodies, mirrored halves, tapering limbs, tints and frames."""

from collections.abc import Iterable, Sequence

from printables.art.geometry import Box, Point
from printables.art.palette import HAIRLINE_MM, RADIUS_MM, Colour
from printables.art.shapes import Group, Path, Picture, Shape, clipped, curve, path, place, rect

_CARD = Box(0, 0, 100, 75)


def patch(data: str, colour: Colour) -> Path:
    """A shade or a tint, with no outline. The copier leaves it out."""
    return path(data, colour, stroke=None, only="colour")


def shine(data: str, width: float = 1.0) -> Path:
    return path(data, stroke="white", width=width, only="colour")


def shaded(body: Path, *markings: Shape) -> Group:
    """The body, with markings that stay inside its outline."""
    return Group((body._replace(stroke=None), clipped(markings, body), body._replace(fill=None)))


def both_sides(*shapes: Shape) -> Group:
    """The shapes and their mirror image about x = 0."""
    return Group((*shapes, place(shapes, flip=True)))


def limb(spine: Sequence[Point], root_width: float, tip_width: float, fill: Colour) -> Path:
    """A tail or a tentacle that tapers along its spine, rounded at both ends."""
    points = [complex(*point) for point in spine]
    headings = [
        after - before
        for before, after in zip([points[0], *points[:-1]], [*points[1:], points[-1]], strict=True)
    ]
    taper = (tip_width - root_width) / (len(points) - 1)
    reaches = [way / abs(way) * (root_width + taper * index) / 2 for index, way in enumerate(headings)]
    left = [point + reach * 1j for point, reach in zip(points, reaches, strict=True)]
    right = [point - reach * 1j for point, reach in zip(points, reaches, strict=True)]
    ring = [*left, points[-1] + reaches[-1], *reversed(right), points[0] - reaches[0]]
    return curve([(point.real, point.imag) for point in ring], fill, closed=True)


def tinted(box: Box, colour: Colour) -> tuple[Path, Path]:
    """A ground for words. For the copier a hairline takes the tint's place."""
    return rect(box, colour, RADIUS_MM, stroke=None), rect(box, None, RADIUS_MM, width=HAIRLINE_MM, only="bw")


def framed(box: Box, backdrop: Colour, shapes: Iterable[Shape], radius: float = RADIUS_MM) -> Group:
    """Shapes cut off at the edge of a tinted box. For the copier a line takes the tint's place."""
    outline = rect(box, backdrop, radius, stroke=None)
    return Group((clipped([outline, *shapes], outline), rect(box, radius=radius, only="bw")))


def vignette(backdrop: Colour, shapes: Iterable[Shape]) -> Picture:
    """A scene for a rule card, 100 by 75, with rounded corners."""
    return Picture(_CARD.width, _CARD.height, (framed(_CARD.inset(0.3), backdrop, shapes, 9),))
