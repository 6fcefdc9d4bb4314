"""A dragon in bunny slippers, who toasts marshmallows and wears a cake."""

from printables.art.forms import both_sides
from printables.art.geometry import Box
from printables.art.shapes import Group, circle, ellipse, path, place, rect
from printables.sheets.paper.how_tall_am_i.characters.anatomy import (
    bead,
    cheek,
    drawing,
    eye,
    fine,
    grin,
    hand,
    heart,
    mirrored,
    plump,
    spots,
    tube,
)

_EAR = (ellipse(0, -5, 2.5, 6, "pink-light"), ellipse(0, -5, 1, 3.8, "pink", stroke=None))
_SLIPPER = (
    place(_EAR, 9, 20, turn=-10),
    place(_EAR, 15, 20, turn=25),
    plump(path("M2 30Q0 17 12 17T22 30Z", "pink-light")),
    bead(8.5, 22.5, 1.1),
    bead(15, 22.5, 1.1),
    fine("M10.3 26H13.3V28.5H10.3ZM11.8 26V28.5", "white"),
    ellipse(11.8, 24.9, 1.6, 1.1, "red", width=0.35),
    fine("M7 25.5L3.5 25M7 27L4 27.8M16.5 25.5L20 25M16.5 27L19.5 27.8"),
)

FEET = drawing(
    3,
    plump(
        mirrored("M9 0Q17 5 16 20H5Q5 10 0 10", "green"),
        spots([(-8, 5.5), (7, 5), (11.5, 9)], 1.2, "green-light"),
    ),
    both_sides(*_SLIPPER),
)

BODY = drawing(
    8,
    tube("M6 70C23 75 19 48 17.5 38S19 22 17 14", 8, "green", 2.4),
    path("M16 4Q23 11 21.5 16L17.3 14L13 17Q11.5 10 16 4Z", "orange"),
    *(
        place([path("M-3.5 1Q-2-4 0-5Q2-4 3.5 1Z", "orange")], x, y, turn=turn)
        for x, y, turn in [(-10, 14, -80), (-12.3, 23, -72), (-15.5, 32, -70), (-17.3, 42, -78)]
    ),
    plump(
        mirrored("M9 0C9 28 19 34 19 54Q19 72 9 80", "green"),
        spots([(-15.5, 52), (-14.5, 61), (15, 57), (13.5, 46), (-13.5, 44)], 1.3, "green-light"),
    ),
    plump(
        mirrored("M5 0C5 30 12.5 40 12.5 56Q12 75 0 75", "yellow-light"),
        *(fine(f"M-13 {y}Q0 {y + 5} 13 {y}") for y in range(2, 44, 7)),
    ),
    tube("M0 47Q-1 42 3 41", 2, "red"),
    plump(mirrored("M0 45Q6 45 6 52V58", "grey-light")),
    rect(Box(-4.6, 49, 9.2, 5), "white", 2),
    bead(-2, 51.5, 1),
    bead(2, 51.5, 1),
    tube("M6 58L10 50", 2.6, "grey-light"),
    hand(10, 50, "grey-light", 20, 0.7),
    plump(mirrored("M0 57.5Q6 57.5 11.5 55.5Q12 71 0 71", "orange")),
    heart(0, 64, 3.4, "white"),
)

ARMS = drawing(
    4,
    both_sides(
        path("M9 17Q12 8 22 8Q20 13 22 19Q18 18 17.5 24Q14 21 11 26Z", "purple-light"),
        fine("M10 18L20.5 18.5M10 18L17 22.5"),
    ),
    plump(mirrored("M9 0Q9 7 12 14Q15 28 9 40", "green")),
    plump(mirrored("M5 0Q11 20 5 40", "yellow-light"), fine("M-8 5Q0 8 8 5")),
    both_sides(tube("M2 30L5.5 35", 3.8, "brown"), circle(4.3, 13, 2.2, "brown")),
    ellipse(0, 28, 5, 6, "brown"),
    ellipse(0, 18, 5.8, 5.2, "brown"),
    ellipse(0, 19.7, 2.6, 2, "brown-light", width=0.35),
    both_sides(
        bead(2.6, 16.5, 0.8),
        tube("M12.5 21Q14 31 5 27.5", 4.6, "green"),
        fine("M3.3 26.3L5.5 26.8M3.2 28L5.2 28.7"),
    ),
    circle(0, 19.2, 0.8, "ink", stroke=None),
)

HEAD = drawing(
    6,
    both_sides(
        tube("M10 13Q17 13 19 9", 4.5, "yellow", 1), path("M12 17Q18 14 21 18Q17 23 12 22Z", "orange")
    ),
    plump(mirrored("M9 40V60", "green"), mirrored("M5 40V61", "yellow-light"), fine("M-5 52H5M-5 56H5")),
    plump(
        mirrored("M9 0Q14 3 13.5 20C21 24 21 34 16 40Q11 47 0 47", "green"),
        spots([(0, 3.5), (-4, 5), (4, 5)], 1.1, "green-light"),
    ),
    eye(-5.5, 14, 5, 140),
    eye(5.5, 14, 5, 220),
    both_sides(ellipse(5, 25, 1.5, 2, "ink", stroke=None), fine("M2 23Q5 19.5 8 23"), cheek(14.5, 28.5, 2.6)),
    grin(0, 30.5, 12.5, 12.5, both_sides(path("M4-1L6.5 5L9-1Z", "white"))),
    path(
        "M3 38Q14 35 19 43Q21 47 20.5 51Q18 48 17 48.5Q18 52 16 54Q15 49 11 49Q11 46 8 45Q4 43 3 38Z",
        "orange",
    ),
    path("M6 39.5Q14 38.5 16.5 46Q13 44 12 45Q8 43 6 39.5Z", "yellow", width=0.35),
    tube("M-20 52L12 56", 1.2, "brown"),
    place(
        [
            rect(Box(-3.5, -2.8, 7, 5.6), "white", 1.8),
            bead(-1.3, -0.5, 0.6),
            bead(1.3, -0.5, 0.6),
            fine("M-1 1Q0 2 1 1"),
        ],
        15,
        56,
        turn=7,
    ),
)


def _candle(x: float, top: float, fill: str) -> Group:
    return place([rect(Box(-1.2, 5.5, 2.4, 11), fill), mirrored("M0 0Q4 5.5 0 5.8", "orange")], x, top)


HAT = drawing(
    5,
    _candle(-6, 3, "blue"),
    _candle(0, 0, "green"),
    _candle(6, 3, "purple"),
    plump(
        rect(Box(-10.5, 15, 21, 14), "yellow-light", 3),
        path("M-11 14H11V20Q9 25 7 20Q4 26 1.5 20Q-1 24-3.5 20Q-7 27-9 20H-11Z", "brown"),
    ),
    plump(
        path("M-16 46V31Q-16 27-12 27H9Q7 31 11 32Q10 36 14 36Q13.5 39 16 39.5V46Z", "pink-light"),
        path("M-17 26H17V32Q13 37 9 33Q6 39 2.5 33Q-1 37-4 33Q-8 41-11 33Q-14 36-17 33Z", "white"),
        spots([(-11, 41.5), (-4, 41), (3, 41.5), (10, 41)], 1.5, "red"),
    ),
    spots([(16, 31), (19, 35), (19.5, 29)], 0.7, "pink-light"),
    mirrored("M21 45Q20 48 14 48.5L9 50", "blue-light"),
)
