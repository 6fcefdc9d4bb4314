"""A pirate parrot and its treasure chests."""

from printables.art.forms import both_sides, limb, patch, shaded, shine, vignette
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, eye, sparkle
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, path, place, rect, star


def coin(x: float, y: float, radius: float) -> Group:
    stamp = star(x, y, radius * 0.6, "yellow-dark", stroke="yellow-dark", width=0.2)
    return Group((circle(x, y, radius, "yellow", width=FINE_MM), stamp))


def _keyhole(x: float, y: float, height: float) -> Group:
    plate = path("M-4-4H4V1Q4 4.6 0 6Q-4 4.6-4 1Z", "yellow")
    hole = path("M-.6 .6C-2.4-.4-1.4-2.4 0-2.4S2.4-.4 .6 .6L1.1 3.2H-1.1Z", "ink", stroke=None)
    return place([plate, hole], x, y, height / 10)


def _coffer(height: float) -> Group:
    straps = both_sides(
        rect(Box(14, -height, 5, height + 1), "yellow", width=FINE_MM),
        *(circle(16.5, -height * part, 0.6, "ink", stroke=None) for part in (0.2, 0.42, 0.64)),
    )
    planks = path(f"M-23 {-height * 0.3}H23M-23 {-height * 0.58}H23", stroke="brown-dark", width=FINE_MM)
    body = path(f"M-22 {-height}H22L21-2Q21 0 19 0H-19Q-21 0-21-2Z", "brown")
    return Group((shaded(body, planks, straps), rect(Box(-23.5, -height, 47, 4), "yellow", 1.5)))


def _lid() -> Group:
    """Thrown open, on a chest that is 21 high."""
    return Group(
        (
            path("M-22-20L-24-34Q-24-42-16-42H16Q24-42 24-34L22-20Z", "brown"),
            path(
                "M-19-20L-20.6-33Q-20.6-38.6-15-38.6H15Q20.6-38.6 20.6-33L19-20Z", "red-dark", width=FINE_MM
            ),
        )
    )


def starred_chest() -> Group:
    """48 wide and 27 high below its lid, standing on its origin, with a star to colour."""
    return Group((place([_lid()], 0, -6), _coffer(27), star(0, -10.6, 11.4, "white")))


def _open_chest() -> Group:
    """48 wide and 42 high, standing on its origin."""
    heap = [
        (-16, -22),
        (15, -22),
        (-10, -25),
        (10, -25),
        (-4, -27.5),
        (3, -28),
        (-5, -22),
        (6, -22),
        (0, -23),
    ]
    return Group(
        (
            _lid(),
            *(coin(x, y, 3.8) for x, y in heap),
            place(
                [path("M-4-1L-2-4H2L4-1 0 4ZM-4-1H4M-1.4-1L0 4 1.4-1", "teal-light", width=FINE_MM)],
                13,
                -29,
                turn=20,
            ),
            _coffer(21),
            _keyhole(0, -15, 11),
            sparkle(-13, -33, 2.8, "yellow-light"),
        )
    )


def parrot(x: float, foot: float, height: float) -> Group:
    """Facing left, with its tail hanging below its feet."""
    body = path("M0-31C7-31 9-25 8.6-19C12-11 9-2 1-2C-7-2-9-10-7-17C-10-23-8-31 0-31Z", "red")
    wing = shaded(
        path("M2-17C8-20 13-12 12-1C5-2-1-9 2-17Z", "blue"),
        path("M-1-10q2 3 4 0q2 3 4-.6q2 2 5-1V-22H-1Z", "yellow", width=FINE_MM),
    )
    hat = [
        path("M-12 0Q-11-4-7-4.6Q-5-10 0-10T7-4.6Q11-4 12 0Q0-2.6-12 0Z", "blue-dark"),
        path("M-2.6-7.4L2.6-3.6M2.6-7.4L-2.6-3.6", stroke="yellow", width=0.9),
    ]
    shapes: list[Shape] = [
        limb([(5, -6), (11, 0), (17, 3)], 5, 2.4, "green"),
        limb([(4, -5), (9, 2), (13, 7)], 5, 2.4, "blue"),
        *(ellipse(toe, -1, 2.2, 1.3, "orange", width=FINE_MM) for toe in (-2.6, 2.6)),
        shaded(body, ellipse(-4, -9, 5.4, 7, "orange-light", stroke=None)),
        wing,
        ellipse(-2, -23.4, 4, 4.2, "white", width=FINE_MM),
        eye(-1.8, -23.8, 1.35),
        path("M-6-20Q-5.6-16.6-10-17.6L-10-21Z", "orange", width=FINE_MM),
        path("M-6-26C-12-27.6-15-22-12.4-16.6Q-11-20.6-5.6-20Z", "yellow"),
        place(hat, 0.6, -28, turn=8),
    ]
    return place(shapes, x, foot, height / 38)


def palm(x: float, foot: float, height: float) -> Group:
    frond = [path("M0 0C4-8 15-8 20 1L16-.6 14.6-3 13.4-1 10-1.2 8.6-3.6 7.6-1Z", "green")]
    rings = path("M-4-8q3 2 8 0M-3-16q3 2 8 1M-1-24q3 2 8 1M1-32q3 2 8 1", stroke="brown-dark", width=FINE_MM)
    crown = [
        both_sides(
            place(frond, scale=0.8, turn=-48), place(frond, scale=0.85, turn=30), place(frond, turn=-8)
        )
    ]
    nuts = [circle(side, 2.4, 2.3, "brown") for side in (-2, 2)]
    trunk = shaded(path("M-3.4 0Q-3-24 4-41H7.4Q2.6-22 3.4 0Z", "brown-light"), rings)
    return place([trunk, place([*crown, *nuts], 5.6, -41)], x, foot, height / 55)


def ship(x: float, y: float, width: float) -> Group:
    shapes = [
        path("M0-3V-19"),
        path("M0-19L5-17.6 0-16Z", "red", width=FINE_MM),
        path("M-5.6-14.6H5Q8-10 5.6-5.4H-5.4Q-3-10-5.6-14.6Z", "white", width=FINE_MM),
        path("M-10-5.4H-6L-5-3.4H6L11-5Q9 1.6 4 1.6H-5Q-9.6 1-10-5.4Z", "brown", width=FINE_MM),
        *(circle(port, -1, 0.8, "yellow-light", width=0.25) for port in (-3.4, 0, 3.4)),
    ]
    return place(shapes, x, y, width / 21)


def picture() -> Picture:
    return vignette(
        "blue-pale",
        [
            cloud(52, 12, 18),
            cloud(84, 14, 13),
            patch("M0 44H100V75H0Z", "blue-light"),
            path("M0 44H100", stroke="blue", width=FINE_MM),
            shine("M84 50q2 1.5 4 0q2 1.5 4 0M3 50q2 1.5 4 0q2 1.5 4 0", 0.6),
            path("M-2 60Q44 46 102 62V77H-2Z", "yellow-light", stroke="yellow-dark"),
            palm(11, 60, 54),
            place([_open_chest()], 42, 69, 1),
            parrot(81, 65, 40),
            coin(15, 68, 3),
            coin(21, 70.5, 2.6),
        ],
    )
