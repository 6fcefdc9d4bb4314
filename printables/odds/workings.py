"""One easy way to make a number, for a teacher to show."""

from functools import lru_cache

from printables.engine.dice import every_throw
from printables.engine.game import Game
from printables.engine.working import Working

_EFFORT = {"+": 0, "*": 1, "-": 2, "/": 4}
_EFFORT_OF_BRACKETS = 2


@lru_cache(1024)
def easy_way(game: Game, number: int) -> Working | None:
    """With the fewest dice, then the simplest signs, then the likeliest faces. None if there is no way."""
    arithmetic, largest_first = game.arithmetic, tuple(sorted(game.dice, reverse=True))
    if not arithmetic or not arithmetic.could_make((number,), game.dice):
        return None
    for count in range(1, len(largest_first) + 1):
        ways = [
            (_effort(working), -likelihood, faces, working)
            for faces, likelihood in every_throw(largest_first[:count]).items()
            if number in arithmetic.exactly(faces) and (working := arithmetic.working(number, faces))
        ]
        if ways:
            return min(ways)[-1]
    return None


def _effort(working: Working) -> int:
    brackets = working.expression().count("(")
    return sum(_EFFORT[sign] for sign in working.signs()) + _EFFORT_OF_BRACKETS * brackets
