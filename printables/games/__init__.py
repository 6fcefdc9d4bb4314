"""One rules module for each game. A module that names a `GAME` is found with no list to edit."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from printables.engine.folding import fold
from printables.engine.game import Game


@cache
def all_games() -> tuple[Game, ...]:
    """With standard dice and rules, by number."""
    return tuple(sorted(map(_game_of, _modules()), key=lambda game: game.number))


def find_game(id_or_number: str) -> Game | None:
    module = id_or_number.replace("-", "_")
    if module in _modules():
        # Most jobs name a game or two by id, and need not wait for the others.
        return _game_of(module)
    wanted = fold(id_or_number)
    return next((game for game in all_games() if wanted in (fold(game.id), str(game.number))), None)


@cache
def _modules() -> tuple[str, ...]:
    return tuple(module.name for module in iter_modules(__path__))


def _game_of(module: str) -> Game:
    game: Game = import_module(f"{__name__}.{module}").GAME
    return game
