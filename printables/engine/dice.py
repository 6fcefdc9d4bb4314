"""Dice, their faces and every way that they can fall."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, groupby, product
from math import factorial, prod
from typing import TypeAlias

Dice: TypeAlias = tuple[int, ...]
"""How many sides each die has."""
Faces: TypeAlias = tuple[int, ...]
"""One throw. A d10 shows 1 to 10 here, whatever is printed on it."""
Throws: TypeAlias = tuple[Faces, ...]

D4, D6, D8, D10, D12, D20 = SIDES = (4, 6, 8, 10, 12, 20)


def dice_text(dice: Dice) -> str:
    """As people write it: "2d6", "d10,d8"."""
    groups = ((sides, len(list(alike))) for sides, alike in groupby(dice))
    return ",".join(f"{count if count > 1 else ''}d{sides}" for sides, count in groups)


def as_digit(face: int, sides: int) -> int:
    return face % 10 if sides == D10 else face


@cache
def every_throw(dice: Dice) -> dict[Faces, int]:
    """Each throw with its faces sorted, and in how many of the `prod(dice)` ways it falls."""
    kinds = [_throws_of_one_kind(sides, count) for sides, count in Counter(dice).items()]
    ways: Counter[Faces] = Counter()
    for parts in product(*kinds):
        ways[tuple(sorted(face for faces, _ in parts for face in faces))] += prod(count for _, count in parts)
    return dict(ways)


def _throws_of_one_kind(sides: int, count: int) -> list[tuple[Faces, int]]:
    return [
        (faces, factorial(count) // prod(factorial(faces.count(face)) for face in set(faces)))
        for faces in combinations_with_replacement(range(1, sides + 1), count)
    ]
