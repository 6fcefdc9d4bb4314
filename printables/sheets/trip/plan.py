"""What a trip book holds: who plays, which games, and on what terms. A job plans it; these pages draw it."""

from dataclasses import dataclass
from typing import NamedTuple

from printables.art.geometry import Box
from printables.engine.dice import Throws
from printables.engine.game import Game
from printables.message import Maths, Message
from printables.sheets.pages import PageSize
from printables.sheets.parts import Part
from printables.sheets.pen import Pen
from printables.sheets.throws import Field


class Kid(NamedTuple):
    name: str
    age: int


class Seat(NamedTuple):
    """One child, or several who play as a team."""

    kids: tuple[Kid, ...]

    @property
    def name(self) -> str:
        return " & ".join(kid.name for kid in self.kids)

    @property
    def age(self) -> int:
        return sum(kid.age for kid in self.kids) // len(self.kids)


@dataclass(frozen=True)
class Terms:
    """One match of a game, as these seats play it. The youngest seat is first, and starts."""

    game: Game
    seats: tuple[Seat, ...]
    levels: tuple[str, ...]
    head_starts: tuple[int, ...]
    minutes: int
    turns: int
    throws: int
    """Turns and throws are enough for nine matches in ten."""
    notes: tuple[tuple[Message, str], ...] = ()
    """Said to the children under the steps, each with the name of its icon."""
    evening: tuple[Message, ...] = ()
    """Said to the parent."""
    tallied_turns: int = 0
    """A child alone is to finish within so many, and ticks them off."""


class Panel(NamedTuple):
    """A part of the game's paper. One with no seat is shared."""

    part: Part
    match: int
    seat: int | None


class Placed(NamedTuple):
    panel: Panel
    box: Box
    scale: float


@dataclass(frozen=True)
class LegPage:
    panels: tuple[Placed, ...]
    fields: tuple[tuple[Field, Box], ...]
    puzzle_box: Box | None


class Puzzle(NamedTuple):
    """`row` holds faces, signs, None for a die to fill in, and "" for a box to write in."""

    question: Message
    row: tuple[int | str | None, ...]
    answer: Maths


@dataclass(frozen=True)
class Leg:
    """A game's stretch of the journey."""

    terms: Terms
    first_page: int
    pages: tuple[LegPage, ...]
    numbers: tuple[tuple[tuple[int, ...], ...], ...]
    """For each match, each seat's grid or calls."""
    throws: tuple[Throws, ...]
    """For each field, page after page."""
    workings: tuple[Maths, ...]
    """A way to make each number of the grids."""

    @property
    def matches(self) -> int:
        return len(self.numbers)

    @property
    def minutes(self) -> int:
        return self.matches * self.terms.minutes


@dataclass(frozen=True)
class Format:
    """The first pen writes all but the rules, which every pen writes."""

    size: PageSize
    pens: tuple[Pen, ...]
    folded: bool
    blank: bool

    @property
    def pen(self) -> Pen:
        return self.pens[0]

    @property
    def pages_in_sight(self) -> int:
        """An open book shows two pages, and a stapled pile one."""
        return 2 if self.folded else 1


@dataclass(frozen=True)
class Trip:
    kids: tuple[Kid, ...]
    """Those who play."""
    names: tuple[str, ...]
    """Everyone on the cover."""
    legs: tuple[Leg, ...]
    puzzles: dict[int, tuple[Puzzle, Puzzle]]
    """By page."""
    remarks: tuple[Message, ...]
    """For the parent, about the whole book."""
