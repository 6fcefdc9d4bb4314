"""A cat who tells fortunes from a crystal ball."""

from printables.art.forms import both_sides, limb, patch, shaded, shine, vignette
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, eye, sparkle
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, path, place, rect, star


def _head() -> Group:
    ears = both_sides(
        path("M5-11Q11-18 16-18Q18-11 15-3Z", "orange"),
        path("M9.6-10.6Q12-14 14.4-14.6Q15.2-11 14-7.4Z", "pink-light", stroke=None),
    )
    markings = both_sides(
        patch("M18-3L11.6-1.6 18 0Z", "orange-dark"), ellipse(3.4, 6.6, 6, 5, "orange-pale", stroke=None)
    )
    hat: list[Shape] = [
        shaded(
            path("M-8 0Q-5-12 2-17Q7-19 10-13Q6-14 5.4-11Q6-5 8 0Z", "purple"),
            star(-0.4, -6.4, 3, "yellow", width=0.3),
        ),
        path("M-11 .6Q0-4.6 11 .6Q0 4.6-11 .6Z", "purple-dark"),
        circle(10.4, -12, 1.7, "yellow", width=FINE_MM),
    ]
    return Group(
        (
            ears,
            shaded(
                path(
                    "M0-12.6C10-12.6 17-6 17 2C17 9 9 12.4 0 12.4S-17 9-17 2C-17-6-10-12.6 0-12.6Z", "orange"
                ),
                markings,
            ),
            *(eye(x, -0.6, 2.1) for x in (-6.6, 6.6)),
            both_sides(
                ellipse(10.8, 4, 2.3, 1.5, "pink-light", stroke=None),
                path("M0 4.4Q.4 7.8 4.2 6.2", width=0.5),
                path("M13 3.4L21.6 1.8M13 5.8L21 7", width=FINE_MM),
            ),
            path("M-1.8 2.6Q0 1.8 1.8 2.6Q1 4.6 0 4.6T-1.8 2.6Z", "pink", width=FINE_MM),
            place(hat, 0, -11, 0.9, -4),
        )
    )


def crystal_ball(x: float, foot: float, radius: float) -> Group:
    question = path(
        "M-3.2-14.6C-3.2-19.4 3.6-19.4 3.4-15C3.2-12.6 0-12.8 0-10", stroke="purple-dark", width=1.3
    )
    glass = shaded(circle(0, -12.6, 10, "teal-pale"), patch("M-11-10Q-5-3 3-6T10-18V0H-11Z", "teal-light"))
    shapes: list[Shape] = [
        glass,
        question,
        circle(0, -7.2, 0.8, "purple-dark", stroke="purple-dark"),
        shine("M-7.6-14.6Q-7-18-4.4-19.8"),
        path("M-6-4.4Q0-2.4 6-4.4L8.4 0Q0 2-8.4 0Z", "yellow"),
    ]
    return place(shapes, x, foot, radius / 10)


def fortune_teller(x: float, foot: float, height: float) -> Group:
    """About as wide as it is high."""
    paw = [limb([(14, -22), (18, -16), (13, -12)], 7, 6, "purple"), ellipse(12, -12, 3.4, 3.8, "orange-pale")]
    stars = both_sides(star(17, -4.6, 2, "yellow", width=0.3))
    shapes: list[Shape] = [
        limb([(-18, -3), (-26, -6), (-29, -14), (-26, -21), (-28, -27)], 5.4, 4.4, "orange"),
        shaded(path("M-22 0C-21-16-15-29 0-29S21-16 22 0Z", "purple"), stars),
        place([_head()], 0, -36),
        crystal_ball(0, 1, 11),
        both_sides(*paw),
    ]
    return place(shapes, x, foot, height / 64)


def candle(x: float, foot: float, height: float) -> Group:
    shapes: list[Shape] = [
        circle(0, -16, 5.4, "yellow-light", stroke=None),
        path("M-2.4-1V-11.6H2.4V-1Z", "white", width=FINE_MM),
        path("M0-19.6C3.4-15.6 2-12.6 0-12.6S-3.4-15.6 0-19.6Z", "orange", width=FINE_MM),
        path("M-5.6-2.4H5.6Q4.6 .4 0 .4T-5.6-2.4Z", "teal", width=FINE_MM),
    ]
    return place(shapes, x, foot, height / 20)


def curtain(height: float) -> Group:
    """Hangs from the origin, drawn back to the left."""
    cloth = path("M-2-2H22C21 14 12 28 4 34Q9 46 8 64H-2Z", "red")
    folds = path("M14-2Q13 18 3 32M6-2Q7 16 1 31M2 37Q4 48 3 64", stroke="red-dark", width=FINE_MM)
    tie = path("M-2 32Q2 33 5.4 31.6Q6.6 34 5.6 35.6Q2 37-2 36Z", "yellow", width=FINE_MM)
    return place([shaded(cloth, folds), tie], scale=height / 64)


def picture() -> Picture:
    scallops = "M-2 62H102V70" + "q-6.5 7-13 0" * 8 + "Z"
    return vignette(
        "purple-pale",
        [
            circle(50, 38, 29, "yellow-pale", stroke=None),
            place([both_sides(place([curtain(64)], -50))], 50),
            patch("M0 62H100V75H0Z", "blue-dark"),
            path(scallops, "blue-light"),
            *(sparkle(*at) for at in ((25, 24, 3), (76, 19, 3.4), (78, 33, 2), (30, 11, 2), (68, 8, 1.8))),
            fortune_teller(50, 66, 63),
            candle(83, 66, 21),
        ],
    )


def spell(hue: str) -> Group:
    """A crystal ball, a scroll, a potion and a cauldron in a row, 88 by 27, each left clear to write on."""
    flask = "M-2 3V7.4C-5.6 8.6-7 11-7 14V22Q-7 26.2-3 26.2H3Q7 26.2 7 22V14C7 11 5.6 8.6 2 7.4V3Z"
    potion: list[Shape] = [
        rect(Box(-1.7, 0.6, 3.4, 3), "brown", 0.8, width=FINE_MM),
        shaded(path(flask, f"{hue}-light"), rect(Box(-6, 13, 12, 12), "white", 3, stroke=None)),
        rect(Box(-2.9, 2.6, 5.8, 1.6), "white", 0.8, width=FINE_MM),
    ]
    bubbles = ((-3.4, 8.6, 2.4), (3.4, 8.8, 2.2), (0, 7.8, 2.8), (3.4, 3.2, 1.3), (-1.6, 1.8, 0.9))
    cauldron: list[Shape] = [
        *(circle(x, y, radius, f"{hue}-light", width=FINE_MM) for x, y, radius in bubbles),
        both_sides(circle(4.6, 26, 1.2, "purple-dark", width=FINE_MM)),
        rect(Box(-7.2, 11, 14.4, 15), "purple", 4),
        rect(Box(-7.4, 9.4, 14.8, 3.6), "purple-light", 1.8, width=FINE_MM),
    ]
    return Group(
        (
            rect(Box(18.2, 1.4, 40.2, 24.6), "yellow-light", 1, width=FINE_MM),
            *(rect(Box(17.2, y, 42.2, 2), "brown-light", 1, width=FINE_MM) for y in (0.2, 25.2)),
            path("M3.6 19L1.6 25Q8.8 27 16 25L14 19Z", "yellow"),
            shaded(circle(8.8, 11.6, 9.2, hue), circle(8.3, 11, 8.4, f"{hue}-pale", stroke=None)),
            place(potion, 66.4),
            place(cauldron, 81),
        )
    )
