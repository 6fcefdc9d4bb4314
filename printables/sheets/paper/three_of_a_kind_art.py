"""The picture of Three of a Kind: monster triplets, with three of everything."""

from functools import cache

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, confetti, eye
from printables.art.palette import Colour
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, path, place, rect
from printables.sheets.kit.scenes import scene
from printables.sheets.kit.stops import die_slots

_FUR = (
    "M0 6C8 6 12 11 12.4 18L14 21 12.8 22.4 14.4 26 13 27 14 31 12.4 31.4C12 37 7 39 0 39S-12 37-12.4 31.4"
    "L-14 31-13 27-14.4 26-12.8 22.4-14 21-12.4 18C-12 11-8 6 0 6Z"
)
_JUGGLED = ((24, 18, -18), (50, 10, 8), (76, 18, 20))
_ARM = "M-1-2.4H6Q7-4.6 8.6-4L8.6-2.4Q12-2.4 10.4-.2Q12 2 8.4 2.4H-1Z"


def _monster(hue: Colour, left_turn: float, right_turn: float) -> list[Shape]:
    arm = [path(_ARM, hue)]
    side = [
        path("M5 8Q9 5.6 8.6 1Q14 5 9.6 12Z", "yellow-light"),
        path("M3 37V41.6Q3 43 5 43H10Q12.6 42.6 11 40.4Q10 39.4 8.4 39.4V36Z", hue),
    ]
    eyes = ((-6.2, 15.6, 2.9), (6.2, 15.6, 2.9), (0, 13.4, 3.5))
    return [
        *side,
        place(side, flip=True),
        path("M0 6.4Q-.4 3-2.6 2M0 6.4V1.2M0 6.4Q.6 3 2.8 2.2"),
        place(arm, -11, 24, turn=left_turn, flip=True),
        place(arm, 11, 24, turn=-right_turn),
        path(_FUR, hue),
        ellipse(0, 33.4, 7.4, 4.6, f"{hue}-light", stroke=None),
        *(circle(x, y, 0.9, f"{hue}-dark", stroke=None) for x, y in ((-3, 33), (0, 35), (3, 33))),
        *(circle(x, y, radius, "white") for x, y, radius in eyes),
        *(eye(x * 0.94, y + 0.3, radius * 0.44) for x, y, radius in eyes),
        *(ellipse(x, 21, 1.8, 1.2, "pink-light", stroke=None) for x in (-9.2, 9.2)),
        path("M-6.4 21Q0 22.6 6.4 21C6 30-6 30-6.4 21Z", "red-dark"),
        path("M-3 26.8Q0 24 3 26.8Q0 28.2-3 26.8Z", "pink", stroke=None),
        path(
            "M-4.4 21.5L-3 24-1.5 21.8 0 24.2 1.5 21.8 3 24 4.4 21.5Q0 22.2-4.4 21.5Z", "white", width=FINE_MM
        ),
    ]


@cache
def triplets() -> Picture:
    shapes = (
        place(_monster("teal", 60, -35), 19, 9, turn=-7, scale=0.92),
        place(_monster("purple", -35, 60), 75, 9, turn=7, scale=0.92),
        place(_monster("orange", -72, -72), 47, 0, 1.14),
    )
    return Picture(94, 50, shapes)


@cache
def picture() -> Picture:
    dice = [place([die(6, 3, Box(-7, -7, 14, 14))], x, y, turn=turn) for x, y, turn in _JUGGLED]
    party = [confetti(Box(8, 6, 84, 20), 16, 3)]
    return scene("orange", "yellow", party, [*dice, place(triplets().shapes, 3, 22)])


def grinning_monster(hue: Colour, eyes: int) -> Group:
    """28 by 24. Its six teeth are the boxes for the dice."""
    head = "M-13.6 14C-14 6-10 3.4 0 3.4S14 6 13.6 14C14 21 11 23.6 0 23.6S-14 21-13.6 14Z"
    side = [path("M7 4.4Q10.6 3 10.4-.4Q14.6 2.6 11.6 7Z", "yellow-light", width=FINE_MM)]
    spots = [(index - (eyes - 1) / 2) * 5.6 for index in range(eyes)]
    shapes: list[Shape] = [
        *side,
        place(side, flip=True),
        path(head, hue, width=0.45),
        *(circle(x, 3.6, 2.9 + 0.5 * (eyes == 1), "white", width=FINE_MM) for x in spots),
        *(eye(x + 0.4, 4, 1.25) for x in spots),
        rect(Box(-11.6, 7.6, 23.2, 14.6), "red-dark", 4, width=0.25),
        *(tooth for y in (7.8, 15.6) for tooth in die_slots(Box(-10, y, 20, 6.4), 3)),
    ]
    return place(shapes, 14)


def cupcake(x: float) -> Group:
    """Its case, like the present's side, is left clear to write on."""
    icing = "M-6.4 11C-8.4 9-7 6.4-5 6.4C-5 3.6-2 3 0 3.4C2 3 5 3.6 5 6.4C7 6.4 8.4 9 6.4 11Z"
    shapes = [
        rect(Box(-6.6, 10, 13.2, 13.4), "brown-light", 2.4, width=FINE_MM),
        path(icing, "pink-light", width=FINE_MM),
        path("M0 1.6Q.4 0 1.8-.4", width=FINE_MM),
        circle(0, 2.8, 1.6, "red", width=FINE_MM),
    ]
    return place(shapes, x)


def present(x: float) -> Group:
    loop = [path("M0 7C1 2 6 1.6 5 5Q4 7 0 7Z", "red", width=FINE_MM)]
    shapes: list[Shape] = [
        *loop,
        place(loop, flip=True),
        rect(Box(-6.6, 9, 13.2, 14.4), "blue", 1.4, width=FINE_MM),
        rect(Box(-7, 7, 14, 3.6), "blue-light", 1, width=FINE_MM),
    ]
    return place(shapes, x)
