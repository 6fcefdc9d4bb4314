"""Even Steven: only the even faces score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.dice import D6, Dice, Throws, every_throw
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.points import PointsRace
from printables.message import Message


@dataclass(frozen=True)
class EvenSteven(PointsRace):
    id = "even-steven"
    number = 22
    age = 6
    skills = (Skill.ADDING,)
    curriculum = Curriculum("2.OA.C.3", "Y2 MD")
    house_rules = ("target", "equal-turns")

    dice: Dice = (D6,) * 3
    target: int = 50

    def score(self, throws: Throws) -> int:
        return sum(face for face in throws[0] if face % 2 == 0)

    def possible_scores(self) -> Sequence[int]:
        return sorted({self.score((faces,)) for faces in every_throw(self.dice)})

    def steps(self) -> Iterator[Message]:
        yield self.throw_step()
        yield Message("even-steven.add")
        yield Message("rules.write-score")
        yield self.how_to_win()

    def example(self) -> Example:
        throw = self.shown((4, 3, 2), idle=[1])
        return Example((throw,), Message("even-steven.example", points=self.score((throw.faces,))))


GAME = EvenSteven()
