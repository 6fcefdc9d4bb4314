"""Endless supplies of grids that are equally hard."""

from collections.abc import Iterator
from itertools import combinations, count
from random import Random

from printables.engine.crossing import Crossing
from printables.engine.game import Game
from printables.engine.position import GRID_SIZE, Grid
from printables.odds.levels import Level
from printables.odds.pools import pool_of

_SIDE = 3
_STRETCHES = 5
_LOOKS = 4
_FIRST_FAMILIES = 3
_FRESH_TRIES = 20


def grids(game: Game, level: Level, rng: Random) -> Iterator[Grid]:
    return _rated_grids(game, level, rng) if isinstance(game, Crossing) else _thrown_grids(game, rng)


def _rated_grids(game: Crossing, level: Level, rng: Random) -> Iterator[Grid]:
    """No set of numbers comes again until the pool is used up."""
    pool = pool_of(game, level)
    stretch = {
        number: place * _STRETCHES // len(game.grid_numbers) for place, number in enumerate(game.grid_numbers)
    }
    while True:
        unopened = count(max(pool.ready, _FIRST_FAMILIES))
        waiting = list(range(max(pool.ready, _FIRST_FAMILIES)))
        opened: dict[int, list[Grid]] = {}
        while waiting:
            # Families take turns, so that neighbours' grids have little in common.
            rng.shuffle(waiting)
            for index in tuple(waiting):
                if index not in opened:
                    opened[index] = pool.family(index)
                    if not opened[index]:
                        waiting.remove(index)
                        continue
                yield _shuffled(_take_well_spread(opened[index], stretch, rng), rng)
                if not opened[index]:
                    waiting[waiting.index(index)] = next(unopened)


def _take_well_spread(family: list[Grid], stretch: dict[int, int], rng: Random) -> Grid:
    """Of a few grids, the one that reaches into the most stretches of the game's range."""
    best = widest = 0
    for _ in range(_LOOKS):
        place = int(rng.random() * len(family))
        spread = len({stretch[number] for number in family[place]})
        if spread > widest:
            best, widest = place, spread
        if spread == _STRETCHES:
            break
    family[best], family[-1] = family[-1], family[best]
    return family.pop()


def _shuffled(numbers: Grid, rng: Random) -> Grid:
    return tuple(sorted(numbers, key=lambda _: rng.random()))


def _thrown_grids(game: Game, rng: Random) -> Iterator[Grid]:
    """Where numbers are simply thrown, grids are equal if those that the die lacks lie alike."""
    live = set(game.makeable())
    sets = list(combinations(game.grid_numbers, GRID_SIZE))
    most = max(len(live.intersection(numbers)) for numbers in sets)
    sets = [numbers for numbers in sets if len(live.intersection(numbers)) == most]
    dealt: set[Grid] = set()
    while True:
        rng.shuffle(sets)
        for numbers in sets:
            for _ in range(_FRESH_TRIES):
                grid = _rearranged(sorted(_shuffled(numbers, rng), key=lambda n: n not in live), rng)
                if grid not in dealt:
                    break
            dealt.add(grid)
            yield grid


def _rearranged(numbers: list[int], rng: Random) -> Grid:
    """Swapping rows, swapping columns and turning over leave every line a line."""
    rows, columns = rng.sample(range(_SIDE), _SIDE), rng.sample(range(_SIDE), _SIDE)
    down, across = rng.sample((_SIDE, 1), 2)
    return tuple(numbers[row * down + column * across] for row in rows for column in columns)
