"""Seeded throws, and all the throws of some dice or a fixed sample of them."""

from collections import Counter
from functools import lru_cache
from math import comb, prod
from random import Random

from printables.engine.dice import Dice, Faces, every_throw


def throw(dice: Dice, rng: Random) -> Faces:
    return tuple([int(rng.random() * sides) + 1 for sides in dice])


def count_throws(dice: Dice) -> int:
    """How many there are to list, when dice of one kind are not told apart."""
    return prod(comb(sides + count - 1, count) for sides, count in Counter(dice).items())


@lru_cache(16)
def weighted_throws(dice: Dice, most: int) -> dict[Faces, int]:
    """Sorted faces with their weights: every throw if there are at most `most`, else a sample of as many."""
    if count_throws(dice) <= most:
        return every_throw(dice)
    rng = Random(0)
    columns = []
    for sides in dice:
        # Each die shows each face equally often, which takes much of the luck out of the sample.
        columns.append([place * sides // most + 1 for place in range(most)])
        rng.shuffle(columns[-1])
    return Counter(tuple(sorted(faces)) for faces in zip(*columns, strict=True))
