"""Plans a trip book, down to the last throw, without drawing any of it."""

from collections.abc import Iterator, Sequence
from random import Random

from printables.engine.game import Game
from printables.engine.setup import set_up
from printables.errors import PrintablesError
from printables.games import all_games
from printables.jobs.options import Printing
from printables.jobs.trip.dealing import deal_leg, deal_puzzles
from printables.jobs.trip.itinerary import Stop, as_named, stop_for, suits, well_mixed
from printables.jobs.trip.party import DEFAULT_HOURS, Party, seats_for
from printables.jobs.trip.terms import terms_of, years_younger
from printables.message import Message
from printables.odds.solo import par
from printables.sheets.trip.plan import Format, Leg, Trip
from printables.sheets.trip.route import METHOD_PAGE, front_pages

MOST_SEATS = 4


def plan_trip(
    party: Party, named: Sequence[Game], minutes: int | None, printing: Printing, book: Format
) -> Trip:
    """With no time given, named games are played once each."""
    rng = Random(f"{printing.seed} trip")
    route = _route(party, named, minutes, printing, book)
    legs, page = [], front_pages(len(route), book) + 1
    for stop in route:
        legs.append(deal_leg(stop, page, printing.blank, rng))
        page += len(stop.pages)
    with_puzzles = [
        number for leg in legs for number, each in enumerate(leg.pages, leg.first_page) if each.puzzle_box
    ]
    puzzles = {number: deal_puzzles(party.players, rng) for number in (METHOD_PAGE, *with_puzzles)}
    return Trip(party.players, party.names, tuple(legs), puzzles, tuple(_remarks(party, legs)))


def warnings_for(party: Party, named: Sequence[Game]) -> Iterator[Message]:
    youngest = party.players[0]
    yield from _little_ones(party)
    for game in named:
        if not _is_a_contest(game, party):
            yield Message("trip.left-out", game=game.title())
        elif not suits(game, party.players):
            yield Message("trip.hard-game", game=game.title(), least=game.age, name=youngest.name)


def _route(
    party: Party, named: Sequence[Game], minutes: int | None, printing: Printing, book: Format
) -> list[Stop]:
    kids, level = party.players, printing.level

    def stop(game: Game) -> Stop:
        seats = seats_for(kids, min(MOST_SEATS, game.players[-1]))
        return stop_for(terms_of(game, seats, level, printing.blank), book)

    if named:
        games = [game for game in set_up(named, rules=printing.rules or "") if _is_a_contest(game, party)]
        if not games:
            raise PrintablesError(Message("trip.not-solo", game=named[0].title()), option="games")
        return as_named([stop(game) for game in games], minutes or 0)
    games = _all_that_can_be_finished(printing.rules or "")
    seats = len(seats_for(kids, MOST_SEATS))
    suited = (game for game in games if suits(game, kids) and seats <= game.players[-1])
    stops = [stop(game) for game in suited if _is_a_contest(game, party)]
    return well_mixed(stops, kids[0].age, minutes or DEFAULT_HOURS * 60, Random(f"{printing.seed} route"))


def _is_a_contest(game: Game, party: Party) -> bool:
    return len(party.players) > 1 or par(game) is not None


def _all_that_can_be_finished(rules: str) -> list[Game]:
    """A target that suits most games may be out of one game's reach. Nobody asked for that game."""
    games = list(all_games())
    while True:
        try:
            return list(set_up(games, rules=rules))
        except PrintablesError as error:
            if error.message.key != "setup.unfinishable":
                raise
            games = [game for game in games if game.title() != error.message.values["game"]]


def _remarks(party: Party, legs: Sequence[Leg]) -> Iterator[Message]:
    kids = party.players
    matches, minutes = sum(leg.matches for leg in legs), sum(leg.minutes for leg in legs)
    yield Message("trip.length", count=matches, minutes=minutes)
    yield Message("trip.reader", name=kids[-1].name)
    yield from _little_ones(party)
    for seats in dict.fromkeys(leg.terms.seats for leg in legs if len(leg.terms.seats) < len(kids)):
        yield Message("trip.teams", teams=" / ".join(seat.name for seat in seats))
    if len(kids) == 1:
        yield Message("trip.par-explained", name=kids[0].name)
    else:
        is_evened = any(any(years_younger(leg.terms.seats)) for leg in legs)
        yield Message("trip.evened" if is_evened else "trip.even-already")
    if stretching := [leg.terms.game for leg in legs if leg.terms.game.age > kids[0].age]:
        titles = tuple(dict.fromkeys(game.title() for game in stretching))
        yield Message("trip.stretch", name=kids[0].name, games=titles)


def _little_ones(party: Party) -> Iterator[Message]:
    return (Message("trip.little-one", name=kid.name) for kid in party.little_ones)
