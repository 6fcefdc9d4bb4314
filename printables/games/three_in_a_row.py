"""3 in a Row: cross off what you throw until you have a line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.crossing import Crosses
from printables.engine.dice import D10, Dice
from printables.engine.facts import Curriculum, Example, Family, Skill
from printables.engine.position import GRID_SIZE, LINES, Grid, Position, Turn
from printables.engine.race import Race, has_line
from printables.message import Message

_STRUCK_OUT = 0
_EXAMPLE_GRID = (2, 4, 1, 7, 9, 3, 10, 5, 8)


@dataclass(frozen=True)
class ThreeInARow(Race):
    id = "three-in-a-row"
    number = 3
    family = Family.FILLING
    age = 4
    skills = (Skill.COUNTING,)
    curriculum = Curriculum("K.CC.A.3", "Y1 NPV")
    house_rules = ("full-house",)
    grid_numbers = range(1, 11)

    dice: Dice = (D10,)
    full_house: bool = False

    def dice_problem(self) -> Message | None:
        too_few = self.full_house and self.dice[0] < GRID_SIZE
        return Message("setup.cannot-throw", number=GRID_SIZE) if too_few else None

    def makeable(self) -> tuple[int, ...]:
        return tuple(self.grid_numbers[: self.dice[0]])

    def can_finish(self, grid: Grid) -> bool:
        within = [number <= self.dice[0] for number in grid]
        return all(within) if self.full_house else bool(has_line(within, sum(within)))

    def fresh_board(self, grid: Grid | None) -> Crosses:
        return Crosses(grid or tuple(self.grid_numbers))

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        board: Crosses = position.boards[seat]
        total = position.totals[seat]
        if turn.throws is None:
            return position, position.with_total(seat, total + 1)
        face = turn.throws[0][0]
        if face not in board.numbers or face in board.crossed:
            return (position,)
        crossed = Crosses(board.numbers, board.crossed | {face})
        maybe = [position.marked(seat, total, crossed)] if total > len(board.crossed) else []
        if len(board.numbers) > GRID_SIZE and _STRUCK_OUT not in board.numbers:
            # With no grid written down, this may be the one number that it lacks.
            others = tuple(_STRUCK_OUT if number == face else number for number in board.numbers)
            maybe.append(position.marked(seat, total, Crosses(others, board.crossed)))
        return *maybe, position.marked(seat, total + 1, crossed)

    def has_won(self, position: Position, seat: int) -> bool | None:
        board: Crosses = position.boards[seat]
        if self.full_house:
            return position.totals[seat] >= GRID_SIZE
        placed = board.numbers if len(board.numbers) == GRID_SIZE else (0,) * GRID_SIZE
        return has_line([number in board.crossed for number in placed], position.totals[seat])

    def aim(self) -> Message:
        if self.full_house:
            return Message("rules.bingo-aim", count=GRID_SIZE)
        return Message("three-in-a-row.aim", count=len(LINES[0]))

    def steps(self) -> Iterator[Message]:
        yield Message("rules.own-grid", count=GRID_SIZE, top=self.grid_numbers[-1])
        yield self.throw_step()
        yield Message("three-in-a-row.cross")
        if self.full_house:
            yield Message("three-in-a-row.win-full-house", count=GRID_SIZE)
        else:
            yield Message("rules.line", count=len(LINES[0]))
            yield Message("three-in-a-row.win")

    def example(self) -> Example:
        faces = _EXAMPLE_GRID[:3]
        position = self.start(1, [_EXAMPLE_GRID])
        for face in faces:
            position = self.play(position, 0, Turn(((face,),)))
        key = "three-in-a-row.example-line" if position.finished else "three-in-a-row.example-on"
        caption = Message(key, numbers=faces, count=GRID_SIZE - position.totals[0])
        return Example(tuple(self.shown([face]) for face in faces), caption)

    def describe_board(self, position: Position, seat: int) -> Message | None:
        left = position.boards[seat].left()
        return Message("rules.left-to-cross", numbers=left) if left else None


GAME = ThreeInARow()
