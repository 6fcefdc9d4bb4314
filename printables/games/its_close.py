"""It's Close: add up your throws and stick as near to 36 as you dare."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.dice import D6, Dice, Throws
from printables.engine.facts import Curriculum, Example, Family, Skill
from printables.engine.game import Game
from printables.engine.position import PASS, Grid, Move, Position, Turn, highest
from printables.engine.working import chain
from printables.message import Message

LIMIT = 36
STICK: Move = (1,)


@dataclass(frozen=True)
class ItsClose(Game):
    """A board says whether the player has stuck. `table` holds the seat that began the round."""

    id = "its-close"
    number = 9
    family = Family.ADDING
    age = 6
    skills = (Skill.ADDING,)
    curriculum = Curriculum("1.NBT.C.4", "Y2 AS")
    house_rules = ("rounds",)
    shorter = "rounds=3"
    has_moves = True
    showdown = True
    total_restarts = True
    move_without_throw = STICK
    move_words = {"stick": STICK[0]}  # noqa: RUF012

    dice: Dice = (D6,)
    rounds: int = 5

    def fresh_board(self, grid: Grid | None) -> bool:
        return False

    def moves(self, position: Position, seat: int, throws: Throws) -> Sequence[Move]:
        if not throws:
            return (STICK,)
        return (STICK, PASS) if position.totals[seat] + throws[0][0] < LIMIT else (PASS,)

    def refusal(self, position: Position, seat: int, turn: Turn) -> Message | None:
        return None if turn.move in (None, PASS, STICK) else Message("its-close.only-stick")

    def scores(self, throws: Throws | None, move: Move | None = None) -> Sequence[int]:
        """For a sheet that gives only each round's final sum."""
        return range(LIMIT + self.dice[0])

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        if turn.score is not None:
            return (position.marked(seat, turn.score, True),)
        faces = range(self.dice[0] + 1) if turn.throws is None else turn.throws[0] if turn.throws else (0,)
        sticking = (False, True) if turn.move is None else (bool(turn.move),)
        total = position.totals[seat]
        return [
            position.marked(seat, total + face, stuck)
            for face in faces
            for stuck in sticking
            if face or stuck
        ]

    def play_on(self, position: Position, seat: int) -> Sequence[Position]:
        if not position.table:
            position = position._replace(table=(seat,))
        for other in position.after(seat):
            if not position.boards[other] and position.totals[other] < LIMIT:
                return (position.passed_to(other),)
        nearest = max((total for total in position.totals if total <= LIMIT), default=None)
        wins = tuple(
            won + (total == nearest) for won, total in zip(position.wins, position.totals, strict=True)
        )
        if position.round + 1 >= self.rounds:
            return (position._replace(wins=wins).won_by(*highest(wins)),)
        due = position.after(position.table[0])
        return (self.start(len(wins))._replace(due=due, round=position.round + 1, wins=wins),)

    def choose(self, position: Position, seat: int, throws: Throws) -> Move:
        total = position.totals[seat] + throws[0][0]
        behind = any(total < other <= LIMIT for other in position.totals)
        return STICK if self._stick_from <= total < LIMIT and not behind else PASS

    @property
    def _stick_from(self) -> int:
        """From here, at least half of the faces go over."""
        return LIMIT - self.dice[0] // 2

    def strategy(self) -> Message:
        return Message("its-close.strategy", sum=self._stick_from)

    def aim(self) -> Message:
        return Message("its-close.aim", limit=LIMIT)

    def steps(self) -> Iterator[Message]:
        yield self.reading_a_d10(Message("its-close.throw"))
        yield Message("its-close.stick")
        yield Message("its-close.over", limit=LIMIT)
        yield Message("its-close.point", limit=LIMIT)
        yield Message("rules.next-round")
        yield Message("rules.win-rounds", count=self.rounds)

    def example(self) -> Example:
        before, face = LIMIT - 6, 4
        total = self.marks(self.restate(self.start(1), 0, before), 0, Turn(((face,),), STICK))[0].totals[0]
        sum_ = chain("+", before, face).equation()
        caption = Message("its-close.example", before=before, sum=sum_, gap=LIMIT - total, limit=LIMIT)
        return Example((self.shown([face]),), caption)

    def describe_move(self, move: Move) -> Message:
        return Message("rules.word-stick" if move else "its-close.move-go-on")

    def describe_board(self, position: Position, seat: int) -> Message | None:
        if position.totals[seat] > LIMIT:
            return Message("its-close.gone-over")
        return Message("its-close.has-stuck") if position.boards[seat] else None


GAME = ItsClose()
