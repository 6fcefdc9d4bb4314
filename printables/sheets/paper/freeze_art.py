"""The picture of Freeze: a penguin, ice cubes and snow."""

from functools import cache

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, eye
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, path, place, rect
from printables.sheets.kit.scenes import scene

_PEAKS = "M44 64L60 22Q62 18 64 22L73 40 79 30Q81 27 83 31L99 64Z"
_SNOW = ((12, 20, 3), (52, 8, 2.6), (88, 20, 3.4), (49, 27, 1.8), (93, 38, 2), (66, 9, 1.6), (6, 40, 1.8))


@cache
def penguin() -> Picture:
    foot = path(
        "M1.4 53.6C1 49 11 48.6 12 53.6Q10.4 55.4 8.6 54.4Q6.8 55.8 5 54.5Q3 55.4 1.4 53.6Z", "orange"
    )
    shapes: tuple[Shape, ...] = (
        path("M-12 29C-19 32-22 39-21 43C-17 43-13 39-11 36Z", "blue-dark"),
        path("M12 30C17 29 19 24 21.6 21C25 26 21 36 13 38Z", "blue-dark"),
        path("M0 8C10 8 13 16 13.4 25C18 36 18 52 0 52S-18 36-13.4 25C-13 16-10 8 0 8Z", "blue-dark"),
        path(
            "M0 18.6C3 13 10.6 15 10.4 23Q10.4 27 9 29C14 38 13 50 0 50S-14 38-9 29Q-10.4 27-10.4 23"
            "C-10.6 15-3 13 0 18.6Z",
            "white",
            width=FINE_MM,
        ),
        path("M-9.6 43Q0 50 9.6 43Q7 49.4 0 49.4T-9.6 43Z", "blue-pale", stroke=None),
        foot,
        place([foot], flip=True),
        *(eye(x, 21, 1.5) for x in (-4.8, 4.8)),
        *(ellipse(x, 24.6, 1.9, 1.2, "pink-light", stroke=None) for x in (-7.4, 7.4)),
        path("M-3 23.6Q0 21.4 3 23.6Q1.6 27 0 27.2Q-1.6 27-3 23.6Z", "orange"),
        path("M4 31L5.4 42.6 11 41.4 9.4 30Z", "red"),
        path("M5 38.4L10.4 37.2M4.8 36L10 34.9", stroke="white", width=0.8, only="colour"),
        path(
            "M-13.6 26.6Q0 31.6 13.6 26.6Q15.6 28.6 14.6 31.2Q0 36.6-14.6 31.2Q-15.6 28.6-13.6 26.6Z", "red"
        ),
        path("M-10.4 12C-10 2 10 2 10.4 12Z", "orange"),
        path("M-4 6.4L-5 10M0 6V9.4M4 6.4L5 10", stroke="orange-dark", width=FINE_MM),
        path("M-11 11Q0 7.6 11 11Q13 13 11.8 15.2Q0 11.4-11.8 15.2Q-13 13-11 11Z", "yellow"),
        circle(0, 3.2, 2.8, "yellow"),
    )
    return Picture(46, 56, (place(shapes, 22),))


def ice_cube(box: Box, with_fish: bool = False) -> Group:
    """Its clear front takes up nine tenths of the box."""
    shapes: list[Shape] = [
        path("M.2 5L2 1.4Q2.6 0 4.4 0H17.6Q20 0 20 2.4V15.6Q20 17.4 18.6 18L15 19.8Z", "blue-light"),
        path("M17.2 2.8L19.2.8", width=FINE_MM),
        rect(Box(0, 2, 18, 18), "blue-pale", 2.8),
        path("M1.8 8V5.6Q1.8 3.8 3.6 3.8H6", stroke="white", width=1, only="colour"),
        path("M16.3 14.4V16.6Q16.3 18.3 14.6 18.3H13M11.4 18.3H11", stroke="blue", width=FINE_MM),
    ]
    fish = [place(_frozen_fish(), 8.6, 11, turn=12)] if with_fish else []
    return place([*shapes, *fish], box.x, box.y, box.width / 20)


def ice_field(box: Box) -> list[Shape]:
    """Peaks and snow, to go behind a banner's penguin and ice."""
    size = box.height / 64
    peaks = [
        place([path(_PEAKS, "white", stroke="blue-light")], box.right - back * size, box.y + 2 * size, size)
        for back in (96, 230, 300)
    ]
    spots = ((0.03, 0.14), (0.27, 0.3), (0.35, 0.36), (0.97, 0.32), (0.92, 0.4))
    return [*peaks, *(snowflake(box.x + box.width * x, box.y + box.height * y, 3 * size) for x, y in spots)]


def floe(hue: str) -> Group:
    """110 by 30, with a snowman and an igloo that are left clear to write on."""
    top = "M2 6L7 1.4 30 .6 44 1.4 66 .4 73 5 100 6 108 12 110 22 104 26.4 80 27 58 26.2 36 27.2 8 26.4 0 21Z"
    side = "M0 21L.6 25 8 29.6 36 30.4 58 29.4 80 30.2 104 29.6 109.4 26 110 22Z"
    snowman: list[Shape] = [
        rect(Box(-8.6, 8.2, 17.2, 17.8), "white", 7),
        circle(0, 4.6, 4.2, "white"),
        path("M-4.4 7.4Q0 8.8 4.4 7.4L4.8 8.8Q0 10-4.8 8.8ZM4 8L8 7 8.4 9.4Z", hue, width=FINE_MM),
        path("M-3.8 2.4C-3.4-2 3.4-2 3.8 2.4Q0 1.4-3.8 2.4Z", hue, width=FINE_MM),
        *(eye(x, 4, 0.55) for x in (-1.6, 1.6)),
        path("M0 4.8L3.4 5.8 0 6.2Z", "orange", width=0.25),
    ]
    bricks = "M-6.4 8.4H6.4M0 4.4V8.4M-9 14H-6M6 14H9M-9.6 19.6H-6M6 19.6H9.6"
    igloo: list[Shape] = [
        path("M0 4.6V-.4L4.6 1 0 2.4", hue, width=FINE_MM),
        path("M-9.6 25C-10.6 12-7 4.4 0 4.4S10.6 12 9.6 25Z", "blue-pale"),
        path(bricks, stroke="blue", width=FINE_MM),
    ]
    return Group(
        (
            path(side, "blue"),
            path("M8 26.4V29.6M36 27.2V30.4M58 26.2V29.4M80 27V30.2M104 26.4V29.6", width=FINE_MM),
            path(top, "white"),
            place(snowman, 80),
            place(igloo, 98.6),
        )
    )


def fish(x: float, y: float, radius: float) -> Shape:
    return place(_frozen_fish(), x, y, radius / 7)


def ripple(x: float, y: float, radius: float) -> Shape:
    return place([path("M-4 0q2 2 4 0q2 2 4 0", stroke="blue-dark", width=FINE_MM)], x, y, radius / 5)


def snowflake(x: float, y: float, radius: float) -> Shape:
    arm = path("M0 0V-5M-1.4-4.2L0-2.8 1.4-4.2", stroke="blue", width=FINE_MM)
    return place([place([arm], turn=turn) for turn in range(0, 360, 60)], x, y, radius / 5)


def _frozen_fish() -> list[Shape]:
    return [
        path("M3 0L7-3Q6 0 7 3Z", "red", width=FINE_MM),
        path("M-6 0C-4-5 2-4.4 4.4 0C2 4.4-4 5-6 0Z", "orange", width=FINE_MM),
        eye(-3, -0.7, 0.7),
        path("M-.6-1.6Q.8 0-.6 1.6", width=FINE_MM),
    ]


@cache
def picture() -> Picture:
    return scene(
        "blue",
        "blue",
        [
            path(_PEAKS, "white", stroke="blue-light"),
            *(snowflake(*flake) for flake in _SNOW),
        ],
        [
            ice_cube(Box(50, 50, 20, 20)),
            ice_cube(Box(71, 49, 20, 20)),
            ice_cube(Box(60, 30, 20, 20), with_fish=True),
            place([die(6, 2, Box(-6, -6, 12, 12))], 59, 61, turn=-10),
            place([die(6, 5, Box(-6, -6, 12, 12))], 80, 60, turn=8),
            place(penguin().shapes, 4, 12, 1.06),
        ],
    )
