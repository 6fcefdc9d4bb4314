"""The tree, its fruit and its squirrel. The tree is 125 tall, with its trunk on x = 0."""

import math

from printables.art.forms import both_sides, vignette
from printables.art.geometry import Box, Point
from printables.art.motifs import FINE_MM, cloud, eye, face, flower, grass, leaf
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, path, place
from printables.sheets.kit.animals import owl
from printables.sheets.kit.outdoors import hills, scalloped, two_tone

HEIGHT = 125
FRUIT_RADIUS = 7.6
_TRUNK = (
    "M-3 24C-4 50-5.5 80-7 100C-8 110-11 115-17 118Q-9 120-5 117Q0 122 5 117"
    "Q10 120 17 118C11 115 8 110 7 100C5.5 80 4 50 3 24Z"
)


def apple(fill: str = "red-light", shade: str = "red") -> Group:
    skin = path("M0-6.4C5-9.6 9-5 8 1C7.2 6 3.6 8.8 0 7.4C-3.6 8.8-7.2 6-8 1C-9-5-5-9.6 0-6.4Z", shade)
    return _fruit(two_tone(skin, circle(-1, -1, 7.6, fill)), -6.4)


def pear() -> Group:
    skin = path("M0-9C3.6-9 3.6-5.6 5.6-3.6C10.4 1 8 8 0 8S-10.4 1-5.6-3.6C-3.6-5.6-3.6-9 0-9Z", "yellow")
    return _fruit(two_tone(skin, ellipse(-1, -1.4, 7.6, 8.2, "yellow-light")), -9)


def _fruit(skin: Group, top: float) -> Group:
    shine = path("M-6 0Q-6.2-2-5-3.2", stroke="white", width=0.7, only="colour")
    return Group((path(f"M0 {top}q0-1.6-1-2.6"), leaf(0, top - 0.6, 5, 62), skin, shine))


def _crown(half_width: float, half_height: float, bumps: int) -> list[Point]:
    """Points round a shape between an oval and a square."""
    turns = [math.tau * (step + 0.5) / bumps for step in range(bumps)]
    rays = [(math.sin(turn), -math.cos(turn)) for turn in turns]
    reaches = [(abs(x) ** 2.7 + abs(y) ** 2.7) ** (-1 / 2.7) for x, y in rays]
    return [
        (x * reach * half_width * (1 + 0.05 * y), 52 + y * reach * half_height)
        for (x, y), reach in zip(rays, reaches, strict=True)
    ]


def tree(half_width: float, fruit: list[Point]) -> Group:
    """With a branch to each fruit on the right, and its mirror image."""
    light = scalloped(
        [(x * 0.95 - 1, y * 0.92 + 1.5) for x, y in _crown(half_width - 3.5, 42, 15)], "green-light"
    )
    shapes: list[Shape] = [two_tone(scalloped(_crown(half_width - 3.5, 42, 18), "green"), light)]
    for x, y in fruit:
        top = y - 9
        bough = f"M0 {y + 1}Q{x * 0.4} {top - 3} {x + 3} {top - 0.6}Q{x * 0.45} {top} 0 {y + 5}Z"
        shapes.append(both_sides(path(bough, "brown", width=0.3)))
    shapes.append(both_sides(*(leaf(half_width * 0.42, 88, 6, turn) for turn in (-50, 10, 70))))
    bark = (
        "M-1 40q1 4 0 8M1.6 54q-1 4 0 8M-2 66q1 4-.4 9M2.4 78q-.8 4 .4 8M-3 85q.6 3-.4 6"
        "M-5 108q-.6 4-3 7M5 109q.6 3 3 6M0 111v4"
    )
    shapes += [
        two_tone(path(_TRUNK, "brown"), path("M1.5 24Q2 100 7 120H20V24Z", "brown-dark")),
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
        tree(58, spots),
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
