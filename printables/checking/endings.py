"""Holds what a sheet says of the end, its winners and its last row of totals, against the readings."""

from collections.abc import Sequence

from printables.checking.findings import Code, Slip
from printables.checking.readings import Reading
from printables.checking.seating import Seating, name_key
from printables.engine.game import Game
from printables.message import Message


def with_winners(
    game: Game, readings: Sequence[Reading], seating: Seating, named: Sequence[str]
) -> list[Reading]:
    """The readings in which exactly these players have won, or can have."""
    claimed = tuple(sorted({seating.places.get(name_key(name), -1) for name in named}))
    return [
        reading._replace(position=reading.position.won_by(*claimed))
        for reading in readings
        if reading.position.finished and _can_have_won(game, reading, claimed)
    ]


def wrong_winner(readings: Sequence[Reading], seating: Seating, named: Sequence[str]) -> Slip:
    found = "; ".join(named)
    winners = winners_of(readings, seating)
    if winners:
        message = Message("check.winner-other", winners=winners, count=len(winners), found=tuple(named))
        return Slip(Code.WRONG_WINNER, message, "; ".join(winners), found)
    if not any(reading.position.finished for reading in readings):
        return Slip(Code.WRONG_WINNER, Message("check.winner-not-yet", found=tuple(named)), None, found)
    return Slip(Code.WRONG_WINNER, Message("check.winner-impossible", found=tuple(named)), None, found)


def winners_of(readings: Sequence[Reading], seating: Seating) -> tuple[str, ...]:
    """Nobody, unless every reading agrees."""
    outcomes = {tuple(sorted(reading.position.winners)) for reading in readings}
    unsure = any(any(reading.slack) for reading in readings)
    return () if len(outcomes) > 1 or unsure else tuple(seating.names[seat] for seat in outcomes.pop())


def final_total(game: Game, readings: Sequence[Reading], seat: int, found: int) -> list[Reading] | Slip:
    def standing(reading: Reading) -> int:
        position = reading.position
        return position.wins[seat] if game.total_restarts else position.totals[seat] + reading.carried[seat]

    agreeing = [reading for reading in readings if 0 <= found - standing(reading) <= reading.slack[seat]]
    expected = standing(readings[0])
    message = Message("check.final-total", expected=expected, found=found)
    return agreeing or Slip(Code.WRONG_TOTAL, message, expected, found)


def _can_have_won(game: Game, reading: Reading, claimed: tuple[int, ...]) -> bool:
    position = reading.position
    if claimed == tuple(sorted(position.winners)):
        return True
    if not (game.highest_wins and any(reading.slack) and all(seat in position.seats for seat in claimed)):
        return False
    reach = min(position.totals[seat] + reading.slack[seat] for seat in claimed)
    return all(reach >= total + (seat not in claimed) for seat, total in enumerate(position.totals))
