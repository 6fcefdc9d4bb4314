"""Races in which numbers made from the dice are crossed off."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from printables.engine.arithmetic import Arithmetic
from printables.engine.dice import Dice, Faces, Throws, every_throw
from printables.engine.facts import Example
from printables.engine.making import MakingNumbers
from printables.engine.position import PASS, Grid, Move, Position, Turn
from printables.engine.race import Race
from printables.engine.working import chain
from printables.message import AnyOf, Message


class Crosses(NamedTuple):
    numbers: Grid
    """All that may be crossed; for a grid that was not written down, the game's whole range."""
    crossed: frozenset[int] = frozenset()
    """Those that are known to be. The total is higher where moves were not written down."""

    def left(self) -> tuple[int, ...]:
        return tuple(number for number in self.numbers if number not in self.crossed)


@dataclass(frozen=True)
class Crossing(MakingNumbers, Race):
    may_pass = True

    @property
    @abstractmethod
    def goal(self) -> int:
        """How many numbers there are to cross."""

    @property
    def most_a_turn(self) -> int:
        return len(self.dice)

    def room(self, total: int) -> int:
        """How many numbers are open to a player with this total."""
        return self.goal - total

    def has_won(self, position: Position, seat: int) -> bool:
        return position.totals[seat] >= self.goal

    def moves(self, position: Position, seat: int, throws: Throws) -> Sequence[Move]:
        """Longest first."""
        return self.crossings(position.boards[seat].left(), throws[0])

    def crossings(self, numbers: Sequence[int], faces: Faces) -> list[Move]:
        """Each set of these numbers that one throw can cross, longest first, ending with PASS."""
        singles = sorted(self.arithmetic.numbers(faces).intersection(numbers))
        newest: list[Move] = [(number,) for number in singles]
        moves = newest
        while len(newest) > 1 and len(newest[0]) < self.most_a_turn:
            # Each number must leave a die for each of the others.
            thrifty = self.arithmetic.numbers(faces, spare=len(newest[0]))
            singles = [number for number in singles if number in thrifty]
            starts = filter(thrifty.issuperset, newest)
            longer = ((*move, number) for move in starts for number in singles if number > move[-1])
            newest = [move for move in longer if self.arithmetic.makes(move, faces)]
            moves = newest + moves
        return [*moves, PASS]

    def refusal(self, position: Position, seat: int, turn: Turn) -> Message | None:
        if not turn.move:
            return None
        board: Crosses = position.boards[seat]
        for place, number in enumerate(turn.move):
            if number not in board.numbers:
                return Message("rules.not-your-number", number=number)
            if number in board.crossed or number in turn.move[:place]:
                return self.crossed_already(number, position.totals[seat])
        most = min(self.most_a_turn, self.room(position.totals[seat]))
        if len(turn.move) > most:
            return Message("rules.too-many-numbers", count=most)
        return self.cannot_make(turn.move, turn)

    def crossed_already(self, number: int, total: int) -> Message:
        return Message("rules.crossed-already", number=number)

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        board: Crosses = position.boards[seat]
        total = position.totals[seat]
        if turn.move is None:
            most = min(self._most_possible(board, turn), self.room(total))
            return [self.crossed_off(position, seat, total + gain, board) for gain in range(most + 1)]
        if not turn.move:
            return (position,)
        new = set(turn.move).intersection(board.numbers) - board.crossed
        return (
            self.crossed_off(position, seat, total + len(new), Crosses(board.numbers, board.crossed | new)),
        )

    def crossed_off(self, position: Position, seat: int, total: int, board: Crosses) -> Position:
        return position.marked(seat, total, board)

    def choose(self, position: Position, seat: int, throws: Throws) -> Move:
        rarity = _rarity(self.arithmetic, self.dice)
        return max(
            self.moves(position, seat, throws), key=lambda move: sum(rarity[number] for number in move)
        )

    def strategy(self) -> Message:
        return Message("rules.strategy-hardest")

    def describe_board(self, position: Position, seat: int) -> Message | None:
        left = position.boards[seat].left()
        return Message("rules.left-to-cross", numbers=left) if left else None

    def pair_steps(self) -> Iterator[Message]:
        """How a throw of two dice is used."""
        yield Message("rules.pair-faces")
        yield Message("rules.pair-sum")

    def pair_example(self, wanted: Faces, numbers: range) -> Example:
        throw = self.shown(wanted)
        moves = self.crossings(numbers, throw.faces)
        sums = (chain(sign, *sorted(throw.faces, reverse=True)) for sign in self.arithmetic.signs)
        legal = AnyOf(working.equation() for working in sums if (working.value,) in moves)
        return Example((throw,), Message("rules.example-pair", faces=moves[0], sums=legal))

    def crossing_example(self, wanted: Faces, numbers: Sequence[int]) -> Example:
        faces = self.shown(wanted).faces
        move = self.crossings(numbers, faces)[0]
        workings = self.arithmetic.workings(move, faces) or ()
        sums = tuple(working.equation() for working in workings)
        used = (face for working in workings for face in working.faces())
        return Example(
            (self.shown_using(faces, used),), Message("rules.example-cross", sums=sums, numbers=move)
        )

    def _most_possible(self, board: Crosses, turn: Turn) -> int:
        if turn.throws is None:
            return self.most_a_turn
        return len(self.crossings(board.left(), turn.throws[0])[0])


class _Rarity(dict[int, float]):
    """For each number, how many throws it takes on average to make it, from an even sample of the throws."""

    _SAMPLE = 500

    def __init__(self, arithmetic: Arithmetic, dice: Dice) -> None:
        throws = list(every_throw(dice).items())
        sample = throws[:: len(throws) // self._SAMPLE + 1]
        self._made = [(arithmetic.numbers(faces), ways) for faces, ways in sample]

    def __missing__(self, number: int) -> float:
        hits = sum(ways for numbers, ways in self._made if number in numbers)
        self[number] = sum(ways for _, ways in self._made) / max(hits, 1)
        return self[number]


_rarity = lru_cache(32)(_Rarity)
