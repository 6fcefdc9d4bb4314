"""A sea monster with too many arms, a rubber duck and an ice cream."""

from printables.art.forms import both_sides
from printables.art.geometry import Box
from printables.art.shapes import circle, ellipse, path, rect
from printables.sheets.paper.how_tall_am_i.characters.anatomy import (
    bead,
    cheek,
    drawing,
    eye,
    fine,
    fish,
    grin,
    hand,
    mirrored,
    plump,
    spots,
    tube,
)

_SKIN = "teal"

FEET = drawing(
    4,
    both_sides(
        tube("M7 8C20 10 12 24 17 26Q22 27 20.5 20", 7, _SKIN, 2),
        spots([(12.5, 13), (14.2, 17), (14.6, 21.5)], 0.9, "white"),
        tube("M3.5 8C9 16 3 22 6 30", 7, _SKIN, 4),
    ),
    plump(path("M2.5 26H10V33Q17 33 17 40H2.5Z", "yellow"), fine("M2 37.5H17M2 28.5H10")),
    plump(
        path("M-2.5 28H-9Q-12 33-22 34Q-20 36-21.5 38Q-18 37.5-17 40H-3Q-1 34-2.5 28Z", "orange"),
        fine("M-8 33L-18 36M-6 35L-14 38.5"),
    ),
    plump(
        mirrored("M9 0Q13 5 12 10Q6 14 0 13.5", _SKIN),
        spots([(-5, 5), (3, 8), (6, 3.5)], 1.6, "purple-light"),
    ),
)

BODY = drawing(
    4,
    plump(
        mirrored("M9 0C17 8 17 32 9 40", _SKIN),
        ellipse(0, 14, 8, 10, "teal-light"),
        path("M-17 28H17V41H-17Z", "red"),
        fine("M-6 30V40M0 30V40M6 30V40"),
    ),
    fine("M-1 13L1 15M1 13L-1 15"),
    path("M15 22Q19 19 20.5 14Q23 22 19 27Z", "yellow"),
    tube("M-15.5 23C-10 30 10 30 15.5 23", 10, "yellow"),
    path("M-2 25Q5 23 10 25Q7 32-2 28", "yellow-light"),
    path("M-16 14Q-22.5 11.5-22 15Q-21.5 19-15 18Z", "orange"),
    circle(-12.5, 15, 5.6, "yellow"),
    eye(-13.5, 13.7, 2.1, 80),
    cheek(-10.5, 17.5, 1.5),
)

ARMS = drawing(
    8,
    path("M17.5 22V11"),
    ellipse(17, 6.8, 5, 5.8, "red"),
    fine("M14.5 5Q15 3.3 16.5 3"),
    tube("M-19 27V15", 1.2, "white"),
    circle(-18.5, 13, 3.8, "pink"),
    fine("M-18.5 13Q-17 12-18.5 11Q-21 11.5-20 14Q-18 16.5-16 13.5"),
    both_sides(tube("M8 26Q18 33 18 23", 5, _SKIN, 3.6), circle(18, 22.5, 2.7, _SKIN)),
    both_sides(tube("M8 46Q17 52 17.5 44", 5, _SKIN, 3.4)),
    hand(17.5, 44, _SKIN, 5, 1.1),
    hand(-17.3, 44, _SKIN, -5, 1.1),
    both_sides(tube("M8 58Q17 55 17 63", 5, _SKIN, 3.4)),
    fish(17, 72, 0.95, 90),
    path("M-20 65H-14V71Q-10.5 73-12 76Q-14 79-19 75Q-20.5 73-20 65Z", "yellow"),
    fine("M-20 68H-14M-20 70.5H-14"),
    both_sides(circle(17, 63.5, 2.7, _SKIN)),
    plump(
        mirrored("M9 0Q12 14 11.5 40T9 80", _SKIN),
        spots([(-7, 24), (7.5, 33), (-7.5, 44), (7, 56), (-6, 66), (3, 74), (-3, 76)], 1.7, "purple-light"),
    ),
    both_sides(path("M0 8L9.5 3L10 8L5 13Z", "white")),
    plump(
        mirrored("M1.5 12L5 55L0 63", "orange"),
        *(path(f"M-6 {y}L6 {y - 5}V{y - 1.5}L-6 {y + 3.5}Z", "yellow", width=0.35) for y in range(22, 64, 8)),
    ),
    mirrored("M2.8 7.5L1.8 13", "orange"),
)

HEAD = drawing(
    5,
    both_sides(tube("M13 26Q19 26 18 17", 3, _SKIN)),
    plump(
        mirrored("M9 0C15 3 13 16 16 24C23 38 14 44 9 47V50", _SKIN),
        spots([(-6, 3.5), (2, 2.8), (8, 5)], 1.3, "purple-light"),
    ),
    eye(-18, 14.5, 4, 100),
    eye(18, 14.5, 4, 20),
    eye(0, 15, 8, 200),
    both_sides(cheek(14.5, 28)),
    grin(0, 27, 12.5, 14, rect(Box(-5, -1, 4.8, 6), "white", 1), rect(Box(0.2, -1, 4.8, 5), "white", 1)),
    path("M-3 37Q1.5 35 6 37Q8.5 47 2.5 47Q-3 47-3 37Z", "pink"),
    fine("M1.5 37.5L2.2 43"),
)

HAT = drawing(
    7,
    path("M3 6Q3 1.5 7 0"),
    plump(
        mirrored("M13 43L4 66", "orange-light"),
        fine("M-12 47L6 63M-5 43L8 55M3 43L11 50M12 47L-6 63M5 43L-8 55M-3 43L-11 50"),
    ),
    plump(mirrored("M0 62Q9 62 13 66Q13 69 9 70", "blue")),
    plump(
        path(
            "M-14 42C-17 25 15 25 14 41Q18 45 13 46Q13 55 10 53Q8.5 52 9 46Q5 49 2 46"
            "Q-2 49-5 46Q-9 49-11 46Q-18 46-14 42Z",
            "pink-light",
        )
    ),
    both_sides(bead(4.5, 38.5, 1.3), cheek(8.5, 41.5, 1.8)),
    ellipse(0, 42, 1.6, 2, "red-dark"),
    plump(
        path(
            "M-15 28C-17 13 9 13 8 27Q11 31 6 32Q3 34.5 0 32Q-4 35-7 32Q-10 34.5-12 32Q-18 32-15 28Z",
            "green-light",
        )
    ),
    spots([(-10, 26), (-5, 28.5), (0, 26), (4, 29), (-6, 23)], 0.9, "brown"),
    plump(path("M-6 17C-7 4 14 4 13 17Q16 21 11 21.5Q8 24 5.5 21.5Q2 24-1 21Q-9 22-6 17Z", "yellow-light")),
    fine("M-1 15L.5 16.5M4 13L6 12.5M8 17L9 15.5M3.5 18.5L5 18"),
    circle(3, 6.3, 3, "red"),
    fine("M-13 12Q-16 14-17 18M17 24Q19 27 18 31"),
    path("M15 55Q18 60 15 60.5Q12 60 15 55Z", "pink-light"),
)
