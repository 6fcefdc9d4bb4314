"""Chooses games that suit the children and fill the time, in an order that keeps changing pace."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from printables.engine.game import Game
from printables.sheets.trip.arrangement import arrange
from printables.sheets.trip.plan import Format, Kid, LegPage, Terms

QUICK_MINUTES = 10
"""A match that is shorter than this is a quick one."""
_MOST_MATCHES = 3
_MINUTES_OF_A_STOP = 32
_YEARS_BEFORE_BABYISH = 1


class Stop(NamedTuple):
    """A game, played as often as makes the best use of its pages."""

    terms: Terms
    matches: int
    pages: tuple[LegPage, ...]

    @property
    def minutes(self) -> int:
        return self.matches * self.terms.minutes


def suits(game: Game, kids: Sequence[Kid]) -> bool:
    """The youngest can stretch by a year where an elder child is there to help."""
    return game.age <= kids[0].age + (kids[-1].age > game.age)


def stop_for(terms: Terms, book: Format) -> Stop:
    """Rematches are cheap, as long as they stay on the page of the rules or the one after it."""
    best = Stop(terms, 1, arrange(terms, 1, book))
    for matches in range(2, min(_MOST_MATCHES, _MINUTES_OF_A_STOP // terms.minutes) + 1):
        stop = Stop(terms, matches, arrange(terms, matches, book))
        if len(stop.pages) > max(2, len(best.pages)):
            break
        if stop.minutes / len(stop.pages) > best.minutes / len(best.pages):
            best = stop
    return best


def as_named(stops: Sequence[Stop], minutes: int) -> list[Stop]:
    """Each once, and then round again until the time is filled."""
    route = list(stops)
    return route + _filling(cycle(stops), minutes - sum(stop.minutes for stop in route))


def well_mixed(stops: Sequence[Stop], youngest: int, minutes: int, rng: Random) -> list[Stop]:
    """A longer journey begins as a shorter one does, and goes on."""

    def endless() -> Iterator[Stop]:
        route: list[Stop] = []
        while True:
            route.append(min(stops, key=lambda stop: _drawbacks(stop, route, youngest) + rng.random()))
            yield route[-1]

    return _filling(endless(), minutes)


def _filling(stops: Iterator[Stop], minutes: int) -> list[Stop]:
    route = []
    while minutes > 0:
        route.append(next(stops))
        minutes -= route[-1].minutes
    return route


def _drawbacks(stop: Stop, route: Sequence[Stop], youngest: int) -> float:
    """Against playing this next. Chance adds up to 1."""
    game, played = stop.terms.game, [each.terms.game for each in route]
    drawbacks = (
        sum(2.0 + each.matches for each in route if each.terms.game == game)
        + 1.0 * (game.age > youngest)
        + 1.3 * max(0, youngest - game.age - _YEARS_BEFORE_BABYISH)
        + min(3.5, 14.0 * len(stop.pages) / stop.minutes)
        + 1.0 * max(0, len(stop.pages) - 2)
        - 2.5 * all(game.family != other.family for other in played)
    )
    if not route:
        return drawbacks + 2.0 * (game.age > youngest)
    last = route[-1].terms
    # After the cover and the map, a game that opens on an even page has its second page facing it.
    overleaf = len(stop.pages) > 1 and sum(len(each.pages) for each in route) % 2 == 0
    return (
        drawbacks
        + 20.0 * (game in played[-2:]) * (1 + (game == last.game))
        + 2.5 * (game.is_luck == last.game.is_luck)
        + 2.0 * ((stop.terms.minutes < QUICK_MINUTES) == (last.minutes < QUICK_MINUTES))
        + 0.5 * overleaf
    )
