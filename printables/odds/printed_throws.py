"""Deals printed throws."""

from random import Random

from printables.engine.dice import Dice, Throws


def deal_throws(dice: Dice, count: int, rng: Random) -> Throws:
    """Each die shows each face equally often, as nearly as `count` allows, whatever the others show."""
    return tuple(zip(*(_faces(sides, count, rng) for sides in dice), strict=True))


def _faces(sides: int, count: int, rng: Random) -> list[int]:
    whole_sets, left_over = divmod(count, sides)
    every_face = list(range(1, sides + 1))
    faces = every_face * whole_sets + rng.sample(every_face, left_over)
    rng.shuffle(faces)
    return faces
