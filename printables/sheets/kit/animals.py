"""The animals that stand for the seats. Each head fits a circle of radius 10 about the origin."""

from printables.art.forms import both_sides
from printables.art.motifs import FINE_MM, eye, face
from printables.art.shapes import Group, circle, ellipse, path, place


def frog() -> Group:
    head = "M-6.6-2C-8.6-8.6-1.4-9.6-1-4.2H1C1.4-9.6 8.6-8.6 6.6-2C11 2 8 7.4 0 7.4C-8 7.4-11 2-6.6-2Z"
    eyeball = circle(4, -4.4, 2, "white", width=FINE_MM)
    return Group(
        (
            path(head, "green"),
            both_sides(eyeball, ellipse(6, 2.2, 1.4, 1, "pink-light", stroke=None)),
            *(eye(x, -4.3, 1.05) for x in (-3.8, 3.8)),
            path("M-4 1.2Q0 2.6 4 1.2C3.4 6.4-3.4 6.4-4 1.2Z", "red", width=0.5),
            both_sides(circle(0.9, -0.8, 0.3, "ink", stroke=None)),
        )
    )


def rabbit() -> Group:
    ear = place(
        [ellipse(0, 0, 2, 4.6, "white"), ellipse(0, 0, 0.9, 3.2, "pink", stroke=None)], 3, -4.8, 1, 13
    )
    return Group(
        (
            both_sides(ear),
            path(
                "M0-2.8C4.4-2.8 6.8 1 6.8 4C6.8 7.4 3.6 8.6 0 8.6S-6.8 7.4-6.8 4C-6.8 1-4.4-2.8 0-2.8Z",
                "white",
            ),
            face(0, 3, 11),
            ellipse(0, 3.4, 0.8, 0.55, "pink-dark", width=0.2),
        )
    )


def fox() -> Group:
    head = "M0-5.2C5-5.2 7-2 9 2.6C7 6.4 3 8 0 8S-7 6.4-9 2.6C-7-2-5-5.2 0-5.2Z"
    ear = path("M1.6-4.8Q3.6-7.6 6.2-8Q7.6-5 6.8-1.4Z", "orange-dark")
    cheek = path("M9 2.6C5-.6 1.6 1.6 0 4.4V8C3 8 7 6.4 9 2.6Z", "white", stroke=None)
    return Group(
        (
            both_sides(ear),
            path(head, "orange", stroke=None),
            both_sides(cheek, ellipse(5.2, 3.6, 1.2, 0.8, "pink-light", stroke=None)),
            both_sides(path("M9 2.6C5-.6 1.6 1.6 0 4.4Q.6 6.8 2.2 5.6", width=FINE_MM)),
            path(head),
            *(eye(x, -0.8, 0.95) for x in (-3, 3)),
            ellipse(0, 4, 1.2, 0.85, "ink", stroke=None),
        )
    )


def owl() -> Group:
    head = "M0-5.6Q3-5.6 6.2-7.6Q7-6 6.6-4C10.4 2 7 8.2 0 8.2S-10.4 2-6.6-4Q-7-6-6.2-7.6Q-3-5.6 0-5.6Z"
    return Group(
        (
            path(head, "purple"),
            both_sides(circle(3.3, -0.4, 3.3, "white", width=FINE_MM)),
            *(eye(x, -0.3, 1.3) for x in (-3, 3)),
            path("M-1.3 2.2Q0 1 1.3 2.2L0 4.8Z", "yellow", width=FINE_MM),
            both_sides(path("M1.6 5.4q.8 1.2 1.6 0M4.2 4.2q.8 1.2 1.6 0", width=0.3)),
        )
    )


def mouse() -> Group:
    """Sitting on the origin, about 30 tall."""
    ear = (circle(6, -25, 4.6, "grey-light"), circle(6.1, -25, 2.8, "pink-light", stroke=None))
    head = "M0-25.6C5-25.6 7.8-21.4 7.8-18.4C7.8-14.6 4-13 0-13S-7.8-14.6-7.8-18.4C-7.8-21.4-5-25.6 0-25.6Z"
    return Group(
        (
            path("M5-3C13-1 15-7 12-10S12-16 15-15", stroke="pink-dark"),
            path("M-4-14C-9-7-8-.6 0-.6S9-7 4-14Z", "grey-light"),
            ellipse(0, -5.8, 3.6, 4, "white", stroke=None),
            both_sides(
                *ear,
                ellipse(3.8, -0.9, 2.6, 1.3, "pink-light"),
                ellipse(3.4, -8.6, 1.5, 1.2, "pink-light", width=FINE_MM),
            ),
            path(head, "grey-light"),
            face(0, -18.6, 12),
            ellipse(0, -18, 0.9, 0.65, "pink-dark", width=0.2),
            both_sides(path("M6-17.6L10.4-18.4M6-16.6L10.2-15.6", width=0.3)),
        )
    )
