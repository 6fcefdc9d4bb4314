"""The questions that every game answers. A game throws no dice, raises nothing and never sees a row."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from printables.engine.arithmetic import Arithmetic
from printables.engine.dice import D10, Dice, Faces, Throws
from printables.engine.facts import Curriculum, Example, Family, Need, ShownThrow, Skill
from printables.engine.position import PASS, Grid, Move, Position, Turn
from printables.message import Message


@dataclass(frozen=True)
class Game(ABC):
    """The fields are the dice and house rules in force; class variables are facts about the game."""

    id: ClassVar[str]
    number: ClassVar[int]
    family: ClassVar[Family]
    age: ClassVar[int]
    skills: ClassVar[tuple[Skill, ...]]
    curriculum: ClassVar[Curriculum]
    players: ClassVar[range] = range(2, 5)
    needs: ClassVar[tuple[Need, ...]] = (Need.PENCIL,)
    house_rules: ClassVar[tuple[str, ...]] = ()
    shorter: ClassVar[str] = ""
    """House rules that make a long match shorter."""

    grid_numbers: ClassVar[range] = range(0)
    """What a player's grid may hold, if there is one."""
    call_numbers: ClassVar[range] = range(0)
    """What may be called, where the move is a call made before the throw."""
    arithmetic: ClassVar[Arithmetic | None] = None
    """Where a move is numbers made from the dice: how they may be made."""
    has_moves: ClassVar[bool] = False
    has_score: ClassVar[bool] = False
    may_pass: ClassVar[bool] = False
    may_stop: ClassVar[bool] = False
    """Throwing `again` is the player's choice."""
    total_tells_move: ClassVar[bool] = False
    """An empty move beside a total is not a pass."""
    total_waits: ClassVar[bool] = False
    """A row's total is what the player has once the round is settled."""
    total_restarts: ClassVar[bool] = False
    """Totals go back to 0 with each round, and `Position.wins` decides the match."""
    showdown: ClassVar[bool] = False
    """Each round ends by comparing the players' numbers."""
    highest_wins: ClassVar[bool] = False
    move_without_throw: ClassVar[Move | None] = None
    face_words: ClassVar[Mapping[str, int]] = {}
    move_words: ClassVar[Mapping[str, int]] = {}
    """Words that stand for a number in a roll and in a move, said by the messages `rules.word-WORD`."""

    dice: Dice

    # Setting up

    @property
    def standard_dice(self) -> Dice:
        """Under the house rules in force."""
        dice: Dice = self.__dataclass_fields__["dice"].default  # type: ignore[assignment]
        return dice

    def number_of(self, rule: str) -> int | None:
        """The figure in force for `target` or `rounds`, if the game has that house rule."""
        return getattr(self, rule) if rule in self.house_rules else None

    def dice_problem(self) -> Message | None:
        """Why the game cannot be finished with its dice."""
        return None

    def makeable(self) -> tuple[int, ...]:
        """The numbers of a grid, or the calls, that these dice can make."""
        return ()

    def can_finish(self, grid: Grid) -> bool:
        return set(grid) <= set(self.makeable())

    def start(self, players: int, grids: Sequence[Grid | None] = ()) -> Position:
        boards = tuple(self.fresh_board(grid) for grid in grids or [None] * players)
        return Position((self.first_total,) * players, boards, (0,), 0, (0,) * players)

    @property
    def first_total(self) -> int:
        return 0

    def fresh_board(self, grid: Grid | None) -> object:
        return None

    # A turn

    def again(self, dice: Dice, faces: Faces, thrown: int) -> Dice:
        """The dice to throw next, after `thrown` throws of which this was the last. None ends the turn."""
        return ()

    def moves(self, position: Position, seat: int, throws: Throws) -> Sequence[Move]:
        """Every legal move, with PASS last where it is one."""
        return (PASS,)

    def refusal(self, position: Position, seat: int, turn: Turn) -> Message | None:
        """Why the turn's move is not allowed; with no throws, why none could allow it."""
        return None

    def scores(self, throws: Throws | None, move: Move | None = None) -> Sequence[int]:
        """What the turn can score, lowest first: one score, unless throws are missing or a call may fail."""
        return ()

    @abstractmethod
    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        """The player's board and total after the turn: one answer, or several where something is not known.

        An illegal move stands where it can.
        """

    @abstractmethod
    def play_on(self, position: Position, seat: int) -> Sequence[Position]:
        """After `marks`: settles the round, then ends the match or says who is next."""

    def play(self, position: Position, seat: int, turn: Turn) -> Position:
        """For a turn of which everything is known. With no score given, the best one counts."""
        return self.play_on(self.marks(position, seat, turn)[-1], seat)[0]

    def restate(self, position: Position, seat: int, total: int) -> Position:
        """As if the player stood on this total: a head start, or a wrong figure that was carried on."""
        return position.with_total(seat, total)

    # Simulated players

    def choose(self, position: Position, seat: int, throws: Throws) -> Move:
        """Not asked where the move is a call: that is dealt, or drawn from `moves` before the throw."""
        return self.moves(position, seat, throws)[0]

    def dares(self, position: Position, seat: int, throws: Throws) -> bool:
        """Whether to throw again, where the player `may_stop`."""
        return False

    def strategy(self) -> Message:
        """What `choose` and `dares` do."""
        return Message("rules.strategy-luck")

    # Words

    @property
    def stars(self) -> int:
        return 1 + (self.age >= 6) + (self.age >= 8)

    @property
    def is_luck(self) -> bool:
        return not (self.has_moves or self.may_stop)

    def title(self) -> Message:
        return Message(f"{self.id}.title")

    def practises(self) -> Message:
        return Message(f"{self.id}.skill")

    def question(self) -> Message:
        """For a teacher to ask during play."""
        return Message(f"{self.id}.question")

    def tip(self) -> Message:
        return Message(f"{self.id}.tip")

    @abstractmethod
    def aim(self) -> Message: ...

    @abstractmethod
    def steps(self) -> Iterator[Message]: ...

    @abstractmethod
    def example(self) -> Example: ...

    def explain_score(self, throws: Throws) -> Message:
        """How the dice come to their score, with the sum written out."""
        return Message("rules.why-dice", faces=throws[-1])

    def describe_move(self, move: Move) -> Message:
        return Message("rules.move-numbers", numbers=move) if move else Message("rules.move-pass")

    def describe_board(self, position: Position, seat: int) -> Message | None:
        """What a live scorer shows beside the total."""
        return None

    def throw_step(self) -> Message:
        return self.reading_a_d10(Message("rules.throw", count=len(self.dice)))

    def reading_a_d10(self, step: Message) -> Message:
        """The step that tells a child to throw, and how to read a ten-sided die if there is one."""
        return Message("rules.zero-is-ten", step=step, sides=D10) if D10 in self.dice else step

    def shown(self, faces: Iterable[int], idle: Iterable[int] = ()) -> ShownThrow:
        """A throw for an example, with each face brought down to what its die has."""
        return ShownThrow(self.dice, tuple(map(min, faces, self.dice)), frozenset(idle))

    def shown_using(self, faces: Faces, used: Iterable[int]) -> ShownThrow:
        """With the dice that are left over drawn faint."""
        idle = dict(enumerate(faces))
        for face in used:
            del idle[next(place for place, shown in idle.items() if shown == face)]
        return self.shown(faces, idle)
