"""The picture of Finders Keepers: a pirate piggy bank, its map and its treasure."""

from functools import cache

from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, eye, face, leaf, sparkle, sun
from printables.art.shapes import (
    Group,
    Picture,
    Shape,
    circle,
    curve,
    ellipse,
    path,
    place,
    polar,
    rect,
    star,
)
from printables.sheets.kit.scenes import scene


def coin(x: float, y: float, radius: float, turn: float = 0) -> Shape:
    shapes = [circle(0, 0, 4, "yellow"), star(0, 0.2, 2.5, "yellow-pale", stroke="yellow-dark", width=0.3)]
    return place(shapes, x, y, radius / 4, turn)


@cache
def piggy() -> Picture:
    shapes: tuple[Shape, ...] = (
        path("M7 28C2 29 0 25 2.4 23.6C5 22.6 5 27 .8 27.6", stroke="pink-dark", width=0.9),
        *(rect(Box(x, 40, 6.4, 9), "pink", 2.2) for x in (18, 37)),
        ellipse(27, 30, 21, 16, "pink-light"),
        path("M8.4 35Q24 47 44 38.4Q38 45.6 27 45.6Q13 45 8.4 35Z", "pink", stroke=None),
        *(path(f"M{x} 41V48Q{x} 50.4 {x + 2.4} 50.4h2.4q2.4 0 2.4-2.4V43", "pink") for x in (11, 29)),
        path("M10 27Q11 22 15 19.6", stroke="white", width=1.2, only="colour"),
        path("M17.6 18.4Q22 16.4 26 16.6", width=1.4),
        coin(20, 8.6, 5, -15),
        path("M13 4L11.6 2M26.6 3.6L28 1.6", width=FINE_MM),
        path("M30 21Q26 22 25 28Q31 28.6 33.4 23Z", "pink"),
        path("M27 19Q28 13 32 13.6C33 6 43 7 43.6 15Q48 16 48 22Q38 17.6 27 19Z", "purple-dark"),
        star(37.8, 13.8, 2.8, "yellow", width=0.3),
        *(eye(x, 26, 1.35) for x in (36.4, 44)),
        ellipse(33, 32, 2.4, 1.6, "pink", stroke=None),
        ellipse(45.6, 32.4, 5.6, 4.4, "pink"),
        *(ellipse(x, 32.4, 0.7, 1.3, "ink", stroke=None) for x in (44, 47.6)),
        path("M35 35.4Q37 39 41 38.2"),
    )
    return Picture(52, 51, shapes)


@cache
def chest() -> Picture:
    heap = ((7, 14), (25, 14), (11, 11), (21, 11), (16, 9.4), (13, 15), (19, 15))
    shapes: tuple[Shape, ...] = (
        path("M2 16L3.4 6Q4 1 9 1H23Q28 1 28.6 6L30 16Z", "brown"),
        path("M5 16L6.2 6.6Q6.6 4 9.6 4H22.4Q25.4 4 25.8 6.6L27 16Z", "brown-dark", width=FINE_MM),
        *(coin(x, y, 3.3, x * 20) for x, y in heap),
        path("M1 16H31L29.6 29Q29.4 30.6 27.6 30.6H4.4Q2.6 30.6 2.4 29Z", "brown"),
        path("M2 23H30M2.6 27H29.4", stroke="brown-dark", width=0.25),
        *(rect(Box(x, 16, 3, 14.6), "yellow", width=FINE_MM) for x in (5, 24)),
        rect(Box(0.4, 15.4, 31.2, 3.4), "yellow", 1.2),
        rect(Box(13, 17, 6, 7.4), "yellow-light", 1.8),
        path("M16 19.8V22", width=1.1),
    )
    return Picture(32, 31, shapes)


@cache
def palm() -> Picture:
    frond = path("M0 0C3-7 12-6 15 2L11.6.4 10.6 2 8-.4 6.6 1.4 4.4-.8Z", "green")
    fronds = [
        place([frond], 16, 12, turn=turn * (-1 if flip else 1), flip=flip)
        for turn in (-48, 24, -10)
        for flip in (True, False)
    ]
    shapes: tuple[Shape, ...] = (
        path("M14.4 12Q18 28 15 44H21.6Q22.4 27 17.6 12Z", "brown-light"),
        path("M16.4 22L20 21.4M16.8 29L21.2 28.8M16.2 36.6L21.6 37", width=FINE_MM),
        *fronds,
        *(circle(x, y, 2.1, "brown") for x, y in ((14, 14), (18, 14.4))),
    )
    return Picture(32, 44.5, shapes)


def seaside(box: Box) -> list[Shape]:
    """The sea and the sun, to go behind a banner's piggy."""
    sea = rect(box.cut_bottom(box.height * 0.5)[0], "blue-light", stroke=None)
    is_roomy = box.height > box.width * 0.33
    return [
        sea,
        *([sun(box.x + box.width * 0.235, box.y + box.height * 0.17, box.height * 0.13)] if is_roomy else []),
    ]


def parchment(box: Box) -> list[Shape]:
    """A blank map with a worn edge."""
    across, down = max(3, round(box.width / 11)), max(2, round(box.height / 11))
    room = box.inset(0.8)
    edge = [
        *((room.x + room.width * step / across, room.y + step % 2) for step in range(across)),
        *((room.right - step % 2, room.y + room.height * step / down) for step in range(down)),
        *((room.right - room.width * step / across, room.bottom - step % 2) for step in range(across)),
        *((room.x + step % 2, room.bottom - room.height * step / down) for step in range(down)),
    ]
    return [curve(edge, "yellow-pale", closed=True, stroke="brown-dark")]


def _treasure_map() -> list[Shape]:
    return [
        path("M0 1Q6-1 12 .6T24 0L23 5 24.4 7 23.6 15Q17 17 12 15.4T.4 16L1 10-.4 8Z", "yellow-pale"),
        path("M4 12C5 3 10 5 11 9S16 13 17.4 8", stroke="brown-dark", width=FINE_MM, dash=(0.9, 1.1)),
        path("M17 3.4L21 7M21 3.2L17.2 7.2", stroke="red-dark", width=1),
        leaf(5, 6, 4, -20),
    ]


@cache
def picture() -> Picture:
    return scene(
        "orange",
        "yellow",
        [rect(Box(0, 46, 100, 30), "blue-light", stroke=None), cloud(50, 11, 16, "orange-light")],
        [
            place(palm().shapes, 66, 3, 1.05),
            place(chest().shapes, 62, 36),
            place(piggy().shapes, 4, 14, 1.08),
            place(_treasure_map(), 48, 61, 0.85, -8),
            coin(78, 69, 3, 20),
            sparkle(61, 33, 2.6),
            sparkle(95, 38, 2),
        ],
    )


def haul(hue: str, plank: float) -> Group:
    """A plank that long, a money bag and a chest in a row, 21 high, each left clear to write on."""
    bag = "M-3 3.4C-8 4-8.8 11-8.6 15C-8.4 20-5 20.6 0 20.6S8.4 20 8.6 15C8.8 11 8 4 3 3.4Z"
    money: list[Shape] = [
        path("M-2.6 3.4L-4.6-.2Q-2 .8 0-.4Q2 .8 4.6-.2L2.6 3.4Z", f"{hue}-light", width=FINE_MM),
        path(bag, f"{hue}-light", stroke=None),
        ellipse(0, 14, 7.4, 6, "white", stroke=None),
        path(bag),
        rect(Box(-3.6, 2.4, 7.2, 1.6), "yellow", 0.8, width=FINE_MM),
    ]
    box: list[Shape] = [
        *(coin(x, y, 2.3, x * 20) for x, y in ((-3.8, 2.8), (3.8, 2.8), (0, 2))),
        rect(Box(-7.6, 6, 15.2, 14.6), "brown", 1.4),
        path("M-7.8 7.4V6.4Q-7.8 3.8-4.8 3.8H4.8Q7.8 3.8 7.8 6.4V7.4Z", "yellow", width=FINE_MM),
    ]
    wood = path(f"M1 3H{plank - 1}l1 4-1 2.4 1 2.6-.6 8H.6L0 15 1 12.6 0 10Z", "brown-light")
    nails = (circle(x, 4.8, 0.45, "ink", stroke=None) for x in (6, plank - 4))
    return Group((wood, *nails, place(money, plank + 8.6), place(box, plank + 26.4)))


def starfish(x: float, y: float, radius: float) -> Shape:
    arms = [polar(0, 0, 2.2 if step % 2 else 5, step * 36) for step in range(10)]
    return place(
        [curve(arms, "red-light", True, width=FINE_MM), face(0, 0, 4)], x, y, radius / 5, x * 7 % 50 - 25
    )
