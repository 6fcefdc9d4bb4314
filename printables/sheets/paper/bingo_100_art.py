"""A castle, and the dragon who lives in it."""

from printables.art.forms import both_sides, limb, patch, shaded, shine, vignette
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, eye, flower, grass
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, line, path, place, rect


def arch(box: Box, fill: str) -> Shape:
    rise = box.width / 2
    top = f"V{box.y + rise}c0 {-rise * 1.33} {box.width} {-rise * 1.33} {box.width} 0"
    return path(f"M{box.x} {box.bottom}{top}V{box.bottom}Z", fill)


def bricks(x: float, y: float) -> Group:
    places = ((-3.4, 0), (0.4, 0), (-1.5, -2.4))
    brick = [
        rect(Box(left, top, 3.2, 1.8), "grey-light", 0.5, stroke="grey", width=0.25) for left, top in places
    ]
    return place(brick, x, y)


def tower(x: float, foot: float, height: float, hue: str = "red") -> Group:
    """15 wide. Its roof and flag rise 29 above the `height` of its wall."""
    wall = shaded(rect(Box(-7, 0, 14, height), "grey-pale"), patch(f"M4 0h3v{height}h-3Z", "grey-light"))
    roof = shaded(
        path("M-9 0Q-3-9 0-20Q3-9 9 0Q0 3-9 0Z", hue),
        patch("M0-20Q2-8 4 3H10V-20Z", f"{hue}-dark"),
        path("M-7-4q1.8 2 3.5 0t3.5 0t3.5 0t3.5 0M-3.5-9.5q1.8 2 3.5 0t3.5 0", width=0.3),
    )
    shapes: list[Shape] = [
        wall,
        line((0, -19), (0, -28.5)),
        path("M0-28q3-1 4.4.8t4 1q-2 2.6-4.4 2T0-23.4Z", "yellow"),
        roof,
    ]
    for floor, y in enumerate(range(7, int(height) - 9, 13)):
        shapes.append(bricks(-0.6, y + 4) if floor % 2 else arch(Box(-2.6, y, 5.2, 8.5), "blue"))
    return place(shapes, x, foot - height)


def keep(box: Box, merlons: int) -> Group:
    """A wall whose battlements stand on top of the box."""
    step = box.width / (2 * merlons - 1)
    teeth = f"v-5h{step}v5h{step}" * (merlons - 1)
    return Group((path(f"M{box.x} {box.bottom}V{box.y}{teeth}v-5h{step}V{box.bottom}Z", "grey-light"),))


def gate(x: float, foot: float, width: float) -> Group:
    planks = path("M0 0V-12M-3 0V-11M3 0V-11", stroke="brown-dark", width=0.3)
    knobs = both_sides(circle(1.5, -4.6, 0.7, "yellow", width=0.3))
    return place(
        [arch(Box(-8, -14, 16, 14), "white"), arch(Box(-6, -12, 12, 12), "brown"), planks, knobs],
        x,
        foot,
        width / 16,
    )


def dragon() -> Group:
    """From the chest up, 58 wide and 38 high, to stand behind a wall at y = 0."""
    wing = both_sides(
        path("M6-6C10-18 19-25 29-24Q26-19 29-13Q23-14 22-7Q17-10 13-2Z", "orange-light"),
        path("M29-24Q17-17 10-6M22-7Q21-13 21.5-18.6", stroke="orange-dark", width=FINE_MM),
    )
    horns = both_sides(
        path("M4-31Q5-37 9.4-38.4Q8.4-35 9-29Z", "yellow"),
        path("M10-27Q14-30.4 16.6-28.4Q15.6-23.6 11-22.6Z", "green"),
    )
    belly = [
        ellipse(0, 0, 6.4, 13, "yellow-light", width=FINE_MM),
        path("M-5.4-6Q0-4 5.4-6M-6-2Q0 0 6-2", width=0.3),
    ]
    skull = "M0-33.4C7-33.4 11.4-29 11.4-23C15.4-19 14-9.6 0-9.6S-15.4-19-11.4-23C-11.4-29-7-33.4 0-33.4Z"
    return Group(
        (
            wing,
            shaded(path("M-12 6C-12-6-8-14 0-14S12-6 12 6Z", "green"), *belly),
            horns,
            path("M-2.6-32.6Q-1.4-37 0-37.4Q1.4-37 2.6-32.6Z", "red", width=FINE_MM),
            shaded(path(skull, "green"), ellipse(0, -14.6, 12.4, 7, "green-light", stroke=None)),
            *(eye(x, -24.6, 1.9) for x in (-5.2, 5.2)),
            both_sides(
                ellipse(2.6, -19, 0.7, 0.9, "ink", stroke=None),
                ellipse(9.6, -19.4, 2, 1.4, "pink-light", stroke=None),
                path("M2.4-13.5L3.9-11.6 4.8-14.3Z", "white", width=0.3),
            ),
            path("M-7-15.8Q0-10.6 7-15.8"),
            shine("M-8.2-28Q-7-30.4-4.6-31.2", 0.8),
        )
    )


def paws(y: float, apart: float) -> Group:
    paw = [ellipse(0, 0, 4, 3, "green"), path("M-1.3 .8V2.8M1.3 .8V2.8", width=FINE_MM)]
    return both_sides(place(paw, apart / 2, y))


def tail(x: float, y: float, scale: float) -> Group:
    spade = path("M10.4-19Q11-25 16.4-27.6Q19.4-22 17-17.2Z", "red")
    return place(
        [spade, limb([(-6, 0), (4, 0), (11, -4), (13.4, -11), (13.8, -19)], 8, 2.6, "green")], x, y, scale
    )


def tree(x: float, foot: float, height: float) -> Group:
    crown = "M-6-9C-13-9-13-18-8-19C-9-27 0-30 3-25C10-27 12-20 9-17C13-13 10-8 5-9Q0-6-6-9Z"
    apples = [circle(across, up, 1.3, "red", width=0.3) for across, up in ((-5, -14), (1, -21), (5, -13.4))]
    trunk = path("M-2.8 0Q-1.2-4-1.8-10H1.8Q1.2-4 2.8 0Z", "brown")
    leaves = shaded(path(crown, "green"), patch("M-14-13Q0-7 13-17V0H-14Z", "green-dark"))
    return place([trunk, leaves, *apples], x, foot, height / 28)


def picture() -> Picture:
    castle = [
        tail(38, -7, 0.85),
        place([dragon()], 0, -28, 1.05),
        keep(Box(-27, -22, 54, 22), 5),
        paws(-26, 24),
        *(tower(x, 0, 33) for x in (-33, 33)),
        gate(0, 0, 19),
        both_sides(arch(Box(14, -16, 7, 10), "yellow")),
    ]
    return vignette(
        "blue-pale",
        [
            cloud(10, 14, 18),
            cloud(92, 30, 16),
            path("M-2 66Q50 54 102 66V77H-2Z", "green-light", stroke="green"),
            path("M42 68Q40 73 33 77H60Q55 73 55 68Z", "yellow-light", stroke="yellow-dark"),
            place(castle, 48, 68, 0.94),
            flower(7, 66, 2.4, stem=5),
            grass(72, 73, 3.4),
            grass(22, 73, 3),
        ],
    )
