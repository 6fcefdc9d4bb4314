"""Warns of a game that would outlast a lesson."""

from printables.engine.game import Game
from printables.engine.setup import rules_text
from printables.message import Message
from printables.odds.lengths import length_of

_LESSON_MINUTES = 45


def drag_warning(game: Game, players: int, level: str) -> Message | None:
    """For a game that goes on and on, with the house rule that shortens it if that is not yet in force."""
    length = length_of(game, players, level)
    if length.minutes < _LESSON_MINUTES:
        return None
    warning = Message(
        "make.drags", game=game.title(), count=length.turns, minutes=length.minutes, players=players
    )
    if game.shorter and game.shorter not in rules_text(game).split(","):
        return Message("make.shorten", warning=warning, rules=game.shorter)
    return warning
