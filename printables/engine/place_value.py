"""Games in which everyone throws a number, digit by digit, and each round compares them."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

from printables.engine.dice import D10, Dice, Faces, Throws, as_digit
from printables.engine.facts import Family
from printables.engine.game import Game
from printables.engine.position import Move, Position, Turn
from printables.engine.working import chain
from printables.message import Message

UNKNOWN = -1
"""A board is the number thrown in this round: None before the throw, UNKNOWN if it was not written down."""


@dataclass(frozen=True)
class PlaceValue(Game):
    family = Family.PLACE_VALUE
    has_score = True
    showdown = True
    total_waits = True

    @abstractmethod
    def settle(self, position: Position, seat: int) -> Iterator[Position]:
        """Ends the round that `seat` completed."""

    def is_in(self, position: Position, seat: int) -> bool:
        return True

    def read(self, faces: Faces) -> int:
        return _read(faces, self.dice)

    def scores(self, throws: Throws | None, move: Move | None = None) -> Sequence[int]:
        return _every_number(self.dice) if throws is None else (self.read(throws[-1]),)

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        number = (
            turn.score if turn.score is not None else self.read(turn.throws[-1]) if turn.throws else UNKNOWN
        )
        return (position.marked(seat, position.totals[seat], number),)

    def play_on(self, position: Position, seat: int) -> Sequence[Position]:
        for other in position.after(seat):
            if position.boards[other] is None and self.is_in(position, other):
                return (position.passed_to(other),)
        return list(self.settle(position, seat))

    def next_round(self, position: Position, totals: tuple[int, ...]) -> Position:
        return Position(totals, (None,) * len(totals), (0,), position.round + 1, position.wins)

    def extremes(self, position: Position, pick: Callable[[list[int]], int]) -> list[tuple[int, ...]]:
        """Who has the highest or lowest number: one answer, or all that are possible with numbers missing."""
        thrown = {seat: number for seat, number in enumerate(position.boards) if number is not None}
        known = [number for number in thrown.values() if number != UNKNOWN]
        best = pick(known) if known else None
        leaders = tuple(seat for seat, number in thrown.items() if number == best)
        unknown = [seat for seat, number in thrown.items() if number == UNKNOWN]
        rivals = [group for size in range(len(unknown)) for group in combinations(unknown, size + 1)]
        return [leaders, *rivals, *(leaders + group for group in rivals)] if leaders else rivals

    def digit_steps(self) -> Iterator[Message]:
        """How the dice are read."""
        places = dict(zip(("units", "tens", "hundreds"), self.dice[::-1], strict=False))
        if len(set(self.dice)) < len(self.dice):
            yield Message("rules.places-in-turn-3" if len(self.dice) == 3 else "rules.places-in-turn-2")
        else:
            yield Message("rules.places-3" if len(self.dice) == 3 else "rules.places-2", **places)
        if D10 in self.dice:
            yield Message("rules.ten-is-zero", sides=D10)
        elif max(self.dice) > D10:
            yield Message("rules.carry-over", tens=max(self.dice), number=max(self.dice) * 10)

    def explain_score(self, throws: Throws) -> Message:
        digits = [as_digit(face, sides) for face, sides in zip(throws[-1], self.dice, strict=True)]
        parts = (digit * 10**place for digit, place in zip(digits, reversed(range(len(digits))), strict=True))
        return Message(
            "rules.why-last-throw" if throws[1:] else "rules.why-sum", sum=chain("+", *parts).equation()
        )

    def describe_board(self, position: Position, seat: int) -> Message | None:
        number = position.boards[seat]
        return None if number is None else Message("rules.number-this-round", number=number)


def _read(faces: Faces, dice: Dice) -> int:
    number = 0
    for face, sides in zip(faces, dice, strict=True):
        number = number * 10 + as_digit(face, sides)
    return number


@cache
def _every_number(dice: Dice) -> tuple[int, ...]:
    return tuple(sorted({_read(faces, dice) for faces in product(*(range(1, sides + 1) for sides in dice))}))
