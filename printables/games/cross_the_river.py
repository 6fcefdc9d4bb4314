"""Cross the River: throw each stone's number in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.dice import D8, Dice
from printables.engine.facts import Curriculum, Example, Family, Need, Skill
from printables.engine.position import Position, Turn
from printables.engine.race import Race
from printables.message import Message


@dataclass(frozen=True)
class CrossTheRiver(Race):
    id = "cross-the-river"
    number = 5
    family = Family.FILLING
    age = 4
    skills = (Skill.COUNTING,)
    curriculum = Curriculum("K.CC.A.2", "Y1 NPV")
    needs = (Need.COUNTERS,)

    dice: Dice = (D8,)

    @property
    def stones(self) -> int:
        return self.dice[0]

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        stone = position.totals[seat] + 1
        if turn.throws is None:
            return position, position.with_total(seat, stone)
        return (position.with_total(seat, stone) if turn.throws[0][0] == stone else position,)

    def has_won(self, position: Position, seat: int) -> bool:
        return position.totals[seat] >= self.stones

    def aim(self) -> Message:
        return Message("cross-the-river.aim")

    def steps(self) -> Iterator[Message]:
        yield Message("cross-the-river.start", first=1)
        yield self.throw_step()
        yield Message("cross-the-river.hop")
        yield Message("cross-the-river.wait")
        yield Message("cross-the-river.win", last=self.stones)

    def example(self) -> Example:
        stone, miss = 2, 4
        position = self.restate(self.start(1), 0, stone)
        for face in (miss, stone + 1):
            position = self.play(position, 0, Turn(((face,),)))
        caption = Message("cross-the-river.example", stone=stone, miss=miss, next=position.totals[0])
        return Example((self.shown([miss], idle=[0]), self.shown([stone + 1])), caption)

    def describe_board(self, position: Position, seat: int) -> Message | None:
        return (
            None if position.finished else Message("rules.still-needs", numbers=(position.totals[seat] + 1,))
        )


GAME = CrossTheRiver()
