"""The tree, its fruit and its squirrel. The tree is 125 tall, with its trunk on x = 0."""

import math

from printables.art.forms import both_sides, limb, vignette
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, eye, face, flower, grass, leaf
from printables.art.shapes import Group, Path, Picture, Shape, circle, ellipse, path, place
from printables.sheets.kit.animals import owl
from printables.sheets.kit.outdoors import hills, scalloped, two_tone

HEIGHT = 125
_TRUNK = (
    "M-2.4 24C-6 40-1 52-4.6 68C-7 80-8.4 90-8.4 100C-9 110-13 115-20 118Q-11 121-6 117Q0 123 6 117"
    "Q12 121 20 118C13 115 9 110 8.4 100C8 88 4.6 80 5 68C6.6 52 1 40 2.4 24Z"
)
_CLUMPS = (
    (0.0, 52, 0.62, 32, "green-dark"),
    (-0.36, 26, 0.4, 17, "green"),
    (0.38, 25, 0.39, 18, "green"),
    (0.0, 17, 0.3, 13, "green-light"),
    (-0.68, 44, 0.29, 18, "green-light"),
    (0.69, 45, 0.28, 19, "green-light"),
    (-0.6, 74, 0.36, 16, "green"),
    (0.61, 75, 0.35, 15, "green"),
)
"""Of leaves, from the back: x, y, half width, half height and colour. Across, 1 is half the crown."""


def apple(fill: str = "red-light", shade: str = "red") -> Group:
    skin = path("M0-6.4C5-9.6 9-5 8 1C7.2 6 3.6 8.8 0 7.4C-3.6 8.8-7.2 6-8 1C-9-5-5-9.6 0-6.4Z", shade)
    return _fruit(two_tone(skin, circle(-1, -1, 7.6, fill)), -6.4)


def pear() -> Group:
    skin = path("M0-9C3.6-9 3.6-5.6 5.6-3.6C10.4 1 8 8 0 8S-10.4 1-5.6-3.6C-3.6-5.6-3.6-9 0-9Z", "yellow")
    return _fruit(two_tone(skin, ellipse(-1, -1.4, 7.6, 8.2, "yellow-light")), -9)


def _fruit(skin: Group, top: float) -> Group:
    shine = path("M-6 0Q-6.2-2-5-3.2", stroke="white", width=0.7, only="colour")
    return Group((path(f"M0 {top}q0-1.6-1-2.6"), leaf(0, top - 0.6, 5, 62), skin, shine))


def _clump(x: float, y: float, across: float, down: float, fill: str) -> Group:
    bumps = round((across + down) / 4) + 1
    turns = [math.tau * (step + 0.25 * (step % 2)) / bumps for step in range(bumps)]
    edge = [(x + across * math.sin(turn), y - down * math.cos(turn)) for turn in turns]
    shade, tint = ("green", "green-light") if fill == "green-light" else ("green-dark", fill)
    lit = scalloped([(left - 1, top - 2.6) for left, top in edge], tint)
    return two_tone(scalloped(edge, shade)._replace(width=FINE_MM), lit)


def _boughs(half_width: float, side: int) -> list[Path]:
    """They fork upwards from the trunk, the two sides at different heights, and end behind the fruit."""
    lift = 3 * side
    spines = (
        ((0, 92 + lift), (0.18, 78 + lift), (0.44, 68), (0.74, 70)),
        ((0, 68 + lift), (0.2, 55 + lift), (0.46, 46), (0.74, 49)),
        ((0, 48 + lift), (0.17, 36 + lift), (0.42, 27), (0.5, 18)),
    )
    return [
        limb([(side * share * half_width, y) for share, y in spine], 8 - 1.4 * level, 1.6, "brown")
        for level, spine in enumerate(spines)
    ]


def tree(half_width: float) -> Group:
    shapes: list[Shape] = [
        _clump(x * half_width, y, across * half_width, down, fill) for x, y, across, down, fill in _CLUMPS
    ]
    for side in (-1, 1):
        shapes += (bough._replace(width=FINE_MM) for bough in _boughs(half_width, side))
        sprigs = ((0.88, 40, 30), (0.62, 20, 50), (0.86, 66, 60), (0.24, 16, 10))
        shapes += (leaf(side * share * half_width, y, 6, side * turn) for share, y, turn in sprigs)
    bark = (
        "M-1 40q1 4 0 8M1.6 54q-1 4 0 8M-2 66q1 4-.4 9M2.4 78q-.8 4 .4 8M-3 85q.6 3-.4 6"
        "M-5 108q-.6 4-3 7M5 109q.6 3 3 6M0 111v4"
    )
    shapes += [
        two_tone(path(_TRUNK, "brown"), path("M1 24C0 44 4 54 2.4 68Q6 100 9 120H22V24Z", "brown-dark")),
        path(bark, stroke="brown-dark", width=FINE_MM),
        face(-0.6, 100, 10.5),
    ]
    return Group(tuple(shapes))


def nest() -> Group:
    """With an owl in it, resting on the origin."""
    twigs = path("M-6-3.4l4 1M-1-3.6l5 .6M-3-.8l5 .2M4-1.4l2.4-1.4", width=0.3)
    return Group(
        (place([owl()], 0, -9, 0.8), path("M-8.4-5.4Q0-3.8 8.4-5.4C8 3-8 3-8.4-5.4Z", "brown-light"), twigs)
    )


def squirrel() -> Group:
    """Sitting on the origin and facing right, about 24 tall."""
    tail = path("M-3-1C-13-1-13-9-11-13C-15-12-17-16-14-20C-10-25-2-22-3-15C-3.4-11-5-8-2-5Z", "orange-dark")
    head = (
        "M.6-18Q-.6-22 1-24Q3.4-22.6 3.8-20C7-20 8.6-17.4 10.4-15.6"
        "C10-12.6 7-11.6 4.4-11.6C0-11.6-1-15 .6-18Z"
    )
    return Group(
        (
            two_tone(tail, path("M-5-3C-11-5-8-11-8.4-15Q-13-15-11.4-18.4C-8-22-4-18-5-14Z", "orange")),
            two_tone(
                path("M1-13C-5-8-6 0 1 0C8 0 8-8 5.6-13Z", "orange"), ellipse(6, -6, 3, 6, "orange-pale")
            ),
            path("M-1-6C3-7 4.6-4 3.6-1.8Q8-2 7.6 0H0", "orange"),
            path("M2.6-10Q6-9 8.6-10.4Q10.4-9 8.6-7.8Q5-6.6 2.4-7.8", "orange"),
            path(head, "orange"),
            eye(5.6, -16.6, 0.95),
            ellipse(3.6, -14.2, 1.3, 0.9, "pink-light", stroke=None),
            circle(10.2, -15.6, 0.7, "ink", stroke=None),
            path("M6.4-14Q7.4-13 8.6-13.8", width=FINE_MM),
        )
    )


def basket() -> Group:
    """Standing on the origin."""
    weave = path("M-8-5.4H8M-7-2.6H7M-4-8L-3.4 0M0-8V0M4-8L3.4 0", width=0.3)
    fruit = (place([apple("red", "red-dark")], -3.6, -10, 0.5), place([pear()], 3.6, -10.4, 0.5, 15))
    return Group((*fruit, path("M-9-8.4H9Q8 0 5.6 0H-5.6Q-8 0-9-8.4Z", "brown-light"), weave))


def picture() -> Picture:
    spots = [(21.0, 27.0), (39.0, 49.0), (21.0, 73.0)]
    rungs = "".join(f"M-3.4 {-y}h6.8" for y in range(4, 36, 6))
    ladder: list[Shape] = [
        path(rungs, width=0.9, stroke="brown-dark"),
        both_sides(path("M3 0V-37H5V0Z", "yellow")),
    ]
    laden = [
        tree(58),
        *(place([apple("red", "red-dark")], -x, y, 1.1) for x, y in spots),
        *(place([pear()], x, y, 1.1) for x, y in spots),
        place([nest()], 0, 26, 1.2),
    ]
    in_front: list[Shape] = [
        place(laden, 52, 0, 0.59),
        place(ladder, 41, 70, 0.55, 16),
        place([squirrel()], 23, 70, 0.85),
        place([basket()], 73, 70, 0.85),
        grass(62, 71, 3.4),
        flower(87, 55, 3.4, "white", 8),
    ]
    return vignette(
        "blue-pale", [cloud(10, 36, 16), cloud(92, 28, 16), hills(Box(0, 53, 100, 22)), *in_front]
    )
