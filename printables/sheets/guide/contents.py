"""What a pack tells its guide."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printables.engine.game import Game
from printables.message import Message


class Member(NamedTuple):
    """`language` is given only where it is not the pack's."""

    name: str
    level: str | None = None
    language: str | None = None
    shares_seat: bool = False


class GroupEntry(NamedTuple):
    number: int
    own_name: str
    members: tuple[Member, ...]


class Seating(NamedTuple):
    """The groups in which these games are played."""

    games: tuple[Game, ...]
    groups: Sequence[GroupEntry]
    notes: tuple[Message, ...] = ()


class GameEntry(NamedTuple):
    """`pages` count from the first page after the guide."""

    game: Game
    minutes: int
    pages: range
    warning: Message | None = None


class Contents(NamedTuple):
    pupils: int
    games: tuple[GameEntry, ...]
    seatings: tuple[Seating, ...]
    dice: Mapping[int, int]
    """How many to fetch, for each number of sides."""
    things: Mapping[str, int]
    """How many to fetch, for each name of an icon."""
    notes: tuple[Message, ...]
    pages: int
    """After the guide."""
    duplex: bool
    class_name: str | None = None
