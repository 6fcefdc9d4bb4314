"""Butterfly: throw the body first, then every other part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.dice import D6, Dice
from printables.engine.facts import Curriculum, Example, Family, Need, Skill
from printables.engine.position import Grid, Position, Turn, put
from printables.engine.race import Race
from printables.message import Message

PARTS = {"body": 1, "head": 1, "spot": 4, "eye": 2, "antenna": 2, "wing": 4}
"""How many of each, in the order of the faces that stand for them."""
BODY = 1
WHOLE = sum(PARTS.values())
_NEEDED = tuple(PARTS.values())


@dataclass(frozen=True)
class Butterfly(Race):
    """A board counts the parts of each kind that are known to be drawn."""

    id = "butterfly"
    number = 2
    family = Family.FILLING
    age = 4
    skills = (Skill.COUNTING,)
    curriculum = Curriculum("K.CC.B.4, K.CC.B.5", "Y1 NPV")
    needs = (Need.CRAYONS,)

    dice: Dice = (D6,)

    def dice_problem(self) -> Message | None:
        return Message("setup.cannot-throw", number=len(PARTS)) if self.dice[0] < len(PARTS) else None

    def fresh_board(self, grid: Grid | None) -> tuple[int, ...]:
        return (0,) * len(PARTS)

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        drawn, total = position.boards[seat], position.totals[seat]
        if turn.throws is None:
            return position, position.marked(seat, total + 1, put(drawn, 0, 1))
        face = turn.throws[0][0]
        if face > len(PARTS) or (face == BODY) == (total > 0):
            return (position,)
        lacking = _NEEDED[face - 1] - drawn[face - 1]
        if not lacking:
            return (position,)
        after = position.marked(seat, total + 1, put(drawn, face - 1, drawn[face - 1] + 1))
        unrecorded = total - sum(drawn)
        if unrecorded < lacking:
            return (after,)
        return position.marked(seat, total, put(drawn, face - 1, _NEEDED[face - 1])), after

    def has_won(self, position: Position, seat: int) -> bool:
        return position.totals[seat] >= WHOLE

    def aim(self) -> Message:
        return Message("butterfly.aim")

    def steps(self) -> Iterator[Message]:
        faces = {part: face for face, part in enumerate(PARTS, 1)}
        yield self.throw_step()
        yield Message("butterfly.body-first", face=BODY)
        yield Message("butterfly.key", **faces)
        yield Message("butterfly.spare" if self.dice[0] == len(PARTS) else "butterfly.spare-or-none")
        yield Message("butterfly.win", **PARTS)

    def example(self) -> Example:
        wing = len(PARTS)
        position = self.start(1)
        for face in (wing, BODY, wing):
            position = self.play(position, 0, Turn(((face,),)))
        throws = self.shown([wing], idle=[0]), self.shown([BODY]), self.shown([wing])
        return Example(throws, Message("butterfly.example", wing=wing, body=BODY, count=position.totals[0]))

    def describe_board(self, position: Position, seat: int) -> Message | None:
        drawn = position.boards[seat]
        lacking = tuple(face for face, needed in enumerate(_NEEDED, 1) if drawn[face - 1] < needed)
        return Message("rules.still-needs", numbers=lacking if drawn[0] else (BODY,)) if lacking else None


GAME = Butterfly()
