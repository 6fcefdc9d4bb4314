"""The picture of 6 Hearts: a cat with a bunch of heart balloons."""

from functools import cache

from printables.art.forms import shaded
from printables.art.motifs import FINE_MM, cloud, eye, flower, grass, sparkle
from printables.art.palette import Colour
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, path, place
from printables.sheets.kit.scenes import scene
from printables.sheets.kit.tracks import TOKEN_MM, heart_token

PAW = (39.0, 24.0)
"""Where the cat holds the strings."""
_BUNCH = (
    (46, 13, -20, "pink"),
    (65, 10, 4, "red"),
    (84, 17, 24, "purple"),
    (56, 27, -2, "yellow"),
    (73, 28, 20, "pink"),
    (86, 39, 48, "red"),
)


@cache
def cat() -> Picture:
    shapes: tuple[Shape, ...] = (
        path("M13 45C2 46-1 37 2 30C3.6 26.6 8 28 6.8 31.6C5 36 6 40 13 39.6Z", "orange"),
        path("M1.2 34.4L4 35M2.4 40.4L4.8 39", stroke="orange-dark", width=0.9),
        path("M27 28Q33 28 36.4 22.6C38.6 19.6 43 22 41.2 25.6Q37.6 33.6 29 35Z", "orange"),
        path("M15 24C9 31 8 47 16 47H27C35 47 34 31 28 24Z", "orange"),
        ellipse(22, 38, 6, 7.6, "orange-pale", stroke=None),
        path("M13.6 31Q13 37.6 17.6 38Q20.8 37.6 18.8 33.6"),
        *(ellipse(x, 46, 4.6, 2.6, "white") for x in (15.5, 27.5)),
        path("M14.4 46.8V48.4M16.8 46.8V48.4M26.4 46.8V48.4M28.8 46.8V48.4", width=FINE_MM),
        path("M14 24Q21.5 28 29 24L29.6 27Q21.5 31.6 13.2 27Z", "purple"),
        circle(21.6, 30.2, 1.9, "yellow"),
        place(_head(), 21, 15.5, turn=-6),
    )
    return Picture(43, 49, shapes)


def _head() -> list[Shape]:
    ear = [
        path("M3-8.6Q7-13.6 11.2-14Q13-9 11.4-3Z", "orange"),
        path("M6.4-8.6Q8-11 10.2-11.6Q10.8-9 10.2-6Z", "pink-light", stroke=None),
    ]
    side = [
        ellipse(8, 3.6, 2, 1.3, "pink", stroke=None),
        path("M10.4 2L16 .8M10.6 4.4L15.8 5.2", width=FINE_MM),
        path("M0 3Q.4 6.2 3.4 4.6", width=0.5),
    ]
    return [
        *ear,
        place(ear, flip=True),
        path("M0-10C9-10 13-4 13 2C13 8 7 10.4 0 10.4S-13 8-13 2C-13-4-9-10 0-10Z", "orange"),
        ellipse(0, 4.8, 5.6, 4.2, "orange-pale", stroke=None),
        path("M0-9V-5.6M-3-8.6L-2.6-6.4M3-8.6L2.6-6.4", stroke="orange-dark", width=0.9),
        *side,
        place(side, flip=True),
        *(eye(x, -0.6, 1.55) for x in (-5.2, 5.2)),
        path("M-1.4 1.6H1.4L0 3.2Z", "pink-dark", width=FINE_MM),
    ]


def balloon(x: float, y: float, width: float, turn: float, hue: Colour) -> Shape:
    shapes: list[Shape] = [
        path("M0 4.4L-.8 5.7H.8Z", hue, width=FINE_MM),
        heart_token(hue),
        path("M-3.9-1.4Q-3.8-3-2.3-3.1", stroke="white", width=0.8, only="colour"),
    ]
    return place(shapes, x, y, width / TOKEN_MM, turn)


@cache
def balloon_seller() -> Picture:
    """The cat with three balloons, for the sheet."""
    bunch = ((24, 9, -16, "pink"), (40, 8, 4, "red"), (47, 22, 18, "purple"))
    strings = (path(f"M{PAW[0]} {PAW[1] + 17}L{x} {y + 3}", width=0.25) for x, y, *_ in bunch)
    balloons = (balloon(x, y, 14, turn, hue) for x, y, turn, hue in bunch)
    return Picture(55, 66, (*strings, *balloons, place(cat().shapes, 0, 17)))


@cache
def picture() -> Picture:
    left, top = 8, 23
    paw = f"M{left + PAW[0]} {top + PAW[1]}"
    return scene(
        "purple",
        "green",
        [cloud(22, 15, 18, "purple-light")],
        [
            *(path(f"{paw}Q{(x + 47) / 2} {(y + 60) / 2} {x} {y + 5}", width=0.25) for x, y, *_ in _BUNCH),
            path(f"{paw}q4 5 1 8t2 7", width=0.25),
            *(balloon(x, y, 17, turn, hue) for x, y, turn, hue in _BUNCH),
            place(cat().shapes, left, top),
            flower(62, 62, 3, "pink", 7),
            flower(80, 60, 2.6, "yellow", 6),
            grass(71, 70, 4),
            sparkle(72, 50, 2.2),
            sparkle(10, 30, 1.8, "purple"),
        ],
    )


def balloon_pair(hue: Colour) -> Shape:
    """To write in, tied together below. The second is dashed, as a second throw is a choice."""
    skin = "M0-10.4C5.6-10.4 8.7-6 8.7-1.2C8.7 4.6 4.4 10 0 10S-8.7 4.6-8.7-1.2C-8.7-6-5.6-10.4 0-10.4Z"
    knot = path("M0 9.6L-1.3 11.6H1.3Z", hue, width=FINE_MM)
    first = shaded(path(skin, hue), ellipse(-0.5, -1, 7.7, 9.2, f"{hue}-pale", stroke=None))
    second = shaded(
        path(skin, f"{hue}-light", width=FINE_MM, dash=(1.2, 1)),
        ellipse(-0.5, -1, 7.7, 9.2, "white", stroke=None),
    )
    strings = path("M8.8 22Q10 26 17.4 24.8Q24.8 26 26 22", width=0.3)
    return Group((strings, place([knot, second], 26, 10.6), place([knot, first], 8.8, 10.6)))
