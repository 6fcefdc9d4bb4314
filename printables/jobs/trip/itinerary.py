"""Chooses games that suit the children and fill the time, in an order that keeps changing pace."""

from collections.abc import Iterator, Sequence
from itertools import cycle, product
from random import Random
from typing import NamedTuple

from printables.engine.game import Game
from printables.sheets.trip.arrangement import arrange, arrange_rematches
from printables.sheets.trip.plan import Format, Kid, LegPage, Terms

QUICK_MINUTES = 13
"""A game that is over sooner, rematches and all, is a quick one."""
_MOST_MATCHES, _MOST_VIEWS = 3, 2
_MINUTES_OF_A_STOP = 24
_YEARS_BEFORE_BABYISH = 1
_CHANCE = 2.0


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
    """Rematches are added where they give no less play to the page."""
    best = Stop(terms, 1, arrange(terms, book))
    most = min(_MOST_MATCHES, _MINUTES_OF_A_STOP // terms.minutes)
    for matches, views in product(range(2, most + 1), range(1, _MOST_VIEWS + 1)):
        is_as_dense = matches / (views * book.pages_in_sight) >= best.matches / len(best.pages)
        if is_as_dense and (pages := arrange_rematches(terms, matches, views, book)):
            best = Stop(terms, matches, pages)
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
            route.append(
                min(stops, key=lambda stop: _drawbacks(stop, route, youngest) + rng.uniform(0, _CHANCE))
            )
            yield route[-1]

    return _filling(endless(), minutes)


def _filling(stops: Iterator[Stop], minutes: int) -> list[Stop]:
    route = []
    while minutes > 0:
        route.append(next(stops))
        minutes -= route[-1].minutes
    return route


def _drawbacks(stop: Stop, route: Sequence[Stop], youngest: int) -> float:
    """Against playing this next. The weights are a judgement. Chance adds a little, so that books differ."""
    game, played = stop.terms.game, [each.terms.game for each in route]
    is_a_stretch = game.age > youngest
    years_too_babyish = max(0, youngest - game.age - _YEARS_BEFORE_BABYISH)
    is_a_new_family = all(game.family != other.family for other in played)
    drawbacks = (
        16.0 * played.count(game)
        + 3.0 * is_a_stretch
        + min(9.0, 1.8 * years_too_babyish)
        # Paper that gives little play, and a game that spreads past one opening.
        + min(3.5, 14.0 * len(stop.pages) / stop.minutes)
        + 0.7 * max(0, len(stop.pages) - 2)
        - 2.5 * is_a_new_family
    )
    if not route:
        return drawbacks + 2.0 * is_a_stretch
    last = played[-1]
    just_played = (game in played[-2:]) + (game == last)
    same_pace = (stop.minutes < QUICK_MINUTES) == (route[-1].minutes < QUICK_MINUTES)
    return drawbacks + 20.0 * just_played + 2.5 * (game.is_luck == last.is_luck) + 2.0 * same_pace
