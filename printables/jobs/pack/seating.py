"""Seats a class in groups of a size that a game allows, with nobody left over."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from printables.files.roster import Pupil

USUAL_GROUP_SIZE = 4
_TABLE_NUMBER = re.compile("[1-9][0-9]?")


class Table(NamedTuple):
    """`members` are places in the class list. Where they outnumber the `seats`, the last two share one."""

    number: int
    members: tuple[int, ...]
    seats: int
    own_name: str = ""
    """What the roster calls the group."""

    @property
    def sharing(self) -> tuple[int, ...]:
        return self.members[self.seats - 1 :] if len(self.members) > self.seats else ()


def seat(pupils: Sequence[Pupil], players: range, group_size: int | None = None) -> tuple[Table, ...]:
    """Classes are never mixed. With no `group_size`, a roster's group may be as large as a game takes."""
    classes: dict[int, list[int]] = defaultdict(list)
    for place, pupil in enumerate(pupils):
        classes[pupil.class_index].append(place)
    tables: list[Table] = []
    for places in classes.values():
        groups = list(_groups(pupils, places, players, group_size))
        numbers = _numbers([name for name, _ in groups], len(tables) and tables[-1].number)
        tables += sorted(
            Table(number, members, min(len(members), players[-1]), name)
            for number, (name, members) in zip(numbers, groups, strict=True)
        )
    return tuple(tables)


def _groups(
    pupils: Sequence[Pupil], places: list[int], players: range, group_size: int | None
) -> Iterator[tuple[str, tuple[int, ...]]]:
    named: dict[str, list[int]] = defaultdict(list)
    for place in places:
        named[pupils[place].group.strip().casefold()].append(place)
    kept = [members for name, members in named.items() if name and len(members) >= players[0]]
    free = sorted(set(places).difference(*kept))
    if kept and len(free) < players[0]:
        min(kept, key=len).extend(free)
        free = []
    largest, usual = (min(group_size or size, players[-1]) for size in (players[-1], USUAL_GROUP_SIZE))
    for members in kept:
        name, size = pupils[members[0]].group.strip(), largest if len(members) <= largest else usual
        yield from ((name, part) for part in _share_out(pupils, members, size, players[0]))
    if free:
        yield from (("", part) for part in _share_out(pupils, free, usual, players[0]))


def _share_out(
    pupils: Sequence[Pupil], places: list[int], size: int, least: int
) -> Iterator[tuple[int, ...]]:
    """As evenly as can be. Like levels sit together, so that a match is a fair race."""
    tables = max(1, min(ceil(len(places) / size), len(places) // least))
    if tables > 1:
        levels = list(dict.fromkeys(pupils[place].level for place in places))
        places = sorted(places, key=lambda place: levels.index(pupils[place].level))
    each, more = divmod(len(places), tables)
    for table in range(tables):
        start = table * each + min(table, more)
        yield tuple(places[start : start + each + (table < more)])


def _numbers(names: Sequence[str], after: int) -> list[int]:
    """In the first class, a group that the roster calls "3" stays group 3."""
    own: dict[int, int] = {}
    for index, name in enumerate(names):
        if not after and _TABLE_NUMBER.fullmatch(name):
            own.setdefault(int(name), index)
    claimed = {index: number for number, index in own.items()}
    free = (number for number in count(after + 1) if number not in own)
    return [claimed.get(index) or next(free) for index in range(len(names))]
