"""Dots Extreme: draw dots until two lines hold exactly 15 each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.dice import Throws
from printables.engine.dot_grid import FULL_SQUARE, DotBoard, DotGrid
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.position import LINES, Move, Position, Turn
from printables.engine.working import chain
from printables.message import Message

LINE_SUM = 15
LINES_TO_WIN = 2


def line_sums(dots: Sequence[int]) -> list[int]:
    return [dots[a] + dots[b] + dots[c] for a, b, c in LINES]


@dataclass(frozen=True)
class DotsExtreme(DotGrid):
    id = "dots-extreme"
    number = 18
    age = 7
    skills = (Skill.ADDING,)
    curriculum = Curriculum("1.OA.C.6, 2.OA.B.2", "Y2 AS")

    def totals_of(self, board: DotBoard, total: int, square: int | None) -> Iterator[tuple[int, DotBoard]]:
        sums = line_sums(board.dots)
        if not board.unplaced:
            yield sums.count(LINE_SUM), board
            return
        within_reach = sum(0 <= LINE_SUM - dots <= board.unplaced for dots in sums)
        # Two lines that cross can share a full square, and one square changes only its row and its column.
        affordable = (sum(board.dots) + board.unplaced >= LINE_SUM) + 2 * (
            sum(board.dots) + board.unplaced >= 2 * LINE_SUM - FULL_SQUARE
        )
        for lines in range(min(within_reach, affordable, max(total, 0) + 2) + 1):
            yield lines, board

    def has_won(self, position: Position, seat: int) -> bool:
        return position.totals[seat] >= LINES_TO_WIN

    def play_on(self, position: Position, seat: int) -> Sequence[Position]:
        if self.has_won(position, seat) or any(map(self._can_still_win, position.boards)):
            return super().play_on(position, seat)
        return (position.won_by(),)

    @staticmethod
    def _can_still_win(board: DotBoard) -> bool:
        # Ones can top up any two lines that are not past the sum, even if they cross.
        return sum(dots <= LINE_SUM for dots in line_sums(board.dots)) >= LINES_TO_WIN

    def choose(self, position: Position, seat: int, throws: Throws) -> Move:
        def promise(move: Move) -> tuple[int, int]:
            dots = self.marks(position, seat, Turn(throws, move))[-1].boards[seat].dots
            hopeful = sorted((held for held in line_sums(dots) if held <= LINE_SUM), reverse=True)
            return sum(hopeful[:LINES_TO_WIN]), sum(hopeful)

        return max(self.moves(position, seat, throws), key=promise)

    def strategy(self) -> Message:
        return Message("dots-extreme.strategy", sum=LINE_SUM)

    def aim(self) -> Message:
        return Message("dots-extreme.aim", lines=LINES_TO_WIN, sum=LINE_SUM)

    def steps(self) -> Iterator[Message]:
        yield from self.drawing_steps()
        yield Message("rules.line", count=len(LINES[0]))
        yield Message("dots-extreme.exactly", sum=LINE_SUM)
        yield Message("dots-extreme.win", lines=LINES_TO_WIN, sum=LINE_SUM)
        yield Message("dots-extreme.nobody", lines=LINES_TO_WIN)

    def example(self) -> Example:
        row, face = (6, 5), 4
        position = self.start(1).marked(0, 0, DotBoard((*row, 0, 0, 0, 0, 0, 0, 0)))
        dots = self.play(position, 0, Turn(((face,),), (3,))).boards[0].dots
        caption = Message("dots-extreme.example", held=row, face=face, sum=chain("+", *dots[:3]).equation())
        return Example((self.shown([face]),), caption)


GAME = DotsExtreme()
