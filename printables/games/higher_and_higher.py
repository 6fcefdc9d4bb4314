"""Higher & Higher: the highest number of each round takes a point."""

from collections.abc import Iterator
from dataclasses import dataclass

from printables.engine.dice import D4, D6, D8, Dice
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.place_value import PlaceValue
from printables.engine.position import Position, highest
from printables.message import Message


@dataclass(frozen=True)
class HigherAndHigher(PlaceValue):
    id = "higher-and-higher"
    number = 6
    age = 7
    skills = (Skill.PLACE_VALUE,)
    curriculum = Curriculum("2.NBT.A.1, 2.NBT.A.4", "Y3 NPV")
    house_rules = ("two-dice", "target")
    shorter = "target=5"

    dice: Dice = (D4, D6, D8)
    target: int = 10
    two_dice: bool = False

    @property
    def standard_dice(self) -> Dice:
        return super().standard_dice[self.two_dice :]

    def settle(self, position: Position, seat: int) -> Iterator[Position]:
        for takers in self.extremes(position, max):
            points = tuple(total + (other in takers) for other, total in enumerate(position.totals))
            after = self.next_round(position, points)
            yield after.won_by(*highest(points)) if max(points) >= self.target else after

    def aim(self) -> Message:
        return Message("higher-and-higher.aim", count=self.target)

    def steps(self) -> Iterator[Message]:
        yield Message("higher-and-higher.throw", count=len(self.dice))
        yield from self.digit_steps()
        yield Message("higher-and-higher.write")
        yield Message("higher-and-higher.point")
        yield Message("higher-and-higher.win", count=self.target)

    def example(self) -> Example:
        yours, theirs = (self.shown(faces[-len(self.dice) :]) for faces in ((3, 4, 2), (3, 1, 7)))
        numbers = self.read(yours.faces), self.read(theirs.faces)
        caption = Message("higher-and-higher.example", yours=numbers[0], theirs=numbers[1], best=max(numbers))
        return Example((yours, theirs), caption)


GAME = HigherAndHigher()
