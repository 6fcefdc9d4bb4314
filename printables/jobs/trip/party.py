"""Reads who is travelling and for how long, and seats the children."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from printables.errors import PrintablesError
from printables.files.rows import shown
from printables.files.typed_names import read_name
from printables.games import all_games
from printables.message import Message
from printables.sheets.trip.plan import Kid, Seat

Kids: TypeAlias = str | Iterable[tuple[str, int | str]]
"""As "Mia:5,Theo:8", or as pairs of a name and an age."""

MOST_KIDS = 6
DEFAULT_HOURS = 2
MOST_HOURS = 12
_OLDEST = 120
_LONGEST_NAME = 40
_AGE = re.compile(r"([0-9]{1,3})(?:[.,][0-9]+|½)?")
_HOURS = re.compile(r"([0-9]{0,9}[.,]?[0-9]{1,9})\s*h?|([0-9]{1,9})\s*[:h]\s*([0-5][0-9])")


class Party(NamedTuple):
    players: tuple[Kid, ...]
    """Youngest first."""
    little_ones: tuple[Kid, ...]
    """Too young for any game."""
    names: tuple[str, ...]


def youngest_age() -> int:
    return min(game.age for game in all_games())


def read_party(given: Kids | None) -> Party:
    kids = [_kid(name, str(age)) for name, age in _pairs(given or "")]
    if not kids:
        raise PrintablesError(Message("trip.no-kids"), option="kids")
    if twice := [name for name, count in Counter(kid.name for kid in kids).items() if count > 1]:
        raise PrintablesError(Message("trip.same-name", name=twice[0]), option="kids")
    if len(kids) > MOST_KIDS:
        raise PrintablesError(Message("trip.too-many", kids=len(kids), most=MOST_KIDS), option="kids")
    players = sorted((kid for kid in kids if kid.age >= youngest_age()), key=lambda kid: kid.age)
    if not players:
        eldest = max(kids, key=lambda kid: kid.age)
        problem = Message("trip.too-young", name=eldest.name, age=eldest.age, least=youngest_age())
        raise PrintablesError(problem, option="kids")
    little_ones = tuple(kid for kid in kids if kid not in players)
    return Party(tuple(players), little_ones, tuple(kid.name for kid in kids))


def read_minutes(hours: float | str) -> int:
    """Takes 2, 1.5, "1,5", "1:30" and "1h30"."""
    found = _HOURS.fullmatch(str(hours).strip().lower())
    minutes = 0
    if found:
        minutes = (
            round(60 * float(found[1].replace(",", "."))) if found[1] else 60 * int(found[2]) + int(found[3])
        )
    if not minutes:
        raise PrintablesError(Message("trip.bad-hours", given=shown(str(hours))), option="hours")
    if minutes > MOST_HOURS * 60:
        raise PrintablesError(Message("trip.too-long", hours=minutes / 60, most=MOST_HOURS), option="hours")
    return minutes


def seats_for(players: Sequence[Kid], most: int) -> tuple[Seat, ...]:
    """Where there are more children than seats, the youngest teams up with the eldest, and so on inwards."""
    count = len(players) if len(players) <= most else min(most, (len(players) + 1) // 2)
    teams: list[list[Kid]] = [[] for _ in range(count)]
    rest = list(players)
    for place in range(len(players)):
        teams[place % count].append(rest.pop(0 if place // count % 2 == 0 else -1))
    return tuple(Seat(tuple(team)) for team in teams)


def _pairs(given: Kids) -> Iterable[tuple[str, int | str]]:
    if not isinstance(given, str):
        return given
    # A comma between two digits is a decimal mark, as in "Mia:5,5".
    entries = filter(str.strip, re.split(r"[;\n]|,(?![0-9]+\s*(?:[,;]|$))", given))
    splits = (re.fullmatch(r"(.*)[:=](.*)", entry, re.DOTALL) or entry for entry in entries)
    return [(split, "") if isinstance(split, str) else (split[1], split[2]) for split in splits]


def _kid(name_text: str, age_text: str) -> Kid:
    try:
        name = read_name(name_text)
    except PrintablesError as error:
        raise PrintablesError(error.message, option="kids") from error
    if not name:
        raise PrintablesError(Message("trip.no-name"), option="kids")
    if len(name) > _LONGEST_NAME:
        raise PrintablesError(Message("trip.long-name", name=shown(name), most=_LONGEST_NAME), option="kids")
    if not age_text.strip():
        raise PrintablesError(Message("trip.no-age", name=name), option="kids")
    age = _AGE.fullmatch(age_text.strip())
    if not age or int(age[1]) > _OLDEST:
        raise PrintablesError(
            Message("trip.bad-age", name=name, given=shown(age_text.strip())), option="kids"
        )
    return Kid(name, int(age[1]))
