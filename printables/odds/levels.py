"""How hard the dealt numbers are."""

from enum import StrEnum

from printables.engine.game import Game


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


TURNS = {Level.EASY: 8, Level.MEDIUM: 12, Level.HARD: 18}
"""What a bingo grid of each level takes under best play, where the dice allow it."""
LEEWAY = 1.148
"""How far from those turns a grid may be, as a factor: 15%, less room for rounding."""
WIDEST_BAND = 1.0995
"""The slowest grid of a level against the fastest: 1.10, less room for rounding."""


def has_rated_grids(game: Game) -> bool:
    return bool(game.grid_numbers and game.arithmetic)


def has_levels(game: Game) -> bool:
    return has_rated_grids(game) or bool(game.call_numbers)
