"""A hen, her house and three chicks in a row."""

from printables.art.forms import both_sides, patch, shaded, shine, vignette
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, eye, flower, grass, sun
from printables.art.shapes import Group, Picture, Shape, ellipse, path, place, rect

_WING = "M0 0C3-2 6-1 6.4 1.4C5 5 1 5 0 0Z"


def chick(x: float, foot: float, height: float, pose: int) -> Group:
    """Pose 0 stands, 1 cheers and 2 is still in its shell."""
    body = path("M0-21C6-21 8-16 7.8-13C11.6-8 9-2.6 0-2.6S-11.6-8-7.8-13C-8-16-6-21 0-21Z", "yellow")
    shapes: list[Shape] = [
        both_sides(
            path("M3-3V0M1.2 .4L3-.6 5 .4", stroke="orange-dark", width=0.7),
            place([path(_WING, "yellow")], 7, -11.5, turn=-55 if pose == 1 else 25),
        ),
        path("M-1-20.6Q-3.6-23.4-1.6-24Q0-23.4 .2-22Q1.4-25 3-23.6Q3-22 1.4-20.6Z", "yellow", width=FINE_MM),
        shaded(body, ellipse(0, -5.6, 5.6, 4.4, "yellow-light", stroke=None)),
        both_sides(ellipse(5.2, -12.4, 1.5, 1, "red-light", stroke=None)),
        *(eye(side, -15, 1.1) for side in (-3.3, 3.3)),
        path("M-2-13Q0-14.8 2-13Q1-10.6 0-10.4Q-1-10.6-2-13Z", "orange", width=FINE_MM),
    ]
    if pose == 2:
        shell = "M-10.4-9.6L-7-6.4-3.6-9 0-6 3.6-9 7-6.4 10.4-9.6C11-3 7 1 0 1S-11-3-10.4-9.6Z"
        cap = path("M-6 0L-3.6-2-1.2 .2 1.4-2 3.6 .2 6-1.4C5-8-5-8-6 0Z", "white")
        shapes += [shaded(path(shell, "white"), patch("M-11-4Q2 2 11-7V2H-11Z", "grey-light"))]
        shapes += [place([cap], 2.4, -19, turn=18)]
    return place(shapes, x, foot, height / 24)


def hen(x: float, foot: float, height: float) -> Group:
    """Sitting, and facing right."""
    body = (
        "M-1 0C-11 0-15-6-15-12Q-19-15-17-18Q-15-18.4-13.6-17Q-14-21.4-11-21Q-8-18-7-14"
        "Q-2-12 1-15C1-26 14-26 14-17C18-8 13 0-1 0Z"
    )
    comb = "M4-22Q1.4-27 4.6-27Q6-27 6.4-25.6Q7-29 9.4-28Q10.6-27 10-25Q13.6-26.4 13-23.4Q12.6-22 11-21Z"
    shapes: list[Shape] = [
        path(comb, "red"),
        path("M13.4-19.4L18.4-17.2 13.6-15.2Z", "orange"),
        shaded(path(body, "white"), patch("M-16-8Q0 1 17-9V2H-16Z", "brown-pale")),
        path("M13.6-15.4C16.4-13 15.4-10.6 13.6-11C12-11.6 12.4-14 13.6-15.4Z", "red", width=FINE_MM),
        path("M5-10C6-2-5-1-9-6.4Q-7.6-7-6.4-6.8Q-9-8-9.4-10.4Q-4-9-1-11", "orange-light"),
        eye(10, -18.8, 1.1),
        ellipse(8.2, -15.6, 1.7, 1.1, "pink-light", stroke=None),
    ]
    return place(shapes, x, foot, height / 28)


def egg(x: float, foot: float, height: float, turn: float = 0) -> Group:
    shell = path("M0-10C2.6-10 4-6 4-3.8C4-1.2 2.2 0 0 0S-4-1.2-4-3.8C-4-6-2.6-10 0-10Z", "brown-pale")
    return place([shell, shine("M-2.4-5Q-2.2-7-1-8", 0.6)], x, foot, height / 10, turn)


def fence(left: float, right: float, foot: float) -> Group:
    rails = [
        rect(Box(left, foot - up, right - left, 2), "brown-pale", stroke="brown", width=FINE_MM)
        for up in (6, 12)
    ]
    picket = path("M-2.2 0V-14Q0-19 2.2-14V0Z", "white", stroke="brown", width=FINE_MM)
    return Group((*rails, *(place([picket], x, foot) for x in range(int(left), int(right) + 8, 8))))


def picture() -> Picture:
    return vignette(
        "yellow-pale",
        [
            sun(86, 14, 10.5),
            cloud(64, 13, 16),
            cloud(11, 10, 14),
            fence(2, 100, 48),
            hen(33, 34.5, 28),
            path("M-2 48Q30 43 56 47T102 46V77H-2Z", "green-light", stroke="green"),
            *(ellipse(x, 68.5, 12, 2, "green", stroke=None) for x in (19, 50, 81)),
            *(chick(19 + 31 * pose, 68, 31, pose) for pose in range(3)),
            flower(34.5, 65, 2.2, "white", stem=6),
            grass(66, 72, 3.6),
        ],
    )
