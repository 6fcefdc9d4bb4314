"""Small things that many pictures share. Each is placed by its centre, or by the point it grows from."""

from random import Random

from printables.art.geometry import Box
from printables.art.palette import Colour
from printables.art.shapes import Group, Shape, circle, ellipse, path, place, polar, rect

FINE_MM = 0.4
"""For veins, ripples and other lines inside an outline."""
CHEERFUL = ("red", "yellow", "teal", "purple", "orange", "blue", "pink", "green")

_CLOUD = "M-7 4C-11 4-11.2-1.2-7.2-1.3C-7.4-5.6-2-7.4.4-4.2C2.8-6.4 6.6-4.6 6.4-1.6C11-2 11.2 4 7 4Z"
_LEAF = "M0 0C-4.2-2-4-7.2 0-10C4-7.2 4.2-2 0 0Z"
_GRASS = "M-2.4 0Q-2.6-2.4-4.2-4Q-1.8-3.6-1-1.8Q-1.2-4.2.2-6Q1.4-4 1.1-1.8Q2.2-3.6 4.2-3.8Q2.6-2.2 2.4 0"


def eye(x: float, y: float, radius: float) -> Group:
    glint = circle(x + radius * 0.3, y - radius * 0.4, radius * 0.36, "white", stroke=None)
    return Group((ellipse(x, y, radius, radius * 1.15, "ink", stroke=None), glint))


def face(x: float, y: float, width: float, laughing: bool = False) -> Group:
    """Eyes, smile and cheeks, `width` from the outside of one cheek to the other."""
    shapes: list[Shape] = [ellipse(side * 3.8, 1.3, 1.2, 0.85, "pink-light", stroke=None) for side in (-1, 1)]
    shapes += [eye(side * 2.3, -0.7, 0.85) for side in (-1, 1)]
    if laughing:
        shapes.append(path("M-1.5 1.1Q0 1.5 1.5 1.1C1.4 3.7-1.4 3.7-1.5 1.1Z", "red", width=FINE_MM))
    else:
        shapes.append(path("M-1.4 1.3Q0 3 1.4 1.3", width=0.5))
    return place(shapes, x, y, width / 10)


def cloud(x: float, y: float, width: float, outline: Colour = "blue-light") -> Group:
    shade = path("M-8.6 2.2Q0 3.4 8.6 2Q8.2 3.6 6.6 3.6H-6.8Q-8 3.6-8.6 2.2Z", "blue-pale", stroke=None)
    return place([path(_CLOUD, "white", stroke=outline, width=FINE_MM), shade], x, y, width / 20)


def sun(x: float, y: float, radius: float) -> Group:
    """`radius` reaches the tips of its rays."""
    ray = path("M-1.5-6.4Q-.7-10 0-10Q.7-10 1.5-6.4Z", "orange", width=FINE_MM)
    rays = [place([ray], turn=turn) for turn in range(0, 360, 30)]
    shine = path("M-4.6-2.8Q-3.6-4.7-1.6-5.2", stroke="white", width=0.7, only="colour")
    return place([*rays, circle(0, 0, 6.7, "yellow"), shine, face(0, 0.3, 9.6)], x, y, radius / 10)


def leaf(x: float, y: float, length: float, turn: float = 0, hue: str = "green") -> Group:
    """Grows upwards from its stalk, then turns clockwise."""
    shapes = [
        path(_LEAF, hue, stroke=None),
        path("M0 0V-10C-4-7.2-4.2-2 0 0Z", f"{hue}-light", stroke=None),
        path(f"{_LEAF}M0 0V-6.6", width=FINE_MM),
    ]
    return place(shapes, x, y, length / 10, turn)


def flower(x: float, y: float, radius: float, colour: Colour = "pink", stem: float = 0) -> Group:
    """With a `stem` of that length, it has leaves and stands that far below x, y."""
    shapes: list[Shape] = []
    if stem:
        foot = y + stem
        shapes.append(path(f"M{x} {y}Q{x - stem / 8} {y + stem / 2} {x} {foot}", stroke="green-dark"))
        shapes += [leaf(x, foot, stem * 0.55, turn) for turn in (-55, 48)]
    petals = [circle(*polar(0, 0, 3, turn), 2.05, colour, width=FINE_MM) for turn in range(0, 360, 72)]
    heart = circle(0, 0, 1.8, "orange" if colour.startswith("yellow") else "yellow", width=FINE_MM)
    return Group((*shapes, place([*petals, heart], x, y, radius / 5)))


def grass(x: float, y: float, height: float) -> Group:
    return place([path(_GRASS, "green", stroke="green-dark", width=FINE_MM)], x, y, height / 6)


def sparkle(x: float, y: float, radius: float, colour: Colour = "yellow") -> Group:
    outline = "M0-3Q.5-.5 3 0Q.5 .5 0 3Q-.5 .5-3 0Q-.5-.5 0-3Z"
    return place([path(outline, colour, stroke=colour, width=0.3)], x, y, radius / 3)


def confetti(box: Box, count: int, seed: int = 0) -> Group:
    """Scattered over the box, to go behind other things. The copier leaves it out."""
    random = Random(seed)
    shapes = []
    for index in range(count):
        colour = CHEERFUL[index % len(CHEERFUL)]
        scrap = (
            circle(0, 0, 0.8, colour, stroke=None, only="colour"),
            rect(Box(-1.3, -0.55, 2.6, 1.1), colour, 0.3, stroke=None, only="colour"),
            path("M-1.8 0Q-.9-1.4 0 0T1.8 0", stroke=colour, only="colour"),
        )[index % 3]
        x, y = box.x + box.width * (index + random.random()) / count, box.y + box.height * random.random()
        shapes.append(place([scrap], x, y, turn=random.uniform(0, 180)))
    return Group(tuple(shapes))
