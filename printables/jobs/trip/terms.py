"""Makes one game a fair contest: a house rule if it would drag, help for the younger, or a par for one."""

from typing import NamedTuple

from printables.engine.game import Game
from printables.engine.setup import rules_text, set_up
from printables.i18n.catalogue import SOURCE_LANGUAGE, bundled_topic
from printables.jobs.options import LEVELS
from printables.message import Message
from printables.odds.evening import head_starts
from printables.odds.lengths import length_of
from printables.odds.levels import has_levels
from printables.odds.pace import CRAFT_SECONDS
from printables.odds.solo import par
from printables.sheets.dice_at_hand import handful_notes, throws_to_print
from printables.sheets.trip.plan import Seat, Terms
from printables.sheets.trip.tally import MOST_TALLIED

_MOST_MINUTES, _MOST_TURNS = 25, 60
_PATIENT_MINUTES_A_YEAR = 3
# The share of wins that help would give the younger if both played equally well. The elder's skill is
# taken to make up the rest: a judgement, and no measurement.
_SHARE_A_YEAR, _MOST_SHARE, _UNFAIR_SHARE = 0.06, 0.72, 0.85
_YEARS_FOR_A_LEVEL = _YEARS_BETWEEN_TEAMS = 2
# The others only watch while these are taken.
MOST_EXTRA_TURNS = 3


class _Help(NamedTuple):
    level: str
    ahead: int = 0
    extra_turns: int = 0
    said: Message | None = None
    lengthens: bool = False
    """It is more to lose, as hearts are, so the match goes on longer."""


def terms_of(game: Game, seats: tuple[Seat, ...], level: str, blank: bool) -> Terms:
    game, shortened = _shortened(game, seats, level)
    length = length_of(game, len(seats), level)
    gaps = years_younger(seats)
    helps = [_help(game, seat, gap, level, blank) for seat, gap in zip(seats, gaps, strict=True)]
    said = tuple(each.said for each in helps if each.said)
    notes = [(Message("dice.point-note"), "eye"), *handful_notes(game)]
    target = par(game, level) if len(seats) == 1 else None
    tallied = target.figure if target and target.in_turns and target.figure <= MOST_TALLIED else 0
    if target:
        key = "trip.par-turns" if target.in_turns else "trip.par-total"
        notes.append((Message(key, count=target.figure), "trophy"))
        if tallied:
            notes.append((Message("trip.count-turns"), "pencil"))
    else:
        opening = Message("trip.starts", name=seats[0].name) if any(gaps) else Message("trip.starts-in-turn")
        for sentence in said:
            opening = Message("trip.two-sentences", first=opening, second=sentence)
        notes.append((opening, "flag"))
    extra_turns = [each.extra_turns for each in helps]
    longer = 1 + sum(each.ahead / game.first_total for each in helps if each.lengthens) / len(seats)
    # Circling and measuring on the page is taken to save half the time of cutting and gluing.
    saved_minutes = sum(CRAFT_SECONDS.get(need, 0) for need in game.needs) // 60 // 2
    return Terms(
        game,
        seats,
        levels=tuple(each.level for each in helps),
        head_starts=tuple(each.ahead for each in helps),
        minutes=max(1, length.minutes - saved_minutes),
        turns=round(length.turns_needed * longer) + max(extra_turns),
        throws=throws_to_print(round(length.throws_needed * longer)) + sum(extra_turns),
        notes=tuple(notes),
        evening=(*said, *shortened),
        tallied_turns=tallied,
    )


def years_younger(seats: tuple[Seat, ...]) -> list[int]:
    """Than the eldest seat. Teams are made to be even, so a small gap between them is none."""
    gaps = [max(seat.age for seat in seats) - seat.age for seat in seats]
    least = _YEARS_BETWEEN_TEAMS if any(len(seat.kids) > 1 for seat in seats) else 0
    return [gap if gap >= least else 0 for gap in gaps]


def _shortened(game: Game, seats: tuple[Seat, ...], level: str) -> tuple[Game, tuple[Message, ...]]:
    """A rule that the user has set is left as it is."""
    players, youngest = len(seats), seats[0].kids[0]
    length = length_of(game, players, level)
    patience = min(_MOST_MINUTES, _PATIENT_MINUTES_A_YEAR * youngest.age)
    drags = length.minutes > patience or length.turns > _MOST_TURNS
    if not drags or not game.shorter or game.shorter.partition("=")[0] in rules_text(game):
        return game, ()
    (shorter,) = set_up([game], rules=game.shorter)
    now = length_of(shorter, players, level).minutes
    return shorter, (Message("trip.shortened", rule=game.shorter, before=length.minutes, after=now),)


def _help(game: Game, seat: Seat, gap_years: int, level: str, blank: bool) -> _Help:
    """Luck takes no notice of age, so only games with choices are evened."""
    if not gap_years or game.is_luck:
        return _Help(level)
    if has_levels(game) and not blank and level != LEVELS[0] and gap_years >= _YEARS_FOR_A_LEVEL:
        key = "trip.easier-grid" if game.grid_numbers else "trip.easier-calls"
        return _Help(LEVELS[LEVELS.index(level) - 1], said=Message(key, name=seat.name))
    starts = [
        each
        for each in head_starts(game)
        if each.level == each.rival_level
        and each.share < _UNFAIR_SHARE
        and each.extra_turns <= MOST_EXTRA_TURNS
    ]
    if len(starts) <= 1 and game.showdown and gap_years > 1:
        # Rounds won are not the total, so the engine has no head start to try. One round is the least.
        return _Help(level, ahead=1, said=Message("trip.ahead", name=seat.name, count=1))
    wanted = min(_MOST_SHARE, 0.5 + _SHARE_A_YEAR * gap_years)
    start = min(starts, key=lambda each: abs(each.share - wanted), default=None)
    if start is None:
        return _Help(level)
    if start.extra_turns:
        said = Message("trip.extra-turns", name=seat.name, count=start.extra_turns)
        return _Help(level, extra_turns=start.extra_turns, said=said)
    total = start.rival_total if start.total is None else start.total
    if total is None:
        return _Help(level)
    ahead = abs(total - game.first_total)
    said = Message(_ahead_key(game), name=seat.name, count=ahead)
    return _Help(level, ahead, said=said, lengthens=start.total is None)


def _ahead_key(game: Game) -> str:
    """A game that counts something other than points words its own head start."""
    own = f"{game.id}.ahead"
    return own if own in bundled_topic(SOURCE_LANGUAGE, game.id) else "trip.ahead"
