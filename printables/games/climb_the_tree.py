"""Climb the Tree: cross off 1 to 6 on the way up, then again on the way down."""

from collections.abc import Iterator
from dataclasses import dataclass

from printables.engine.arithmetic import Arithmetic
from printables.engine.crossing import Crosses, Crossing
from printables.engine.dice import D6, Dice
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.position import Grid, Position
from printables.message import Message

SIDE = range(1, 7)


@dataclass(frozen=True)
class ClimbTheTree(Crossing):
    """A board is the side of the tree that the player is on."""

    id = "climb-the-tree"
    number = 15
    age = 5
    skills = (Skill.ADDING, Skill.SUBTRACTING)
    curriculum = Curriculum("K.OA.A.2", "Y1 AS")
    players = range(2, 3)
    arithmetic = Arithmetic("+-")

    dice: Dice = (D6, D6)

    @property
    def goal(self) -> int:
        return 2 * len(SIDE)

    def fresh_board(self, grid: Grid | None) -> Crosses:
        return Crosses(tuple(SIDE))

    def room(self, total: int) -> int:
        return len(SIDE) - total % len(SIDE)

    def crossed_off(self, position: Position, seat: int, total: int, board: Crosses) -> Position:
        reached_the_top = position.totals[seat] < len(SIDE) <= total
        return position.marked(seat, total, self.fresh_board(None) if reached_the_top else board)

    def restate(self, position: Position, seat: int, total: int) -> Position:
        if (total < len(SIDE)) == (position.totals[seat] < len(SIDE)):
            return position.with_total(seat, total)
        return position.marked(seat, total, self.fresh_board(None))

    def crossed_already(self, number: int, total: int) -> Message:
        if total < len(SIDE):
            return Message("climb-the-tree.up-first", number=number)
        return super().crossed_already(number, total)

    def aim(self) -> Message:
        return Message("climb-the-tree.aim")

    def steps(self) -> Iterator[Message]:
        yield self.throw_step()
        yield from self.pair_steps()
        yield Message("climb-the-tree.up", first=SIDE[0], last=SIDE[-1])
        yield Message("climb-the-tree.down")
        yield Message("rules.may-pass")
        yield Message("climb-the-tree.win", count=self.goal)

    def example(self) -> Example:
        return self.pair_example((4, 1), SIDE)


GAME = ClimbTheTree()
