"""Three of a Kind: equal faces score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.dice import D6, Dice, Throws
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.points import PointsRounds
from printables.message import Message

POINTS = {3: 3, 4: 6, 5: 12, 6: 12}
"""By the number of equal faces. Each set scores."""


@dataclass(frozen=True)
class ThreeOfAKind(PointsRounds):
    id = "three-of-a-kind"
    number = 19
    age = 6
    skills = (Skill.COUNTING, Skill.ADDING)
    curriculum = Curriculum("K.MD.B.3, 1.NBT.C.4", "Y2 AS")
    shorter = "rounds=5"

    dice: Dice = (D6,) * 6
    rounds: int = 10

    def score(self, throws: Throws) -> int:
        return sum(POINTS.get(throws[0].count(face), 0) for face in set(throws[0]))

    def possible_scores(self) -> Sequence[int]:
        return sorted({0, 2 * POINTS[3], *POINTS.values()})

    def explain_score(self, throws: Throws) -> Message:
        counts = sorted((throws[0].count(face) for face in set(throws[0])), reverse=True)
        if sum(count in POINTS for count in counts) > 1:
            return Message("three-of-a-kind.why-two-sets")
        return Message(
            "three-of-a-kind.why" if counts[0] in POINTS else "three-of-a-kind.why-none", count=counts[0]
        )

    def steps(self) -> Iterator[Message]:
        yield self.throw_step()
        yield Message("three-of-a-kind.sort")
        yield Message("three-of-a-kind.points", three=POINTS[3], four=POINTS[4], five=POINTS[5])
        yield Message("three-of-a-kind.two-sets", points=2 * POINTS[3])
        yield Message("rules.write-score")
        yield self.how_to_win()

    def example(self) -> Example:
        face = 4
        faces = self.shown((face, face, face, 2, 2, 1)).faces
        idle = (place for place, shown in enumerate(faces) if shown != face)
        caption = Message(
            "three-of-a-kind.example", count=faces.count(face), face=face, points=self.score((faces,))
        )
        return Example((self.shown(faces, idle),), caption)


GAME = ThreeOfAKind()
