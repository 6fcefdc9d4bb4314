"""What games share in which a move is numbers made from the dice."""

from dataclasses import dataclass
from typing import ClassVar

from printables.engine.arithmetic import Arithmetic
from printables.engine.facts import Family
from printables.engine.game import Game
from printables.engine.position import Move, Turn
from printables.message import Message


@dataclass(frozen=True)
class MakingNumbers(Game):
    family = Family.MAKING_NUMBERS
    has_moves = True
    arithmetic: ClassVar[Arithmetic]

    def cannot_make(self, numbers: Move, turn: Turn) -> Message | None:
        if turn.throws is None:
            if self.arithmetic.could_make(numbers, self.dice):
                return None
            return Message("rules.no-throw-makes", numbers=numbers)
        faces = turn.throws[0]
        if self.arithmetic.makes(numbers, faces):
            return None
        for number in numbers:
            if not self.arithmetic.makes((number,), faces):
                return Message("rules.cannot-make", number=number, faces=faces)
        return Message("rules.one-die-one-number", numbers=numbers, faces=faces)

    def within_reach(self, numbers: range) -> tuple[int, ...]:
        return tuple(number for number in numbers if self.arithmetic.could_make((number,), self.dice))

    def out_of_reach(self, numbers: range) -> Message | None:
        """For `dice_problem`, where every one of the numbers is needed."""
        beyond = sorted(set(numbers) - set(self.within_reach(numbers)))
        return Message("setup.cannot-make", number=beyond[0]) if beyond else None
