"""Games in which each turn scores points: to a target, or over a number of rounds."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from printables.engine.dice import Throws
from printables.engine.facts import Family
from printables.engine.game import Game
from printables.engine.position import Move, Position, Turn, highest, put
from printables.message import Message

ENDLESS = 10_000
"""Stands for "no upper limit" on a turn that may go on for ever."""


@dataclass(frozen=True)
class Points(Game):
    family = Family.ADDING
    has_score = True
    highest_wins = True

    @abstractmethod
    def score(self, throws: Throws) -> int: ...

    @abstractmethod
    def possible_scores(self) -> Sequence[int]:
        """Lowest first."""

    def scores(self, throws: Throws | None, move: Move | None = None) -> Sequence[int]:
        return self.possible_scores() if throws is None else (self.score(throws),)

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        total = position.totals[seat]
        if turn.score is not None:
            return (position.with_total(seat, total + turn.score),)
        scores = self.scores(turn.throws, turn.move)
        if scores[-1] == ENDLESS:
            scores = self._telling(scores, total, turn.total)
        return [position.with_total(seat, total + score) for score in scores]

    def _telling(self, scores: Sequence[int], total: int, claimed: int | None) -> list[int]:
        """Of endless scores, the few that matter: the ends, and the one that the sheet claims."""
        wanted = {scores[0], scores[-1]} | ({claimed - total} if claimed is not None else set())
        return sorted(score for score in wanted | self.turning_scores(total) if score in scores)

    def turning_scores(self, total: int) -> set[int]:
        """The scores on either side of a change in how the match goes on."""
        return set()


@dataclass(frozen=True)
class PointsRace(Points):
    """Under `equal_turns`, `wins` marks who has reached the target."""

    target: int = 100
    equal_turns: bool = False

    def turning_scores(self, total: int) -> set[int]:
        return {self.target - total - 1, self.target - total}

    def play_on(self, position: Position, seat: int) -> Sequence[Position]:
        there = position.totals[seat] >= self.target
        if not self.equal_turns:
            return (position.won_by(seat) if there else position.passed_on(seat),)
        if there:
            position = position._replace(wins=put(position.wins, seat, 1))
        if seat == position.seats[-1] and any(position.wins):
            return (position.won_by(*highest(position.totals)),)
        return (position.passed_on(seat),)

    def aim(self) -> Message:
        return Message("rules.aim-most-points" if self.equal_turns else "rules.aim-points", count=self.target)

    def how_to_win(self) -> Message:
        return Message("rules.win-equal-turns" if self.equal_turns else "rules.win-points", count=self.target)


@dataclass(frozen=True)
class PointsRounds(Points):
    house_rules = ("rounds",)

    rounds: int = 1

    def play_on(self, position: Position, seat: int) -> Sequence[Position]:
        # Someone who plays out of turn, after a later seat was due, has begun a new round.
        done = position.round + (seat < position.due[0]) + (seat == position.seats[-1])
        if done != position.round:
            position = position._replace(round=done)
        return (
            position.won_by(*highest(position.totals)) if done >= self.rounds else position.passed_on(seat),
        )

    def aim(self) -> Message:
        return Message("rules.aim-rounds", count=self.rounds)

    def how_to_win(self) -> Message:
        return Message("rules.win-rounds", count=self.rounds)
