"""Small pictures for facts and things to fetch, each drawn in a square of 12 mm."""

from collections.abc import Callable
from functools import cache

from printables.art.geometry import Box
from printables.art.palette import Colour
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, line, path, place, rect, star

_SIZE_MM = 12
_FINE = 0.4


def icon(name: str, box: Box) -> Group:
    """One of `ICONS`, as large as goes in the box."""
    return _picture(name).fit(box)


@cache
def _picture(name: str) -> Picture:
    return Picture(_SIZE_MM, _SIZE_MM, tuple(ICONS[name]()))


def _child(shirt: Colour, skin: Colour) -> list[Shape]:
    return [
        path("M-3.2 4.6C-3.2 -.6 3.2 -.6 3.2 4.6Z", shirt),
        circle(0, -1.6, 2.5, skin),
        *(circle(x, -1.9, 0.32, "ink", stroke=None) for x in (-0.9, 0.9)),
        path("M-.8 -.9Q0 -.1 .8 -.9", width=0.3),
    ]


def _players() -> list[Shape]:
    return [place(_child("teal", "brown-light"), 8.4, 5.2), place(_child("red", "orange-pale"), 3.6, 6.6)]


def _age() -> list[Shape]:
    return [
        rect(Box(5.3, 3.4, 1.4, 3), "blue-light", width=_FINE),
        path("M6 .3C7.6 2 7.1 3.1 6 3.1C4.9 3.1 4.4 2 6 .3Z", "yellow", width=_FINE),
        rect(Box(1.6, 6, 8.8, 5.2), "brown-light", 1),
        path("M1.6 7Q1.6 6 2.6 6H9.4Q10.4 6 10.4 7V8q-1.1 1.8-2.2 0q-1.1 1.8-2.2 0q-1.1 1.8-2.2 0"
             "q-1.1 1.8-2.2 0Z", "pink", width=_FINE),
        line((0.6, 11.2), (11.4, 11.2)),
    ]  # fmt: skip


def _clock() -> list[Shape]:
    return [
        rect(Box(4.7, 0.4, 2.6, 1.6), "red", 0.5, width=_FINE),
        circle(6, 6.8, 4.8, "blue-light"),
        circle(6, 6.8, 3.6, "white", stroke=None),
        path("M6 6.8V3.2C8 3.2 9.6 4.8 9.6 6.8Z", "yellow", stroke=None),
        line((6, 3.9), (6, 6.8), (8.2, 6.8)),
    ]


def _pencil() -> list[Shape]:
    upright = [
        rect(Box(-1.6, -7, 3.2, 3), "pink", 1),
        path("M-1.6 3.4L0 7L1.6 3.4Z", "brown-pale"),
        rect(Box(-1.6, -4.8, 3.2, 8.2), "yellow"),
        line((0, -4.8), (0, 3.4), width=0.25),
        path("M-.6 5.6L0 7L.6 5.6Z", "ink", width=0.3),
    ]
    return [place(upright, 6, 6, turn=45)]


def _crayons() -> list[Shape]:
    def crayon(colour: Colour) -> list[Shape]:
        return [
            path("M-1 -2.8L-.3 -5H.3L1 -2.8Z", colour, width=_FINE),
            rect(Box(-1.4, -2.8, 2.8, 8), colour, 0.4, width=0.5),
            ellipse(0, 1.2, 0.65, 1.8, "white", width=0.25),
        ]

    stands = (("red", 2.5, 6.4, -12), ("blue", 9.5, 6.4, 12), ("green", 6, 5.8, 0))
    return [place(crayon(colour), x, y, turn=turn) for colour, x, y, turn in stands]


def _scissors() -> list[Shape]:
    half = [
        path("M1.6 2.2L-3.2 -5.4C-3.8 -2.6 -1.8 .4 .6 2.8Z", "grey-light", width=0.5),
        circle(2.6, 3.4, 2.1, "red", width=0.5),
        circle(2.6, 3.4, 1, "white", width=_FINE),
    ]
    return [place(half, 6, 6), place(half, 6, 6, flip=True), circle(6, 6.7, 0.35, "ink", stroke=None)]


def _glue() -> list[Shape]:
    return [
        path("M5 3.4L5.6 .5H6.4L7 3.4Z", "orange", width=0.5),
        rect(Box(4.2, 3, 3.6, 2), "orange", 0.5, width=0.5),
        rect(Box(2.8, 4.6, 6.4, 7), "white", 1.6),
        path("M6 6.1C8.6 9 7.2 10.2 6 10.2C4.8 10.2 3.4 9 6 6.1Z", "blue", width=_FINE),
    ]


def _counter() -> list[Shape]:
    return [
        path("M5 4.6C5 7.4 3.6 9 2.6 10.2C2.6 11.9 9.4 11.9 9.4 10.2C8.4 9 7 7.4 7 4.6Z", "red"),
        circle(6, 3, 2.4, "red"),
        circle(5.2, 2.3, 0.6, "white", stroke=None),
    ]


def _paper_clip() -> list[Shape]:
    wire = "M.8 -2.6V2.4C.8 4 -.9 4 -.9 2.4V-4.2C-.9 -6.8 2.3 -6.8 2.3 -4.2V3.2C2.3 7 -2.4 7 -2.4 3.2V-2.6"
    return [place([path(wire, stroke="blue-dark", width=0.7)], 6, 6, turn=35)]


def _ruler() -> list[Shape]:
    marks = (
        line((step * 1.5, -2), (step * 1.5, -0.8 if step % 2 else 0.2), width=0.35) for step in range(-3, 4)
    )
    return [place([rect(Box(-6, -2, 12, 4), "yellow", 0.6), *marks], 6, 6, turn=-40)]


def _bulb() -> list[Shape]:
    return [
        rect(Box(4.5, 8.6, 3, 3), "grey-light", 0.9, width=0.5),
        path("M4.4 9.2C4.4 7.6 2.7 7.2 2.7 5.2C2.7 1 9.3 1 9.3 5.2C9.3 7.2 7.6 7.6 7.6 9.2Z", "yellow"),
        path("M6 9.2V6.6L5 5.4M6 6.6L7 5.4", width=0.35),
        path("M.4 5H1.4M10.6 5H11.6M1.7 1.1L2.5 1.9M10.3 1.1L9.5 1.9M6 .1V.8", stroke="orange", width=0.5),
    ]


def _flag() -> list[Shape]:
    return [
        path("M2.6 1.8C5.4 .2 7.4 3.4 11 1.6V7C7.4 8.8 5.4 5.6 2.6 7.2Z", "red"),
        star(6.7, 4.5, 1.7, "white", width=0.25),
        line((2.6, 1.2), (2.6, 11.4), width=0.8),
        circle(2.6, 1, 0.7, "yellow", width=0.35),
    ]


def _trophy() -> list[Shape]:
    return [
        path("M3 2.2H.9C.9 5 2 5.8 3.8 6M9 2.2H11.1C11.1 5 10 5.8 8.2 6"),
        rect(Box(5.2, 7, 1.6, 3), "yellow-dark", width=0.5),
        path("M2.8 .9H9.2C9.2 10 2.8 10 2.8 .9Z", "yellow"),
        rect(Box(3.2, 9.6, 5.6, 1.8), "brown", 0.6),
        star(6, 3.8, 1.7, "white", width=0.25),
    ]


def _eye() -> list[Shape]:
    return [
        path("M.6 6C3.4 1.4 8.6 1.4 11.4 6C8.6 10.6 3.4 10.6 .6 6Z", "white"),
        circle(6, 6, 2.5, "blue", width=_FINE),
        circle(6, 6, 1.2, "ink", stroke=None),
        circle(5.4, 5.4, 0.45, "white", stroke=None),
    ]


ICONS: dict[str, Callable[[], list[Shape]]] = {
    "players": _players,
    "star": lambda: [star(6, 6.5, 5.8, "yellow"), star(6, 6.5, 4.6, "ink", stroke=None, only="bw")],
    "no-star": lambda: [star(6, 6.5, 5.8, "white", stroke="grey", width=_FINE)],
    "age": _age,
    "clock": _clock,
    "pencil": _pencil,
    "crayons": _crayons,
    "scissors": _scissors,
    "glue": _glue,
    "counter": _counter,
    "paper-clip": _paper_clip,
    "ruler": _ruler,
    "bulb": _bulb,
    "flag": _flag,
    "trophy": _trophy,
    "eye": _eye,
}
