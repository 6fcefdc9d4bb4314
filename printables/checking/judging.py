"""Holds one turn against one position: its move, then its score, then its total."""

from collections.abc import Sequence

from printables.checking.findings import Code, Slip
from printables.checking.written_moves import move_text
from printables.engine.game import Game
from printables.engine.position import Position, Turn
from printables.message import AnyOf, Maths, Message

_FEW = 8


def judge(game: Game, position: Position, seat: int, turn: Turn, carried: int) -> Sequence[Position] | Slip:
    """The marks that agree with the turn, or its first fault.

    `carried` is how far the player's own count has strayed from the true total.
    """
    _, move, score, total = turn
    before = position.totals[seat] + carried
    if game.has_moves and move is not None:
        implied = total - before if score is None and total is not None and game.has_score else None
        refusal = game.refusal(position, seat, turn if implied is None else turn._replace(score=implied))
        if refusal:
            return Slip(Code.BAD_MOVE, refusal, None, move_text(game, move) if not game.move_words else None)
    if score is not None and score not in game.scores(turn.throws, move):
        return _wrong_score(game, turn, score, before)
    marks = game.marks(position, seat, turn._replace(total=total - carried) if carried and total else turn)
    if total is None or game.total_waits:
        return marks
    agreeing = [mark for mark in marks if mark.totals[seat] + carried == total]
    return agreeing or wrong_total(before, [mark.totals[seat] + carried for mark in marks], total)


def wrong_total(before: int, possible: Sequence[int], found: int) -> Slip:
    totals = sorted(set(possible))
    expected = min(totals, key=lambda total: abs(total - found))
    if len(totals) > 1:
        message = Message("check.total-impossible", before=before, found=found)
    elif expected == before:
        message = Message("check.total-unchanged", before=before, found=found)
    else:
        step = Maths(f"{before} {'+' if expected > before else '-'} {abs(expected - before)} = {expected}")
        message = Message("check.total-sum", before=before, sum=step, found=found)
    return Slip(Code.WRONG_TOTAL, message, expected, found)


def missed(game: Game, position: Position, seat: int, turn: Turn) -> Slip | None:
    """What could have been done on a turn that brought nothing."""
    if not turn.throws:
        return None
    if game.call_numbers:
        move = turn.move or ()
    elif game.may_pass:
        move = game.moves(position, seat, turn.throws)[0]
    else:
        return None
    if not move:
        return None
    if game.arithmetic is None:
        message = Message("check.missed-move", move=game.describe_move(move))
    elif workings := game.arithmetic.workings(move, turn.throws[0]):
        sums = tuple(working.equation() for working in workings if working.parts)
        key = "check.missed-sums" if sums else "check.missed-numbers"
        message = Message(key, faces=turn.throws[0], numbers=move, sums=sums)
    else:
        return None
    return Slip(Code.MISSED, message, move_text(game, move))


def _wrong_score(game: Game, turn: Turn, found: int, before: int) -> Slip:
    possible = game.scores(turn.throws, turn.move)
    implied = found if turn.total is None or game.total_waits else turn.total - before
    expected = implied if implied in possible else min(possible, key=lambda score: abs(score - found))
    if turn.throws and len(game.scores(turn.throws)) == 1:
        message = Message(
            "check.score-wrong", why=game.explain_score(turn.throws), expected=expected, found=found
        )
    elif len(possible) <= _FEW:
        message = Message("check.score-not-among", found=found, scores=AnyOf(possible))
    else:
        message = Message("check.score-impossible", found=found)
    return Slip(Code.WRONG_SCORE, message, expected, found)
