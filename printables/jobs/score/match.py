"""A match in play: what it asks for next, and the match that each answer leads to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from printables.checking.records import MatchRecord
from printables.checking.seating import grid_hint, grid_slip
from printables.checking.written_moves import move_text, read_move
from printables.engine.dice import D10, Dice
from printables.engine.game import Game
from printables.engine.position import PASS, Grid, Move, Position, Turn, put
from printables.errors import PrintablesError
from printables.files.scoresheet import played_scoresheet
from printables.i18n import Words
from printables.jobs.score.rows import scoresheet_rows
from printables.jobs.score.state import Ask, Played, Standing, Underway, standing
from printables.message import Message
from printables.odds.dealing import Dealer
from printables.odds.throws import throw

_FRESH = Underway()


@dataclass(frozen=True)
class LiveMatch:
    """Never changes: each step gives a new match, or raises `PrintablesError` to say why it is refused."""

    game: Game
    players: tuple[str, ...]
    grids: tuple[Grid | None, ...]
    seed: int
    level: str
    label: str = ""
    played: tuple[Played, ...] = ()
    underway: Underway = _FRESH

    # What to show

    @property
    def position(self) -> Position:
        return self.played[-1].after if self.played else self.game.start(len(self.players), self.grids)

    @property
    def ask(self) -> Ask:
        if self.position.finished:
            return Ask.OVER
        if self.game.grid_numbers and None in self.grids:
            return Ask.GRID
        if self.game.call_numbers and not self.underway.call:
            return Ask.CALL
        if self.dice:
            may_stop = self.game.may_stop and self.underway.throws and not self.underway.faces
            return Ask.AGAIN if may_stop else Ask.THROW
        return Ask.MADE if self.underway.call else Ask.MOVE

    @property
    def seat(self) -> int:
        """Of the player who is asked; once the match is over, of the last to play."""
        if self.ask is Ask.GRID:
            return self.grids.index(None)
        if self.underway.starter is not None:
            return self.underway.starter
        return self.played[-1].seat if self.position.finished else self.position.due[0]

    @property
    def player(self) -> str:
        return self.players[self.seat]

    @property
    def starters(self) -> tuple[int, ...]:
        """The seats that may `start` the new round, where there is a choice."""
        due = self.position.due
        return due if len(due) > 1 and not self.in_a_turn else ()

    @property
    def in_a_turn(self) -> bool:
        return self.underway._replace(starter=None) != _FRESH

    @property
    def dice(self) -> Dice:
        """The sides of each die of the next throw whose face is still wanted."""
        dice = self.game.dice
        for count, faces in enumerate(self.underway.throws, 1):
            dice = self.game.again(dice, faces, count)
        return dice[len(self.underway.faces) :]

    @property
    def moves(self) -> tuple[Move, ...]:
        """All that `choose` takes now. `game.describe_move` names each."""
        alone = self.ask is Ask.THROW and self.game.move_without_throw and not self.in_a_turn
        if alone or self.ask in (Ask.CALL, Ask.MOVE):
            return tuple(self.game.moves(self.position, self.seat, self.underway.throws))
        return ()

    @property
    def advice(self) -> Move:
        """When a call is asked for, one dealt at the match's level; when a move is, a good one."""
        if self.ask is not Ask.CALL:
            return self.game.choose(self.position, self.seat, self.underway.throws)
        dealt = Dealer(self.game, self.level, self._chance("call"), 2 * len(self.players)).deal()
        return next(move for move in (*((call,) for call in dealt), *self.moves) if move in self.moves)

    @property
    def at_stake(self) -> int | None:
        """What the throws of this turn have scored so far."""
        throws = self.underway.throws
        return self.game.scores(throws)[0] if throws and self.dice and self.game.has_score else None

    @property
    def standings(self) -> tuple[Standing, ...]:
        return tuple(
            standing(self.game, self.position, seat, name, bool(grid or not self.game.grid_numbers))
            for seat, (name, grid) in enumerate(zip(self.players, self.grids, strict=True))
        )

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.position.winners)

    @property
    def can_undo(self) -> bool:
        return bool(self.played) or self.underway != _FRESH

    def scoresheet(self, words: Words, suffix: str = ".csv") -> bytes:
        """Every finished turn, every seat and every grid."""
        rows = scoresheet_rows(self.game, self.players, self.grids, self.played)
        return played_scoresheet([MatchRecord(self.game, rows, self.label)], words, suffix)

    # Steps

    def set_grid(self, numbers: Iterable[int] | None = None, seat: int | None = None) -> "LiveMatch":
        """The player's own nine numbers, or dealt ones, at any time before their first turn."""
        seat = self.seat if seat is None else seat
        if not self.game.grid_numbers:
            raise PrintablesError(Message("score.no-grids"))
        if any(turn.seat == seat for turn in self.played):
            raise PrintablesError(Message("check.grid-changed"))
        if numbers is None:
            dealer = Dealer(self.game, self.level, Random(self.seed))
            numbers = [dealer.deal() for _ in range(seat + 1)][-1]
        grid = tuple(numbers)
        slip = grid_slip(self.game, grid) or grid_hint(self.game, grid)
        if slip:
            raise PrintablesError(slip.message)
        grids = put(self.grids, seat, grid)
        board = self.game.fresh_board(grid)
        played = tuple(
            turn._replace(after=turn.after.marked(seat, turn.after.totals[seat], board))
            for turn in self.played
        )
        return replace(self, grids=grids, played=played)

    def start(self, seat: int) -> "LiveMatch":
        """Lets another of the `starters` begin the round."""
        self._expect(*set(Ask) - {Ask.OVER})
        if seat == self.seat:
            return self
        if seat not in self.starters:
            raise PrintablesError(Message("score.not-your-turn", player=self.player))
        return self._with(starter=seat)

    def throw(self, faces: Iterable[int] | None = None, *, wait: bool = False) -> "LiveMatch":
        """Takes some or all faces of the real `dice`, or throws them for the player.

        A turn that leaves nothing to decide ends by itself, unless it is told to `wait` for its move.
        """
        self._expect(Ask.THROW, Ask.AGAIN)
        dice, throws = self.dice, self.underway.throws
        given = throw(dice, self._chance(len(throws))) if faces is None else tuple(faces)
        if len(given) > len(dice):
            raise PrintablesError(Message("check.dice-count", count=len(dice), found=len(given)))
        shown = self.underway.faces
        for face, sides in zip(given, dice, strict=False):
            shown += (D10 if (face, sides) == (0, D10) else face,)
            if not 1 <= shown[-1] <= sides:
                raise PrintablesError(Message("check.no-such-face", face=face, sides=sides))
        if len(given) < len(dice):
            return self._with(faces=shown)
        thrown = self._with(throws=(*throws, shown), faces=())
        return thrown if thrown.dice or (wait and self.game.has_moves) else thrown._ended_if_decided()

    def stop(self) -> "LiveMatch":
        self._expect(Ask.AGAIN)
        return self._ended()

    def choose(self, move: Sequence[int] | str) -> "LiveMatch":
        """A call or a move: one of `moves`, or text as a scoresheet has it, whose working is then checked."""
        if not self.moves:
            self._expect()
        chosen, written = self._read(move) if isinstance(move, str) else (tuple(move), "")
        _refuse(self.game.refusal(self.position, self.seat, Turn(self.underway.throws or None, chosen)))
        if sorted(chosen) not in map(sorted, self.moves):
            self._expect(Ask.MOVE)
            raise PrintablesError(Message("score.not-a-move", example=self.game.describe_move(self.moves[0])))
        return self._with(call=chosen) if self.ask is Ask.CALL else self._ended(chosen, written)

    def answer(self, made: bool, working: str = "") -> "LiveMatch":
        """Whether the player made their call. Any `working` is checked, and kept."""
        self._expect(Ask.MADE)
        call, written = self._read(working) if working else (self.underway.call, "")
        if call != self.underway.call:
            raise PrintablesError(Message("score.other-call", call=self.underway.call))
        score = self.game.scores(None)[-1 if made else 0]
        _refuse(self.game.refusal(self.position, self.seat, Turn(self.underway.throws, call, score)))
        return self._ended(call, written, score)

    def undo(self) -> "LiveMatch":
        """Takes back the last step of the turn that is under way, or else the whole of the last turn."""
        if not self.can_undo:
            raise PrintablesError(Message("score.nothing-to-undo"))
        if self.underway.faces:
            return self._with(faces=self.underway.faces[:-1])
        if self.underway.throws:
            return self._with(throws=self.underway.throws[:-1])
        if self.underway != _FRESH:
            return replace(self, underway=_FRESH)
        return replace(self, played=self.played[:-1])

    def carry_on(self, underway: Sequence[Any]) -> "LiveMatch":
        """Enters again an `underway` that was kept beside the scoresheet."""
        starter, call, throws, faces = underway
        match = self if starter is None else self.start(starter)
        match = match.choose(call) if call else match
        for shown in filter(None, (*throws, faces)):
            match = match.throw(shown)
        return match

    def _read(self, text: str) -> tuple[Move, str]:
        throws = self.underway.throws
        move, problem, shows_working = read_move(self.game, text, throws[0] if throws else None)
        _refuse(problem)
        return move or PASS, text if shows_working else ""

    def _ended_if_decided(self) -> "LiveMatch":
        call, throws = self.underway.call, self.underway.throws
        if call:
            return self if self.game.scores(throws, call)[1:] else self._ended(call)
        # A move that needs no throw is on offer at the player's next turn, so nobody is asked twice.
        return self._ended() if self.moves == (PASS,) or self.game.move_without_throw else self

    def _ended(self, move: Move = PASS, written: str = "", score: int | None = None) -> "LiveMatch":
        throws = self.underway.throws
        if score is None and self.game.has_score:
            score = self.game.scores(throws, move)[0]
        return self.with_turn(self.seat, Turn(throws, move, score), written)

    def with_turn(self, seat: int, turn: Turn, written: str = "") -> "LiveMatch":
        """Adds a whole turn that has been judged already."""
        mark = self.game.marks(self.position, seat, turn)[-1]
        written = written or move_text(self.game, turn.move or PASS)
        played = Played(seat, turn, written, mark.totals[seat], self.game.play_on(mark, seat)[0])
        return replace(self, played=(*self.played, played), underway=_FRESH)

    def _with(self, **changes: Any) -> "LiveMatch":
        return replace(self, underway=self.underway._replace(**changes))

    def _chance(self, step: int | str) -> Random:
        """Tied to the place in the match, so that undoing a throw does not buy a better one."""
        return Random(f"{self.seed} {len(self.played)} {step}")

    def _expect(self, *asks: Ask) -> None:
        if self.ask not in asks:
            raise PrintablesError(Message(f"score.first-{self.ask}", player=self.player))


def _refuse(problem: Message | None) -> None:
    if problem is not None:
        raise PrintablesError(problem)
