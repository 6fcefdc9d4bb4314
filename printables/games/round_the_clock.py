"""Round the Clock: make each hour in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.arithmetic import Arithmetic
from printables.engine.dice import D6, Dice, Throws
from printables.engine.facts import Curriculum, Example, Need, Skill
from printables.engine.making import MakingNumbers
from printables.engine.position import PASS, Move, Position, Turn
from printables.engine.race import Race
from printables.engine.working import chain
from printables.message import Message


@dataclass(frozen=True)
class RoundTheClock(MakingNumbers, Race):
    id = "round-the-clock"
    number = 14
    age = 6
    skills = (Skill.ADDING, Skill.SUBTRACTING)
    curriculum = Curriculum("1.OA.C.6", "Y1 AS")
    needs = (Need.COUNTERS,)
    house_rules = ("target",)
    shorter = "target=8"
    arithmetic = Arithmetic("+-")
    may_pass = True

    dice: Dice = (D6, D6)
    target: int = 12

    def dice_problem(self) -> Message | None:
        return self.out_of_reach(range(1, self.target + 1))

    def moves(self, position: Position, seat: int, throws: Throws) -> Sequence[Move]:
        step = (position.totals[seat] + 1,)
        return (step, PASS) if self.arithmetic.makes(step, throws[0]) else (PASS,)

    def refusal(self, position: Position, seat: int, turn: Turn) -> Message | None:
        hour = position.totals[seat] + 1
        if turn.move and turn.move != (hour,):
            return Message("round-the-clock.next-hour", hour=hour)
        return self.cannot_make(turn.move, turn) if turn.move else None

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        if turn.move is None:
            step = (position.totals[seat] + 1,)
            return (
                (position,) if self.cannot_make(step, turn) else (position, position.with_total(seat, *step))
            )
        return (position.with_total(seat, turn.move[-1]) if turn.move else position,)

    def has_won(self, position: Position, seat: int) -> bool:
        return position.totals[seat] >= self.target

    def strategy(self) -> Message:
        return Message("round-the-clock.strategy")

    def aim(self) -> Message:
        return Message("round-the-clock.aim", last=self.target)

    def steps(self) -> Iterator[Message]:
        yield Message("round-the-clock.start", first=1)
        yield self.throw_step()
        yield Message("round-the-clock.make")
        yield Message("round-the-clock.move")
        yield Message("rules.may-pass")
        yield Message("round-the-clock.win", last=self.target)

    def example(self) -> Example:
        hour = min(3, self.target)
        throw = self.shown((hour + 1, 1))
        before = self.restate(self.start(1), 0, hour - 1)
        move = self.choose(before, 0, (throw.faces,))
        caption = Message("round-the-clock.example", hour=move[0], sum=chain("-", *throw.faces).equation())
        return Example((throw,), caption)

    def describe_board(self, position: Position, seat: int) -> Message | None:
        return (
            None if position.finished else Message("rules.still-needs", numbers=(position.totals[seat] + 1,))
        )


GAME = RoundTheClock()
