"""Biscuits, whose chocolate chips lie as the pips of a six do, and the mouse who bakes them."""

from printables.art.forms import vignette
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, face, sparkle
from printables.art.shapes import (
    Group,
    Picture,
    Shape,
    circle,
    clipped,
    curve,
    ellipse,
    path,
    place,
    polar,
    rect,
)
from printables.sheets.kit.animals import mouse
from printables.sheets.kit.outdoors import two_tone

CHIPS = tuple((x, y) for y in (-5.2, 0, 5.2) for x in (-3.6, 3.6))
CHIP_RADIUS = 2.1


def biscuit() -> Group:
    """Without chips, in a square of 26 about the origin."""
    edge = [polar(0, 0, 11.6 if step % 2 else 10.8, step * 360 / 28) for step in range(28)]
    return two_tone(curve(edge, "orange", closed=True), circle(-0.3, -0.4, 10.1, "orange-light"))


def baked(count: int = len(CHIPS)) -> Group:
    chips = [circle(x, y, CHIP_RADIUS * 0.85, "brown-dark") for x, y in CHIPS[:count]]
    return Group((biscuit(), *chips, *(chip._replace(fill="ink", only="bw") for chip in chips)))


def baker() -> Group:
    """Sitting on the origin, about 37 tall."""
    hat = path(
        "M-3.6-24V-29C-9-30-7-36.4-2.8-34.6C-2-38.4 2-38.4 2.8-34.6C7-36.4 9-30 3.6-29V-24Q0-25-3.6-24Z",
        "white",
    )
    scarf = path("M-4.4-13.8Q0-12 4.4-13.8L0-9.6Z", "red", width=FINE_MM)
    return Group((mouse(), hat, path("M-3.6-27Q0-28 3.6-27", width=FINE_MM), scarf))


def milk() -> Group:
    """Standing on the origin, about 28 tall."""
    glass = two_tone(path("M-7-21H7L5.6-1Q0 .8-5.6-1Z", "blue-pale"), rect(Box(-8, -17, 16, 18), "white"))
    straw = path("M1.4-17L3-27L8.4-28.4L8.8-26.8L4.6-25.6L3.2-17Z", "red", width=FINE_MM)
    return Group((glass, straw, path("M-6.6-17H6.6", width=FINE_MM), face(0, -9, 9.6)))


def tablecloth(box: Box, check_mm: float) -> Group:
    cloth = rect(box, "teal-pale", stroke=None)
    stripes = [
        *(
            Box(box.x + 2 * n * check_mm, box.y, check_mm, box.height)
            for n in range(int(box.width / check_mm / 2) + 1)
        ),
        *(
            Box(box.x, box.y + 2 * n * check_mm, box.width, check_mm)
            for n in range(int(box.height / check_mm / 2) + 1)
        ),
    ]
    checks = clipped((rect(stripe, "teal-light", stroke=None, only="colour") for stripe in stripes), cloth)
    return Group((cloth, checks, rect(box, width=FINE_MM)))


def picture() -> Picture:
    in_front: list[Shape] = [
        place([milk()], 89, 57, 1.05),
        place([baked()], 58, 27, 1.85, 10),
        place([baker()], 21, 65, 1.5),
        ellipse(62, 66, 25, 6, "white"),
        place([baked(4)], 51, 59, 0.85, -14),
        place([baked(5)], 72, 59, 0.85, 16),
        sparkle(34, 8, 3),
        sparkle(84, 15, 2.6, "pink"),
    ]
    return vignette("pink-pale", [tablecloth(Box(-1, 52, 102, 25), 4), *in_front])
