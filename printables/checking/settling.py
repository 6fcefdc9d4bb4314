"""Judges the totals that wait for their round to be settled."""

from collections.abc import Iterator, Sequence

from printables.checking.findings import Slip
from printables.checking.judging import wrong_total
from printables.checking.readings import BLIND, Reading, Waiting
from printables.engine.game import Game
from printables.engine.position import Position, put

Late = list[tuple[Waiting, Slip]]


def settle(game: Game, readings: Sequence[Reading]) -> tuple[list[Reading], Late]:
    """The readings that go on, and the faults that even the best of them shows."""
    mistakes = [_mistakes(reading, reading.position) if reading.unsettled else [] for reading in readings]
    fewest = min(map(len, mistakes))
    best = [
        (reading, wrong) for reading, wrong in zip(readings, mistakes, strict=True) if len(wrong) == fewest
    ]
    if not fewest:
        return [_cleared(reading) if reading.unsettled else reading for reading, _ in best], []
    going_on = [after for reading, wrong in best for after in _after_mistakes(game, reading, wrong)]
    reading, wrong = best[0]
    assert reading.unsettled
    mark, seat = reading.unsettled
    # A point given to the wrong player spoils two totals, but is one slip.
    if any(not _mistakes(reading, after) for after in _any_settlement(game, mark, seat)):
        wrong = wrong[:1]
    return going_on, [(row, _slip(reading, mark, [reading.position], row)) for row in wrong]


def unsettled_at_the_end(game: Game, readings: Sequence[Reading]) -> Late:
    """In an unfinished round, a total may stand as it was before the round or as it could be after it."""
    faults = []
    for reading in readings:
        position = reading.position
        ends = [position, *_any_ending(game, position)] if reading.waiting else []
        wrong = [row for row in reading.waiting if all(row in _mistakes(reading, end) for end in ends)]
        faults.append([(row, _slip(reading, position, ends, row)) for row in wrong])
    return min(faults, key=len)


def _mistakes(reading: Reading, settled: Position) -> list[Waiting]:
    return [
        row for row in reading.waiting if settled.totals[row.seat] + reading.carried[row.seat] != row.total
    ]


def _slip(reading: Reading, before: Position, ends: Sequence[Position], row: Waiting) -> Slip:
    carried = reading.carried[row.seat]
    return wrong_total(
        before.totals[row.seat] + carried, [end.totals[row.seat] + carried for end in ends], row.total
    )


def _cleared(reading: Reading) -> Reading:
    return Reading(reading.position, reading.carried, reading.slack, ahead=reading.ahead)


def _after_mistakes(game: Game, reading: Reading, wrong: list[Waiting]) -> Iterator[Reading]:
    assert reading.unsettled
    mark, seat = reading.unsettled
    cleared = _cleared(reading)
    yield cleared
    yield from (
        cleared._replace(position=after)
        for after in _any_settlement(game, mark, seat)
        if not _mistakes(reading, after)
    )
    carried = reading.carried
    for row in wrong:
        gap = row.total - reading.position.totals[row.seat]
        carried = put(carried, row.seat, gap)
        mark = game.restate(mark, row.seat, mark.totals[row.seat] + gap - reading.carried[row.seat])
    yield cleared._replace(carried=carried)
    yield from (cleared._replace(position=after) for after in game.play_on(mark, seat))


def _any_settlement(game: Game, mark: Position, seat: int) -> Sequence[Position]:
    """Whatever the numbers were."""
    for other in mark.seats:
        if mark.boards[other] is not None:
            mark = game.marks(mark, other, BLIND)[0]
    return game.play_on(mark, seat)


def _any_ending(game: Game, position: Position) -> Sequence[Position]:
    ends: Sequence[Position] = [position]
    while ends[0].round == position.round:
        seat = ends[0].due[0]
        ends = _any_settlement(game, game.marks(ends[0], seat, BLIND)[0], seat)
    return ends
