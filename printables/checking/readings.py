"""One way to read a sheet so far, and how a turn carries it on.

A sheet with gaps or slips can be read in several ways. All are kept until a later row rules them out, so
that nobody is blamed for what an earlier row left open.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printables.checking.findings import Slip
from printables.checking.judging import judge
from printables.engine.game import Game
from printables.engine.position import Position, Turn, put

BLIND = Turn(None, None)
_WIDE = 40


class Waiting(NamedTuple):
    """A row whose total can be judged only once its round is settled."""

    row: int
    seat: int
    total: int


class Reading(NamedTuple):
    position: Position
    carried: tuple[int, ...]
    """For each seat, how far the sheet's totals run ahead of the position's, after a wrong one."""
    slack: tuple[int, ...]
    """For each seat, how much higher the total may be, after turns that gave no figures."""
    waiting: tuple[Waiting, ...] = ()
    unsettled: tuple[Position, int] | None = None
    """Where this turn ended a round that totals wait for: the marks before settling, and the seat."""
    ahead: bool = False
    """The next row has been played already, because two rows were swapped."""

    @classmethod
    def of(cls, position: Position) -> "Reading":
        zeros = (0,) * len(position.totals)
        return cls(position, zeros, zeros)


def follow(game: Game, reading: Reading, seat: int, turn: Turn, row: int) -> list[Reading] | Slip:
    """Every reading that agrees with the turn; if there is none, the fault."""
    if not reading.slack[seat]:
        marks = judge(game, reading.position, seat, turn, reading.carried[seat])
        return marks if isinstance(marks, Slip) else play_on(game, reading, seat, turn, row, marks)
    agreeing: list[Position] = []
    slips = []
    for position in widened(game, reading, seat, turn):
        marks = judge(game, position, seat, turn, reading.carried[seat])
        if isinstance(marks, Slip):
            slips.append(marks)
        else:
            agreeing += marks
    return play_on(game, reading, seat, turn, row, agreeing) if agreeing else likeliest(slips)


def play_on(
    game: Game, reading: Reading, seat: int, turn: Turn, row: int, marks: Sequence[Position]
) -> list[Reading]:
    position, carried, slack, waiting, _, _ = reading
    if slack[seat]:
        slack = put(slack, seat, 0)
    if game.total_waits and turn.total is not None:
        waiting = (*waiting, Waiting(row, seat, turn.total))
    readings = []
    for mark in marks:
        for after in game.play_on(mark, seat):
            if after.round == position.round:
                readings.append(Reading(after, carried, slack, waiting))
            elif game.total_restarts:
                readings.append(Reading.of(after))
            else:
                readings.append(Reading(after, carried, slack, waiting, (mark, seat) if waiting else None))
    return (
        _narrowed(readings, seat) if len(marks) > 1 and turn.total is None and not game.showdown else readings
    )


def widened(game: Game, reading: Reading, seat: int, turn: Turn) -> Iterator[Position]:
    """The position at each total that the seat's slack allows; of a wide range, those that matter."""
    least = reading.position.totals[seat]
    most = least + reading.slack[seat]
    totals: Iterable[int] = range(least + 1, most + 1)
    if game.has_score and most - least > _WIDE:
        claimed = most if turn.total is None else turn.total - reading.carried[seat]
        score = game.scores(turn.throws, turn.move)[0] if turn.score is None else turn.score
        totals = sorted({most, min(most, max(least, claimed - score))})
    yield reading.position
    yield from (game.restate(reading.position, seat, total) for total in totals)


def likeliest(slips: Iterable[Slip]) -> Slip:
    """Of one row's faults under several readings: the one that lets most of the row stand."""

    def nearness(slip: Slip) -> tuple[int, int]:
        figures = isinstance(slip.expected, int) and isinstance(slip.found, int)
        gap = abs(int(slip.expected or 0) - int(slip.found or 0)) if figures else 0
        return list(type(slip.code)).index(slip.code), -gap

    return max(slips, key=nearness)


def _narrowed(readings: list[Reading], seat: int) -> list[Reading]:
    """Readings that differ only in the seat's total become one, with slack."""
    groups: dict[Position, list[Reading]] = {}
    for reading in readings:
        groups.setdefault(reading.position.with_total(seat, 0), []).append(reading)
    narrowed = []
    for group in groups.values():
        totals = [reading.position.totals[seat] for reading in group]
        lowest = group[totals.index(min(totals))]
        narrowed.append(lowest._replace(slack=put(lowest.slack, seat, max(totals) - min(totals))))
    return narrowed
