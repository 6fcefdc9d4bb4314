"""One rules module for each game. A module that names a `GAME` is found with no list to edit."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from printables.engine.folding import fold
from printables.engine.game import Game


@cache
def all_games() -> tuple[Game, ...]:
    """With standard dice and rules, by number."""
    games: list[Game] = [import_module(f"{__name__}.{module.name}").GAME for module in iter_modules(__path__)]
    return tuple(sorted(games, key=lambda game: game.number))


def find_game(id_or_number: str) -> Game | None:
    wanted = fold(id_or_number)
    return next((game for game in all_games() if wanted in (fold(game.id), str(game.number))), None)
