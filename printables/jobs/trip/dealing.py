"""Deals what is printed in a book: grids, throws that can finish them, and puzzles."""

from collections.abc import Iterator, Sequence
from random import Random

from printables.engine.arithmetic import Arithmetic
from printables.engine.dice import D6, Throws
from printables.engine.game import Game
from printables.engine.working import chain
from printables.jobs.trip.itinerary import Stop
from printables.message import Maths, Message
from printables.odds.dealing import Dealer
from printables.odds.printed_throws import deal_throws
from printables.odds.throws import throw
from printables.odds.workings import easy_way
from printables.sheets.trip.plan import Kid, Leg, Puzzle

# More than any page has room for. A sheet shows the first few.
_CALLS = 48
_DEALS_TRIED = 20
_THROWS_FOR_A_NUMBER = 3
_ADDS_FROM_AGE, _MULTIPLIES_FROM_AGE = 6, 8
_LARGEST_TO_MAKE = 60
_PUZZLE_SIGNS = Arithmetic("+-*")


def deal_leg(stop: Stop, first_page: int, blank: bool, rng: Random) -> Leg:
    terms, game = stop.terms, stop.terms.game
    dealers = {
        level: Dealer(game, level, rng, max(_CALLS, terms.turns)) for level in dict.fromkeys(terms.levels)
    }
    numbers = tuple(
        tuple(() if blank else dealers[level].deal() for level in terms.levels) for _ in range(stop.matches)
    )
    on_grids = {number for match in numbers for grid in match for number in grid if game.grid_numbers}
    to_make = sorted(number for number in on_grids if game.arithmetic and number > max(game.dice))
    workings = (easy_way(game, number) for number in to_make)
    equations = tuple(working.equation() for working in workings if working)
    return Leg(terms, first_page, stop.pages, numbers, _throws(stop, to_make, rng), equations)


def deal_puzzles(kids: Sequence[Kid], rng: Random) -> tuple[Puzzle, Puzzle]:
    """One for the youngest, and one for the eldest."""
    first = _puzzle(kids[0].age, rng)
    while (second := _puzzle(kids[-1].age, rng)).answer == first.answer:
        continue
    return first, second


def _throws(stop: Stop, to_make: Sequence[int], rng: Random) -> tuple[Throws, ...]:
    """Dealt again until even the rarest number on a grid can be made from several of them."""
    best: tuple[Throws, ...] = ()
    game, best_supply = stop.terms.game, -1
    for _ in range(_DEALS_TRIED):
        fields = (field for page in stop.pages for field, _ in page.fields)
        dealt = tuple(deal_throws(game.dice, field.capacity, rng) for field in fields)
        supply = min(_supplies(game, dealt, to_make), default=_THROWS_FOR_A_NUMBER)
        if supply >= _THROWS_FOR_A_NUMBER:
            return dealt
        if supply > best_supply:
            best, best_supply = dealt, supply
    return best


def _supplies(game: Game, fields: Sequence[Throws], numbers: Sequence[int]) -> Iterator[int]:
    if numbers and game.arithmetic:
        made = [game.arithmetic.numbers(faces) for throws in fields for faces in throws]
        yield from (sum(number in each for each in made) for number in numbers)


def _puzzle(age: int, rng: Random) -> Puzzle:
    first, second, third = faces = throw((D6,) * 3, rng)
    if first > second:
        sign = "-" if age < _MULTIPLIES_FROM_AGE else "*"
        question = Message("trip.puzzle-more" if age < _MULTIPLIES_FROM_AGE else "trip.puzzle-work")
        return Puzzle(question, (first, sign, second, "=", ""), chain(sign, first, second).equation())
    if age < _ADDS_FROM_AGE:
        row = (first, "+", second, "=", "")
        return Puzzle(Message("trip.puzzle-count"), row, chain("+", first, second).equation())
    if age < _MULTIPLIES_FROM_AGE:
        total = chain("+", *faces)
        gapped = (first, "+", None, "+", third, "=", str(total.value))
        return Puzzle(Message("trip.puzzle-missing"), gapped, total.equation())
    products = sorted(
        number for number in _PUZZLE_SIGNS.exactly(faces) if sum(faces) < number <= _LARGEST_TO_MAKE
    )
    workings = [way for number in products if (way := _PUZZLE_SIGNS.working(number, faces))]
    workings = [way for way in workings if len(list(way.faces())) == len(faces)]
    if not workings:
        return _puzzle(age, rng)
    working = rng.choice(workings)
    question = Message("trip.puzzle-make", number=working.value, signs=Maths(" ".join(_PUZZLE_SIGNS.signs)))
    return Puzzle(question, (*faces, ""), working.equation())
