"""Guess my Number: call a number, then try to make it with each sign at most once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.arithmetic import Arithmetic
from printables.engine.dice import D6, Dice, Throws
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.making import MakingNumbers
from printables.engine.points import PointsRace
from printables.engine.position import Move, Position, Turn
from printables.message import Message

POINTS = 5


@dataclass(frozen=True)
class GuessMyNumber(MakingNumbers, PointsRace):
    """A move is the call. `table` holds the calls of this round."""

    id = "guess-my-number"
    number = 11
    age = 8
    skills = (Skill.ADDING, Skill.SUBTRACTING, Skill.MULTIPLYING, Skill.DIVIDING)
    curriculum = Curriculum("3.OA.C.7, 5.OA.A.1", "Y4 MD, Y5 MD")
    house_rules = ("equal-turns", "target")
    shorter = "target=25"
    call_numbers = range(1, 61)
    arithmetic = Arithmetic("+-*/", each_once=True)

    dice: Dice = (D6,) * 6
    target: int = 50

    def makeable(self) -> tuple[int, ...]:
        return self.within_reach(self.call_numbers)

    def score(self, throws: Throws) -> int:
        """For a call that was made."""
        return POINTS

    def possible_scores(self) -> Sequence[int]:
        return (0, POINTS)

    def scores(self, throws: Throws | None, move: Move | None = None) -> Sequence[int]:
        beyond = throws and move and not self.arithmetic.makes(move[:1], throws[0])
        return (0,) if beyond else self.possible_scores()

    def moves(self, position: Position, seat: int, throws: Throws) -> Sequence[Move]:
        return [(call,) for call in self.call_numbers if call not in position.table]

    def refusal(self, position: Position, seat: int, turn: Turn) -> Message | None:
        if turn.move is None:
            return None
        if len(turn.move) != 1 or turn.move[0] not in self.call_numbers:
            return Message("guess-my-number.call-one", last=self.call_numbers[-1])
        if turn.move[0] in position.table:
            return Message("guess-my-number.called-already", number=turn.move[0])
        return self.cannot_make(turn.move, turn) if turn.score == POINTS else None

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        earlier = position.table if seat >= position.due[0] else ()
        calls = () if seat == position.seats[-1] else earlier + (turn.move or ())
        return super().marks(position._replace(table=calls), seat, turn)

    def strategy(self) -> Message:
        return Message("guess-my-number.strategy")

    def steps(self) -> Iterator[Message]:
        yield Message("guess-my-number.call")
        yield Message("guess-my-number.own-call", last=self.call_numbers[-1])
        yield self.reading_a_d10(Message("guess-my-number.throw", count=len(self.dice)))
        yield Message("guess-my-number.make")
        yield Message("rules.whole-numbers")
        yield Message("guess-my-number.score", count=POINTS)
        yield self.how_to_win()

    def example(self) -> Example:
        faces, call = self.shown((4, 3, 2, 4, 1, 1)).faces, 19
        (working,) = self.arithmetic.workings((call,), faces) or ()
        points = self.scores((faces,), (call,))[-1]
        caption = Message("guess-my-number.example", call=call, sum=working.equation(), count=points)
        return Example((self.shown_using(faces, working.faces()),), caption)


GAME = GuessMyNumber()
