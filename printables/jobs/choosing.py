"""Finds the games that a user named: by id, number or title in any language."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from printables.engine.folding import fold
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.games import all_games, find_game
from printables.i18n import LANGUAGES, Words
from printables.message import AnyOf, Message

ALL = "all"
_SHOWN_LETTERS = 60


def choose_games(names: str | Iterable[str | int], languages: Sequence[Words] = ()) -> tuple[Game, ...]:
    """In the order given, each once. Titles are known in our languages and in `languages`."""
    given = [names] if isinstance(names, str | int) else names
    parts = (str(name).strip() for name in given)
    found = (all_games() if fold(name) == ALL else (named_game(name, languages),) for name in parts)
    return tuple(dict.fromkeys(game for games in found for game in games))


def named_game(name: str, languages: Sequence[Words] = ()) -> Game:
    if game := find_game(name):
        return game
    # Titles are read only now, as each is in a PO file of its own.
    everyone = (*map(Words, LANGUAGES), *languages)
    known = {fold(words(game.title())): game for words in everyone for game in all_games()}
    wanted = fold(name)
    if wanted in known:
        return known[wanted]
    known |= {fold(game.id): game for game in all_games()}
    near = [spelling for spelling in known if len(wanted) > 2 and wanted in spelling]
    ids = dict.fromkeys(known[spelling].id for spelling in near or get_close_matches(wanted, known, 2, 0.7))
    shown = name[:_SHOWN_LETTERS]
    if ids:
        raise PrintablesError(
            Message("make.near-game", name=shown, near=AnyOf(list(ids)[:3])), option="games"
        )
    raise PrintablesError(Message("make.unknown-game", name=shown), option="games")
