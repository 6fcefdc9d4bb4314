"""Makes each row into a turn for the engine, noting what is wrong with it whatever the position."""

from collections.abc import Iterator
from typing import NamedTuple

from printables.checking.findings import Code, Slip
from printables.checking.records import MatchRecord, TurnRecord
from printables.checking.rolls import read_roll, roll_text
from printables.checking.written_moves import NOTHING, read_move
from printables.engine.dice import Throws
from printables.engine.position import PASS, Move, Turn
from printables.message import Message


class Entry(NamedTuple):
    written: TurnRecord
    turn: Turn
    """What cannot be read is None, like what was never written."""
    slip: Slip | None


def read_entries(record: MatchRecord) -> Iterator[Entry]:
    game = record.game
    moves_written = not game.has_moves or _moves_are_written(record)
    counts_score = game.has_score or record.by_rounds
    alone = game.move_without_throw
    rolls_written = alone is not None and _rolls_are_written(record, moves_written)
    for written in record.turns:
        throws: Throws | None = None
        move: Move | None = PASS if moves_written else None
        score = written.score if counts_score else None
        slip = None
        if written.roll:
            roll = read_roll(game, written.roll)
            if isinstance(roll, Message):
                slip = Slip(Code.BAD_ROLL, roll, None, roll_text(written.roll))
            else:
                throws = roll
        if game.has_moves and written.move:
            move, problem, shows_working = read_move(game, written.move, throws[0] if throws else None)
            if problem:
                slip = slip or Slip(Code.BAD_MOVE, problem, None, written.move)
            elif shows_working and game.has_score and score is None and written.total is None:
                score = game.scores(throws, move)[-1]
        elif game.total_tells_move and written.total is not None:
            move = None
        if rolls_written and not written.roll and move in (alone, None):
            throws, move = (), alone
        yield Entry(written, Turn(throws, move, score, written.total), slip)


def lacks_proof(record: MatchRecord, entries: list[Entry]) -> bool:
    """Whether a roll is missing, or the figure that goes with a piece."""
    game = record.game
    if any(not entry.written.roll and entry.turn.throws != () for entry in entries):
        return True
    moves = (entry.turn.move for entry in entries if game.face_words and not entry.slip)
    return any(move is None or len(move) == 1 for move in moves)


def _moves_are_written(record: MatchRecord) -> bool:
    if any(turn.move for turn in record.turns):
        return True
    # With nothing else to show for any move, the players really did pass.
    return record.game.may_pass and all(
        turn.total is None and turn.roll and not turn.winners for turn in record.turns
    )


def _rolls_are_written(record: MatchRecord, moves_written: bool) -> bool:
    """Whether a row with no roll means a turn with no throw, where the game has such turns."""
    totals: dict[str, int | None] = {}
    for turn in record.turns:
        stood_still = turn.total == totals.get(turn.player) and not moves_written
        if not turn.roll and turn.move in NOTHING and not stood_still:
            return False
        totals[turn.player] = turn.total
    return any(turn.roll for turn in record.turns)
