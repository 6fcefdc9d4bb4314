"""The picture of Higher & Higher: a giraffe among kites."""

from collections.abc import Sequence
from functools import cache

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, eye, face, sparkle, sun
from printables.art.palette import HAIRLINE_MM, Colour
from printables.art.shapes import Group, Picture, Shape, circle, clipped, ellipse, path, place
from printables.sheets.kit.scenes import scene

_BODY = (
    "M6 48C6 42 11 39.5 18 39.5C23 39.5 25 37 26 32L28.5 16H37L36.4 44C36.4 48 35.6 51 35 54L34.6 68"
    "H29.4L28.6 56.5Q21 58.5 14 56.5L12.8 68H7.6L7 54Q6 51 6 48Z"
)
_PATCH = "M-2.2-1.4Q-.6-2.8 1.6-2Q3-.4 2 1.6Q0 2.8-1.8 1.8Q-2.8.2-2.2-1.4Z"
_PATCHES = ((29, 31, 0.9), (35, 34, 1), (29, 39, 1.2), (21, 43, 1.3), (12, 44, 1.2), (35, 45, 1))
_LOW_PATCHES = ((27, 48, 1.2), (17, 51, 1.1), (8, 52, 1), (32, 56, 0.7), (10, 60, 0.6))
_KITE = "M0-9L7-2.5 0 10-7-2.5Z"


@cache
def giraffe() -> Picture:
    patches = [
        place([path(_PATCH, "orange", stroke="orange-dark", width=0.25)], x, y, size, x * 40)
        for x, y, size in (*_PATCHES, *_LOW_PATCHES)
    ]
    shapes: tuple[Shape, ...] = (
        path("M7 45Q2.5 46 2.6 53"),
        path("M2.6 51.5Q5.4 55 2.4 58.4Q-.2 55 2.6 51.5Z", "brown"),
        path("M14 54L15.4 66.6H20L20.6 54ZM23 54L23.4 66.6H28L29 54Z", "yellow-dark"),
        path("M15.1 64H20.1L20 66.6H15.4ZM23.3 64H28.2L28 66.6H23.4Z", "brown-dark"),
        path("M28 17Q23.6 19 25.4 22Q22.4 24.6 24.4 27.4Q21.4 30 23.4 33Q19.6 35.6 21.4 40H30Z", "brown"),
        path(_BODY, "yellow", stroke=None),
        clipped([ellipse(21, 60, 14, 5.5, "yellow-light", stroke=None), *patches], path(_BODY)),
        path(_BODY),
        path("M7.5 65H13.1L12.8 68H7.6ZM29.2 65H34.7L34.6 68H29.4Z", "brown"),
        path("M34 27Q39 27 43.5 31.5L40 34.4Q38 30 34 29Z", "purple"),
        path("M26.6 24Q32 26 37.4 24Q38.6 26 37.4 28.2Q32 30 26 28.2Q25.2 26 26.6 24Z", "purple"),
        place(_head(), 33, 14, turn=-6),
    )
    return Picture(47, 69, shapes)


def _head() -> list[Shape]:
    side = [
        path("M1.8-6L2.6-11H4.4L4.2-5Z", "yellow"),
        circle(3.6, -11.3, 1.8, "brown"),
        path("M5.6-3.4C7-7.4 10.6-7.6 12.6-6.6C12.4-3.4 9.6-1.2 6-1.8Z", "yellow"),
        path("M7.4-3.4Q8.6-5.6 10.8-5.5Q10-3.4 7.4-3.4Z", "pink-light", stroke=None),
    ]
    return [
        *side,
        place(side, flip=True),
        path("M-7 2C-8.4-10 8.4-10 7 2Z", "yellow"),
        ellipse(0, 4.2, 8.2, 5, "orange-light"),
        *(eye(x, -2.6, 1.15) for x in (-3.1, 3.1)),
        *(ellipse(x, 2.2, 0.55, 0.75, "ink", stroke=None) for x in (-2, 2)),
        *(ellipse(x, 4.4, 1.4, 1, "pink", stroke=None) for x in (-5.8, 5.8)),
        path("M-3.2 5Q0 8.2 3.2 5"),
    ]


def kite(x: float, y: float, height: float, turn: float, hue: Colour) -> Shape:
    """Placed by its middle. The tail hangs as far again below it."""
    bow = path("M-2.2-1.3L2.2 1.3V-1.3L-2.2 1.3Z", "yellow", width=FINE_MM)
    shapes: list[Shape] = [
        path("M0 10C-4 14 4 17 0 21S-3 24-4 26", width=FINE_MM),
        place([bow], -0.4, 14.4, turn=-25),
        place([bow], 0, 21, turn=35),
        path(_KITE, f"{hue}-light", stroke=None),
        path("M0-9L7-2.5H0ZM0 10L-7-2.5H0Z", hue, stroke=None),
        path(_KITE),
        face(0, -1.6, 8),
    ]
    return place(shapes, x, y, height / 19, turn)


@cache
def kite_flyer() -> Picture:
    """The giraffe with one kite, for the sheet."""
    string = path("M2.6 54Q13 36 11 21", width=0.25)
    return Picture(47, 69, (string, kite(9, 11, 19, -12, "red"), *giraffe().shapes))


@cache
def picture() -> Picture:
    return scene(
        "purple",
        "green",
        [cloud(63, 11, 14, "purple-light"), cloud(91, 43, 13, "purple-light")],
        [
            path("M46 22Q66 36 82.4 23.4M46 22Q50 40 61.4 44.6M12.6 56Q20 40 16 24", width=0.25),
            kite(84, 12, 22, 8, "red"),
            kite(66, 39, 14, 40, "teal"),
            kite(14, 17, 15, -14, "blue"),
            place(giraffe().shapes, 10, 3),
            path("M46 22Q49 24 52 25.4", width=0.25),
            die(8, 8, Box(77, 55, 14, 14), "yellow-light"),
            die(6, 6, Box(65, 58, 12, 12), "blue-light"),
            die(4, 4, Box(50, 56, 15, 15), "green-light"),
            sparkle(92, 28, 2.2),
        ],
    )


def kite_cloud(tints: Sequence[Colour], hue: Colour, company: int) -> Shape:
    """19 high, with a puff 12 wide for each tint and a kite at its corner. `company` picks what peeps out."""
    end = 2 + 12 * len(tints)
    tops, bottoms = "c1.4-5.6 10.6-5.6 12 0" * len(tints), "c-1.6 3.6-10.4 3.6-12 0" * len(tints)
    outline = f"M2 5{tops}C{end + 3} 6 {end + 3} 16 {end} 16.6{bottoms}C-1 16-1 6 2 5Z"
    arches = zip((7, 5.6, 4.2), ("red", "yellow", "blue"), strict=True)
    peeping: dict[int, list[Shape]] = {
        0: [sun(end - 2.4, 1.2, 4.4)],
        2: [circle(end - 12, 5, radius, colour, width=HAIRLINE_MM) for radius, colour in arches],
    }
    puffs = (ellipse(8 + 12 * at, 11.4, 5.6, 6.6, tint, stroke=None) for at, tint in enumerate(tints))
    dividers = (
        path(f"M{x} 5V16.6", stroke="blue", width=HAIRLINE_MM, dash=(1, 1)) for x in range(14, end, 12)
    )
    small_kite = path("M0-5L4.4-.6 0 6-4.4-.6Z", hue, width=FINE_MM)
    body = path(outline, "white", stroke="blue-dark", width=FINE_MM)
    return Group(
        (*peeping.get(company, ()), body, *puffs, *dividers, place([small_kite], 1.6, 2.2, turn=-16))
    )
