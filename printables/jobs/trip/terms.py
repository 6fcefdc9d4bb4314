"""Makes one game a fair contest: a house rule if it would drag, help for the younger, or a par for one."""

from typing import NamedTuple

from printables.engine.game import Game
from printables.engine.setup import rules_text, set_up
from printables.jobs.options import LEVELS
from printables.message import Message
from printables.odds.evening import head_starts
from printables.odds.lengths import length_of
from printables.odds.levels import has_levels
from printables.odds.pace import CRAFT
from printables.odds.solo import par
from printables.sheets.dice_at_hand import handful_notes, throws_to_print
from printables.sheets.trip.plan import Seat, Terms

DRAGGING_MINUTES, DRAGGING_TURNS = 25, 60
# The share of wins that help would give the younger if both played equally well. The elder's skill is
# taken to make up the rest: a judgement, and no measurement.
_SHARE_A_YEAR, _MOST_SHARE, _UNFAIR_SHARE = 0.06, 0.72, 0.85
_YEARS_FOR_A_LEVEL = 2


class _Help(NamedTuple):
    level: str
    ahead: int = 0
    extra_turns: int = 0
    said: Message | None = None


def terms_of(game: Game, seats: tuple[Seat, ...], level: str, blank: bool) -> Terms:
    game, shortened = _shortened(game, len(seats), level)
    length = length_of(game, len(seats), level)
    helps = [_help(game, seat, seats[-1].age - seat.age, level, blank) for seat in seats]
    said = tuple(each.said for each in helps if each.said)
    notes = [(Message("dice.point-note"), "eye"), *handful_notes(game)]
    target = par(game, level) if len(seats) == 1 else None
    if target:
        key = "trip.par-turns" if target.in_turns else "trip.par-total"
        notes.append((Message(key, count=target.figure), "trophy"))
        if target.in_turns and not game.may_stop:
            notes.append((Message("trip.count-turns"), "pencil"))
    else:
        opening = Message("trip.starts", name=seats[0].name)
        for sentence in said:
            opening = Message("trip.two-sentences", first=opening, second=sentence)
        notes.append((opening, "flag"))
    extra_turns = [each.extra_turns for each in helps]
    # Circling and measuring on the page is taken to save half the time of cutting and gluing.
    saved_minutes = sum(CRAFT.get(need, 0) for need in game.needs) // 120
    return Terms(
        game,
        seats,
        levels=tuple(each.level for each in helps),
        head_starts=tuple(each.ahead for each in helps),
        minutes=max(1, length.minutes - saved_minutes),
        turns=length.turns_needed + max(extra_turns),
        throws=throws_to_print(length.throws_needed) + sum(extra_turns),
        notes=tuple(notes),
        evening=(*said, *shortened),
        counts_turns=bool(target and target.in_turns),
    )


def _shortened(game: Game, players: int, level: str) -> tuple[Game, tuple[Message, ...]]:
    """A rule that the user has set is left as it is."""
    length = length_of(game, players, level)
    drags = length.minutes > DRAGGING_MINUTES or length.turns > DRAGGING_TURNS
    if not drags or not game.shorter or game.shorter.partition("=")[0] in rules_text(game):
        return game, ()
    (shorter,) = set_up([game], rules=game.shorter)
    now = length_of(shorter, players, level).minutes
    return shorter, (Message("trip.shortened", rule=game.shorter, before=length.minutes, after=now),)


def _help(game: Game, seat: Seat, years_younger: int, level: str, blank: bool) -> _Help:
    """Luck takes no notice of age, so only games with choices are evened."""
    if not years_younger or game.is_luck:
        return _Help(level)
    if has_levels(game) and not blank and level != LEVELS[0] and years_younger >= _YEARS_FOR_A_LEVEL:
        key = "trip.easier-grid" if game.grid_numbers else "trip.easier-calls"
        return _Help(LEVELS[LEVELS.index(level) - 1], said=Message(key, name=seat.name))
    starts = [
        each for each in head_starts(game) if each.level == each.rival_level and each.share < _UNFAIR_SHARE
    ]
    if len(starts) <= 1 and game.showdown and years_younger > 1:
        # Rounds won are not the total, so the engine has no head start to try. One round is the least.
        return _Help(level, ahead=1, said=Message("trip.ahead", name=seat.name, count=1))
    wanted = min(_MOST_SHARE, 0.5 + _SHARE_A_YEAR * years_younger)
    start = min(starts, key=lambda each: abs(each.share - wanted), default=None)
    if start and start.extra_turns:
        said = Message("trip.extra-turns", name=seat.name, count=start.extra_turns)
        return _Help(level, extra_turns=start.extra_turns, said=said)
    total = start and (start.rival_total if start.total is None else start.total)
    if total is None:
        return _Help(level)
    ahead = abs(total - game.first_total)
    return _Help(level, ahead, said=Message("trip.ahead", name=seat.name, count=ahead))
