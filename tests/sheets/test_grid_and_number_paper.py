"""The paper of the bingos, 3 in a Row, Shut the Box, Countdown and Guess my Number follows the engine."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, product

import pytest

from printables.art.fonts import Fonts
from printables.art.geometry import Box
from printables.art.shapes import Group, Shape, Text
from printables.engine.setup import set_up
from printables.games import find_game
from printables.i18n import Words
from printables.sheets.kit import grids
from printables.sheets.paper import paper_for
from printables.sheets.parts import WRITING_BOX_MM, Artwork, Setting
from printables.sheets.pen import Pen

GRID_GAMES = ("bingo-20", "bingo-60", "bingo-100", "three-in-a-row")
A4, LETTER, BOOK = Box(10, 20, 190, 252), Box(10, 20, 196, 234), Box(10, 20, 115, 160)
HALF, QUARTER = Box(10, 20, 190, 102), Box(10, 20, 90, 98)
FONTS = Fonts()


def parts_of(game_id, page, *, dice="", rules="", language="en", players=2, turns=14, **choices):
    (game,) = set_up([find_game(game_id)], dice, rules)
    setting = Setting(Pen(Words(language), FONTS), players, turns, **choices)
    return paper_for(game_id).parts(game, setting, page)


def drawn(game_id, page=A4, **choices) -> Artwork:
    (part,) = parts_of(game_id, page, **choices)
    return part.draw(page)


def texts(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.text
        elif isinstance(shape, Group):
            yield from texts(shape.shapes)


def numbers(artwork: Artwork) -> list[int]:
    return [int(text) for text in texts(artwork.shapes) if text.isdigit()]


@pytest.mark.parametrize("game_id", [*GRID_GAMES, "shut-the-box", "countdown", "guess-my-number"])
@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_every_part_fits_its_page_and_draws_at_its_smallest(game_id, language):
    for page, players, blank in product((A4, LETTER, BOOK), (1, 4), (False, True)):
        for part in parts_of(game_id, page, language=language, players=players, blank=blank):
            width, height = part.smallest_mm
            assert width <= page.width and height <= page.height
            assert part.draw(page).shapes and part.draw(Box(0, 0, width, height)).shapes


@pytest.mark.parametrize(("game_id", "page"), list(product(GRID_GAMES, (A4, BOOK, HALF, QUARTER))))
def test_a_grid_has_nine_squares_row_by_row_on_its_page(game_id, page):
    squares = drawn(game_id, page).number_boxes
    assert len(squares) == 9
    assert list(squares) == sorted(squares, key=lambda square: (round(square.y), square.x))
    assert all(page.x < square.x and square.right < page.right for square in squares)
    assert all(page.y < square.y and square.bottom < page.bottom for square in squares)
    assert all(one.right <= other.x or one.bottom <= other.y for one, other in combinations(squares, 2))


@pytest.mark.parametrize(("game_id", "page"), list(product(GRID_GAMES, (A4, BOOK, HALF, QUARTER))))
def test_a_blank_grid_is_big_enough_to_write_in(game_id, page, monkeypatch):
    # A head start is the one thing that is drawn in the squares of a blank grid.
    marked = []
    real_cross = grids.cross
    monkeypatch.setattr(grids, "cross", lambda box: marked.append(box.inset(-2)) or real_cross(box))
    assert drawn(game_id, page, blank=True, head_starts=(2,)).number_boxes == ()
    assert len(marked) == 2
    assert all(min(square.width, square.height) >= WRITING_BOX_MM for square in marked)


@pytest.mark.parametrize("page", [A4, BOOK, HALF, QUARTER])
def test_a_blank_grid_lists_only_the_numbers_that_can_be_made(page):
    listed = numbers(drawn("bingo-60", page, blank=True))
    assert len(listed) == 26
    assert 27 in listed and 7 not in listed


def test_other_dice_change_the_numbers_to_choose_from():
    assert numbers(drawn("bingo-20", blank=True, dice="4d4")) == list(range(1, 17))


def test_too_many_numbers_for_chips_are_said_as_a_range():
    assert "from 1 to 100" in " ".join(texts(drawn("bingo-100", QUARTER, blank=True).shapes))


def test_a_small_die_still_leaves_nine_numbers_to_choose_from():
    artwork = drawn("three-in-a-row", blank=True, dice="d6")
    assert numbers(artwork) == list(range(1, 11))
    assert "none over 6" in " ".join(texts(artwork.shapes))


@pytest.mark.parametrize(("rules", "games"), [("", 3), ("one-game", 1)])
def test_shut_the_box_has_one_to_ten_for_each_game(rules, games):
    assert Counter(numbers(drawn("shut-the-box", rules=rules))) == dict.fromkeys(range(1, 11), games)


@pytest.mark.parametrize(("given", "start"), [(0, 70), (10, 60)])
def test_countdown_starts_from_its_target_less_any_head_start(given, start):
    artwork = drawn("countdown", rules="target=70", head_starts=(given,))
    assert [number for number in numbers(artwork) if number > 40] == [start]


def test_guess_my_number_has_a_call_for_each_turn_unless_blank():
    assert len(drawn("guess-my-number", turns=16).number_boxes) >= 16
    assert drawn("guess-my-number", blank=True).number_boxes == ()


@pytest.mark.parametrize("game_id", ["countdown", "guess-my-number", "finders-keepers"])
def test_a_sheet_says_how_to_go_on_only_when_a_match_may_outlast_it(game_id):
    go_on = Words("en")("paper.go-on")
    assert go_on in texts(drawn(game_id, rules="target=1000", turns=220).shapes)
    assert go_on in texts(drawn(game_id).shapes)
    assert go_on not in texts(drawn("three-of-a-kind").shapes)


def test_a_journey_has_all_the_calls_of_a_match_on_its_pages():
    parts = parts_of("guess-my-number", BOOK, turns=15, pencil_only=True)
    assert sum(len(part.draw(BOOK).number_boxes) for part in parts) == 15
