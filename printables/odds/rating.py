"""Mean turns to clear a bingo grid under best play: a dynamic programme over the numbers that are left.

Grids drawn from one family of numbers share most of their states, so a family is rated in one go.
"""

from collections.abc import Sequence
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from printables.engine.crossing import Crossing
from printables.engine.position import GRID_SIZE
from printables.odds.reach import reach_of

_CELLS_AT_ONCE = 1 << 18
_NEVER = np.float32(1e30)


class Outcomes(NamedTuple):
    """The throws, grouped by what they allow among some numbers; those with the most moves first."""

    chances: NDArray[np.float64]
    moves: NDArray[np.int64]
    """A bit for each number."""
    allows: NDArray[np.bool_]
    """By outcome and move."""


def outcomes_of(game: Crossing, numbers: Sequence[int]) -> Outcomes:
    reach = reach_of(game)
    moves = reach.full_moves(numbers)
    flags = np.array([reach.flags(throws) for throws in moves.values()])
    packed = np.ascontiguousarray(np.packbits(flags, axis=0).T)
    _, first, groups = np.unique(packed.view(f"V{packed.shape[1]}").ravel(), True, True)
    allows = np.unpackbits(packed[first], axis=1, count=len(moves)).view(np.bool_)
    order = np.argsort(-allows.sum(axis=1), kind="stable")
    chances = np.bincount(groups, reach.weights).astype(np.float64)
    return Outcomes(chances[order], np.array(list(moves)), allows[order])


def rate_grid(game: Crossing, grid: Sequence[int]) -> float:
    return float(rate_family(game, grid)[0])


def rate_family(game: Crossing, numbers: Sequence[int]) -> NDArray[np.float64]:
    """For each grid of `combinations(numbers, GRID_SIZE)`. The dice must be able to make every number."""
    outcomes = outcomes_of(game, numbers)
    chances, choices = outcomes.chances.astype(np.float32), _choices(outcomes)
    turns = np.full(1 << len(numbers), _NEVER)
    turns[0] = 0
    sizes = np.bitwise_count(np.arange(len(turns)))
    step = _CELLS_AT_ONCE // len(chances) + 1
    for size in range(1, GRID_SIZE + 1):
        layer = np.flatnonzero(sizes == size)
        for start in range(0, len(layer), step):
            states = layer[start : start + step]
            # A move that crosses nothing leads back to its own state, which still stands at _NEVER.
            after = turns[states & ~outcomes.moves[:, None]]
            best = np.full((len(chances), len(states)), _NEVER)
            for moves in choices:
                np.minimum(best[: len(moves)], after[moves], out=best[: len(moves)])
            helps = best < _NEVER
            best *= helps
            turns[states] = (1 + np.einsum("o,os", chances, best)) / np.einsum("o,os", chances, helps)
    places = np.fromiter(chain.from_iterable(combinations(range(len(numbers)), GRID_SIZE)), np.int64)
    # Rounded, so that machines which add in another order seldom disagree on the edge of a band.
    ratings: NDArray[np.float64] = turns[(1 << places.reshape(-1, GRID_SIZE)).sum(axis=1)].astype(np.float64)
    return ratings.round(3)


def _choices(outcomes: Outcomes) -> list[NDArray[np.int64]]:
    """The first move of each outcome, the second move of each that has two, and so on."""
    counts = outcomes.allows.sum(axis=1)
    moves, starts = np.nonzero(outcomes.allows)[1], counts.cumsum() - counts
    return [moves[starts[counts > place] + place] for place in range(counts[0])]
