"""The start page's pictures: a class, a trip and a booklet."""

from collections.abc import Callable, Mapping

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.motifs import cloud, flower, grass, sparkle, sun
from printables.art.palette import Colour
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, line, path, place, rect
from printables.sheets.kit.animals import fox, frog, owl, rabbit

_WIDTH, _HEIGHT = 100, 56


def _tossed(face: int, x: float, y: float, size: float, turn: float, fill: Colour = "white") -> Group:
    return place([die(6, face, Box(-size / 2, -size / 2, size, size), fill)], x, y, turn=turn)


def _sheet(hue: str) -> list[Shape]:
    squares = [Box(-5.7 + 3.8 * column, -3 + 3.8 * row, 3.8, 3.8) for row in range(3) for column in range(3)]
    return [
        rect(Box(-8, -9.5, 16, 20), "white", 1.2),
        rect(Box(-5.7, -7.5, 11.4, 2.8), hue, 1, stroke=None),
        *(
            rect(square, f"{hue}-light" if index % 4 == 0 else "white", width=0.3)
            for index, square in enumerate(squares)
        ),
    ]


def _class() -> Picture:
    shapes: list[Shape] = [_tossed(5, 28, 9, 9, -15), _tossed(3, 72, 8, 8, 18, "yellow-light")]
    shapes += (sparkle(x, y, 2) for x, y in ((8, 10), (50, 5), (92, 9)))
    pupils = ((frog, "red", "green", -5), (rabbit, "purple", "white", 3), (fox, "teal", "orange", -3))
    for index, (animal, hue, paw, turn) in enumerate((*pupils, (owl, "orange", "brown", 5))):
        held = [*_sheet(hue), circle(-8, 0, 1.9, paw), circle(8, 0, 1.9, paw)]
        shapes.append(place([place([animal()], 0, -17.5, 1.1), *held], 15.5 + 23 * index, 43, turn=turn))
    return Picture(_WIDTH, _HEIGHT, tuple(shapes))


def _trip() -> Picture:
    body = "M19 47V36Q19 32 24 31L28 18Q29 15 33 15H60Q64 15 66 18L73 30Q85 31 85 39V45Q85 47 83 47Z"
    shapes: list[Shape] = [
        sun(89, 10, 8),
        cloud(13, 11, 17),
        ellipse(52, 52.5, 46, 3, "green-light", stroke=None),
        rect(Box(43, 3.5, 8, 4), None, 1.5),
        rect(Box(35, 6, 24, 9), "teal", 2),
        *(rect(Box(x, 6, 2, 9), "yellow", width=0.4) for x in (39, 53)),
        path(body, "red"),
        path("M28 32L31.5 19.5Q32 18 33.5 18H46V32Z", "blue-pale"),
        path("M49 32V18H60Q62 18 63 19.5L70 32Z", "blue-pale"),
        place([rabbit()], 38.5, 26, 0.7),
        place([fox()], 57.5, 26.3, 0.72),
        line((47.5, 35), (47.5, 46), width=0.4),
        line((51, 36), (55, 36)),
        ellipse(82, 37.5, 2, 2.6, "yellow"),
        *(line((x, y), (x + 7, y), stroke="green-dark") for x, y in ((8, 31), (5, 36), (9, 41))),
        flower(93, 44, 3, stem=8),
        grass(10, 53, 5),
    ]
    for x in (33, 71):
        shapes += [circle(x, 47, 6.5, "ink"), circle(x, 47, 3.2, "grey-light"), circle(x, 47, 0.7, "ink")]
    return Picture(_WIDTH, _HEIGHT, tuple(shapes))


def _booklet() -> Picture:
    leaf = [path("M0 12Q14 5 31 9V47Q14 43 0 50Z", "white")]
    shapes: list[Shape] = [
        path("M16 12H84V51Q66 48 54 52Q50 54.5 46 52Q34 48 16 51Z", "purple"),
        place(leaf, 50),
        place(leaf, 50, flip=True),
        place([owl()], 34.5, 20, 0.95),
        place(_sheet("blue")[1:], 65.5, 27, 1.6),
        _tossed(6, 90, 45, 11, 14, "yellow-light"),
        _tossed(2, 8.5, 18, 9, -18),
        *(sparkle(x, y, 2) for x, y in ((8, 40), (92, 14), (50, 4))),
    ]
    for y, hue in ((32, "red"), (36.5, "yellow"), (41, "green")):
        shapes += [circle(24, y, 1.4, hue, width=0.35), line((28, y), (45, y), stroke="grey", width=0.8)]
    return Picture(_WIDTH, _HEIGHT, tuple(shapes))


DOOR_PICTURES: Mapping[str, Callable[[], Picture]] = {
    "pack": _class,
    "trip": _trip,
    "booklet": _booklet,
    "logo": lambda: Picture(14, 14, (_tossed(5, 7, 7, 12, -12, "yellow"),)),
}
