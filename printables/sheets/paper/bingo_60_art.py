"""An octopus and its treasure on the sea bed."""

from printables.art.forms import both_sides, limb, patch, shaded, shine, vignette
from printables.art.geometry import Point
from printables.art.motifs import FINE_MM, eye, face, sparkle
from printables.art.shapes import Group, Picture, Shape, circle, curve, ellipse, path, place
from printables.sheets.paper.shut_the_box_art import coin


def tentacle(*spine: Point, width: float = 9) -> Group:
    suckers = [
        circle(x, y, width * (0.2 - 0.1 * index / len(spine)), "pink-pale", stroke="pink-dark", width=0.3)
        for index, (x, y) in enumerate(spine[1:-2])
    ]
    return Group((limb(spine, width, width / 2.6, "pink"), *suckers))


def head() -> Group:
    """44 wide, crowned, rising 44 from the middle of its neck."""
    outline = path("M-15 2C-15-4-22-7-22-18C-22-30-12-37 0-37S22-30 22-18C22-7 15-4 15 2", "pink")
    freckles = [
        circle(across, down, size, "pink-light", stroke=None)
        for across, down, size in ((11, -29, 2), (16, -24, 1.4), (6, -32, 1))
    ]
    crown = [
        path("M-6 0L-8-8-3.4-4.6 0-9.6 3.4-4.6 8-8 6 0Q0 1.6-6 0Z", "yellow"),
        *(circle(x, y, 1.2, "teal", width=FINE_MM) for x, y in ((-8, -8), (0, -9.6), (8, -8))),
    ]
    return Group(
        (
            shaded(outline, *freckles),
            shine("M-18-21Q-17-28-11-31.5", 1.2),
            face(0, -15, 33, laughing=True),
            place(crown, -3, -35.5, 0.9, turn=-10),
        )
    )


def fish(x: float, y: float, length: float, hue: str, leftwards: bool = False) -> Group:
    stripes = [path(f"M{at}-6q2.4 6 0 12h2.2q2.4-6 0-12Z", "white", width=0.3) for at in (-4.5, -0.5)]
    shapes: list[Shape] = [
        path("M-5 0Q-8-4.6-10.4-4Q-9 0-10.4 4Q-8 4.6-5 0ZM-3-3.5Q-2-8 3-4.4Z", f"{hue}-dark", width=FINE_MM),
        shaded(path("M-6.5 0C-3-6.5 7-6.5 9 0C7 6.5-3 6.5-6.5 0Z", hue), *stripes),
        eye(5.2, -1.1, 0.9),
        path("M5.6 1.6Q6.8 2.2 7.6 1.2", width=FINE_MM),
    ]
    return place(shapes, x, y, length / 20, flip=leftwards)


def bubbles(x: float, y: float) -> Group:
    spots = ((0, 0, 1.1), (2.4, -4, 1.6), (-0.4, -9.4, 2.3))
    return place(
        [circle(across, down, size, "white", stroke="blue", width=FINE_MM) for across, down, size in spots],
        x,
        y,
    )


def seaweed(x: float, y: float, height: float, hue: str = "green") -> Group:
    frond = [(0, 0), (-1.6, -7), (1.4, -15), (-1.2, -23), (0.8, -30)]
    blade: list[Shape] = [limb(frond, 4.6, 1.8, hue), curve(frond[:-1], stroke=f"{hue}-dark", width=0.3)]
    fronds = [place(blade, -2, 0, 0.7, -16), place(blade, 2, 0, 0.8, 14, flip=True), *blade]
    return place(fronds, x, y, height / 30)


def starfish(x: float, y: float, radius: float) -> Group:
    arm = "M-2.6-3.6Q-1.4-9 0-9T2.6-3.6"
    arms = [place([path(arm, "orange", width=FINE_MM)], turn=turn) for turn in range(0, 360, 72)]
    return place([circle(0, 0, 4.4, "orange", stroke=None), *arms, face(0, 0, 7.5)], x, y, radius / 9, 12)


def clam(x: float, y: float, width: float) -> Group:
    lid = "M-4 0L-9-5Q-10.4-9-6.6-9.6Q-6-13.4-2.4-12Q0-15 2.4-12Q6-13.4 6.6-9.6Q10.4-9 9-5L4 0Z"
    shapes: list[Shape] = [
        path(lid, "purple-light"),
        path("M-6.6-9.6L-2 0M-2.4-12L-.6 0M2.4-12L.6 0M6.6-9.6L2 0", stroke="purple", width=0.3),
        circle(0, -3, 3.4, "white", width=FINE_MM),
        path("M-9.4-1.6Q0 0 9.4-1.6Q8 4 0 4T-9.4-1.6Z", "purple"),
    ]
    return place(shapes, x, y, width / 20)


def crab(x: float, y: float, width: float) -> Group:
    side = both_sides(
        path("M5 1Q9 1 9.6 4.6M4 2.6Q7 3 7 5.4M5-2Q8.6-3 8.6-6"),
        path("M8.6-5.4C5-6 5-10.4 7.6-11L8.6-8.4 10.2-10.8C12.6-9.6 12-5.6 8.6-5.4Z", "red", width=FINE_MM),
    )
    return place([side, ellipse(0, 0, 6.6, 4.6, "red"), face(0, -0.4, 10)], x, y, width / 24)


def picture() -> Picture:
    arms = both_sides(
        tentacle((8, -3), (20, 0), (31, -4), (36, -13), (33, -20), (28, -19)),
        tentacle((7, 0), (18, 9), (30, 12), (39, 8), (40, 2), (36, 1)),
        tentacle((5, 0), (12, 12), (18, 21), (27, 24), (32, 20), (30, 17)),
        tentacle((3, 0), (4, 11), (5, 20), (9, 26), (14, 27)),
    )
    octopus: list[Shape] = [arms, ellipse(0, 0, 15.4, 7.5, "pink", stroke=None), head(), coin(29, -25, 5)]
    return vignette(
        "teal-pale",
        [
            patch("M14 0H28L8 64H-10ZM48 0H58L50 64H32ZM76 0H84L92 64H78Z", "blue-pale"),
            path("M-2 64Q20 58 48 65T102 62V77H-2Z", "yellow-light", stroke="yellow-dark"),
            seaweed(8, 66, 30),
            seaweed(93, 66, 24, "teal"),
            fish(14, 16, 16, "orange"),
            fish(88, 11, 11, "blue", leftwards=True),
            bubbles(25, 13),
            bubbles(92, 33),
            place(octopus, 50, 43, 0.88),
            sparkle(82, 19, 2.4),
            clam(85, 69, 15),
            starfish(17, 68, 6),
        ],
    )
