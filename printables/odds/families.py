"""Finds bingo grids of a level: picks families of numbers that promise well, and rates them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, compress, pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from printables.engine.crossing import Crossing
from printables.engine.position import GRID_SIZE, Grid
from printables.odds.levels import TURNS, WIDEST_BAND, Level
from printables.odds.rating import rate_family, rate_grid
from printables.odds.reach import reach_of

_CANDIDATES = 40
_ROOM_AT_THE_ENDS = 1.15
_SAMPLED_BAND = 1.06
_LONGEST_TURNS = 400
_FIRST_SIZE, _LAST_SIZE, _FAMILIES_OF_A_SIZE = 11, 16, 4
_MOST_MISSES = 8


class Band(NamedTuple):
    """Mean turns."""

    fastest: float
    slowest: float

    @classmethod
    def around(cls, turns: float, width: float = WIDEST_BAND) -> "Band":
        return cls(turns / width**0.5, turns * width**0.5)


@lru_cache(32)
def band_of(game: Crossing, level: Level) -> Band:
    """The usual turns for the level, moved and squeezed to lie between the easiest grid and the hardest."""
    reach = reach_of(game)
    by_ease = sorted(reach.chances, key=reach.chances.__getitem__, reverse=True)
    quickest, slowest = rate_grid(game, by_ease[:GRID_SIZE]), rate_grid(game, by_ease[-GRID_SIZE:])
    room = min(_ROOM_AT_THE_ENDS, (slowest / quickest) ** 0.2)
    span = TURNS[Level.HARD] / TURNS[Level.EASY]
    easy = max(quickest * room, min(TURNS[Level.EASY], slowest / room / span))
    step = (min(easy * span, slowest / room) / easy) ** 0.5
    width = min(WIDEST_BAND if reach.is_exact else _SAMPLED_BAND, step)
    return Band.around(easy * step ** list(Level).index(level), width)


class Search:
    """Each family that it rates teaches it how far its rough guess is off."""

    def __init__(self, game: Crossing, band: Band, rng: Random) -> None:
        self._game, self._band, self._rng = game, band, rng
        self._chances = reach_of(game).chances
        self._by_ease = sorted(self._chances, key=self._chances.__getitem__, reverse=True)
        self._correction = 1.0

    def next_family(self, size: int) -> tuple[Grid, list[bool]]:
        """Its numbers, and which of their combinations are in the band."""
        fastest, slowest = self._band
        wanted = (fastest + slowest) / 2 / self._correction
        candidates = (self._candidate(min(size, len(self._by_ease))) for _ in range(_CANDIDATES))
        numbers = min(candidates, key=lambda numbers: abs(self._guess(numbers) - wanted))
        ratings = rate_family(self._game, numbers)
        self._correction = float(np.median(ratings)) / self._guess(numbers)
        return numbers, ((fastest <= ratings) & (ratings <= slowest)).tolist()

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


def find_grids(game: Crossing, level: Level) -> Iterator[list[Grid]]:
    """New grids, a family at a time, until no more turn up. Small families first: they are quick to rate."""
    search = Search(game, band_of(game, level), Random(0))
    found: set[Grid] = set()
    misses = hits = 0
    while misses < _MOST_MISSES or not found:
        numbers, in_band = search.next_family(min(_FIRST_SIZE + hits // _FAMILIES_OF_A_SIZE, _LAST_SIZE))
        new = [grid for grid in compress(combinations(numbers, GRID_SIZE), in_band) if grid not in found]
        found.update(new)
        hits, misses = hits + 1, 0 if new else misses + 1
        if new:
            yield new
