"""The river's stones, fish, reeds and ducks."""

from printables.art.forms import both_sides, vignette
from printables.art.motifs import FINE_MM, cloud, eye, flower, grass, sun
from printables.art.shapes import Group, Picture, Shape, circle, curve, ellipse, path, place, polar
from printables.sheets.kit.animals import frog
from printables.sheets.kit.outdoors import finish_flag, land, two_tone

_BUMPS = (1.02, 1.1, 1.03, 1.01, 1.09, 1.06, 1.01, 1.08, 1.04)


def stone(x: float, y: float, radius: float, number: int, hue: str = "grey") -> Group:
    """Seen from above. It holds a circle of `radius`, and each number has a shape of its own."""
    rim = [polar(0, 0, 10 * bump, index * 40 + number * 67) for index, bump in enumerate(_BUMPS)]
    top = curve([(x * 0.98 - 0.4, y * 0.95 - 1.2) for x, y in rim], f"{hue}-light", closed=True)
    wash = curve([(x * 1.12, y * 1.08 + 0.6) for x, y in rim], "blue-pale", closed=True, stroke=None)
    body = two_tone(curve(rim, hue, closed=True), top)
    specks = path(
        "M-6.4 6.4Q-4.4 8.2-1.6 8.5M.4 8.5Q1.4 8.4 2.2 8.2M4.4-7.8Q6-7 6.8-5.8", stroke="grey", width=FINE_MM
    )
    return place([wash, body, specks], x, y, radius / 10)


def ripple(x: float, y: float, width: float) -> Group:
    return place(
        [path("M-5 0q1.7 1.8 3.3 0q1.7 1.8 3.4 0q1.6 1.8 3.3 0", stroke="blue", width=FINE_MM)],
        x,
        y,
        width / 10,
    )


def fish(x: float, y: float, length: float, hue: str = "orange", flip: bool = False) -> Group:
    body = path("M-5 0C-2-5.6 6-6 9 0C6 5.6-2 5.2-5 0Z", hue)
    shapes: list[Shape] = [
        path("M-4 0Q-6-4-9.4-4Q-8 0-9.4 4Q-6 4-4 0ZM-1.4-3Q-.6-7 4-4Z", f"{hue}-dark"),
        two_tone(body, ellipse(2, 4.4, 7, 2.8, f"{hue}-light")),
        path("M1.8-.2Q-1.6-1.4-1.4.8T1.8 1", f"{hue}-light", width=FINE_MM),
        eye(5.2, -1, 0.85),
        path("M5.6 1.4Q6.6 2.2 7.6 1.4", width=FINE_MM),
        circle(10, -3.4, 0.7, "white", stroke="blue-dark", width=0.25),
    ]
    return place(shapes, x, y, length / 20, -8 if not flip else 8, flip)


def lily(x: float, y: float, width: float) -> Group:
    pad = path("M0 0L8 2.6C5 7-9 7-9 0S6-7 9-1.4Z", "green")
    return place([pad, flower(-2.4, -1.4, 4.2, "pink-light")], x, y, width / 20)


def duck(x: float, y: float, width: float) -> Group:
    shapes: list[Shape] = [
        path("M6.4-5.6Q9-5.6 10-4.8Q9-3 6-3.4Z", "orange", width=FINE_MM),
        path("M1-2C-1-9 8-10.4 7.2-4Q7-2.4 5.8-1.6C9 2 6 5.6 0 5.6S-8.4 2-8.4-3Q-4 0 1-2Z", "yellow"),
        path("M2 1Q0 5-4.4 1", width=FINE_MM),
        eye(4.6, -5.4, 0.75),
        ripple(0, 6.4, 17),
    ]
    return place(shapes, x, y, width / 20)


def reeds(x: float, y: float, height: float) -> Group:
    shapes: list[Shape] = []
    for turn, size in ((-13, 0.8), (3, 1), (17, 0.72)):
        stalk: list[Shape] = [
            path("M0 0V-20", stroke="green-dark"),
            ellipse(0, -14.6, 1.4, 3.6, "brown", width=FINE_MM),
        ]
        shapes.append(place(stalk, 0, 0, size, turn))
    shapes.append(both_sides(path("M0 0Q1-8 7-11Q3.4-6 2.4 0Z", "green", width=FINE_MM)))
    return place(shapes, x, y, height / 20)


def leaping_frog() -> Group:
    leg = path("M3 13C9 10 13 13 10 17L13 20Q16 19.4 16 21.4Q14 24 10.4 22.4L6 17.6Q4 18 2 17Z", "green")
    arm = path("M4 7Q9 7 11.4 2.6Q13-.4 14.6 1.4Q16 3 14 5Q11 10.4 4 10.4Z", "green")
    belly = ellipse(0, 12, 3.6, 4.4, "yellow-light", stroke=None)
    return Group((both_sides(leg, arm), ellipse(0, 11.4, 5.8, 6.8, "green"), belly, frog()))


def picture() -> Picture:
    behind: list[Shape] = [
        cloud(16, 12, 20),
        cloud(68, 12, 13),
        land([(0, 31), (25, 25), (55, 29), (80, 23), (100, 26)], (0, 50), "green-light"),
        land([(0, 38), (25, 36), (55, 39), (80, 35), (100, 38)], (0, 50), "blue-light", "blue-dark"),
        land([(-2, 56), (12, 60), (22, 69), (38, 77)], (-20, 20), "green-light"),
    ]
    in_front: list[Shape] = [sun(86, 12, 9), grass(14, 34, 4), grass(72, 32, 4), finish_flag(82, 42, 20)]
    for x, y, size in ((82, 44, 0.8), (59, 54, 1), (32, 59, 1.1)):
        rock = two_tone(
            path("M-10 2C-11-7 10-8 10 1.6C8 5.6-8 5.6-10 2Z", "grey"),
            ellipse(-1, -2.4, 10, 4.4, "grey-light"),
        )
        in_front.append(place([ellipse(0, 3, 12.4, 3.6, "blue-pale", stroke=None), rock], x, y, size))
    in_front += [
        fish(81, 63, 21, "red"),
        ripple(52, 67, 10),
        ripple(22, 44, 9),
        reeds(11, 69, 29),
        place([leaping_frog()], 44, 20, 1.1, 14),
    ]
    return vignette("blue-pale", [*behind, *in_front])
