"""What a bingo's dice can make, for all throws at once. A set of throws is an integer, a bit for each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from printables.engine.crossing import Crossing
from printables.engine.working import calculate
from printables.odds.throws import count_throws, weighted_throws

MOST_THROWS = 25_000
"""Dice with more different throws than this are rated on a sample."""

_Throws: TypeAlias = int
_Hand: TypeAlias = int
"""Some of the dice, a bit for each."""


class Reach:
    def __init__(self, game: Crossing) -> None:
        throws = weighted_throws(game.dice, MOST_THROWS)
        self.is_exact = count_throws(game.dice) <= MOST_THROWS
        self.weights = np.array(list(throws.values())) / sum(throws.values())
        self._most_a_turn = game.most_a_turn
        self._hands: dict[int, dict[_Hand, _Throws]] = defaultdict(dict)
        for hand, values in _values_of_hands(game, np.array(list(throws))).items():
            for number in game.grid_numbers:
                if making := values.get(number):
                    self._hands[number][hand] = making
        self.chances = {
            number: float(self.weights @ self.flags(_union(self._hands[number])))
            for number in sorted(self._hands)
        }
        """Of each number that can be made, on one throw."""

    def flags(self, throws: _Throws) -> NDArray[np.bool_]:
        count = len(self.weights)
        packed = np.frombuffer(throws.to_bytes((count + 7) // 8, "little"), np.uint8)
        return np.unpackbits(packed, count=count, bitorder="little").view(np.bool_)

    def full_moves(self, numbers: Sequence[int]) -> dict[int, _Throws]:
        """Each move, a bit for each number, with the throws that allow it and nothing more beside it."""
        moves = dict(self._moves(numbers, 0, {0: -1}))
        full = dict(moves)
        for move, throws in moves.items():
            for place in range(len(numbers)):
                if move >> place & 1 and (shorter := move ^ 1 << place):
                    full[shorter] &= ~throws
        return {move: throws for move, throws in full.items() if throws}

    def _moves(
        self, numbers: Sequence[int], move: int, used: dict[_Hand, _Throws]
    ) -> Iterator[tuple[int, _Throws]]:
        for place in range(move.bit_length(), len(numbers)):
            now_used: dict[_Hand, _Throws] = defaultdict(int)
            for hand, making in self._hands[numbers[place]].items():
                for earlier, throws in used.items():
                    if not earlier & hand and (both := throws & making):
                        now_used[earlier | hand] |= both
            if now_used:
                longer = move | 1 << place
                yield longer, _union(now_used)
                if longer.bit_count() < self._most_a_turn:
                    yield from self._moves(numbers, longer, now_used)


reach_of = lru_cache(8)(Reach)


def _union(hands: dict[_Hand, _Throws]) -> _Throws:
    union = 0
    for throws in hands.values():
        union |= throws
    return union


def _values_of_hands(game: Crossing, faces: NDArray[np.int64]) -> dict[_Hand, dict[int, _Throws]]:
    """What each hand makes with all of its dice, and on which throws."""
    signs, top = game.arithmetic.signs, game.grid_numbers[-1]
    only_grows, whole = signs in ("+", "*"), (1 << len(game.dice)) - 1
    values: dict[_Hand, dict[int, _Throws]] = {
        1 << die: {
            face: int.from_bytes(np.packbits(column == face, bitorder="little").tobytes(), "little")
            for face in set(column.tolist())
        }
        for die, column in enumerate(faces.T)
    }
    for hand in range(1, whole + 1):
        if hand in values:
            continue
        # With + or * alone the order is of no account, so one split stands for all.
        parts = [hand & -hand] if only_grows else [p for p in range(1, hand) if p & hand == p < hand ^ p]
        made = values[hand] = defaultdict(int)
        is_last = only_grows or hand == whole
        for part in parts:
            for first, first_throws in values[part].items():
                for second, second_throws in values[hand ^ part].items():
                    if throws := first_throws & second_throws:
                        # No sign gives a new whole number with the smaller one first.
                        larger, smaller = (first, second) if first > second else (second, first)
                        for sign in signs:
                            value = calculate(larger, sign, smaller)
                            if value is not None and (value <= top or not is_last):
                                made[value] |= throws
    return values
