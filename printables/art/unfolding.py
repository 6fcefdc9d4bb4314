"""Lays a die's faces flat, and finds room for a glue tab on each seam. Points are complex numbers."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from printables.art.geometry import Box
from printables.art.solids import Face, Solid, solid

Outline: TypeAlias = tuple[complex, ...]

# Each route leads from the first face to the end of a branch. A digit is the edge to cross next,
# counted round the face from the edge that it was entered by.
_ROUTES = {
    4: "0 1 2",
    6: "0 1 3 22",
    8: "211 212 2221",
    10: "01 33 123 131",
    12: "1 2 3 4 0231 0232 0233 0234",
    20: "1 01 022 0211 02122 021211 0212122 02121211 021212122 0212121211",
}
_TAB_SLOPES_DEGREES = (55, 30, 15)
_TAB_DEPTH = 0.23
"""As a share of the solid's longest edge."""
_TOUCHING = 1e-7


class FlatFace(NamedTuple):
    """`corners` names the solid's corner that each point of the outline becomes."""

    outline: Outline
    corners: Face
    number: int

    @property
    def centre(self) -> complex:
        return sum(self.outline) / len(self.outline)


class Net(NamedTuple):
    """A tab's outline starts and ends on the edge that it hangs from."""

    faces: tuple[FlatFace, ...]
    tabs: tuple[Outline, ...]
    folds: tuple[Outline, ...]
    cuts: tuple[Outline, ...]


def net_in(sides: int, box: Box) -> Net:
    """Turned and scaled to be as large as goes in the box."""
    net = _unfolded(sides)
    points = [point for cut in net.cuts for point in cut]
    level = (abs(end - start) / (end - start) for start, end in edges(net.faces[0].outline))
    turns = [turn * quarter for turn in level for quarter in (-1, 1j)]
    scale, shift = max((_fitting(points, turn, box) for turn in turns), key=lambda fit: round(abs(fit[0]), 6))

    def moved(outline: Outline) -> Outline:
        return tuple(point * scale + shift for point in outline)

    faces = tuple(face._replace(outline=moved(face.outline)) for face in net.faces)
    return Net(faces, *(tuple(map(moved, outlines)) for outlines in (net.tabs, net.folds, net.cuts)))


def edges(outline: Outline) -> Iterator[tuple[complex, complex]]:
    return zip(outline, outline[1:] + outline[:1], strict=True)


def _fitting(points: Sequence[complex], turn: complex, box: Box) -> tuple[complex, complex]:
    """What to multiply the points by, and what then to add."""
    xs, ys = [(point * turn).real for point in points], [(point * turn).imag for point in points]
    scale = min(box.width / (max(xs) - min(xs)), box.height / (max(ys) - min(ys)))
    return turn * scale, complex(*box.centre) - complex(max(xs) + min(xs), max(ys) + min(ys)) / 2 * scale


@cache
def _unfolded(sides: int) -> Net:
    faces = _faces(solid(sides), _ROUTES[sides].split())
    seams: dict[frozenset[int], list[tuple[complex, complex]]] = {}
    for face in faces:
        for index, edge in enumerate(edges(face.outline)):
            seams.setdefault(frozenset((face.corners[index], (face.corners * 2)[index + 1])), []).append(edge)
    depth = _TAB_DEPTH * max(abs(end - start) for start, end in edges(faces[0].outline))
    tabs: list[Outline] = []
    folds: list[Outline] = []
    cuts: list[Outline] = []
    for first, second in seams.values():
        if abs(first[0] - second[1]) + abs(first[1] - second[0]) < _TOUCHING:
            folds.append(first)
            continue
        # Tabs go on the earlier face, which leaves the last one as a plain lid to close the die with.
        taken = [*(face.outline for face in faces), *tabs]
        tab = next(tab for tab in _tabs(first, depth) if not any(_overlap(tab, other) for other in taken))
        tabs.append(tab)
        folds.append(first)
        cuts += [tab, second]
    return Net(faces, tuple(tabs), tuple(folds), tuple(cuts))


def _faces(die: Solid, routes: Sequence[str]) -> tuple[FlatFace, ...]:
    first, second = die.faces[0][:2]
    laid = {"": _lay(die, first, second, 0, math.dist(die.corners[first], die.corners[second]))}
    for route in routes:
        for length in range(1, len(route) + 1):
            parent, edge = laid[route[: length - 1]], int(route[length - 1])
            corners, points = parent.corners * 2, parent.outline * 2
            laid[route[:length]] = _lay(die, corners[edge + 1], corners[edge], points[edge + 1], points[edge])
    return tuple(laid.values())


def _lay(die: Solid, first: int, second: int, start: complex, end: complex) -> FlatFace:
    """The face whose edge runs from corner `first` to corner `second`, with that edge on start to end."""
    corners, number = next(
        (face[shift:] + face[:shift], number)
        for face, number in zip(die.faces, die.numbers, strict=True)
        for shift in range(len(face))
        if (face * 2)[shift : shift + 2] == (first, second)
    )
    base = abs(end - start)
    outline = [start, end]
    for corner in corners[2:]:
        near, far = (math.dist(die.corners[corner], die.corners[other]) for other in (first, second))
        angle = math.acos((near**2 + base**2 - far**2) / (2 * near * base))
        outline.append(start + (end - start) / base * cmath.rect(near, -angle))
    return FlatFace(tuple(outline), corners, number)


def _tabs(edge: tuple[complex, complex], depth: float) -> Iterator[Outline]:
    """Tabs that the edge could have, the roomiest first."""
    start, end = edge
    length = abs(end - start)
    along = (end - start) / length
    for slopes in sorted(product(_TAB_SLOPES_DEGREES, repeat=2), key=sum, reverse=True):
        lead, trail = (1 / math.tan(math.radians(slope)) for slope in slopes)
        out = min(depth, 0.85 * length / (lead + trail))
        yield start, start + along * out * (lead + 1j), end + along * out * (1j - trail), end


def _overlap(one: Outline, other: Outline) -> bool:
    """Two convex outlines are apart if the line of some edge runs between them."""
    for start, end in (*edges(one), *edges(other)):
        these, those = ([(point / (end - start)).imag for point in outline] for outline in (one, other))
        if min(max(these), max(those)) - max(min(these), min(those)) < _TOUCHING:
            return False
    return True
