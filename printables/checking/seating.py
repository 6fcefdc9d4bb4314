"""Who sits where, and with which grid, going by the order of a sheet's rows."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from printables.checking.findings import Code, Slip
from printables.checking.records import MatchRecord
from printables.engine.game import Game
from printables.engine.position import GRID_SIZE, Grid
from printables.message import Message

MOST_SEATS = 12
"""Past this many, a match is not replayed at all."""


@lru_cache(4096)
def name_key(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.casefold().split()))


class Seating(NamedTuple):
    names: tuple[str, ...]
    """Everyone whom the sheet names, as first written. Those with a seat come first."""
    places: dict[str, int]
    """Where each `name_key` stands among the names."""
    seats: int
    rows: list[int]
    """The place of each row's player."""


def seat_players(record: MatchRecord) -> Seating:
    keys = [name_key(turn.player) for turn in record.turns]
    names = dict.fromkeys(keys, "")
    for key, turn in zip(reversed(keys), reversed(record.turns), strict=True):
        names[key] = turn.player.strip()
    if len(names) == len(keys):
        names |= {name_key(name): name for name in record.seated if name_key(name) not in names}
    strays = list(_strays(keys, list(names), record.game.players[-1]))
    order = [key for key in names if key not in strays] + strays if strays else list(names)
    places = {key: place for place, key in enumerate(order)}
    seats = len(order) - len(strays) if len(keys) > 1 else max(len(order), record.game.players[0])
    return Seating(tuple(names[key] for key in order), places, seats, [places[key] for key in keys])


def _strays(keys: Sequence[str], names: Sequence[str], most: int) -> Iterator[str]:
    """Names that turn up in the middle of a match, and are more likely a slip of the pen than a player."""
    if len(names) > MOST_SEATS or list(keys[: len(names)]) == names[: len(keys)]:
        return
    rows = Counter(keys)
    for place, key in enumerate(names):
        first = keys.index(key)
        if first > place > 1 and (place >= most or (rows[key] == 1 and first >= 2 * place)):
            yield key


def grid_slip(game: Game, grid: Grid) -> Slip | None:
    numbers = game.grid_numbers
    if len(grid) != GRID_SIZE:
        problem = Message("check.grid-size", count=GRID_SIZE, found=len(grid))
    elif outside := [number for number in grid if number not in numbers]:
        problem = Message("check.grid-range", number=outside[0], first=numbers[0], last=numbers[-1])
    elif len(set(grid)) < GRID_SIZE:
        problem = Message(
            "check.grid-twice", number=next(number for number in grid if grid.count(number) > 1)
        )
    else:
        return None
    return Slip(Code.BAD_GRID, problem, None, " ".join(map(str, grid)))


def grid_hint(game: Game, grid: Grid) -> Slip | None:
    if game.can_finish(grid):
        return None
    beyond = tuple(sorted(set(grid) - set(game.makeable())))
    return Slip(
        Code.UNWINNABLE_GRID, Message("check.unwinnable", numbers=beyond), None, " ".join(map(str, beyond))
    )
