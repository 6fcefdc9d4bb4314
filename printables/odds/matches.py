"""Many simulated matches within a budget of work, each summed up."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, cycle, islice
from random import Random
from typing import NamedTuple

from printables.engine.crossing import Crossing
from printables.engine.game import Game
from printables.engine.position import PASS, Grid, Move, Position, Turn
from printables.odds.calls import call_chances
from printables.odds.levels import Level, has_rated_grids
from printables.odds.simulation import Start, TakeTurn, play_match, supply, take_turn

_FEWEST_MATCHES = 2
_WORK_OF_A_MOVE = 4
_GRIDS_TRIED = 7


class Match(NamedTuple):
    turns: tuple[int, ...]
    throws: tuple[int, ...]
    """Both by seat."""
    rounds: int
    """Rounds or games where the rules count them; else times round the table."""
    round_turns: int
    """The most turns that one player had in one round."""
    end: Position


def play_matches(
    game: Game,
    levels: Sequence[Level | str],
    rng: Random,
    most: int,
    work: int,
    starts: Sequence[Start] = (),
) -> Iterator[Match]:
    """A seat for each level. Work is counted in throws, not by the clock, to be repeatable."""
    supplies = {level: supply(game, level, rng) for level in levels}
    take = _quick_turn(game)
    if has_rated_grids(game):
        # The grids of a level are equally hard, so a few stand for all.
        supplies = {level: cycle(islice(grids, _GRIDS_TRIED)) for level, grids in supplies.items()}
    for played in range(most):
        if work <= 0 and played >= _FEWEST_MATCHES:
            return
        dealt = [next(supplies[level]) for level in levels]
        turns, throws = [0] * len(levels), [0] * len(levels)
        in_round: Counter[tuple[int, int]] = Counter()
        begun = last = 0
        for seat, turn, _, position in play_match(game, len(levels), rng, dealt, starts=starts, take=take):
            turns[seat] += 1
            throws[seat] += len(turn.throws) if turn.throws else 1
            in_round[seat, begun] += 1
            last, begun = begun, position.round
        work -= sum(throws) + sum(turns) * game.has_moves * _WORK_OF_A_MOVE
        if begun or game.total_restarts:
            yield Match(tuple(turns), tuple(throws), last + 1, max(in_round.values()), position)
        else:
            yield Match(tuple(turns), tuple(throws), max(turns), 1, position)


def win_shares(matches: Sequence[Match]) -> tuple[float, ...]:
    """By seat. A shared win is split, and a match that nobody won counts for nobody."""
    ends = [match.end for match in matches]
    return tuple(
        sum(1 / len(end.winners) for end in ends if seat in end.winners) / len(ends) for seat in ends[0].seats
    )


def _quick_turn(game: Game) -> TakeTurn:
    """Working out what a fresh throw of many dice can make is slow, so there the outcome is drawn instead."""
    if has_rated_grids(game):
        return _cross_off
    return _try_call if game.call_numbers else take_turn


def _try_call(game: Game, position: Position, seat: int, rng: Random, call: Move | None) -> Turn:
    assert call
    made = rng.random() < call_chances(game).get(call[0], 0)
    return Turn(None, call, game.scores(None)[-1 if made else 0])


def _cross_off(game: Game, position: Position, seat: int, rng: Random, call: Move | None) -> Turn:
    board = position.boards[seat]
    return Turn(None, _mover(game, board.numbers)(board.crossed, rng))


@lru_cache(64)
def _mover(game: Crossing, grid: Grid) -> Callable[[frozenset[int], Random], Move]:
    from printables.odds.rating import outcomes_of
    from printables.odds.reach import reach_of

    outcomes, chances = outcomes_of(game, grid), reach_of(game).chances
    limits = list(accumulate(outcomes.chances.tolist()))
    sets = [{n for place, n in enumerate(grid) if move >> place & 1} for move in outcomes.moves.tolist()]

    def move(crossed: frozenset[int], rng: Random) -> Move:
        allowed = outcomes.allows[bisect(limits, rng.random() * limits[-1])].nonzero()[0].tolist()
        moves = (tuple(sorted(sets[index] - crossed)) for index in allowed)
        return max(moves, key=lambda move: sum([1 / chances[number] for number in move]), default=PASS)

    return move
