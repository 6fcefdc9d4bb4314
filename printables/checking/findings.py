"""What checking a match comes to."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from printables.engine.game import Game
from printables.message import Message


class Code(StrEnum):
    """The faults come first, in the order in which a row is judged; then the hints."""

    AFTER_END = "after-end"
    BAD_PLAYERS = "bad-players"
    OUT_OF_TURN = "out-of-turn"
    BAD_GRID = "bad-grid"
    BAD_ROLL = "bad-roll"
    BAD_MOVE = "bad-move"
    WRONG_SCORE = "wrong-score"
    WRONG_TOTAL = "wrong-total"
    WRONG_WINNER = "wrong-winner"
    MISSED = "missed"
    UNWINNABLE_GRID = "unwinnable-grid"


class Slip(NamedTuple):
    """What is wrong, before it is tied to a row."""

    code: Code
    message: Message
    expected: int | str | None = None
    found: int | str | None = None

    def at(self, row: int, player: str) -> "Finding":
        return Finding(row, player, *self)


class Finding(NamedTuple):
    row: int
    player: str
    code: Code
    message: Message
    expected: int | str | None = None
    found: int | str | None = None


@dataclass(frozen=True, slots=True)
class Judgement:
    game: Game
    players: tuple[str, ...]
    turns: tuple[int, ...]
    """How many rows each player has."""
    full_proof: bool
    finished: bool
    winners: tuple[str, ...]
    findings: tuple[Finding, ...]
    hints: tuple[Finding, ...]
    unchecked_from: int | None
    """The row from which the position could no longer be known."""
