"""A witch with a cat in her pocket and an owl in her hat."""

from printables.art.forms import both_sides
from printables.art.geometry import Box
from printables.art.shapes import circle, ellipse, path, place, rect, star
from printables.sheets.paper.how_tall_am_i.characters.anatomy import (
    cheek,
    drawing,
    eye,
    fine,
    grin,
    mirrored,
    plump,
    puff,
    spots,
    tube,
)

_SKIN = "green-light"

FEET = drawing(
    6,
    both_sides(
        tube("M7 12C7 20 3 24 3.8 30S8 40 7.5 49", 5.4, "white", 4.4, band="orange"),
        plump(
            path(
                "M3.5 45L7.5 47L11.5 45Q11 53 15 53Q19.5 53 18.5 47Q24 50 20.5 57Q18 60 10 60L7.5 57.5V60H3Z",
                "purple",
            )
        ),
        circle(18, 45.5, 2, "yellow"),
        rect(Box(6, 50.5, 4, 4), "yellow", 0.8),
        puff(8, 15.5, 5.5, 1.8, "white", 10),
    ),
    plump(
        mirrored("M9 0C17 5 16 13 12 15H4Q1 14 0 10", "pink-light"),
        spots([(-10, 8), (-5, 4), (-5.5, 11), (3, 4), (6, 10.5), (10, 6)], 1.2, "white"),
    ),
    fine("M-13 16Q-17 16-17 19V29"),
    place(
        [
            both_sides(fine("M2-1Q4-4 5-1M2 0Q5-1 5 2M2 1Q4 2 3.5 4.5")),
            circle(0, 0, 3, "purple"),
            both_sides(eye(1.2, -0.3, 1.2)),
        ],
        -17,
        31,
    ),
)

_CAT = (
    both_sides(path("M2-5L6.5-9.5L7-2Z", "orange")),
    ellipse(0, 0, 7.8, 6.3, "orange"),
    both_sides(eye(3, -1, 2.3, 250), fine("M5 2L11 1M5 3.2L10.5 4.3M0 2.5Q1 5 2.8 3.5")),
    fine("M-1 1.4H1L0 2.7Z", "pink"),
    fine("M0-6V-4M-1.8-6V-4.5M1.8-6V-4.5"),
)

BODY = drawing(
    7,
    puff(0, 61.5, 18.5, 4.5, "white", 18),
    plump(mirrored("M9 64V70", "pink-light")),
    plump(
        mirrored("M9 0V8C16 20 21 42 21.5 60Q17 64 13 61Q9 66 4.5 62Q2 64.5 0 64.5", "purple"),
        *(
            star(x, y, 2.9, "yellow", width=0.35)
            for x, y in [(-7, 16), (6, 18), (-14.5, 38), (-15, 54), (4, 58), (15.5, 55), (-6, 58)]
        ),
    ),
    rect(Box(-9.7, 3, 19.4, 6), "orange", 1.5),
    rect(Box(-3.5, 2, 7, 8), "yellow", 1.5),
    rect(Box(-1.3, 4.3, 2.6, 3.4), "orange"),
    tube("M7 45C20 44 11 32 15 27Q18 23 20 27", 3.2, "orange", band="orange-light"),
    place(_CAT, -1, 33.5, 1.1, -8),
    plump(
        mirrored("M11 39Q12 53 0 53", "teal-light"),
        fine("M-8 44L-7 46M-5 48.5L-3 49.5M-1 50H1M8 44L7 46M5 48.5L3 49.5"),
    ),
    both_sides(ellipse(5, 40, 2.6, 2.2, "white"), fine("M4.2 40.5V42M5.9 40.5V42")),
)

ARMS = drawing(
    3,
    path("M-17 21L-19 13"),
    star(-19, 12, 3.5, "yellow"),
    both_sides(tube("M8 8Q11 24 16.5 22", 5, "purple", 6.5)),
    circle(-17.5, 20.5, 2.6, _SKIN),
    ellipse(17.5, 19, 4.3, 1.8, _SKIN),
    place(
        [
            mirrored("M0-8Q4.5-8 4-5V-2Q6 0 4 0", "green"),
            both_sides(eye(2, -8, 1.7)),
            fine("M-2.5-4.5Q0-2 2.5-4.5"),
        ],
        17.3,
        17.3,
    ),
    plump(mirrored("M9 0Q13 12 9 30", "purple")),
    both_sides(path("M0 6L9 1Q11 6 6 10Z", "white")),
    circle(0, 6, 2.2, "orange"),
    spots([(0, 14), (0, 19.5), (0, 25)], 1.6, "yellow"),
)

HEAD = drawing(
    4,
    both_sides(puff(14.5, 22, 6.3, 11.5, "orange", 10), fine("M17 17Q20 19 17.5 21M17.5 25Q20 28 16.5 29")),
    plump(mirrored("M9 32V40", _SKIN)),
    plump(
        mirrored("M9 0Q15 3 14.5 17Q14 36.5 0 36.5", _SKIN),
        both_sides(path("M0-1Q3 8 16 10V-1Z", "orange")),
    ),
    both_sides(circle(6, 14.5, 5.5, "purple"), cheek(9.8, 23)),
    eye(-6, 14.5, 4.1, 120),
    eye(6, 14.5, 4.1, 240),
    grin(0, 26, 8, 7.5, rect(Box(-4.5, -1, 3.2, 4.6), "white")),
    ellipse(0, 21.5, 2.8, 2.1, "green"),
    plump(circle(8.5, 30.5, 6, "pink-light"), path("M4.5 30Q5 27 8 26.5", stroke="white", only="colour")),
)

HAT = drawing(
    8,
    fine("M19 9V20"),
    star(18.5, 23, 4, "yellow"),
    path("M-7 38H-14V29H-11V35H-6Z", "red"),
    puff(-14, 24, 2.3, 2, "white", 6),
    puff(-16.5, 16.5, 3, 2.5, "white", 6),
    plump(
        path(
            "M-14 73C-10 52-8 36-6 20Q-4 0 6 0Q14 0 19.5 10Q13 6.5 9 8Q5 10 6 22C7 40 11 56 14 73Z", "purple"
        ),
        star(0, 24, 3, "yellow", width=0.35),
        star(1.5, 12, 2.2, "yellow", width=0.35),
        star(0, 33, 2, "yellow", width=0.35),
        path("M-15 62Q0 66 15 62V74H-15Z", "orange"),
    ),
    mirrored("M0 38Q7 38 7 47V57", "yellow-light"),
    mirrored("M0 43.5L5 41Q7 50 5 57", "brown"),
    ellipse(0, 55, 3.2, 2, "brown-light", width=0.35),
    eye(-2.7, 47.5, 2.7, 90),
    eye(2.7, 47.5, 2.7, 270),
    fine("M-1.2 50H1.2L0 52.5Z", "orange"),
    rect(Box(-8.5, 56.5, 17, 2.4), "brown-light", 1),
    plump(mirrored("M0 72Q13 72 22 68Q23 77 9 80", "purple")),
    rect(Box(-4, 63, 8, 8.5), "yellow", 1.5),
    rect(Box(-1.6, 65.4, 3.2, 3.7), "orange"),
)
