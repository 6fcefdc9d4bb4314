"""Where a match stands, and one turn of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

from printables.engine.dice import Throws

Move: TypeAlias = tuple[int, ...]
"""What a player chose: numbers crossed, a square, a call. Each game says what its numbers mean."""
PASS: Move = ()
Grid: TypeAlias = tuple[int, ...]

GRID_SIZE = 9
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8))

T = TypeVar("T")


class Turn(NamedTuple):
    """None stands for what nobody wrote down. In real or simulated play, throws and move are known."""

    throws: Throws | None
    move: Move | None = PASS
    score: int | None = None
    total: int | None = None
    """Only a clue to what is missing; the game does not take it on trust."""


class Position(NamedTuple):
    totals: tuple[int, ...]
    """What the scoresheet's `total` shows for each seat."""
    boards: tuple[Any, ...]
    """Each seat's own marks, in the game's terms."""
    due: tuple[int, ...]
    """Who may play now, the advised seat first. Nobody once the match is over."""
    round: int
    """How many rounds, or games of a match, are complete."""
    wins: tuple[int, ...]
    """Rounds or games taken, where they are counted apart from the total."""
    table: tuple[int, ...] = ()
    """What the players share, in the game's terms."""
    winners: tuple[int, ...] = ()

    @property
    def finished(self) -> bool:
        return not self.due

    @property
    def seats(self) -> range:
        return range(len(self.totals))

    def marked(self, seat: int, total: int, board: object) -> "Position":
        totals, boards, *rest = self
        return _new(Position, (put(totals, seat, total), put(boards, seat, board), *rest))

    def with_total(self, seat: int, total: int) -> "Position":
        return _new(Position, (put(self.totals, seat, total), *self[1:]))

    def passed_to(self, *due: int) -> "Position":
        return _new(Position, (self.totals, self.boards, due, *self[3:]))

    def passed_on(self, seat: int) -> "Position":
        """To the seat after this one."""
        return self.passed_to((seat + 1) % len(self.totals))

    def won_by(self, *winners: int) -> "Position":
        return self._replace(due=(), winners=winners)

    def after(self, seat: int) -> tuple[int, ...]:
        """Every seat, in playing order from the next one round to this one."""
        return (*self.seats[seat + 1 :], *self.seats[: seat + 1])


# Skips the named tuple's own constructor, which would be most of the cost of a turn.
_new = tuple.__new__


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def highest(values: Sequence[int]) -> tuple[int, ...]:
    """The seats that share the top."""
    top = max(values)
    return tuple(seat for seat, value in enumerate(values) if value == top)
