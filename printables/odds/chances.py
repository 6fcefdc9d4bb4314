"""The chance of each number, score or face in one turn."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from itertools import product
from math import prod
from random import Random
from typing import NamedTuple

from printables.engine.dice import Faces, every_throw
from printables.engine.game import Game
from printables.odds.calls import call_chances, count_call_chances
from printables.odds.levels import has_rated_grids
from printables.odds.simulation import take_turn
from printables.odds.throws import count_throws

_MOST_LISTED = 25_000
_SIMULATED_TURNS = 20_000
_THROWS_FOR_CALLS = 150


class Of(StrEnum):
    NUMBER = "number"
    """That a throw can make it. One throw makes several, so these add up to more than 1."""
    SCORE = "score"
    FACE = "face"


class Chances(NamedTuple):
    of: Of
    values: Mapping[int, float]
    trials: int | None = None
    """How many throws or turns were sampled; None where the chances are exact."""


def chances_of(game: Game, players: int, rng: Random) -> Chances:
    if game.arithmetic:
        return _numbers(game)
    if game.has_score:
        return _scores(game, players, rng)
    return Chances(Of.FACE, _shares(Counter({sum(f): ways for f, ways in every_throw(game.dice).items()})))


def margin(trials: int) -> float:
    """A simulated share is this near to the true one at least 19 times in 20."""
    return float(0.98 / trials**0.5)


def _numbers(game: Game) -> Chances:
    assert game.arithmetic
    listed = game.grid_numbers or game.call_numbers
    chances: Mapping[int, float]
    trials = None
    if has_rated_grids(game):
        from printables.odds.reach import MOST_THROWS, reach_of

        reach = reach_of(game)
        chances, trials = reach.chances, None if reach.is_exact else MOST_THROWS
    elif game.call_numbers and game.dice == game.standard_dice:
        chances = call_chances(game)
    elif game.call_numbers:
        chances = count_call_chances(game, _THROWS_FOR_CALLS)
        trials = None if count_throws(game.dice) <= _THROWS_FOR_CALLS else _THROWS_FOR_CALLS
    else:
        made: Counter[int] = Counter()
        for faces, ways in every_throw(game.dice).items():
            made.update(dict.fromkeys(game.arithmetic.numbers(faces), ways))
        chances, listed = {n: ways / prod(game.dice) for n, ways in made.items()}, range(1, max(made) + 1)
    return Chances(Of.NUMBER, {number: chances.get(number, 0.0) for number in listed}, trials)


def _scores(game: Game, players: int, rng: Random) -> Chances:
    scores: Counter[int] = Counter()
    throws = _listed_throws(game)
    if throws and not any(game.again(game.dice, faces, 1) for faces in throws):
        for faces, ways in throws.items():
            scores[game.scores((faces,))[-1]] += ways
        return Chances(Of.SCORE, _shares(scores))
    start = game.start(players)
    scores.update(take_turn(game, start, 0, rng).score or 0 for _ in range(_SIMULATED_TURNS))
    return Chances(Of.SCORE, _shares(scores), _SIMULATED_TURNS)


def _listed_throws(game: Game) -> dict[Faces, int]:
    """In the order of the dice where there are few, since a place value depends on it. Empty if too many."""
    if prod(game.dice) <= _MOST_LISTED:
        return dict.fromkeys(product(*(range(1, sides + 1) for sides in game.dice)), 1)
    return every_throw(game.dice) if count_throws(game.dice) <= _MOST_LISTED else {}


def _shares(counts: Counter[int]) -> dict[int, float]:
    total = counts.total()
    return {value: count / total for value, count in sorted(counts.items())}
