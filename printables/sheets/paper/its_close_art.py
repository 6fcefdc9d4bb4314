"""The picture of It's Close: a mouse with a bow, and a target."""

from functools import cache

from printables.art.forms import shaded
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, eye, flower, grass, sparkle
from printables.art.shapes import Group, Picture, Shape, circle, curve, ellipse, path, place
from printables.sheets.kit.scenes import scene


@cache
def mouse() -> Picture:
    shapes: tuple[Shape, ...] = (
        path("M14 46C6 50 0 46 1.4 40C2.6 35.6 7.6 37.6 5.4 41", stroke="pink-dark", width=0.9),
        *(ellipse(x, 52, 4.6, 2, "pink-light") for x in (16, 27)),
        path("M25 31.6L41 32.4V36.4L25 37.6Z", "grey-light"),
        path(
            "M16 27C11 34 10 44 11.4 48L15 51 18 48.6 21.4 51.4 24.6 48.6 28 50.6 30.6 47C31 40 29 32 26 27Z",
            "green",
        ),
        path("M11.2 41Q21 44 30.3 41L30.7 43.8Q21 47 11 43.8Z", "brown"),
        circle(22, 44, 1.7, "yellow", width=FINE_MM),
        circle(29.6, 10.6, 6, "grey-light"),
        circle(29.8, 10.8, 3.7, "pink-light", stroke=None),
        path(
            "M11 21C11 13 18 10.6 24 12.6C29 14.4 31 19 36 21.6C35 28 26 30.6 20 30C14 29.4 11 26 11 21Z",
            "grey-light",
        ),
        path("M13 14.6Q16 5 22.6 3.6Q26 8 27.4 13.4Z", "green"),
        path("M19 11C16 6 15 3 15.6.4C19.4 2 21 6 19 11Z", "red", width=FINE_MM),
        path("M12 13.6Q21 10 31 14.2Q22 17.6 12 16.6Z", "green-dark"),
        circle(9.6, 14.6, 7.4, "grey-light"),
        circle(9.8, 14.8, 4.8, "pink-light", stroke=None),
        circle(36, 21.8, 1.7, "pink"),
        eye(25.4, 20, 1.4),
        ellipse(21, 24.2, 2.2, 1.5, "pink-light", stroke=None),
        path("M25.6 25Q28 27.4 31 25.8", width=0.5),
        path("M41 17L26 34.4 41 52", width=0.25),
        path(
            "M40.4 16.4C42 23 47 26 47 34.4S42 46 40.4 52.6C40 45 44.4 42 44.4 34.4S40 24 40.4 16.4Z", "brown"
        ),
        arrow(56, 34.4, 34),
        circle(44, 35.6, 2.4, "pink-light"),
        path("M16.6 32.6Q19 35 24 33.4L25 37.2Q18 40.4 14.4 36", "grey-light"),
        circle(25.6, 35, 2.3, "pink-light"),
    )
    return Picture(57, 54.5, shapes)


def arrow(x: float, y: float, length: float, turn: float = 0) -> Shape:
    """Points to the right, and is placed by its rubber tip."""
    feathers = path("M6 0L3.6-2.2H0L1.6 0 0 2.2H3.6Z", "yellow", width=FINE_MM)
    shapes: list[Shape] = [
        path(f"M-2 0H{2 - length}", width=0.8),
        place([feathers], -length),
        path("M0-2.4C-4-2.2-4 2.2 0 2.4Z", "red", width=FINE_MM),
    ]
    return place(shapes, x, y, turn=turn)


def flight(box: Box) -> Shape:
    """An arrow on its way across the top of a banner."""
    x, y, across, down = box
    start, tip = (x + across * 0.27, y + down * 0.4), (x + across * 0.62, y + down * 0.22)
    trail = curve(
        [start, (x + across * 0.38, y + down * 0.26), (tip[0] - 20, tip[1])], width=FINE_MM, dash=(1.2, 1.6)
    )
    return Group((trail, arrow(*tip, 18)))


@cache
def shot_target() -> Picture:
    rings = ((16, "red"), (12.6, "white"), (9.2, "blue"), (5.8, "yellow"))
    shapes: tuple[Shape, ...] = (
        path("M15.4 28H18.6V43H15.4Z", "brown-dark"),
        path("M10 26L4 46H7.6L14 27ZM24 26L30 46H26.4L20 27Z", "brown"),
        *(circle(17, 17, radius, colour) for radius, colour in rings),
        path("M4 11.6Q6 6.6 10.6 4.2", stroke="white", width=0.9, only="colour"),
        circle(17, 17, 1.6, "red", width=FINE_MM),
        arrow(15, 12.6, 17, 48),
    )
    return Picture(34, 47, shapes)


@cache
def picture() -> Picture:
    return scene(
        "orange",
        "green",
        [cloud(54, 12, 19, "orange-light"), cloud(84, 14, 12, "orange-light")],
        [
            place(shot_target().shapes, 63, 22),
            place(mouse().shapes, 3, 16),
            flower(55, 64, 2.8, "purple", 6),
            grass(62, 71, 4),
            sparkle(94, 24, 2.2),
            sparkle(44, 24, 1.8, "orange"),
        ],
    )


def stepping_stone(look: int) -> Shape:
    """In a square of 13.4, pale enough to write on. Each `look` lies another way."""
    edge = path(
        "M-6.6-1C-6.8-5-4-6.6 0-6.5S6.4-6 6.6-1.4C6.9 3.6 5.4 6.6 .6 6.6S-6.4 4.6-6.6-1Z", "grey-light"
    )
    top = place([ellipse(-0.5, -0.8, 7, 6.6, "white", stroke=None)], turn=-look * 100)
    return place([shaded(edge, top)], 6.9, 6.9, turn=look * 100)
