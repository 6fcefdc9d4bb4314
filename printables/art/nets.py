"""Dice to cut out, fold and glue. Solid lines are cut and dashed ones are folded."""

import cmath
import math
from collections.abc import Callable, Iterable

from printables.art.dice import PIPS
from printables.art.geometry import PT_PER_MM, Box, Point
from printables.art.icons import icon
from printables.art.palette import LINE_MM
from printables.art.shapes import Group, Path, Shape, Text, circle, line, place, polygon
from printables.art.unfolding import FlatFace, Outline, edges, net_in

_NUMERAL_HEIGHT_EM = 0.62


def die_net(
    sides: int, box: Box, hue: str = "blue", face_art: Callable[[int, Box], Shape] | None = None
) -> Group:
    """As large as goes in the box. `face_art` draws a cube's face in a square, in place of its pips."""
    net = net_in(sides, box.inset(LINE_MM))
    shapes: list[Shape] = [polygon(_points(face.outline), f"{hue}-light", stroke=None) for face in net.faces]
    for face in net.faces:
        if sides == 4:
            shapes += _corner_numerals(face)
        elif sides == 6:
            shapes.append(_cube_face(face, face_art or _pips))
        else:
            shapes += _centre_numeral(face, hue)
    for tab in net.tabs:
        (x, y), depth = _points([sum(tab) / len(tab)])[0], _distance(tab[1], tab[0], tab[-1])
        shapes += [
            polygon(_points(tab), "grey-pale", stroke=None),
            icon("glue", Box(x, y, 0, 0).inset(-min(4, depth * 0.36))),
        ]
    shapes += (fold_line(*_points(fold)) for fold in net.folds)
    shapes += (line(*_points(cut)) for cut in net.cuts)
    return Group(tuple(shapes))


def fold_line(*points: Point) -> Path:
    return line(*points, width=0.35, dash=(2, 1.6))


def _cube_face(face: FlatFace, art: Callable[[int, Box], Shape]) -> Shape:
    side = abs(face.outline[1] - face.outline[0])
    return art(face.number, Box(face.centre.real, face.centre.imag, 0, 0).inset(-side / 2))


def _pips(number: int, square: Box) -> Group:
    (x, y), step = square.centre, square.width / 4
    return Group(tuple(circle(x + dx * step, y + dy * step, step * 0.34, "ink") for dx, dy in PIPS[number]))


def _corner_numerals(face: FlatFace) -> Iterable[Shape]:
    """A d4 has no top face, so it is read at its top corner."""
    for point, corner in zip(face.outline, face.corners, strict=True):
        up = point - face.centre
        yield _numeral(corner + 1, face.centre + up * 0.42, up, abs(up) * 0.26)


def _centre_numeral(face: FlatFace, hue: str) -> list[Shape]:
    tip = max(face.outline, key=lambda point: round(abs(point - face.centre), 6))
    room = min(_distance(face.centre, *edge) for edge in edges(face.outline))
    disc = circle(face.centre.real, face.centre.imag, room * 0.85, f"{hue}-pale", stroke=None)
    return [disc, _numeral(face.number, face.centre, tip - face.centre, room * 0.85)]


def _numeral(number: int, centre: complex, up: complex, height: float) -> Group:
    size_pt = height / _NUMERAL_HEIGHT_EM * PT_PER_MM
    shapes: list[Shape] = [Text(str(number), 0, height / 2, size_pt, "display", "middle")]
    if number in (6, 9):
        shapes.append(line((-height * 0.3, height * 0.72), (height * 0.3, height * 0.72), width=height / 10))
    return place(shapes, centre.real, centre.imag, turn=math.degrees(cmath.phase(up)) + 90)


def _distance(point: complex, start: complex, end: complex) -> float:
    return abs(((point - start) / (end - start)).imag) * abs(end - start)


def _points(outline: Outline | list[complex]) -> list[Point]:
    return [(point.real, point.imag) for point in outline]
