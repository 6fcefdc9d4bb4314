"""What is said about a game beside its rules, and its worked example."""

from enum import StrEnum
from typing import NamedTuple

from printables.engine.dice import Dice, Faces
from printables.message import Message


class Family(StrEnum):
    MAKING_NUMBERS = "making-numbers"
    FILLING = "filling"
    PLACE_VALUE = "place-value"
    ADDING = "adding"
    MEASURING = "measuring"


class Need(StrEnum):
    """What to fetch, beside the dice."""

    PENCIL = "pencil"
    CRAYONS = "crayons"
    COUNTERS = "counters"
    SCISSORS = "scissors"
    GLUE = "glue"


class Skill(StrEnum):
    """Broad headings, for indexes and filters."""

    COUNTING = "counting"
    ADDING = "adding"
    SUBTRACTING = "subtracting"
    MULTIPLYING = "multiplying"
    DIVIDING = "dividing"
    PLACE_VALUE = "place-value"
    MEASURING = "measuring"

    @property
    def label(self) -> Message:
        return Message(f"rules.skill-{self}")


class Curriculum(NamedTuple):
    """Model-labelled suggestions: Common Core codes, and England's year and strand."""

    common_core: str
    england: str


class ShownThrow(NamedTuple):
    dice: Dice
    faces: Faces
    idle: frozenset[int] = frozenset()
    """The places of dice that count for nothing, to be drawn faint."""


class Example(NamedTuple):
    """Throws to draw, in order, and what the engine made of them."""

    throws: tuple[ShownThrow, ...]
    caption: Message
