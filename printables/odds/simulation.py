"""Plays seeded matches by asking the engine."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from printables.engine.dice import Throws
from printables.engine.game import Game
from printables.engine.position import PASS, Move, Position, Turn
from printables.odds.calls import call_lists
from printables.odds.grids import grids
from printables.odds.levels import Level
from printables.odds.throws import throw

Dealt: TypeAlias = Sequence[tuple[int, ...]]
"""Each seat's grid or calls."""
TakeTurn: TypeAlias = Callable[[Game, Position, int, Random, Move | None], Turn]

_CALLS_DEALT = 20


class Start(NamedTuple):
    """A seat's head start."""

    total: int | None = None
    extra_turns: int = 0
    """Taken before the match begins. Only for a race, in which nobody waits for a round to end."""


class Played(NamedTuple):
    seat: int
    turn: Turn
    total: int
    """The player's total after `marks`, before the round is settled."""
    position: Position
    """After the turn, and after whatever it settled."""


def supply(game: Game, level: Level | str, rng: Random) -> Iterator[tuple[int, ...]]:
    """Numbers for one simulated player after another."""
    if game.grid_numbers:
        yield from grids(game, Level(level), rng)
    if game.call_numbers:
        yield from call_lists(game, Level(level), rng, _CALLS_DEALT)
    while True:
        yield ()


def take_turn(game: Game, position: Position, seat: int, rng: Random, call: Move | None = None) -> Turn:
    throws: Throws = ()
    dice = game.dice
    while dice:
        throws += (throw(dice, rng),)
        dice = game.again(dice, throws[-1], len(throws))
        if dice and game.may_stop and not game.dares(position, seat, throws):
            break
    move = call or (game.choose(position, seat, throws) if game.has_moves else PASS)
    return Turn(throws, move, game.scores(throws, move)[-1] if game.has_score else None)


def play_match(
    game: Game,
    players: int,
    rng: Random,
    dealt: Dealt | None = None,
    *,
    starts: Sequence[Start] = (),
    take: TakeTurn = take_turn,
) -> Iterator[Played]:
    """One player plays alone. Medium numbers are dealt unless given; calls that run out begin again."""
    if dealt is None:
        numbers = supply(game, Level.MEDIUM, rng)
        dealt = [next(numbers) for _ in range(players)]
    position = game.start(players, dealt if game.grid_numbers else ())
    for seat, start in enumerate(starts):
        if start.total is not None:
            position = game.restate(position, seat, start.total)
    early = [seat for seat, start in enumerate(starts) for _ in range(start.extra_turns)]
    turns = [0] * players
    while position.due:
        is_early = bool(early)
        seat = early.pop() if is_early else position.due[0]
        call = _call(game, position, seat, dealt[seat], turns[seat], rng) if game.call_numbers else None
        turns[seat] += 1
        turn = take(game, position, seat, rng, call)
        marked = game.marks(position, seat, turn)[-1]
        position = game.play_on(marked, seat)[0]
        if is_early and position.due:
            position = position.passed_to(0)
        yield Played(seat, turn, marked.totals[seat], position)


def _call(game: Game, position: Position, seat: int, calls: Sequence[int], turn: int, rng: Random) -> Move:
    """The dealt one; or any, where none was dealt or a player of another level has just made the same."""
    if calls:
        call = (calls[turn % len(calls)],)
        if not game.refusal(position, seat, Turn(None, call)):
            return call
    return rng.choice(game.moves(position, seat, ()))
