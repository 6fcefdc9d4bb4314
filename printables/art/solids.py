"""The six dice as solids: their corners, their faces and which faces lie opposite."""

import math
from functools import cache
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

Vector: TypeAlias = tuple[float, ...]
Face: TypeAlias = tuple[int, ...]
"""Indexes of corners, in order round the face. All faces of a solid run the same way."""

_GOLDEN = (1 + math.sqrt(5)) / 2
_TOLERANCE = 1e-9


class Solid(NamedTuple):
    corners: tuple[Vector, ...]
    faces: tuple[Face, ...]
    numbers: tuple[int, ...]
    """For each face. Opposite faces add up to one more than the number of sides."""


@cache
def solid(sides: int) -> Solid:
    corners = _corners(sides)
    normals = _normals(corners)
    faces = tuple(_face(corners, normal) for normal in normals)
    return Solid(corners, faces, _numbers(normals))


def _corners(sides: int) -> tuple[Vector, ...]:
    cube = tuple(product((1.0, -1.0), repeat=3))
    return {
        4: tuple(corner for corner in cube if math.prod(corner) > 0),
        6: cube,
        8: _all_ways(1, 0, 0),
        10: _trapezohedron(),
        12: cube + _all_ways(0, 1 / _GOLDEN, _GOLDEN),
        20: _all_ways(0, 1, _GOLDEN),
    }[sides]


def _all_ways(*corner: float) -> tuple[Vector, ...]:
    """With every choice of signs, and turned through the three axes."""
    signed = list(product(*((value, -value) for value in corner)))
    return tuple(dict.fromkeys(each[turn:] + each[:turn] for turn in range(3) for each in signed))


def _trapezohedron() -> tuple[Vector, ...]:
    step, tip = math.pi / 5, 1.1
    # Only at this height does the zigzag round the middle make flat kites with the tips.
    zigzag = tip * (1 - math.cos(step)) / (1 + math.cos(step))
    middle = ((math.cos(n * step), math.sin(n * step), zigzag * (-1) ** n) for n in range(10))
    return (0, 0, tip), (0, 0, -tip), *middle


def _normals(corners: tuple[Vector, ...]) -> list[Vector]:
    """Of each plane through three corners that has all the others behind it."""
    found: list[Vector] = []
    for a, b, c in combinations(corners, 3):
        normal = _cross(_minus(b, a), _minus(c, a))
        reach = _dot(normal, a)
        if abs(reach) > _TOLERANCE and all(_dot(normal, other) / reach < 1 + _TOLERANCE for other in corners):
            outward = tuple(part / math.copysign(math.hypot(*normal), reach) for part in normal)
            if all(math.dist(outward, known) > _TOLERANCE for known in found):
                found.append(outward)
    return found


def _face(corners: tuple[Vector, ...], normal: Vector) -> Face:
    reach = max(_dot(normal, corner) for corner in corners)
    first, *rest = (n for n, corner in enumerate(corners) if _dot(normal, corner) > reach - _TOLERANCE)
    inward = _minus(tuple(part * reach for part in normal), corners[first])

    def bearing(index: int) -> float:
        edge = _minus(corners[index], corners[first])
        return math.atan2(_dot(_cross(inward, edge), normal), _dot(inward, edge))

    return first, *sorted(rest, key=bearing)


def _numbers(normals: list[Vector]) -> tuple[int, ...]:
    numbers: dict[int, int] = {}
    for index, normal in enumerate(normals):
        if index not in numbers:
            # Odd numbers first, so that high and low ones mix on each half of the die.
            numbers[index] = min(
                set(range(1, len(normals) + 1)) - set(numbers.values()), key=lambda n: (n % 2 == 0, n)
            )
            for other, facing in enumerate(normals):
                if _dot(normal, facing) < _TOLERANCE - 1:
                    numbers[other] = len(normals) + 1 - numbers[index]
    return tuple(numbers[index] for index in range(len(normals)))


def _minus(a: Vector, b: Vector) -> Vector:
    return tuple(p - q for p, q in zip(a, b, strict=True))


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
