"""A spinner in place of a die: a paper clip is flicked round the point of a pencil."""

import math
from collections.abc import Sequence

from printables.art.geometry import PT_PER_MM, Box
from printables.art.icons import icon
from printables.art.motifs import CHEERFUL
from printables.art.palette import Colour
from printables.art.shapes import Group, Path, Picture, Shape, Text, circle, ellipse, line, path, place, polar

_RIM = 0.9
"""The sectors' radius, as a share of the whole wheel's."""
_HOW_TO = 0.36
"""The side of the drawing of its use, as a share of the wheel's width."""
_NUMERAL_HEIGHT_EM = 0.62


def spinner(faces: Sequence[int], box: Box, hue: str = "blue") -> Group:
    """One equal sector for each face. The drawing of its use goes in the box's lower right corner."""
    width = _wheel_width(box)
    corner = Box(box.right - width * _HOW_TO, box.bottom - width * _HOW_TO, width * _HOW_TO, width * _HOW_TO)
    room = box._replace(width=width) if box.width > box.height else box._replace(height=width)
    return Group((wheel(faces, room.centred(width, width), hue), _how_to().fit(corner)))


def wheel(faces: Sequence[int], box: Box, hue: str = "blue") -> Group:
    """The spinner alone, as large as goes in the box."""
    (x, y), outer = box.centre, min(box.width, box.height) / 2 - 0.3
    radius, step = outer * _RIM, 360 / len(faces)
    # A number that divides the count would be neater, but any will do that gives neighbours two colours.
    colours = next(count for count in (4, 5, 6) if len(faces) % count != 1)
    lights = (polar(x, y, (outer + radius) / 2, turn) for turn in range(0, 360, 15))
    shapes: list[Shape] = [
        circle(x, y, outer, hue),
        *(circle(*at, outer * 0.022, "white", width=0.25) for at in lights),
    ]
    shapes += (
        _sector(x, y, radius, (index - 0.5) * step, step, f"{CHEERFUL[index % colours]}-light")
        for index in range(len(faces))
    )
    height = radius * min(0.26, 0.72 * math.sin(math.radians(step / 2)))
    size_pt = height / _NUMERAL_HEIGHT_EM * PT_PER_MM
    for index, face in enumerate(faces):
        across, down = polar(x, y, radius * 0.9 - height * 0.75, index * step)
        shapes.append(Text(str(face), across, down + height / 2, size_pt, "display", "middle"))
        if face in (6, 9):
            level = down + height * 0.7
            shapes.append(line((across - height * 0.28, level), (across + height * 0.28, level)))
    return Group((*shapes, circle(x, y, radius * 0.1, "white"), circle(x, y, 0.8, "ink")))


def _wheel_width(box: Box) -> float:
    """The largest that leaves the corner free: the wheel keeps to the left, or to the top."""
    short, long = sorted((box.width, box.height))
    width = short
    while math.hypot(long - width * (0.5 + _HOW_TO * 0.8), short / 2 - width * _HOW_TO * 0.8) < width * 0.56:
        width *= 0.98
    return width


def _sector(x: float, y: float, radius: float, start: float, sweep: float, fill: Colour) -> Path:
    handle = 4 / 3 * math.tan(math.radians(sweep / 8)) * radius
    data = "M{} {}L{} {}".format(x, y, *polar(x, y, radius, start))
    for half in (start, start + sweep / 2):
        first, last = polar(x, y, radius, half), polar(x, y, radius, half + sweep / 2)
        points = (*polar(*first, handle, half + 90), *polar(*last, handle, half + sweep / 2 - 90), *last)
        data += "C" + " ".join(map(str, points))
    return path(f"{data}Z", fill)


def _how_to() -> Picture:
    clip = "M20 26.5H27Q29.5 28 27 29.5H14Q10.5 27.5 14 25.2H29Q34 28 29 30.8H19"
    shapes = (
        ellipse(17, 28, 16.5, 9, "yellow-light"),
        path("M.5 28H10M17 19V37M6 21.3L28 34.7M6 34.7L28 21.3", width=0.25),
        place([path(clip, stroke="white", width=1.6), path(clip, stroke="blue-dark", width=0.7)], 2.5),
        place([icon("pencil", Box(-11, -11, 22, 22))], 17, 15, turn=-45),
        path("M33 22Q31 16.5 24.5 15.5M27 13.5L24.3 15.5L26.5 18", stroke="red-dark"),
        path("M39.5 35L35 31.5Q31.5 30 32 33L34.5 36Q32 36.5 33.5 39.5H39.5Z", "orange-light"),
    )
    return Picture(40, 40, shapes)
