"""An owl on a journey by hot-air balloon."""

from printables.art.forms import both_sides, patch, shaded, shine, vignette
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, eye, sun
from printables.art.shapes import Group, Picture, Shape, ellipse, line, path, place, polygon, rect

_ENVELOPE = "M0 0C30 0 50 19 50 45C50 70 30 84 16 94H-16C-30 84-50 70-50 45C-50 19-30 0 0 0Z"
_OWL = "M-11-15Q-7-14.5-5-12Q0-13.5 5-12Q7-14.5 11-15Q12.4-11 11-8C15 0 14 14 0 14C-14 14-15 0-11-8"


def envelope(hue: str = "red", stripe: str = "yellow") -> Group:
    """100 wide and 97 high, hanging from its crown."""
    gores = [
        path(f"M0 0C{w * 0.7} 0 {w} 19 {w} 45C{w} 70 {w * 0.6} 84 {w / 3} 94H0Z", colour, width=FINE_MM)
        for w, colour in ((40, stripe), (25, hue))
    ]
    middle = path(
        "M0 0C7 4 9 20 9 45C9 70 5 84 3 94H-3C-5 84-9 70-9 45C-9 20-7 4 0 0Z", stripe, width=FINE_MM
    )
    seams = [gore._replace(segments=gore.segments[:3]) for gore in gores]
    fills = [gore._replace(stroke=None) for gore in gores]
    body = shaded(
        path(_ENVELOPE, hue),
        both_sides(*fills, *(seam._replace(fill=None) for seam in seams)),
        rect(Box(-1, 0, 2, 94), stripe, stroke=None),
        middle,
        patch("M38 14C52 40 48 68 14 94H60V14Z", f"{hue}-dark"),
    )
    return Group((body, shine("M-45.5 38Q-44.5 28-39 20", 1.3), rect(Box(-18, 92, 36, 5), "blue", 2.5)))


def _owl() -> Group:
    wing = "M0 0C3-8 10-11 13-9Q14-7 12-6Q14-4 11.5-2.5Q12 0 9 .8Q6 5 0 5Z"
    mask = "M0-7.5C-4-12.5-11-9.5-10.5-3.5C-10 2-3 3 0 .5C3 3 10 2 10.5-3.5C11-9.5 4-12.5 0-7.5Z"
    return Group(
        (
            place([path(wing, "purple-dark")], 10, 3),
            place([path(wing, "purple-dark")], -10, 2, turn=-25, flip=True),
            shaded(path(f"{_OWL}Q-12.4-11-11-15Z", "purple"), ellipse(0, 11, 8.5, 7.5, "purple-pale")),
            path(mask, "white", width=FINE_MM),
            both_sides(ellipse(7.8, -0.8, 1.7, 1.1, "pink-light", stroke=None)),
            *(eye(x, -4.4, 2.1) for x in (-4.8, 4.8)),
            path("M-2-1.8Q0-3.2 2-1.8Q1.4 1 0 2.2Q-1.4 1-2-1.8Z", "orange", width=FINE_MM),
            path("M-4.5 6q1.5 2 3 0q1.5 2 3 0q1.5 2 3 0", stroke="purple-dark", width=FINE_MM),
        )
    )


def gondola() -> Group:
    """The owl in its basket, 34 high, hanging from the top of its ropes."""
    weave = [line((x, 23), (x * 0.85, 35), stroke="brown-dark", width=FINE_MM) for x in range(-12, 13, 6)]
    weave += [path(f"M-17 {y}Q0 {y + 1.5} 17 {y}", stroke="brown-dark", width=FINE_MM) for y in (27, 30.2)]
    sandbag = path("M16 24C11.5 28 13 31.5 16.5 31.5C20.5 31.5 21 27.5 16 24Z", "yellow-light", width=FINE_MM)
    return Group(
        (
            both_sides(path("M8-3Q14 2 15 22")),
            place([_owl()], 0, 14, 0.86),
            shaded(path("M-16 23H16L14.4 31Q13.8 34 10 34H-10Q-13.8 34-14.4 31Z", "brown-light"), *weave),
            both_sides(sandbag),
            rect(Box(-18, 21.5, 36, 3.8), "brown", 1.9),
        )
    )


def far_balloon(x: float, y: float, width: float, hue: str) -> Group:
    basket = rect(Box(-12, 112, 24, 17), "brown-light", 5)
    return place([both_sides(line((13, 96), (9, 113))), basket, envelope(hue, "white")], x, y, width / 100)


def bird(x: float, y: float, width: float) -> Group:
    return place([path("M-5-1Q-2-3 0 1Q2-3 5-1", stroke="blue-dark")], x, y, width / 10)


def _fir(x: float, y: float, height: float) -> Group:
    boughs = "M0-12Q1.5-8.5 3.2-6.8H2Q3-4 4.8-2H-4.8Q-3-4-2-6.8H-3.2Q-1.5-8.5 0-12Z"
    trunk = rect(Box(-0.8, -2.5, 1.6, 2.5), "brown", width=FINE_MM)
    return place([trunk, path(boughs, "green", width=FINE_MM)], x, y, height / 12)


def woods(x: float, y: float) -> Group:
    return Group((_fir(x - 6, y - 1, 9), _fir(x + 6, y, 10), _fir(x, y + 1, 13)))


def cottage(x: float, y: float) -> Group:
    shapes: list[Shape] = [
        rect(Box(-5, -6, 10, 6), "white", width=FINE_MM),
        rect(Box(2, -11.5, 1.8, 4), "brown-light", width=FINE_MM),
        polygon([(-6.5, -6), (-3.5, -10.5), (1, -10.5), (6.5, -6)], "red", width=FINE_MM),
        path("M-3.2 0V-3Q-2-5-.8-3V0Z", "blue", width=FINE_MM),
        rect(Box(1, -4.2, 2.4, 2.2), "yellow", width=FINE_MM),
    ]
    return place(shapes, x, y)


def picture() -> Picture:
    return vignette(
        "blue-pale",
        [
            sun(87, 13, 9.5),
            cloud(87, 22, 18),
            cloud(13, 14, 18),
            path("M-2 62Q14 52 36 64T102 58V77H-2Z", "green-pale", stroke="green-light"),
            path("M-2 70Q20 64 50 72T102 66V77H-2Z", "green-light", stroke="green"),
            woods(14, 68),
            cottage(86, 71),
            far_balloon(12, 27, 14, "teal"),
            far_balloon(88, 34, 10, "pink"),
            bird(76, 47, 6),
            place([place([gondola()], 0, 43, 0.82), place([envelope()], 0, 0, 0.43)], 51, 2, turn=3),
        ],
    )
