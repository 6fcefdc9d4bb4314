"""Who sits where, and with which grid, going by the order of a sheet's rows."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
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
    strays = list(_strays(keys, list(names), record.game))
    order = _with_latecomer(keys, _seat_order(keys, list(names), strays)) + strays
    places = {key: place for place, key in enumerate(order)}
    seats = len(order) - len(strays) if len(keys) > 1 else max(len(order), record.game.players[0])
    return Seating(tuple(names[key] for key in order), places, seats, [places[key] for key in keys])


def _strays(keys: Sequence[str], names: Sequence[str], game: Game) -> Iterator[str]:
    """Names that are more likely a slip of the pen than a player: they come late, or never again."""
    if not game.players[0] < len(names) <= MOST_SEATS:
        return
    rows = Counter(keys)
    one_is_enough = game.move_without_throw or 1 in (game.number_of("rounds"), game.number_of("target"))
    for place, key in enumerate(names[: len(rows)]):
        first, once = keys.index(key), rows[key] == 1
        late = first > place > 1 and (place >= game.players[-1] or (once and first >= 2 * place))
        if late or (once and not one_is_enough and _runs_better_without(key, keys, names)):
            yield key


def _with_latecomer(keys: Sequence[str], order: list[str]) -> list[str]:
    """A player whose first turn is missing sits where the later rounds show."""
    *others, last = order
    if last not in keys or last in keys[: len(order)] or (before := keys[keys.index(last) - 1]) not in others:
        return order
    others.insert(others.index(before) + 1, last)
    return others if 1 + _breaks(keys, others) < _breaks(keys, order) else order


def _runs_better_without(key: str, keys: Sequence[str], names: Sequence[str]) -> bool:
    return 1 + _breaks(keys, _seat_order(keys, names, [key])) < _breaks(keys, names)


def _breaks(keys: Sequence[str], order: Sequence[str]) -> int:
    """How often one seated player follows another out of this order."""
    following = dict(pairwise([*order, order[0]]))
    return sum(key in following and following.get(before, key) != key for before, key in pairwise(keys))


def _seat_order(keys: Sequence[str], names: Sequence[str], strays: Sequence[str]) -> list[str]:
    """A player whose name was misspelt in the first round still has that seat."""
    order = [key for key in names if key not in strays]
    for place, (key, next_round) in enumerate(zip(keys[: len(order)], keys[len(order) :], strict=False)):
        if key in strays and next_round in order and next_round not in keys[: len(order)]:
            order.remove(next_round)
            order.insert(place, next_round)
    return order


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
