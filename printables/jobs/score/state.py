"""The parts of a live match that a front end shows."""

from enum import StrEnum
from typing import NamedTuple

from printables.engine.crossing import Crosses
from printables.engine.dice import Faces, Throws
from printables.engine.dot_grid import DotBoard
from printables.engine.game import Game
from printables.engine.position import LINES, Move, Position, Turn
from printables.message import Message


class Ask(StrEnum):
    """What a match waits for, and the methods of `LiveMatch` that answer it."""

    GRID = "grid"
    """`set_grid`."""
    CALL = "call"
    """`choose` one of `moves`, before the throw."""
    THROW = "throw"
    """`throw` the `dice`; or `choose` one of `moves`, if there is one that needs no throw."""
    AGAIN = "again"
    """`throw` the `dice`, or `stop`."""
    MOVE = "move"
    """`choose` one of `moves`."""
    MADE = "made"
    """`answer` whether the call was made."""
    OVER = "over"


class Underway(NamedTuple):
    """The turn so far. No scoresheet holds it; it survives JSON, for `LiveMatch.carry_on`."""

    starter: int | None = None
    """The seat that was picked to begin a round."""
    call: Move = ()
    throws: Throws = ()
    faces: Faces = ()
    """Of a throw that is being entered one die at a time."""


class Played(NamedTuple):
    seat: int
    turn: Turn
    written_move: str
    """As the scoresheet has it, with any working."""
    total: int
    """The player's total before the round is settled."""
    after: Position


class Cell(NamedTuple):
    number: int
    """A number to cross off, or the number of a square for dots."""
    crossed: bool = False
    dots: int | None = None


class Standing(NamedTuple):
    name: str
    total: int
    wins: int | None
    """Rounds or games taken, where those decide the match."""
    note: Message | None
    """The board in a few words."""
    cells: tuple[Cell, ...]
    columns: int
    """How many cells make a row."""


def standing(game: Game, position: Position, seat: int, name: str, has_board: bool) -> Standing:
    board = position.boards[seat] if has_board else None
    cells: tuple[Cell, ...] = ()
    columns = len(LINES[0])
    if isinstance(board, DotBoard):
        cells = tuple(Cell(square, dots=dots) for square, dots in enumerate(board.dots, 1))
    elif isinstance(board, Crosses):
        cells = tuple(Cell(number, number in board.crossed) for number in board.numbers)
        columns = columns if game.grid_numbers else len(cells)
    wins = position.wins[seat] if game.total_restarts else None
    note = game.describe_board(position, seat) if has_board else None
    return Standing(name, position.totals[seat], wins, note, cells, columns)
