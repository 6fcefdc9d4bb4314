"""What the three bingos share: a grid of nine numbers to clear."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from printables.engine.crossing import Crosses, Crossing
from printables.engine.dice import Faces
from printables.engine.facts import Example
from printables.engine.position import GRID_SIZE, Grid
from printables.message import Message


@dataclass(frozen=True)
class Bingo(Crossing):
    house_rules = ("one-a-turn",)
    example_faces: ClassVar[Faces]
    example_grid: ClassVar[Grid]

    one_a_turn: bool = False

    @property
    def goal(self) -> int:
        return GRID_SIZE

    @property
    def most_a_turn(self) -> int:
        return 1 if self.one_a_turn else len(self.dice)

    def makeable(self) -> tuple[int, ...]:
        return self.within_reach(self.grid_numbers)

    def fresh_board(self, grid: Grid | None) -> Crosses:
        return Crosses(grid or tuple(self.grid_numbers))

    @abstractmethod
    def how_to_make(self) -> Message: ...

    def aim(self) -> Message:
        return Message("rules.bingo-aim", count=self.goal)

    def steps(self) -> Iterator[Message]:
        yield Message("rules.own-grid", count=GRID_SIZE, top=self.grid_numbers[-1])
        yield self.throw_step()
        yield self.how_to_make()
        if self.arithmetic.signs != "*":
            yield Message("rules.whole-numbers" if "/" in self.arithmetic.signs else "rules.never-below-zero")
        yield Message("rules.bingo-cross-one" if self.one_a_turn else "rules.bingo-cross-several")
        yield Message("rules.may-pass")
        yield Message(f"{self.id}.win", top=self.grid_numbers[-1])

    def example(self) -> Example:
        return self.crossing_example(self.example_faces, self.example_grid)
