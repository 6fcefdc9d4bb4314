"""A pirate with a lodger in his beard, who has lost his trousers."""

from printables.art.forms import both_sides
from printables.art.geometry import Box
from printables.art.shapes import circle, ellipse, path, place, rect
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
    puff,
    spots,
    tube,
)

_SKIN = "orange-light"

FEET = drawing(
    5,
    plump(path("M5.5 22H11.5L10 46Q12 47 11.5 50H5.5Q5 47 7 46Z", "brown"), fine("M8 28V33M9 38V42")),
    path("M10.5 37Q14 36 15.5 33"),
    path("M15 34Q13 27.5 20.5 26.5Q21.5 33.5 15 34Z", "green"),
    rect(Box(3.5, 20, 10, 4.5), "brown-light", 2),
    tube("M-8 18L-8 34", 5, _SKIN),
    fine("M-10.5 24L-12.5 23.3M-10.5 27L-12.5 27M-5.5 25L-3.5 24.3"),
    plump(
        path(
            "M-9 0H9Q15 6 15 20L12 18.5L9.5 21L6.5 18.5L2.5 20L0 11L-2.5 20L-6.5 18.5"
            "L-9.5 21L-12 18.5L-15 20Q-15 6-9 0Z",
            "blue",
        ),
        place([rect(Box(-3, -3, 6, 6), "yellow"), fine("M-4-1H-2M-4 1H-2M2-1H4M2 1H4")], -8, 11, turn=12),
    ),
    plump(path("M-12.5 34H-3.5L-2.5 50H-20Q-22 42-13 42Z", "brown")),
    ellipse(-19.5, 45, 2.9, 2.3, _SKIN),
    fine("M-21.8 44Q-20 43.5-20 45.5"),
    path("M-15 30H-1L-2.5 36H-13.5Z", "brown-light"),
    rect(Box(-11, 39.5, 5, 4.5), "yellow", 1),
)

BODY = drawing(
    6,
    plump(mirrored("M9 50V60", "blue")),
    plump(
        mirrored("M9 0C12 7 21 12 21 25Q21 32 18 37", _SKIN),
        path("M-23 0H23V21Q0 9-23 21Z", "white"),
        path("M-23 7Q0-1 23 7V11Q0 3-23 11ZM-23 16Q0 6 23 16V22Q0 10-23 22Z", "red"),
    ),
    path("M-1 26.5Q-1 24.5 .8 25Q2.3 26.2 .6 27.8Q-1.5 28.8-2.6 27"),
    fine("M11 21V28M9 22.5H13M8 25.5Q11 30.5 14 25.5M-10 24L-11 22M-8 25L-7.5 23M-12.5 26L-14 24.5"),
    plump(
        mirrored("M18 36Q21 44 20 53Q11 57 2 55L0 50", "white"),
        *(
            heart(x, y, 2.9, "red")
            for x, y in [(-14, 44), (-6, 50), (-15, 51.5), (7, 50.5), (14, 44), (15, 51.5), (0, 45.5)]
        ),
    ),
    plump(mirrored("M0 34.5Q11 34.5 19.8 31.5L19 37.5Q11 40.5 0 40.5", "brown")),
    rect(Box(-5.5, 32.5, 11, 9.5), "yellow", 2),
    rect(Box(-2.8, 35, 5.6, 4.5), "brown", 1),
)

_PARROT = (
    tube("M1 6Q4 12 3.5 17", 3.5, "blue", 1.5),
    path("M-1-9Q-3-14 0-13L1-11Q3-15 4-12L2.5-8Z", "yellow"),
    plump(path("M0-10C7-10 6 0 5 4Q4 9 0 9Q-5 8-4.5 0Q-6-10 0-10Z", "green")),
    path("M0-1Q6-2 4.5 7Q-1 5 0-1Z", "red"),
    path("M-3.5-7Q-9.5-7-8-.5Q-6.5-3-3.5-2.5Z", "yellow"),
    eye(-0.5, -5.6, 2.1, 270),
)

ARMS = drawing(
    7,
    tube("M-10 27C-20 27-19 36-17.5 46", 7, "blue", 6),
    tube("M10 28C21.5 30 19.5 44 16 50", 7, "blue", 6),
    plump(mirrored("M9 0V20", _SKIN)),
    plump(
        mirrored("M9 19Q13.5 22 13 32Q13 56 9 70", "white"),
        *(rect(Box(-15, y, 30, 4), "red") for y in range(30, 70, 8)),
    ),
    both_sides(
        path("M9 19Q14 22 13.5 32L12.5 57Q7 56 6.5 48Z", "blue"),
        spots([(10.3, 35), (10, 42), (9.8, 49)], 1.2, "yellow"),
    ),
    plump(
        mirrored("M9.5 4Q12 10 10.5 19Q7 27 0 31", "yellow"),
        spots(
            [
                (-6, 9),
                (0, 8),
                (6, 9),
                (-3, 13.5),
                (3, 13.5),
                (-6, 18),
                (0, 19),
                (6, 18),
                (0, 26),
                (-4, 23),
                (4, 23),
            ],
            1,
            "red",
        ),
    ),
    place(_PARROT, 16, 16.5, 1.05),
    hand(15.5, 51, _SKIN, 205),
    tube("M-17.5 49L-17.5 54", 1.7, "grey-light"),
    circle(-16.5, 63.5, 5.5, "brown-light"),
    puff(-16.5, 63.5, 3.8, 3.8, "pink", 8),
    circle(-16.5, 63.5, 1.7, "white"),
    tube("M-17.5 53C-23 55-21 62-16.5 62.5", 1.7, "grey-light"),
    path("M-21.5 46H-13.5Q-13.5 51-17.5 51T-21.5 46Z", "yellow"),
)

HEAD = drawing(
    8,
    plump(mirrored("M9 60V80", _SKIN)),
    both_sides(circle(16, 19, 3.4, _SKIN)),
    tube("M17.5 21.5C23 24 20 30 17 27", 1.4, "yellow"),
    plump(
        mirrored("M9 0Q15 2 15 12V34", _SKIN),
        path("M-16 0H16V9Q0 4-16 9Z", "red"),
        spots([(-8, 4), (0, 3), (8, 4)], 1.2, "white"),
    ),
    path("M-15 20L12 7.5"),
    path("M-11 17.5L-2 13.5Q0 21-5.5 21.5Q-10 22-11 17.5Z", "ink"),
    eye(6.5, 16.5, 4, 200),
    cheek(11.5, 22.5),
    plump(
        mirrored("M0 28Q10 28 15 23Q22 27 19.5 34Q24 41 19.5 47Q22 55 16 59Q17 67 10 68Q8 77 0 78", "orange"),
        fine(
            "M-16 37Q-18 41-15 44M15 37Q17 41 14 44M-6 66Q-6 70-3 71M5 66Q6 69 3 71"
            "M-14 53Q-15 57-12 59M14 51Q16 54 13 57"
        ),
    ),
    grin(0, 31, 8, 9.5, rect(Box(-5, -1, 4, 5), "white"), rect(Box(1, -1, 4, 5), "yellow")),
    both_sides(path("M0 26Q6 24 10 28Q13 30 15 27Q15 34 8 33Q3 32.5 0 30Z", "orange-dark")),
    ellipse(0, 24.5, 4.2, 3.6, "red-light"),
    ellipse(5.5, 54, 2.8, 3.6, "blue-light"),
    circle(-2.5, 52, 5.3, "yellow"),
    fine("M-2.5 46.7L-3.5 44.5M-2.5 46.7L-1 44.7"),
    bead(-4.7, 50.7),
    bead(-0.3, 50.7),
    fine("M-4.2 52.7H-.8L-2.5 55Z", "red"),
    plump(mirrored("M10 56Q9 64 0 64", "brown"), fine("M-9 58L-2 61M-4 57.5L5 61M3 57.5L9 59M-6 62L2 62.5")),
)

HAT = drawing(
    4,
    tube("M7 14C10 4 16 1 19.5 5", 3, "red", 5.5),
    fine("M9 10Q13 2.5 19.5 5"),
    plump(mirrored("M11 34Q11 38 9 40", "red")),
    mirrored("M0 0C10 0 11 14 16 18Q19 20 22 18C23 31 14 36.5 0 36.5", "yellow"),
    plump(mirrored("M0 2.5C8 2.5 9 16 14.5 20Q17 22 19.6 21.5C19 30 12 34 0 34", "purple")),
    both_sides(
        spots([(10, 28), (8.6, 30), (-9, 17.3), (-10.3, 19.3)], 1.5, "white"),
        tube("M-8.5 18.8L8.5 28.5", 2, "white"),
    ),
    mirrored("M0 10C8.5 10 8.5 21 4 22.5V26.5", "white"),
    bead(-2.8, 17, 1.7),
    path("M1.3 17.5Q2.9 15.3 4.5 17.5"),
    fine("M-3 21.5Q0 24 3 21.5M-1.3 23V26.5M1.3 23V26.5"),
)
