"""A flamingo ballerina on roller skates, with a knot in her neck."""

from printables.art.forms import both_sides
from printables.art.geometry import Box
from printables.art.shapes import Shape, circle, ellipse, path, place, rect, star
from printables.sheets.paper.how_tall_am_i.characters.anatomy import (
    cheek,
    drawing,
    eye,
    fine,
    mirrored,
    plump,
    puff,
    spots,
    tube,
)

_SKATE: tuple[Shape, ...] = (
    plump(path("M-4-16H3.5V-11Q11-10 11-5H-4.5Z", "teal")),
    rect(Box(-4.8, -17.5, 9, 3), "white", 1.4),
    fine("M1-12H3.5M2-9.5L4.5-10.5"),
    *(
        shape
        for x in (-1.5, 7.5)
        for shape in (circle(x, -3, 3, "yellow"), circle(x, -3, 0.9, "red", width=0.35))
    ),
)

FEET = drawing(
    8,
    tube("M5 10L18 27", 2.8, "orange-light"),
    tube("M18 27L10 42", 2.8, "orange-light"),
    circle(18, 27, 3, "orange-light"),
    place(_SKATE, 4.5, 54, 0.95, 24),
    tube("M-5 10L-9 38L-7 64", 2.8, "orange-light"),
    circle(-9, 38, 3.4, "orange-light"),
    place(
        [rect(Box(-4.5, -1.5, 9, 3), "white", 1.4, width=0.35), fine("M-1.3-1.5V1.5M1.3-1.5V1.5")],
        -9,
        38,
        turn=-30,
    ),
    *(rect(Box(-11, y, 7.4, 3.2), fill, 1.6) for y, fill in [(54, "purple"), (57, "yellow"), (60, "purple")]),
    place(_SKATE, -7.3, 80, flip=True),
    fine("M1 70H12M3 73.5H18M1 77H9M-15 33Q-17 38-15 43M-18 35Q-19 38-18 41"),
    plump(
        mirrored("M9 0Q14 5 12 10Q10 9 9.5 14Q6.5 12 5 16Q2 13 0 17", "pink"),
        fine("M-8 3Q-6 7-4 3Q-2 7 0 3Q2 7 4 3Q6 7 8 3M-6 8Q-4 12-2 8Q0 12 2 8Q4 12 6 8"),
    ),
)

BODY = drawing(
    3,
    plump(mirrored("M9 20V30", "pink")),
    puff(0, 18.5, 19.5, 6.5, "purple-light", 16),
    puff(0, 15, 17, 5.5, "white", 14),
    puff(0, 11.5, 13, 4, "teal-light", 12),
    both_sides(fine("M13 18L15 19.5M7 18L8 20.5M11 23L12 25M4 23.5L4.3 25.5")),
    plump(mirrored("M9 0V8Q5 11 0 11", "teal")),
    both_sides(path("M0 8Q7 1 7.5 7.5Q7 14 0 8Z", "yellow")),
    circle(0, 8, 1.8, "orange"),
)

_WING = (
    tube("M13 25Q19 25 20.5 21", 4.5, "pink-light", 3.5),
    tube("M13 22Q19 20 20.5 14.5", 4.5, "pink-light", 3.5),
    tube("M9 25Q18 19 16 9.5", 7, "pink", 4),
)

ARMS = drawing(
    5,
    both_sides(*_WING),
    plump(
        mirrored("M9 0C7 8 13 14 13 26Q13 38 9 50", "pink"),
        both_sides(path("M0 25Q6 16 14 23V51H0", "teal")),
        spots([(-7, 29), (7, 29), (-6, 37), (6, 37), (0, 41), (-4.5, 45.5), (4.5, 45.5)], 1, "white"),
    ),
    both_sides(path("M7 10L0 26L-2 23L4.5 11Z", "red")),
    spots([(-8, 6), (8, 6), (-5.2, 8.2), (5.2, 8.2), (-1.8, 9.3), (1.8, 9.3)], 1.8, "white"),
    circle(0, 29, 5.4, "yellow"),
    star(0, 29, 3.8, "orange", width=0.35),
    star(-18, 38, 2.8, "yellow", width=0.35),
    star(18, 42, 2.2, "yellow", width=0.35),
)

HEAD = drawing(
    7,
    tube("M-2 20C-2 32 16 32 15 44S-4 56-8 48", 6, "pink"),
    tube("M-8 48C-12 38 2 32 4 42S0 54 0 64", 6, "pink"),
    plump(mirrored("M2.5 60Q3 66 9 68V70", "pink")),
    both_sides(path("M0 62L8 58Q10 62 8 66Z", "teal")),
    circle(0, 62, 2, "yellow"),
    tube("M10 10Q16 9 19 5", 3.5, "pink-light", 2),
    tube("M10 13Q17 15 20.5 11", 3.5, "pink-light", 2),
    plump(mirrored("M9 0C17 6 16 25 0 25", "pink")),
    plump(
        path("M-3 14C-12 9-22 13-21.5 23Q-21 30-16 33Q-16 24-3 22Q0 18-3 14Z", "yellow-light"),
        path("M-24 21L-14 24V35H-24Z", "purple"),
    ),
    fine("M-2.5 18.5Q-15 17-17.5 27"),
    eye(-4, 9, 4, 170),
    eye(4.5, 9.5, 4.6, 170),
    fine("M6 5L7 2.5M8 6.5L10 4.5M4 4.8L4 2.3M-5 5L-6 2.6M-3 5L-3 2.5"),
    ellipse(7, 17.5, 2.8, 2, "red", stroke=None),
    fine("M20 39Q22 44 20 49M-14 41Q-16.5 46-14 51"),
)

HAT = drawing(
    3,
    mirrored("M19 25Q19 29 9 30", "teal"),
    mirrored("M0 0L2 4L4.5 1L4 9", "yellow"),
    both_sides(ellipse(12, 21, 5, 4.5, "green")),
    plump(mirrored("M0 8.5Q13 8.5 13 17Q13 26 6 26", "green"), ellipse(0, 26, 7, 4.5, "yellow-light")),
    both_sides(
        circle(7.5, 9, 4.2, "green"),
        eye(7.5, 9, 2.8, 250),
        cheek(10, 16, 1.8),
        puff(8.5, 25.3, 3, 1.2, "green", 6),
    ),
    path("M-8 15Q0 22 8 15"),
    tube("M2 18.5C10 22 20 17 19 9", 1.6, "red"),
    spots([(17.6, 3), (20.6, 3)], 1.4, "white"),
    ellipse(19.1, 5, 1.6, 1.2, "ink", stroke=None),
)
