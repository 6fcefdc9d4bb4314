"""The alarm clock, with a case of radius 50 about the origin."""

from printables.art.forms import both_sides, vignette
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, eye, face, sparkle
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, line, path, place, polar, rect
from printables.sheets.kit.animals import mouse
from printables.sheets.kit.outdoors import arrow, two_tone

CASE_RADIUS = 50


def case(hue: str = "blue") -> Group:
    """The bells and the feet keep to the corners of the square round the case."""
    dome = two_tone(
        path("M-15-51C-15-66 15-66 15-51Q0-54-15-51Z", "yellow-dark"), ellipse(-2.5, -58, 14, 9, "yellow")
    )
    bell: list[Shape] = [
        rect(Box(-2, -55, 4, 7), "grey-light"),
        circle(0, -63.6, 2.2, "red"),
        dome,
        path("M-10-56Q-8-59.4-4-60", stroke="white", width=0.9, only="colour"),
    ]
    shoe = two_tone(
        path("M26 52C25 44 31 41 37 42.4C44 39 50 44 49 52Z", "red"), rect(Box(24, 49.4, 26, 3), "white")
    )
    leg = path("M24 38L33 47L38 44L31 34Z", "grey-light")
    body = two_tone(circle(0, 0, CASE_RADIUS, hue), circle(-1.4, -1.4, 48.6, f"{hue}-light"))
    return Group(
        (
            both_sides(
                place(bell, turn=42),
                leg,
                shoe,
                path("M26 49.4H49.2M37 42.4l1.6 2.6M40.4 41.6l1 2.6", width=FINE_MM),
            ),
            body,
        )
    )


def smiling_dial(radius: float) -> Group:
    """The face round a nose that is drawn apart, of up to 0.4 of its radius."""
    features = both_sides(
        ellipse(21, 6.4, 4.4, 3, "pink-light", stroke=None),
        path("M16.6-11.6Q20-13.4 23-10.6"),
    )
    mouth = two_tone(
        path("M-12 14.6Q0 18 12 14.6C9 28-9 28-12 14.6Z", "red-dark"), ellipse(0, 25, 6.4, 4, "pink")
    )
    shapes: list[Shape] = [
        circle(0, 0, 30, "yellow-pale"),
        features,
        eye(-18.6, -3.4, 3.4),
        eye(18.6, -3.4, 3.4),
        mouth,
    ]
    return place(shapes, scale=radius / 30)


def cheese() -> Group:
    """Standing on the origin."""
    holes = [
        circle(x, y, r, "yellow-dark", width=0.3)
        for x, y, r in ((-4, -3.4, 1.4), (1, -4.6, 1), (4.6, -2.6, 1.3))
    ]
    return Group(
        (path("M-8-7L3-12Q7-11 8-7Z", "yellow-light"), rect(Box(-8, -7, 16, 7), "yellow", 0.6), *holes)
    )


def picture() -> Picture:
    ticks = [
        line(polar(0, 0, 33, turn), polar(0, 0, 37, turn), width=1.2 if turn % 90 == 0 else FINE_MM)
        for turn in range(0, 360, 30)
    ]
    clock: list[Shape] = [
        path("M-15-48C-16-68 16-68 15-48H10C11-62-11-62-10-48Z", "grey-light"),
        case(),
        circle(0, 0, 40, "yellow-pale"),
        *ticks,
        face(0, 11, 54, laughing=True),
        arrow((0, -4), polar(0, -4, 27, 0), 9, "red"),
        arrow((0, -4), polar(0, -4, 24, 60), 9, "teal"),
        circle(0, -4, 3.6, "yellow"),
        both_sides(path("M56-34Q60-38 59-45M62-30Q68-37 66-47", stroke="orange-dark")),
    ]
    in_front: list[Shape] = [
        place(clock, 47, 39, 0.54, -5),
        place([mouse()], 84, 68, 0.85),
        place([cheese()], 14, 66, 0.8),
        sparkle(10, 36, 3),
        sparkle(89, 31, 2.6, "pink"),
    ]
    return vignette("purple-pale", [rect(Box(-2, 60, 104, 20), "brown-light", width=FINE_MM), *in_front])
