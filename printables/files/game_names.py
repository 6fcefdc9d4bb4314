"""Finds a game by its id, its number or its title in any language."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from printables.engine.folding import fold
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.files.rows import shown
from printables.files.vocabulary import every_language
from printables.games import all_games, find_game
from printables.i18n import Words
from printables.message import AnyOf, Message

_NEAR_ENOUGH = 0.7
_SHORTEST_PART = 4


def find_game_named(text: str, words: Sequence[Words] = ()) -> Game:
    """With standard dice and rules. Refuses an unknown name, with a suggestion for a near miss."""
    if game := game_named(text, words):
        return game
    games = {fold(game.id): game for game in all_games()} | dict(_titles(words))
    typed = _key(text)[:80]
    containing = [name for name in games if len(typed) >= _SHORTEST_PART and typed in name]
    near = containing or get_close_matches(typed, games, 1, _NEAR_ENOUGH)
    if near:
        ids = AnyOf(list(dict.fromkeys(games[name].id for name in near))[:3])
        raise PrintablesError(Message("game-name.near", name=shown(text), suggestion=ids), option="games")
    raise PrintablesError(Message("game-name.unknown", name=shown(text)), option="games")


def game_named(text: str, words: Sequence[Words] = ()) -> Game | None:
    """Ids come first, since each title that is tried means reading a PO file."""
    wanted = _key(text)
    return find_game(text.strip().removesuffix(".0").lstrip("0")) or next(
        (game for title, game in _titles(words) if title == wanted), None
    )


def _titles(words: Sequence[Words]) -> Iterator[tuple[str, Game]]:
    return (
        (_key(language(game.title())), game) for language in every_language(words) for game in all_games()
    )


def _key(title: str) -> str:
    """German is also typed with ue for ü, and "&" as "and"."""
    return fold(title.replace("&", "and")).replace("ue", "u").replace("ae", "a").replace("oe", "o")
