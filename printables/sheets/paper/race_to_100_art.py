"""The picture of Race to 100: rabbits in racing cars, and what stands beside the road."""

from functools import cache

from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, eye, sun
from printables.art.palette import Colour
from printables.art.shapes import Picture, Shape, circle, ellipse, path, place, rect, star
from printables.sheets.kit.outdoors import finish_flag
from printables.sheets.kit.scenes import scene


@cache
def car(hue: Colour) -> Picture:
    wheel = [circle(0, 0, 6, "grey-dark"), circle(0, 0, 3.3, "white"), circle(0, 0, 1.2, hue, width=FINE_MM)]
    shapes = (
        path("M5 22L3.6 15H7L10 21Z", "grey"),
        rect(Box(0.4, 13, 10, 3), f"{hue}-light", 1.5),
        *_driver(),
        path("M31 21L30.4 14.6Q35.6 15.6 38 21.6Z", "blue-pale"),
        path(
            "M3 25Q3 19.4 10 19.4H15Q17 23 23 23T31 20.6C41 20.6 51 23 51.6 29"
            "Q51.6 32.6 47 32.6H7Q3 32.6 3 28Z",
            hue,
        ),
        path("M35 23Q41 23.2 45 25", stroke="white", width=0.9, only="colour"),
        ellipse(49.4, 27.4, 1.4, 1.8, "yellow-light", width=FINE_MM),
        star(26, 28, 3.6, "white", width=FINE_MM),
        *(place(wheel, x, 32) for x in (12.5, 39.5)),
    )
    return Picture(52, 38.5, shapes)


def _driver() -> list[Shape]:
    return [
        path("M22 9C21 3 16 0 12.6.6C12.6 4 16 8 20 10Z", "white"),
        path("M19.6 10C16 6 10 4.6 7 6.4C9 10 14 12 18.6 12.4Z", "white"),
        path(
            "M16.6 10Q13 7.4 10 7.3Q12.6 10 16.6 10ZM19.6 7.4Q17.6 3.6 14.6 2.4Q16 6 19.6 7.4Z",
            "pink-light",
            stroke=None,
        ),
        rect(Box(18, 18, 10, 8), "teal", 3),
        ellipse(23.4, 14, 6.6, 6, "white"),
        path("M17 12.6C17.4 6 28 5.6 29.6 11.4Q23 10 17 12.6Z", "yellow"),
        *(eye(x, 13.8, 0.85) for x in (23, 27.2)),
        ellipse(20.6, 16.2, 1.3, 0.9, "pink-light", stroke=None),
        circle(25.6, 15.4, 0.65, "pink-dark", stroke=None),
        path("M23.8 16.8Q25.2 18.4 26.8 16.8", width=FINE_MM),
    ]


@cache
def cone() -> Picture:
    shapes = (
        path("M1.6 9L4.2 1Q5 0 5.8 1L8.4 9Z", "orange", width=FINE_MM),
        path("M3.3 3.8H6.7L7.4 6H2.6Z", "white", width=FINE_MM),
        rect(Box(0.2, 8.6, 9.6, 1.4), "orange-dark", 0.6, width=FINE_MM),
    )
    return Picture(10, 10, shapes)


@cache
def tree() -> Picture:
    crown = "M5 14C0 14-.8 8 3 6.6C2 1 8-1.4 10.4 2C15 1 16.6 5.6 14.6 7.6C17.6 11 14.6 14.6 11 14Z"
    shapes = (
        path("M6.8 13L6.2 19H9.8L9.2 13Z", "brown", width=FINE_MM),
        path(crown, "green", width=FINE_MM),
        path("M4.8 6Q4.8 3.2 7.4 2.8", stroke="green-light", width=0.8, only="colour"),
        *(circle(x, y, 1, "red", width=0.25) for x, y in ((5, 10), (11, 6), (11.4, 11))),
    )
    return Picture(16.4, 19.4, shapes)


@cache
def picture() -> Picture:
    road = "M-4 28C30 22 60 26 104 38V74C70 76 30 70-4 62Z"
    return scene(
        "orange",
        None,
        [
            path("M-4 20Q30 8 58 20T104 18V80H-4Z", "green-light", stroke="green-dark", width=FINE_MM),
            path(road, "grey-light"),
            path("M-4 45C30 43 60 48 104 56", stroke="white", width=1.2, dash=(5, 4), only="colour"),
        ],
        [
            sun(66, 10, 8),
            cloud(46, 7, 13, "orange-light"),
            tree().fit(Box(50, 13, 11, 14)),
            finish_flag(78, 32, 26, 6),
            place(car("blue").shapes, 9, 11, 0.76, 1),
            path("M3 30H9M5 34H9M24 54H34M27 59H35M22 49H31", width=FINE_MM),
            place(car("red").shapes, 40, 28, 1.04, 6),
            cone().fit(Box(14, 56, 10, 10)),
        ],
    )
