"""Dots: fill squares with six dots each, until three make a line."""

from collections.abc import Iterator
from dataclasses import dataclass

from printables.engine.dice import Throws
from printables.engine.dot_grid import FULL_SQUARE, DotBoard, DotGrid
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.position import LINES, PASS, Move, Position, Turn, put
from printables.engine.race import has_line
from printables.engine.working import chain
from printables.message import Message


@dataclass(frozen=True)
class Dots(DotGrid):
    id = "dots"
    number = 4
    age = 5
    skills = (Skill.COUNTING, Skill.ADDING)
    curriculum = Curriculum("K.OA.A.3", "Y1 AS")

    def totals_of(self, board: DotBoard, total: int, square: int | None) -> Iterator[tuple[int, DotBoard]]:
        if square is None:
            yield total, board
            if sum(board.dots) + board.unplaced >= FULL_SQUARE * (total + 1):
                yield total + 1, board
            return
        lacking = FULL_SQUARE - board.dots[square]
        if lacking:
            yield total, board
        if lacking <= board.unplaced:
            filled = max(lacking, 0)
            yield (
                total + 1,
                DotBoard(put(board.dots, square, board.dots[square] + filled), board.unplaced - filled),
            )

    def has_won(self, position: Position, seat: int) -> bool | None:
        return has_line([held >= FULL_SQUARE for held in position.boards[seat].dots], position.totals[seat])

    def choose(self, position: Position, seat: int, throws: Throws) -> Move:
        def promise(move: Move) -> list[int]:
            dots = self.marks(position, seat, Turn(throws, move))[-1].boards[seat].dots
            # A square that lacks dots waits for one face, however many it lacks; so a full one counts most.
            worth = [2 * FULL_SQUARE if held == FULL_SQUARE else min(held, 1) for held in dots]
            return sorted((worth[a] + worth[b] + worth[c] for a, b, c in LINES), reverse=True)

        return max(self.moves(position, seat, throws)[:-1], key=promise, default=PASS)

    def strategy(self) -> Message:
        return Message("dots.strategy")

    def aim(self) -> Message:
        return Message("dots.aim", count=len(LINES[0]))

    def steps(self) -> Iterator[Message]:
        yield from self.drawing_steps()
        yield Message("dots.full", count=FULL_SQUARE)
        yield Message("rules.line", count=len(LINES[0]))
        yield Message("dots.win")

    def example(self) -> Example:
        first, second = 4, 2
        position = self.start(1)
        for face in (first, second):
            position = self.play(position, 0, Turn(((face,),), (1,)))
        filled = chain("+", first, second)._replace(value=position.boards[0].dots[0])
        caption = Message("dots.example", first=first, second=second, sum=filled.equation())
        return Example((self.shown([first]), self.shown([second])), caption)


GAME = Dots()
