"""Finds bingo grids of a level: picks families of numbers that promise well, and rates them."""

import math
from bisect import bisect
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, count, islice, pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeAlias

import numpy as np

from printables.engine.crossing import Crossing
from printables.engine.position import GRID_SIZE, Grid
from printables.odds.levels import LEEWAY, TURNS, WIDEST_BAND, Level
from printables.odds.rating import rate_family, rate_grid
from printables.odds.reach import reach_of

_CANDIDATES = 40
_ROOM_AT_THE_ENDS = 1.15
_SAMPLED_BAND = 1.06
_LONGEST_TURNS = 400
_FIRST_SIZE, _LAST_SIZE, _FAMILIES_OF_A_SIZE = 11, 16, 4
_FIRST_FAMILIES = 3
_A_LARGE_CLASS = 40
_MOST_MISSES = 8

Family: TypeAlias = dict[Grid, float]
"""Every grid of some numbers, in the order of their combinations, with its mean turns."""


class Band(NamedTuple):
    """Mean turns."""

    fastest: float
    slowest: float

    @classmethod
    def around(cls, turns: float, width: float = WIDEST_BAND) -> "Band":
        return cls(turns / width**0.5, turns * width**0.5)

    @property
    def middle(self) -> float:
        return math.sqrt(self.fastest * self.slowest)

    def holds(self, turns: float) -> bool:
        return self.fastest <= turns <= self.slowest

    def fullest_part(self, ratings: Collection[float], width: float = WIDEST_BAND) -> "Band":
        """Ratings come in clumps, one for each hardest number. With too few here, the nearest serves."""
        inside = _bands(sorted(filter(self.holds, ratings)), width)
        if max(inside.values(), default=0) >= _A_LARGE_CLASS:
            return max(inside, key=inside.__getitem__)
        bands = _bands(sorted(ratings), width)
        enough = min(_A_LARGE_CLASS, max(bands.values()))
        full = (band for band, grids in bands.items() if grids >= enough)
        return min(full, key=lambda band: abs(math.log(band.middle / self.middle)))


def _bands(ratings: list[float], width: float) -> dict[Band, int]:
    """From each of the sorted ratings on, with how many it holds."""
    ends = ((start, bisect(ratings, turns * width)) for start, turns in enumerate(ratings))
    return {Band(ratings[start], ratings[end - 1]): end - start for start, end in reversed(list(ends))}


@lru_cache(16)
def zone_of(game: Crossing, level: Level) -> Band:
    """Around the level's usual turns, moved and squeezed to lie between the easiest grid and the hardest."""
    chances = reach_of(game).chances
    by_ease = sorted(chances, key=chances.__getitem__, reverse=True)
    quickest, slowest = sorted(rate_grid(game, end) for end in (by_ease[:GRID_SIZE], by_ease[-GRID_SIZE:]))
    room = min(_ROOM_AT_THE_ENDS, (slowest / quickest) ** 0.2)
    span = TURNS[Level.HARD] / TURNS[Level.EASY]
    easy = max(quickest * room, min(TURNS[Level.EASY], slowest / room / span))
    step = (min(easy * span, slowest / room) / easy) ** 0.5
    return Band.around(easy * step ** list(Level).index(level), min(step**0.9, LEEWAY**2))


def rated(game: Crossing, numbers: Grid) -> Family:
    return dict(zip(combinations(numbers, GRID_SIZE), rate_family(game, numbers).tolist(), strict=True))


class Search:
    """Each family that it rates teaches it how far its rough guess is off."""

    def __init__(self, game: Crossing) -> None:
        self._game, self._rng = game, Random(0)
        self._chances = reach_of(game).chances
        self._by_ease = sorted(self._chances, key=self._chances.__getitem__, reverse=True)
        self._correction = 1.0

    def next_family(self, size: int, turns: float) -> tuple[Grid, Family]:
        """Some numbers whose grids take about this many turns."""
        candidates = (self._candidate(min(size, len(self._by_ease))) for _ in range(_CANDIDATES))
        numbers = min(candidates, key=lambda numbers: abs(self._guess(numbers) * self._correction - turns))
        family = rated(self._game, numbers)
        self._correction = fmean(family.values()) / self._guess(numbers)
        return numbers, family

    def _candidate(self, size: int) -> Grid:
        """Spread from low to high, with none harder (and now and then none easier) than a random limit."""
        end = self._rng.randint(size, len(self._by_ease))
        start = self._rng.randint(0, end - size) if self._rng.random() < 0.25 else 0
        allowed = sorted(self._by_ease[start:end])
        edges = (len(allowed) * place // size for place in range(size + 1))
        return tuple(self._rng.choice(allowed[low:high]) for low, high in pairwise(edges))

    def _guess(self, numbers: Sequence[int]) -> float:
        """The mean turns of the family's grids, if the numbers never competed for a die."""
        misses = np.array([1 - self._chances[number] for number in numbers])[:, None]
        still_open = GRID_SIZE / len(numbers) * misses ** np.arange(_LONGEST_TURNS)
        return float((1 - (1 - still_open).prod(axis=0)).sum())


@lru_cache(4)
def _of_all_grids(game: Crossing, width: float) -> dict[Level, list[Grid]]:
    """Where the dice make few numbers. Medium is settled first, and the others on either side of it."""
    every = rated(game, tuple(reach_of(game).chances))
    ratings = sorted(every.values())
    kept = min(_A_LARGE_CLASS, len(ratings) // len(Level))
    medium = zone_of(game, Level.MEDIUM).fullest_part(ratings[kept : len(ratings) - kept], width)
    sides = {
        Level.EASY: [turns for turns in ratings if turns < medium.fastest],
        Level.HARD: [turns for turns in ratings if turns > medium.slowest],
    }
    bands = {
        level: zone_of(game, level).fullest_part(side or ratings, width) for level, side in sides.items()
    }
    bands[Level.MEDIUM] = medium
    return {level: [grid for grid, turns in every.items() if bands[level].holds(turns)] for level in Level}


def find_grids(game: Crossing, level: Level) -> Iterator[list[Grid]]:
    """New grids, a family at a time, until no more turn up. Small families first: they are quick to rate."""
    zone, reach = zone_of(game, level), reach_of(game)
    width = WIDEST_BAND if reach.is_exact else _SAMPLED_BAND
    if len(reach.chances) <= _LAST_SIZE:
        yield _of_all_grids(game, width)[level]
        return
    search = Search(game)
    sizes = (min(_FIRST_SIZE + done // _FAMILIES_OF_A_SIZE, _LAST_SIZE) for done in count())
    first: list[Family] = []
    for size in islice(sizes, 2 * _MOST_MISSES):
        first.append(search.next_family(size, zone.middle)[1])
        ratings = {grid: turns for family in first for grid, turns in family.items()}.values()
        band = zone.fullest_part(ratings, width)
        enough = zone.holds(band.fastest) and zone.holds(band.slowest) and sum(map(band.holds, ratings))
        if len(first) >= _FIRST_FAMILIES and enough >= _A_LARGE_CLASS:
            break
    found: set[Grid] = set()
    misses = -len(first)
    for family in chain(first, (search.next_family(size, band.middle)[1] for size in sizes)):
        if new := [grid for grid, turns in family.items() if band.holds(turns) and grid not in found]:
            found.update(new)
            misses = min(misses, 0)
            yield new
        misses += 1
        if misses > _MOST_MISSES:
            return
