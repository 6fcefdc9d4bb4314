"""A rabbit's rocket, and what it passes in space."""

from printables.art.forms import both_sides, patch, shaded, shine, vignette
from printables.art.motifs import FINE_MM, face, sparkle
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, path, place, star

_HULL = "M0-30C9-23 12.5-12 12.5-2C12.5 6 11 12 8.5 17H-8.5C-11 12-12.5 6-12.5-2C-12.5-12-9-23 0-30Z"


def _porthole() -> Group:
    glass = circle(0, 0, 7, "blue-light")
    ear = [ellipse(0, -3, 1.5, 3.4, "white", width=FINE_MM), ellipse(0, -3, 0.6, 2.2, "pink", stroke=None)]
    rabbit: list[Shape] = [
        both_sides(place(ear, 1.7, 0, turn=10)),
        ellipse(0, 2.8, 5, 4.2, "white", width=FINE_MM),
    ]
    return Group((circle(0, 0, 8.8, "yellow"), shaded(glass, *rabbit, face(0, 2.4, 8.4))))


def rocket(hue: str) -> Group:
    """Upright about its middle: 40 wide, from -30 at the nose to 36 at the end of the flame."""
    hull = shaded(
        path(_HULL, "white"),
        patch("M2-30Q13-4 5 18H14V-30Z", "grey-light"),
        path("M-14-19Q0-14 14-19V-32H-14Z", hue),
        path("M-14 10Q0 14 14 10V20H-14Z", hue),
    )
    return Group(
        (
            path("M-6 19C-9 26-3 31 0 36C3 31 9 26 6 19Z", "orange"),
            path("M-3 19C-5 24-1.6 27 0 30C1.6 27 5 24 3 19Z", "yellow", stroke=None),
            both_sides(path("M11 1C18 4 21 13 19 23Q15 16 8 15Z", hue)),
            path("M-6 16H6L7 20.4H-7Z", "grey"),
            hull,
            place([_porthole()], 0, -3.5),
            shine("M-4.6-21Q-3.4-23.6-1.6-25.4", 0.8),
        )
    )


def planet(x: float, y: float, radius: float, hue: str = "orange") -> Group:
    ring = "M-9-3.4C-24 0-18 5.6 0 5.6S24 0 9-3.4L9.6-1.4C17 .6 12 3 0 3S-17 .6-9.6-1.4Z"
    globe = shaded(
        circle(0, 0, 10, hue), patch("M-11 5Q0 10 11 3V11H-11ZM-11-6Q0-4 11-8V-11H-11Z", f"{hue}-light")
    )
    return place(
        [globe, path(ring, "yellow-light", width=FINE_MM), face(0, -2.2, 11)], x, y, radius / 10, -16
    )


def moon(x: float, y: float, radius: float) -> Group:
    craters = [
        circle(across, down, size, "yellow", stroke="yellow-dark", width=0.3)
        for across, down, size in ((-5, -6, 1.8), (7, 5.6, 2.2), (4, -7, 1))
    ]
    return place([shaded(circle(0, 0, 10, "yellow-light"), *craters), face(0, 0.4, 13)], x, y, radius / 10)


def twinkle(x: float, y: float, radius: float) -> Shape:
    return star(x, y, radius, "yellow", stroke="yellow-dark", width=0.3)


def picture() -> Picture:
    smoke = "M-4 52C2 46 10 49 11 54C17 51 24 55 22 61C30 59 35 66 31 70C38 69 42 74 40 79H-4Z"
    return vignette(
        "purple-pale",
        [
            circle(54, 36, 31, "purple-light", stroke=None),
            planet(84, 59, 8.5, "teal"),
            moon(16, 16, 10),
            *(twinkle(*at) for at in ((37, 9, 3), (91, 33, 3.2), (60, 68, 2.6), (9, 38, 2.4), (92, 9, 2))),
            *(sparkle(x, y, 1.8, "purple") for x, y in ((27, 31), (49, 5), (70, 49), (48, 69))),
            place([rocket("red")], 53, 35, 1.12, 45),
            path(smoke, "white", stroke="purple"),
            path("M11 54Q11 58 8 60M22 61Q21 65 17 66", stroke="purple", width=FINE_MM),
        ],
    )


def shuttle(hue: str) -> Group:
    """Flying to the right, 37 by 20, with a clear side to write on."""
    hull = path("M5 3.4Q5 1.8 8 1.8H27Q35 3 37.6 10.3Q35 18 27 18.8H8Q5 18.8 5 17Z", f"{hue}-light")
    return Group(
        (
            path("M5 7Q1 6.4-1.4 10.3Q1 14.2 5 13.6Z", "orange", width=FINE_MM),
            path("M5 8.8Q2.6 8.6 1.4 10.3Q2.6 12 5 11.8Z", "yellow", stroke=None),
            path("M14 2Q9-1.4 2-.4L5.4 5V15.6L2 21Q9 22 14 18.6Z", hue),
            shaded(hull, path("M32.4 0Q33.8 10 32.4 21H39V0Z", hue, width=FINE_MM)),
        )
    )


def bare_planet(x: float, y: float, hue: str, has_flag: bool) -> Group:
    """Pale inside, to write on."""
    flag = place([path("M0-9V-14.4L4.4-12.8 0-11.2", "yellow", width=FINE_MM)], turn=32)
    globe = shaded(circle(0, 0, 9.6, hue), circle(-0.6, -0.6, 8.7, f"{hue}-pale", stroke=None))
    return place([flag if has_flag else circle(8.2, -9.2, 1.8, "grey-light", width=FINE_MM), globe], x, y)
