"""The book's camper van, with animals at its windows and dice on its roof."""

from functools import cache

from printables.art.dice import die
from printables.art.forms import patch, shaded, shine
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, flower
from printables.art.shapes import (
    Group,
    Picture,
    Shape,
    circle,
    clipped,
    ellipse,
    line,
    path,
    place,
    rect,
    star,
)
from printables.sheets.kit.animals import fox, frog, owl, rabbit

_BODY = "M14 88Q8 88 8 81V46Q8 32 23 32H101Q113 32 118 43L125 60Q134 63 134 72V82Q134 88 128 88Z"


@cache
def van() -> Picture:
    """Driving to the right."""
    windows = (
        (rect(Box(15, 39, 23, 20), "blue-pale", 5), frog(), 26.5, "green"),
        (rect(Box(41, 39, 23, 20), "blue-pale", 5), rabbit(), 52.5, "pink"),
        (rect(Box(67, 39, 23, 20), "blue-pale", 5), owl(), 78.5, "purple"),
        (
            path("M98 39H103Q109 39 112 45L117 56Q118 59 114 59H98Q94 59 94 55V43Q94 39 98 39Z", "blue-pale"),
            fox(),
            104,
            "teal",
        ),
    )
    shapes: list[Shape] = [
        ellipse(71, 99, 62, 2.6, "grey", stroke=None, only="colour"),
        *_luggage(),
        shaded(
            path(_BODY, "yellow-pale"),
            path("M0 64H112Q124 64 130 58L140 60V90H0Z", "red"),
            patch("M0 81H140V90H0Z", "red-dark"),
            path("M0 68.5H140", stroke="white", width=1.6, only="colour"),
        ),
    ]
    for window, animal, x, shirt in windows:
        passenger: list[Shape] = [ellipse(x, 62, 8, 6, shirt), place([animal], x, 49.5, 0.98)]
        shapes += [window, clipped(passenger, window), window._replace(fill=None)]
    shapes += [
        path("M92 61V82M96 72.5H101", width=FINE_MM),
        ellipse(130.5, 71, 2.6, 3.8, "yellow"),
        rect(Box(6, 68, 3.6, 8), "orange", 1.5),
        rect(Box(124, 83, 14, 5.5), "grey-light", 2.7),
        rect(Box(3, 83, 13, 5.5), "grey-light", 2.7),
        flower(60, 76, 5, "yellow"),
        flower(72, 77.5, 3.6, "pink-light"),
        star(82, 75.5, 3.6, "teal-light", width=FINE_MM),
        shine("M13 42Q15 36 22 35"),
        _wheel(34),
        _wheel(109),
    ]
    return Picture(140, 102, tuple(shapes))


def _luggage() -> list[Shape]:
    return [
        path("M30 32V28M55 32V28M80 32V28M98 32V28"),
        rect(Box(30, 9.5, 11, 6), None, 2),
        shaded(
            rect(Box(21, 13, 29, 15), "teal", 3),
            *(rect(Box(x, 12, 3, 17), "yellow", width=FINE_MM) for x in (26, 42)),
        ),
        place([die(6, 5, Box(-11.5, -11.5, 23, 23), "yellow-light")], 64, 17, turn=-3),
        place([die(6, 3, Box(-8.5, -8.5, 17, 17), "pink-light")], 84.5, 19.6, turn=7),
        line((99, 28), (99, 3)),
        path("M99 3Q93 1 86 6Q93 6 99 10Z", "purple"),
        rect(Box(17, 27, 87, 2.4), "grey-light", 1.2),
    ]


def _wheel(x: float) -> Group:
    return Group(
        (
            circle(x, 88, 11.5, "grey-dark"),
            circle(x, 88, 6.5, "white"),
            circle(x, 88, 2.4, "yellow", width=FINE_MM),
        )
    )
