"""What Dots and Dots Extreme share: a throw goes whole into one square of a grid."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printables.engine.dice import D6, Dice, Throws
from printables.engine.facts import Family
from printables.engine.position import GRID_SIZE, PASS, Grid, Move, Position, Turn, put
from printables.engine.race import Race
from printables.message import Message

FULL_SQUARE = 6


class DotBoard(NamedTuple):
    dots: tuple[int, ...] = (0,) * GRID_SIZE
    """What each square is known to hold."""
    unplaced: int = 0
    """How many more there may be, anywhere, because throws or moves were not written down."""


@dataclass(frozen=True)
class DotGrid(Race):
    """A move is a square, from 1."""

    family = Family.FILLING
    has_moves = True
    may_pass = True

    dice: Dice = (D6,)

    @abstractmethod
    def totals_of(self, board: DotBoard, total: int, square: int | None) -> Iterator[tuple[int, DotBoard]]:
        """The totals that this board may show, now that dots were drawn on one whose total was `total`."""

    def fresh_board(self, grid: Grid | None) -> DotBoard:
        return DotBoard()

    def moves(self, position: Position, seat: int, throws: Throws) -> Sequence[Move]:
        dots = enumerate(position.boards[seat].dots, 1)
        return [*((square,) for square, held in dots if held + throws[0][0] <= FULL_SQUARE), PASS]

    def refusal(self, position: Position, seat: int, turn: Turn) -> Message | None:
        if not turn.move:
            return None
        if len(turn.move) > 1 or not 1 <= turn.move[0] <= GRID_SIZE:
            return Message("rules.dots-one-square", last=GRID_SIZE)
        held = position.boards[seat].dots[turn.move[0] - 1]
        thrown = turn.throws[0][0] if turn.throws else 1
        if held + thrown > FULL_SQUARE:
            return Message("rules.dots-no-room", square=turn.move[0], count=held, most=FULL_SQUARE)
        return None

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        board: DotBoard = position.boards[seat]
        least, most = turn.throws[0] * 2 if turn.throws else (1, min(self.dice[0], FULL_SQUARE))
        if turn.move is None and least <= FULL_SQUARE:
            square, board = None, DotBoard(board.dots, board.unplaced + most)
        elif turn.move and 1 <= turn.move[0] <= GRID_SIZE:
            square = turn.move[0] - 1
            board = DotBoard(
                put(board.dots, square, board.dots[square] + least), board.unplaced + most - least
            )
        else:
            return (position,)
        return [position.marked(seat, *mark) for mark in self.totals_of(board, position.totals[seat], square)]

    def drawing_steps(self) -> Iterator[Message]:
        yield self.throw_step()
        yield Message("rules.dots-draw")
        yield Message("rules.dots-most", count=FULL_SQUARE)

    def describe_move(self, move: Move) -> Message:
        return Message("rules.move-square", square=move[0]) if move else super().describe_move(move)

    def describe_board(self, position: Position, seat: int) -> Message:
        dots = "".join(
            f"{held} " + "/ " * (place % 3 == 2) for place, held in enumerate(position.boards[seat].dots)
        )
        return Message("rules.dots-board", dots=dots.strip(" /"))
