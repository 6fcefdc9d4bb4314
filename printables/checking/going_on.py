"""The ways to go on from a faulty row, so that one slip is one finding."""

from collections.abc import Iterator, Sequence

from printables.checking.findings import Slip
from printables.checking.readings import BLIND, Reading, follow, play_on
from printables.engine.game import Game
from printables.engine.position import PASS, Turn, put

_FEW_MOVES = 40


def after_slip(game: Game, reading: Reading, seat: int, turn: Turn, row: int) -> Iterator[Reading]:
    """What the row says stands where it can; or the true figures follow; or one cell was miswritten."""
    standing = [turn._replace(score=None), turn] if turn.throws and turn.score is not None else [turn]
    if game.may_pass and turn.move:
        standing.append(turn._replace(move=PASS))
    for told in standing:
        yield from _whatever_the_total(game, reading, seat, told, row)
    for mended in _mended(game, reading, seat, turn):
        yield from _if_clean(game, reading, seat, mended, row)


def after_wrong_player(
    game: Game, reading: Reading, seat: int | None, turn: Turn, row: int, coming: tuple[int, Turn, int] | None
) -> Iterator[Reading]:
    """Play goes on from that player; or the name is wrong, a row is missing or spare, or two are swapped.

    `seat` is None for someone who has none. `coming` is the seat, turn and number of the next row.
    """
    if seat is not None:
        yield from _if_clean(game, reading, seat, turn, row) or after_slip(game, reading, seat, turn, row)
    for due in reading.position.due:
        yield from _if_clean(game, reading, due, turn, row)
    yield reading
    if seat is None:
        return
    for skipped in _if_clean(game, reading, reading.position.due[0], BLIND, row):
        if seat in skipped.position.due:
            yield from _if_clean(game, _unwatched(skipped), seat, turn, row)
    if coming and coming[0] in reading.position.due:
        for swapped in _if_clean(game, reading, *coming):
            if seat in swapped.position.due:
                both = _if_clean(game, _unwatched(swapped), seat, turn, row)
                yield from (played._replace(ahead=True) for played in both)


def _whatever_the_total(game: Game, reading: Reading, seat: int, turn: Turn, row: int) -> Iterator[Reading]:
    marks = game.marks(reading.position, seat, turn)
    if turn.total is None or game.total_waits:
        yield from play_on(game, reading, seat, turn, row, marks)
        return
    yield from play_on(game, reading, seat, turn._replace(total=None), row, marks)
    nearest = min(marks, key=lambda mark: abs(mark.totals[seat] - (turn.total or 0)))
    for carried, mark in (
        (0, game.restate(nearest, seat, turn.total)),
        (turn.total - nearest.totals[seat], nearest),
    ):
        carrying = reading._replace(carried=put(reading.carried, seat, carried))
        yield from play_on(game, carrying, seat, turn, row, [mark])


def _mended(game: Game, reading: Reading, seat: int, turn: Turn) -> Iterator[Turn]:
    if turn.total is not None:
        yield turn._replace(throws=None)
    if turn.throws is None:
        yield turn._replace(score=None)
    if game.has_moves:
        moves = game.moves(reading.position, seat, turn.throws) if turn.throws else ()
        if 0 < len(moves) <= _FEW_MOVES:
            yield from (turn._replace(move=move) for move in moves)
        else:
            yield turn._replace(move=None)


def _if_clean(game: Game, reading: Reading, seat: int, turn: Turn, row: int) -> Sequence[Reading]:
    readings = follow(game, reading, seat, turn, row)
    return () if isinstance(readings, Slip) else readings


def _unwatched(reading: Reading) -> Reading:
    """A round that was settled by a turn that we supposed is not held against anyone."""
    return reading._replace(waiting=(), unsettled=None) if reading.unsettled else reading
