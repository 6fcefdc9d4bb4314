"""Countdown: take away your throws and land on exactly 0."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.arithmetic import Arithmetic
from printables.engine.dice import D6, Dice, Throws
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.making import MakingNumbers
from printables.engine.position import PASS, Move, Position, Turn
from printables.engine.race import Race
from printables.engine.working import chain
from printables.message import AnyOf, Message


@dataclass(frozen=True)
class Countdown(MakingNumbers, Race):
    id = "countdown"
    number = 16
    age = 7
    skills = (Skill.SUBTRACTING,)
    curriculum = Curriculum("2.NBT.B.5", "Y2 AS")
    house_rules = ("target",)
    shorter = "target=50"
    arithmetic = Arithmetic("+")
    may_pass = True
    total_tells_move = True

    dice: Dice = (D6, D6)
    target: int = 100

    @property
    def first_total(self) -> int:
        return self.target

    def moves(self, position: Position, seat: int, throws: Throws) -> Sequence[Move]:
        amounts = sorted(self.arithmetic.numbers(throws[0]), reverse=True)
        return [*((amount,) for amount in amounts if amount <= position.totals[seat]), PASS]

    def refusal(self, position: Position, seat: int, turn: Turn) -> Message | None:
        if not turn.move or turn.move == (0,):
            return None
        if len(turn.move) > 1:
            return Message("countdown.one-amount")
        if turn.move[0] > position.totals[seat]:
            return Message("countdown.below-zero", left=position.totals[seat], amount=turn.move[0])
        return self.cannot_make(turn.move, turn)

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        left = position.totals[seat]
        if turn.move is not None:
            return (position.with_total(seat, left - sum(turn.move)) if sum(turn.move) <= left else position,)
        amounts = self.arithmetic.numbers(turn.throws[0]) if turn.throws else range(1, sum(self.dice) + 1)
        return [position, *(position.with_total(seat, left - amount) for amount in amounts if amount <= left)]

    def has_won(self, position: Position, seat: int) -> bool:
        return position.totals[seat] == 0

    def strategy(self) -> Message:
        return Message("countdown.strategy")

    def aim(self) -> Message:
        return Message("countdown.aim", start=self.target)

    def steps(self) -> Iterator[Message]:
        yield Message("countdown.start", start=self.target)
        yield self.throw_step()
        yield Message("countdown.take")
        yield Message("countdown.not-below")
        yield Message("countdown.win")

    def example(self) -> Example:
        throw = self.shown((4, 3) if self.target >= 4 else (1, 2))
        amounts = [move[0] for move in self.moves(self.start(1), 0, (throw.faces,)) if move]
        caption = Message(
            "countdown.example",
            start=self.target,
            amounts=AnyOf(sorted(amounts)),
            sum=chain("-", self.target, amounts[0]).equation(),
        )
        return Example((throw,), caption)


GAME = Countdown()
