"""Finders Keepers: throw as often as you dare, but a 1 loses the turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.dice import D6, Dice, Faces, Throws
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.points import ENDLESS, PointsRace
from printables.engine.position import Position
from printables.engine.working import chain
from printables.message import Message

BUST = 1
# Twos and threes add up to anything from 2 on.
_SCORES = (0, *range(2, ENDLESS + 1))


@dataclass(frozen=True)
class FindersKeepers(PointsRace):
    id = "finders-keepers"
    number = 20
    age = 7
    skills = (Skill.ADDING,)
    curriculum = Curriculum("2.NBT.B.5", "Y2 AS")
    house_rules = ("equal-turns", "target")
    shorter = "target=50"
    may_stop = True

    dice: Dice = (D6,)

    def again(self, dice: Dice, faces: Faces, thrown: int) -> Dice:
        return () if BUST in faces else dice

    def score(self, throws: Throws) -> int:
        return 0 if BUST in throws[-1] else sum(map(sum, throws))

    def possible_scores(self) -> Sequence[int]:
        return _SCORES

    @property
    def worth_banking(self) -> int:
        """From this sum on, one more throw risks as much as it gains."""
        return sum(range(1, self.dice[0] + 1)) - BUST

    def dares(self, position: Position, seat: int, throws: Throws) -> bool:
        held = self.score(throws)
        banked = position.totals[seat] + held
        leader = max(position.totals)
        if leader >= self.target:
            return banked <= leader
        return held < self.worth_banking and banked < self.target

    def strategy(self) -> Message:
        return Message("finders-keepers.strategy", sum=self.worth_banking)

    def tip(self) -> Message:
        return Message("finders-keepers.tip", sum=self.worth_banking)

    def explain_score(self, throws: Throws) -> Message:
        if BUST in throws[-1]:
            return Message("finders-keepers.bust", face=BUST)
        return Message("rules.why-sum", sum=chain("+", *map(sum, throws)).equation())

    def steps(self) -> Iterator[Message]:
        yield self.reading_a_d10(Message("finders-keepers.throw-and-add"))
        yield Message("finders-keepers.stop-and-bank")
        yield Message("finders-keepers.bust", face=BUST)
        yield Message("finders-keepers.safe")
        yield self.how_to_win()

    def example(self) -> Example:
        shown = tuple(self.shown([face]) for face in (4, 6, 3))
        throws = tuple(throw.faces for throw in shown)
        sum_ = chain("+", *(face for (face,) in throws)).equation()
        return Example(
            shown, Message("finders-keepers.example", sum=sum_, count=self.score(throws), face=BUST)
        )


GAME = FindersKeepers()
