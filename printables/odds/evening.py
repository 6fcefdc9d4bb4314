"""Head starts that even a match between two players, or tilt it towards one."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import gcd
from random import Random
from typing import NamedTuple

from printables.engine.game import Game
from printables.engine.race import Race
from printables.engine.setup import other_dice_text, rules_text
from printables.odds.lengths import length_of, usual_and_long
from printables.odds.levels import Level, has_levels
from printables.odds.matches import play_matches, win_shares
from printables.odds.simulation import Start

_MATCHES = 1000
_SPOT_WORK = 8_000
_TRIAL_MATCHES = 20
_PARTS_OF_A_MATCH = (0.03, 0.06, 0.1, 0.15, 0.22, 0.35)


class HeadStart(NamedTuple):
    """What the favoured player gets. At most one kind of help is set, and perhaps none."""

    share: float
    """How often that player then wins, between equally skilled players."""
    total: int | None = None
    """The total that the favoured player starts on."""
    rival_total: int | None = None
    """The total that the other starts on, where totals are something to lose."""
    extra_turns: int = 0
    """Turns that the favoured player takes before the match begins."""
    level: str = Level.MEDIUM.value
    rival_level: str = Level.MEDIUM.value


@lru_cache(64)
def head_starts(game: Game) -> tuple[HeadStart, ...]:
    """All that the first of two seats can be given, with no help first."""
    from printables.odds.tables.head_starts import HEAD_STARTS

    rows = None if other_dice_text(game) else HEAD_STARTS.get((game.id, rules_text(game)))
    return tuple(HeadStart(*row) for row in rows) if rows else try_head_starts(game, _SPOT_WORK)


def try_head_starts(game: Game, work: int) -> tuple[HeadStart, ...]:
    def tried(help_: HeadStart) -> HeadStart:
        levels = (help_.level, help_.rival_level)
        starts = (Start(help_.total, help_.extra_turns), Start(help_.rival_total))
        matches = list(play_matches(game, levels, Random(0), _MATCHES, work, starts))
        return help_._replace(share=round(win_shares(matches)[0], 3))

    helps = [tried(help_) for help_ in dict.fromkeys((HeadStart(0), *_kinds_of_help(game)))]
    totals = [help_ for help_ in helps if help_.total is not None]
    if totals and totals[-1].share < helps[0].share:
        # Being further on is a loss here, as with hearts, so it goes to the rival.
        helps = [tried(h._replace(total=None, rival_total=h.total)) if h in totals else h for h in helps]
    return tuple(helps)


def _kinds_of_help(game: Game) -> Iterator[HeadStart]:
    # A total is a fair start only where it is the whole position; a board with marks on it is not.
    if not game.total_restarts and not game.fresh_board(None):
        yield from (HeadStart(0, total) for total in _totals_on_the_way(game))
    elif isinstance(game, Race):
        turns = length_of(game, 2).turns
        yield from (HeadStart(0, extra_turns=max(round(turns * part), 1)) for part in _PARTS_OF_A_MATCH)
    if has_levels(game):
        for easier, harder in combinations(Level, 2):
            yield HeadStart(0, level=easier.value, rival_level=harder.value)


def _totals_on_the_way(game: Game) -> list[int]:
    """In the steps that the game scores in, so that the paper has a place for them."""
    matches = play_matches(game, [Level.MEDIUM] * 2, Random(0), _TRIAL_MATCHES, _SPOT_WORK)
    gains = [[total - game.first_total for total in match.end.totals] for match in matches]
    whole = usual_and_long(max(both, key=abs) for both in gains)[0]
    step = gcd(*(gain for both in gains for gain in both)) * (1 if whole > 0 else -1)
    steps = whole // step if step else 0
    given = (max(round(steps * part), 1) for part in _PARTS_OF_A_MATCH)
    return [game.first_total + count * step for count in given if count < steps]
