"""A robot on springs, with a goldfish in its washing machine and tea on its head."""

from printables.art.forms import both_sides
from printables.art.geometry import Box
from printables.art.shapes import Group, circle, ellipse, path, place, rect, star
from printables.sheets.paper.how_tall_am_i.characters.anatomy import (
    bead,
    cheek,
    drawing,
    eye,
    fine,
    fish,
    heart,
    mirrored,
    plump,
    puff,
    spots,
    tube,
)

_TRAINER = (
    plump(path("M3 54H13Q13 59 17 60Q22 61.5 22 67H2Z", "red"), ellipse(21, 67, 5, 6.5, "white")),
    rect(Box(1.5, 66.5, 21, 3.5), "white", 1.6),
    fine("M10.5 58.5L13.5 57M12 61L15 59.2"),
    star(6.5, 61.5, 2.6, "yellow", width=0.35),
)
_COILS = (7.5, 8.5, 10, 11.5, 12.6, 13, 12.6, 11.5, 10, 8.8, 8)

FEET = drawing(
    7,
    both_sides(
        *(
            ellipse(x, 13 + 3.9 * n, 5, 2.4, "yellow" if n % 2 else "grey-light")
            for n, x in enumerate(_COILS)
        ),
        *_TRAINER,
        fine("M20 27Q21.5 32 20 37M16.5 16Q18.3 18 18.6 21"),
    ),
    plump(mirrored("M9 0Q14 1 14 8Q14 12 10 12", "blue-light")),
    spots([(-8, 6.5), (0, 6.5), (8, 6.5)], 1.6, "red"),
)

BODY = drawing(
    5,
    plump(mirrored("M9 0V5", "grey-light")),
    plump(mirrored("M9 45V50", "grey-light")),
    plump(rect(Box(-15, 4, 30, 14), "blue-light", 3)),
    plump(rect(Box(-19, 13, 38, 33), "blue-light", 5)),
    spots([(-10, 8.6), (-5.5, 8.6)], 1.5, "red"),
    rect(Box(0, 6.8, 11, 3.6), "yellow", 1.5),
    circle(0, 29.5, 14, "yellow"),
    plump(
        circle(0, 29.5, 11.3, "white"),
        path("M-12 25Q-9 21-6 24T0 24T6 24T12 24V42H-12Z", "teal-light"),
        spots([(7.5, 27), (6, 21.8), (-7, 35)], 1, "white"),
    ),
    fish(1, 32, 1.15, -15),
    plump(
        path("M12 35H18V42Q22.5 43 21.5 46Q20.5 48.5 14 46Q12 45 12 42Z", "pink"),
        fine("M12 37.5H18M12 40H18"),
    ),
    puff(18, 11, 3, 2.6, "white", 6),
    spots([(20, 4.5), (-19.5, 47.5)], 1.3, "white"),
)

ARMS = drawing(
    6,
    tube("M11 24C18 27 20 24 18 17", 4.4, "grey-light", band="yellow"),
    tube("M-11 21C-23 20-18 32-17.5 36S-19 42-17.5 46", 4.4, "grey-light", band="yellow"),
    path("M18 15V6"),
    puff(17.5, 5.4, 3.3, 3.3, "pink", 6),
    circle(17.5, 5.4, 1.5, "yellow"),
    path("M16 11Q12.5 14 14.5 17Q18 20.5 21.5 17Q23 14 20 11Q20.5 15.5 18 15.5T16 11Z", "red"),
    path("M-19.5 54Q-23.5 50-21 46.5Q-17.5 44-14 46.5Q-11.5 50-15.5 54Q-14.5 49-17.5 49T-19.5 54Z", "red"),
    plump(mirrored("M9 0V13", "grey-light"), fine("M-9 4H9M-9 8H9")),
    plump(mirrored("M9 46V60", "grey-light"), fine("M-9 52H9M-9 56H9")),
    plump(mirrored("M8 12Q13 12 13 17L11.5 44Q11.5 48 8 48", "blue-light")),
    rect(Box(-9, 16, 18, 15), "white", 3),
    heart(0, 23.3, 6, "red"),
    path("M-8 42C-8 32.5 4 32.5 4 42Z", "yellow"),
    path("M-2 41L1.5 37"),
    spots([(7.3, 36), (7.3, 41)], 1.5, "green"),
)

HEAD = drawing(
    3,
    both_sides(rect(Box(15, 11, 4.5, 8), "red", 1.5), circle(20.2, 15, 1.7, "yellow")),
    plump(mirrored("M9 26V30", "grey-light")),
    plump(mirrored("M9 0L14 2.5Q16 3.5 16 8V21Q16 27 10 27", "blue-light")),
    circle(-6, 9.5, 6.3, "yellow"),
    eye(-6, 9.5, 4.6, 110),
    circle(7, 10.5, 4.3, "yellow"),
    eye(7, 10.5, 2.8, 300),
    cheek(-12.5, 18),
    cheek(12, 17),
    plump(mirrored("M9 18Q9.5 24.5 3 24.5", "white"), fine("M-4.5 18V25M0 18V25M4.5 18V25M-9 21.2H9")),
)


def _cup(x: float, y: float, turn: float, fill: str) -> Group:
    bowl = plump(mirrored("M7.5-8Q7.5-1 3 0", fill), spots([(-3.5, -5), (0, -3), (3.5, -5)], 1, "white"))
    return place([tube("M6-6.5C12-7.5 11-2 4-2", 1.6, fill), bowl], x, y, turn=turn)


HAT = drawing(
    6,
    tube("M11 42C23 35 23 55 11 53", 3, "red"),
    tube("M-11 53C-21 53-15 43-20 39", 6, "red", 3),
    puff(-19, 32, 2.3, 2, "white", 6),
    puff(-17, 24.5, 3, 2.6, "white", 6),
    both_sides(circle(4.6, 3.2, 3.2, "grey-light"), circle(4.6, 3.2, 1.6, "pink", stroke=None)),
    ellipse(0, 8.5, 5.2, 5, "grey-light"),
    both_sides(bead(2, 7.2), fine("M3.5 9.5L8.5 8.3")),
    circle(0, 9.3, 0.9, "pink", width=0.35),
    _cup(-0.5, 19.5, 6, "green"),
    _cup(1.5, 27.5, -9, "purple"),
    _cup(-0.5, 35, 7, "blue"),
    mirrored("M0 34.5Q8 34.5 8.5 39", "yellow"),
    plump(
        mirrored("M8 38C18 42 18 56 9 60", "red"),
        spots([(-9, 46), (0, 44), (9, 46), (-5, 53.5), (5, 53.5), (-14, 53), (14, 53)], 2.4, "white"),
    ),
)
