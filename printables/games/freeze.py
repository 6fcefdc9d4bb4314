"""Freeze: keep throwing and adding until every die is frozen."""

from collections.abc import Iterator
from dataclasses import dataclass

from printables.engine.dice import D6, Dice, Faces, Throws
from printables.engine.facts import Curriculum, Example, ShownThrow, Skill
from printables.engine.points import ENDLESS, PointsRounds
from printables.engine.working import chain
from printables.message import AnyOf, Message

FROZEN = (2, 5)


@dataclass(frozen=True)
class Freeze(PointsRounds):
    id = "freeze"
    number = 7
    age = 7
    skills = (Skill.ADDING,)
    curriculum = Curriculum("2.NBT.B.5, 2.NBT.B.7", "Y3 AS")
    shorter = "rounds=2"

    dice: Dice = (D6,) * 5
    rounds: int = 3

    def again(self, dice: Dice, faces: Faces, thrown: int) -> Dice:
        return tuple(sides for sides, face in zip(dice, faces, strict=True) if face not in FROZEN)

    def score(self, throws: Throws) -> int:
        return sum(face for faces in throws for face in faces if face not in FROZEN)

    def possible_scores(self) -> range:
        # Ones add up to anything.
        return range(ENDLESS + 1)

    def explain_score(self, throws: Throws) -> Message:
        sums = [self.score((faces,)) for faces in throws]
        return Message("freeze.why", frozen=AnyOf(FROZEN), sum=chain("+", *sums).equation())

    def steps(self) -> Iterator[Message]:
        yield self.throw_step()
        yield Message("freeze.frozen", faces=AnyOf(face for face in FROZEN if face <= max(self.dice)))
        yield Message("freeze.add")
        yield Message("freeze.again")
        yield Message("rules.write-score")
        yield self.how_to_win()

    def example(self) -> Example:
        dice, shown = self.dice, []
        for wanted in ((2, 4, 5, 3, 2), (2, 1), (2,)):
            faces = tuple(
                face if face <= sides else FROZEN[0] for face, sides in zip(wanted, dice, strict=True)
            )
            shown.append(
                ShownThrow(dice, faces, frozenset(i for i, face in enumerate(faces) if face in FROZEN))
            )
            dice = self.again(dice, faces, len(shown))
        counted = [face for throw in shown for face in throw.faces if face not in FROZEN]
        score = self.score(tuple(throw.faces for throw in shown))
        return Example(
            tuple(shown), Message("freeze.example", sum=chain("+", *counted).equation(), count=score)
        )


GAME = Freeze()
