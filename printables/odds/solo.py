"""What one child playing alone has to beat."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from printables.engine.game import Game
from printables.engine.points import PointsRace
from printables.odds.lengths import length_of, usual_and_long
from printables.odds.levels import Level
from printables.odds.matches import play_matches

_MATCHES, _WORK = 400, 15_000


class Par(NamedTuple):
    """A simulated player does this well, or better, in half of the matches."""

    figure: int
    in_turns: bool
    """Finish in at most that many turns; otherwise, end with at least that total."""


@lru_cache(64)
def par(game: Game, level: Level | str = Level.MEDIUM) -> Par | None:
    """None where playing alone is no challenge. `length_of(game, 1, level)` gives the room that it needs."""
    if game.showdown:
        return None
    if not game.highest_wins or isinstance(game, PointsRace):
        return Par(length_of(game, 1, level).turns, in_turns=True)
    totals = [match.end.totals[0] for match in play_matches(game, [level], Random(0), _MATCHES, _WORK)]
    return Par(usual_and_long(totals)[0], in_turns=False) if len(set(totals)) > 1 else None
