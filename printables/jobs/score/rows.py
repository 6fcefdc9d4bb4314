"""The rows of a live match's scoresheet."""

from collections.abc import Sequence

from printables.checking.records import TurnRecord
from printables.engine.game import Game
from printables.engine.position import Grid
from printables.jobs.score.state import Played


def scoresheet_rows(
    game: Game, players: Sequence[str], grids: Sequence[Grid | None], played: Sequence[Played]
) -> list[TurnRecord]:
    """Someone who has yet to play gets a last row that is no turn, so that their seat and grid are kept."""
    unwritten = dict(enumerate(grids))
    rows = [
        TurnRecord(
            0,
            players[seat],
            turn.throws or None,
            move,
            turn.score,
            total,
            unwritten.pop(seat, None),
            tuple(players[winner] for winner in after.winners),
        )
        for (seat, turn, move, _, after), total in zip(played, _totals(game, played), strict=True)
    ]
    return rows + [TurnRecord(0, players[seat], grid=grid) for seat, grid in unwritten.items()]


def _totals(game: Game, played: Sequence[Played]) -> list[int]:
    if not game.total_waits:
        return [turn.total for turn in played]
    rounds = [0, *(turn.after.round for turn in played)]
    ends = {round_: turn.after for round_, turn in zip(rounds, played, strict=False)}
    return [ends[round_].totals[turn.seat] for round_, turn in zip(rounds, played, strict=False)]
