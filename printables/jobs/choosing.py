"""Finds the games that a user named: by id, number or title in any language."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from printables.engine.folding import fold
from printables.engine.game import Game
from printables.files.game_names import find_game_named
from printables.games import all_games
from printables.i18n import Words

GameNames: TypeAlias = str | Iterable[str | int]
"""One game or several, each by its id, number or title."""

ALL = "all"


def choose_games(names: GameNames, languages: Sequence[Words] = ()) -> tuple[Game, ...]:
    """In the order given, each once. Titles are known in our languages and in `languages`."""
    given = [names] if isinstance(names, str | int) else names
    parts = (str(name).strip() for name in given)
    found = (all_games() if fold(name) == ALL else (find_game_named(name, languages),) for name in parts)
    return tuple(dict.fromkeys(game for games in found for game in games))
