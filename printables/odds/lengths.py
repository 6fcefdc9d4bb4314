"""How long a match lasts: from the shipped table for standard games, else simulated on the spot."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from printables.engine.game import Game
from printables.engine.setup import other_dice_text, rules_text
from printables.odds.levels import Level, has_levels
from printables.odds.pace import minutes

TABLE_MATCHES = 1000
_SPOT_WORK = 25_000


class Counts(NamedTuple):
    """What is simulated, in the order of the table. `Length` says what each is."""

    matches: int
    turns: int
    turns_needed: int
    table_turns: int
    table_turns_needed: int
    throws: int
    throws_needed: int
    seat_throws_needed: int
    rounds: int
    rounds_needed: int
    round_turns_needed: int


@dataclass(frozen=True)
class Length:
    """A plain name is the median. What is `needed` is enough in nine matches out of ten."""

    matches: int
    """How many simulated matches the figures come from."""
    turns: int
    turns_needed: int
    """Both of the player who has the most: the room that a sheet needs."""
    throws: int
    throws_needed: int
    """Both of the whole table."""
    seat_throws_needed: int
    """Of the player who throws the most."""
    rounds: int
    rounds_needed: int
    """Rounds or games where the rules count them; else times round the table."""
    round_turns_needed: int
    """One player's turns in the longest round."""
    minutes: int
    minutes_needed: int


@lru_cache(256)
def length_of(game: Game, players: int, level: Level | str = Level.MEDIUM) -> Length:
    from printables.odds.tables.lengths import COUNTS

    row = None if other_dice_text(game) else COUNTS.get(table_key(game, players, level))
    counts = Counts(*row) if row else count_matches(game, players, level, _SPOT_WORK)
    figures = {name: value for name, value in counts._asdict().items() if not name.startswith("table_")}
    return Length(
        **figures,
        minutes=minutes(game, counts.table_turns, counts.throws),
        minutes_needed=minutes(game, counts.table_turns_needed, counts.throws_needed),
    )


def table_key(game: Game, players: int, level: Level | str) -> tuple[str, str, int, str]:
    return game.id, rules_text(game), players, Level(level).value if has_levels(game) else ""


def count_matches(game: Game, players: int, level: Level | str, work: int) -> Counts:
    from printables.odds.matches import play_matches

    matches = list(play_matches(game, [level] * players, Random(0), TABLE_MATCHES, work))
    return Counts(
        len(matches),
        *usual_and_long(max(match.turns) for match in matches),
        *usual_and_long(sum(match.turns) for match in matches),
        *usual_and_long(sum(match.throws) for match in matches),
        usual_and_long(max(match.throws) for match in matches)[1],
        *usual_and_long(match.rounds for match in matches),
        usual_and_long(match.round_turns for match in matches)[1],
    )


def usual_and_long(values: Iterable[int]) -> tuple[int, int]:
    """The median, and what is enough nine times in ten, with a standard error added for luck."""
    ordered = sorted(values)
    count = len(ordered)
    return ordered[count // 2], ordered[min(int(0.9 * count + 0.3 * count**0.5), count - 1)]
