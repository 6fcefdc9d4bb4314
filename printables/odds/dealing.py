"""Deals each player's numbers fairly: a grid, a list of calls, or nothing."""

from collections.abc import Iterator
from itertools import repeat
from random import Random

from printables.engine.game import Game
from printables.odds.calls import call_lists
from printables.odds.grids import grids
from printables.odds.lengths import length_of
from printables.odds.levels import Level


class Dealer:
    """Keep one for each game and level of a job, and deal a table's players one after another.

    `calls` is how many a player gets; by default, as many as the longest-lasting table needs.
    """

    def __init__(self, game: Game, level: Level | str, rng: Random, calls: int | None = None) -> None:
        self._supply: Iterator[tuple[int, ...]] = repeat(())
        if game.grid_numbers:
            self._supply = grids(game, Level(level), rng)
        elif game.call_numbers:
            count = calls or length_of(game, game.players[0], level).turns_needed
            self._supply = call_lists(game, Level(level), rng, count)

    def deal(self) -> tuple[int, ...]:
        """The next player's numbers. A grid is given row by row."""
        return next(self._supply)
