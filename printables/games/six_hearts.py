"""6 Hearts: the lowest number of each round loses a heart."""

from collections.abc import Iterator
from dataclasses import dataclass

from printables.engine.dice import D8, D10, Dice, Faces, Throws
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.place_value import PlaceValue
from printables.engine.position import Position
from printables.message import Message

HEARTS = 6


@dataclass(frozen=True)
class SixHearts(PlaceValue):
    id = "six-hearts"
    number = 13
    age = 6
    skills = (Skill.PLACE_VALUE,)
    curriculum = Curriculum("1.NBT.B.2, 1.NBT.B.3", "Y2 NPV")
    may_stop = True

    dice: Dice = (D10, D8)

    @property
    def first_total(self) -> int:
        return HEARTS

    def again(self, dice: Dice, faces: Faces, thrown: int) -> Dice:
        return dice if thrown == 1 else ()

    def is_in(self, position: Position, seat: int) -> bool:
        return position.totals[seat] > 0

    def settle(self, position: Position, seat: int) -> Iterator[Position]:
        for losers in self.extremes(position, min):
            hearts = tuple(total - (other in losers) for other, total in enumerate(position.totals))
            after = self.next_round(position, hearts if max(hearts) > 0 else position.totals)
            starter = next(other for other in position.after(seat) if position.boards[other] is not None)
            left = [other for other in position.after(starter) if self.is_in(after, other)]
            yield after.won_by(*left) if len(left) == 1 else after.passed_to(*left)

    def dares(self, position: Position, seat: int, throws: Throws) -> bool:
        number = self.read(throws[-1])
        rivals = [
            position.boards[other] for other in position.after(seat)[:-1] if self.is_in(position, other)
        ]
        if any(rival is not None and rival < number for rival in rivals):
            return False
        numbers = self.scores(None)
        return (bool(rivals) and None not in rivals) or number < numbers[len(numbers) // 2]

    def strategy(self) -> Message:
        return Message("six-hearts.strategy")

    def aim(self) -> Message:
        return Message("six-hearts.aim")

    def steps(self) -> Iterator[Message]:
        yield Message("six-hearts.start", count=HEARTS)
        yield from self.digit_steps()
        yield Message("six-hearts.again")
        yield Message("six-hearts.lose")
        yield Message("rules.next-round")
        yield Message("six-hearts.win")

    def example(self) -> Example:
        first, second = self.shown((1, 4), idle=(0, 1)), self.shown((6, 3))
        kept = self.scores((first.faces, second.faces))[0]
        return Example(
            (first, second), Message("six-hearts.example", first=self.read(first.faces), kept=kept)
        )


GAME = SixHearts()
