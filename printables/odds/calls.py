"""Calls that are equally hard for every player."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache
from random import Random

from printables.engine.game import Game
from printables.odds.levels import Level
from printables.odds.throws import count_throws, weighted_throws

_MOST_LISTED, _SAMPLED = 150, 24
_LEAST_CHANCE = 0.15
_LOOKS = 4


def count_call_chances(game: Game, most_throws: int) -> dict[int, float]:
    """Of each call that some throw was seen to make."""
    assert game.arithmetic
    throws = weighted_throws(game.dice, most_throws)
    made = [(game.arithmetic.numbers(faces), ways) for faces, ways in throws.items()]
    hits = {call: sum(ways for numbers, ways in made if call in numbers) for call in game.call_numbers}
    return {call: ways / sum(throws.values()) for call, ways in hits.items() if ways}


@lru_cache(16)
def call_chances(game: Game) -> Mapping[int, float]:
    """Exact for standard or small dice, else from a sample."""
    from printables.odds.tables.calls import CHANCES

    if game.dice == game.standard_dice and game.id in CHANCES:
        return CHANCES[game.id]
    return count_call_chances(game, _MOST_LISTED if count_throws(game.dice) <= _MOST_LISTED else _SAMPLED)


def calls_of(game: Game, level: Level) -> list[int]:
    """The easiest, middle or hardest third of those that are worth trying."""
    chances = call_chances(game)
    by_ease = sorted(
        (c for c in chances if chances[c] >= _LEAST_CHANCE), key=chances.__getitem__, reverse=True
    )
    third = list(Level).index(level)
    return by_ease[len(by_ease) * third // len(Level) : len(by_ease) * (third + 1) // len(Level)]


def call_lists(game: Game, level: Level, rng: Random, count: int) -> Iterator[tuple[int, ...]]:
    """Each list keeps close to the level's mean chance after every round, since a match may end on any.

    No list shares a round's call with the few before it, so any players dealt in a row can share a table.
    """
    chances, calls = call_chances(game), calls_of(game, level)
    mean = sum(chances[call] for call in calls) / len(calls)
    neighbours: deque[tuple[int, ...]] = deque(maxlen=min(game.players[-1], len(calls)) - 1)
    while True:
        own: list[int] = []
        unused: list[int] = []
        lead = 0.0
        for turn in range(count):
            taken = [other[turn] for other in neighbours]
            while not (free := [call for call in unused if call not in taken][:_LOOKS]):
                unused = rng.sample(calls, len(calls))
            call = min((abs(lead + chances[call] - mean), call) for call in free)[1]
            lead += chances[call] - mean
            unused.remove(call)
            own.append(call)
        neighbours.append(tuple(own))
        yield tuple(own)
