"""The butterfly, part by part, about the middle of its body."""

from collections.abc import Iterator
from typing import NamedTuple

from printables.art.forms import both_sides, vignette
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, eye, flower, sparkle
from printables.art.shapes import Group, Path, Picture, Shape, circle, ellipse, path, place
from printables.sheets.kit.outdoors import hills

EXTENT = Box(-50, -44, 100, 86)


class Piece(NamedTuple):
    """One part: its outline first, then its markings."""

    kind: str
    paths: tuple[Path, ...]
    mirrored: bool = False


def _marking(data: str, fill: str | None = None) -> Path:
    return path(data, fill, width=FINE_MM)


_UPPER_WING = (
    path("M3-6C10-24 26-39 40-38C50-37 50-26 47-19C49-12 45-6 40-4C36 3 20 6 3 3Z", "pink"),
    _marking("M6-3C13-19 27-33 38-32.5C44-32 44-25 41-19C43-14 40-10 36-8C32-3 20 0 6 0Z", "pink-light"),
    _marking("M8.5-2.5Q13-12 19-17Q23-17 21.5-13Q26-12 23-9Q27-6 23-4.6Q16-2 8.5-2.5Z", "yellow-light"),
)
_LOWER_WING = (
    path(
        "M3 2C18-1 36 3 40 13C43 20 39 25 35 27C35 33 31 36 27 36C24 42 17 41 13 36C6 29 3 16 3 2Z", "purple"
    ),
    _marking(
        "M6 6C18 4 32 7 35 15C37 19 34 22 30 24C31 29 28 31 24 31C22 36 18 35 16 31C10 25 7 15 6 6Z",
        "purple-light",
    ),
    _marking("M8.5 8Q15 7.4 19 10Q20 12.6 16.4 12.6Q16.6 16.6 13 15.4Q10 13 8.5 8Z", "teal-light"),
)
_BODY = (
    path("M0-11C6-11 7.4-2 7.2 8C7 20 5 28 0 28S-7 20-7.2 8C-7.4-2-6-11 0-11Z", "blue"),
    _marking(
        "M-6.9 0Q0 3 6.9 0L7.2 7Q0 10 -7.2 7ZM-6.8 14Q0 17 6.8 14L5.7 20.6Q0 23.4-5.7 20.6Z", "blue-light"
    ),
)
_HEAD = (
    ellipse(0, -17, 10, 9.2, "yellow"),
    *(ellipse(x, -13.8, 1.7, 1.1, "pink-light", stroke=None) for x in (-6.4, 6.4)),
    path("M-3-13.4Q0-9.8 3-13.4"),
)
_ANTENNA = (path("M3-25.8C4-34 7-42 12.5-42C17-42 17.5-36 13.5-35.5C11-35.4 10.6-38.4 12.8-38.8"),)


def pieces() -> Iterator[Piece]:
    """From the back to the front."""
    paired = (
        ("wing", _LOWER_WING),
        ("wing", _UPPER_WING),
        ("spot", (circle(23.5, 20.5, 5.4, "yellow"),)),
        ("spot", (circle(32.5, -19, 6.2, "teal"),)),
        ("antenna", _ANTENNA),
    )
    for kind, paths in paired:
        yield from (Piece(kind, paths, mirrored) for mirrored in (False, True))
    yield Piece("body", _BODY)
    yield Piece("head", _HEAD)
    yield from (Piece("eye", (ellipse(4, -18.6, 2.7, 3.1, "white"),), side) for side in (False, True))


def painted(piece: Piece) -> Group:
    pupil = [eye(3.7, -18.3, 1.6)] if piece.kind == "eye" else []
    return place([*piece.paths, *pupil], flip=piece.mirrored)


def faint(piece: Piece) -> Group:
    """Dashes to trace, on a band of the part's colour. Markings are fine, so as not to be taken for parts."""
    outline, *markings = piece.paths
    hue = outline.fill if outline.fill and outline.fill != "white" else "grey"
    shapes = [
        outline._replace(fill=outline.fill and "white", stroke=None),
        outline._replace(
            fill=None, stroke=f"{hue}-light", width=1.2 if hue == "grey" else 2.4, only="colour"
        ),
        outline._replace(fill=None, stroke="grey-dark", width=0.6, dash=(1.3, 1.6)),
    ]
    shapes += [
        marking._replace(fill=None, stroke="grey", width=0.4, dash=(0.1, 0.9))
        for marking in markings
        if marking.stroke
    ]
    if piece.kind == "eye":
        shapes.append(ellipse(3.7, -18.3, 1.4, 1.6, stroke="grey-dark", width=0.3))
    return place(shapes, flip=piece.mirrored)


def sample(kind: str, box: Box) -> Group:
    """One part for the key. A head and a spot are both round, so each is shown in its place."""
    piece = _front(kind)
    if kind == "spot":
        piece = _front("wing")
        wing = piece.paths[0]._replace(fill="white", stroke="grey-dark", width=0.3, dash=(1, 1.2))
        shapes: list[Shape] = [wing, circle(30, -17, 10, "teal"), circle(30, -17, 10, "ink", only="bw")]
    elif kind == "head":
        shapes = [painted(piece), both_sides(circle(4, -18.6, 1.8, stroke="grey-dark", width=0.3))]
    else:
        shapes = [painted(piece)]
    numbers = [number for _, segment in piece.paths[0].segments for number in segment]
    across, down = numbers[::2], numbers[1::2]
    left, top = min(across), min(down)
    room = box.centred(box.width * 0.7, box.height * 0.7) if kind == "eye" else box
    return Picture(max(across) - left, max(down) - top, (place(shapes, -left, -top),)).fit(room)


def _front(kind: str) -> Piece:
    return [piece for piece in pieces() if piece.kind == kind and not piece.mirrored][-1]


def picture() -> Picture:
    behind = [cloud(13, 42, 16), hills(Box(0, 56, 100, 19))]
    in_front: list[Shape] = [
        flower(15, 55, 6, "red", 14),
        flower(27, 63, 4, "white", 8),
        flower(86, 54, 5.5, "yellow", 13),
        place(map(painted, pieces()), 50, 35, 0.72, -9),
        sparkle(7, 9, 3),
        sparkle(90, 36, 2.6),
        sparkle(50, 64, 2, "white"),
    ]
    return vignette("blue-pale", [*behind, *in_front])
