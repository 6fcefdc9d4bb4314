"""Backdrops with rolling ground: the scene of a card's picture, and the banner across the top of a sheet."""

from collections.abc import Iterable

from printables.art.forms import framed, vignette
from printables.art.geometry import Box
from printables.art.motifs import cloud
from printables.art.palette import RADIUS_MM, Colour
from printables.art.shapes import Path, Picture, Shape, clipped, place, rect
from printables.sheets.kit.outdoors import land

_RISES = (0.1, -0.1, 0.05, 0.14, -0.06, 0.04)


def scene(sky: Colour, ground: Colour | None, behind: Iterable[Shape], front: Iterable[Shape]) -> Picture:
    """`sky` and `ground` are plain hues."""
    floor = [_ground(Box(0, 58, 100, 20), ground)] if ground else []
    return vignette(f"{sky}-pale", [*behind, *floor, place(front, 3, 3, 0.94)])


def banner(box: Box, sky: Colour, ground: Colour, behind: Iterable[Shape] = ()) -> list[Shape]:
    """A framed strip of sky, with ground along its lowest fifth."""
    frame = rect(box, radius=RADIUS_MM, stroke=f"{sky}-dark")
    floor = _ground(box.cut_bottom(box.height / 5)[0], ground)
    return [clipped([rect(box, f"{sky}-pale", stroke=None), *behind, floor], frame), frame]


def landscape(box: Box, horizon_y: float, sky: Colour, ground: Colour, behind: Iterable[Shape] = ()) -> Shape:
    """A whole sheet's backdrop: sky, and rolling ground from the horizon down."""
    step = (box.width + 2) / (len(_RISES) - 1)
    edge = [(box.x - 1 + step * index, horizon_y + 12 * rise) for index, rise in enumerate(_RISES)]
    floor = land(edge, (0, box.height + 2), ground, f"{ground.partition('-')[0]}-dark")
    return framed(box, sky, [*behind, floor])


def clouds(box: Box, sky: Colour) -> list[Shape]:
    """A few, along the top of a banner."""
    spots = ((0.06, 0.16, 0.24), (0.32, 0.13, 0.22), (0.7, 0.16, 0.26))
    return [
        cloud(box.x + box.width * across, box.y + box.height * down, box.height * size, f"{sky}-light")
        for across, down, size in spots
    ]


def stand(picture: Picture, box: Box, gap: float = 2, share: float = 0.3) -> tuple[Shape, Box]:
    """The picture standing at the left of the box, in at most that share of it; then the rest of the box."""
    scale = min(box.height / picture.height, box.width * share / picture.width)
    spot, rest = box.cut_left(picture.width * scale, gap)
    return picture.fit(spot.cut_bottom(picture.height * scale)[0]), rest


def _ground(box: Box, hue: Colour) -> Path:
    step = (box.width + 2) / (len(_RISES) - 1)
    edge = [(box.x - 1 + step * index, box.y + box.height * rise) for index, rise in enumerate(_RISES)]
    return land(edge, (0, box.height * 2), f"{hue}-light", f"{hue}-dark")
