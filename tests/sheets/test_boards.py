"""Boards and picture sheets: their counts follow the engine, and their places are large enough."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from math import dist

import pytest

from printables.art.fonts import Fonts
from printables.art.geometry import Box
from printables.art.shapes import Group, Path, Shape, Text
from printables.engine.dice import SIDES
from printables.engine.dot_grid import FULL_SQUARE
from printables.engine.setup import set_up
from printables.games import find_game
from printables.games.butterfly import PARTS
from printables.i18n import Words
from printables.sheets.kit.counters import TOKENS
from printables.sheets.paper import butterfly_art, dots_art, dots_extreme_art
from printables.sheets.paper.cross_the_river import plan_crossing
from printables.sheets.parts import COUNTER_PLACE_MM, WRITING_BOX_MM, Part, Setting
from printables.sheets.pen import Pen
from printables.sheets.sheet import paper_of

A4 = Box(0, 0, 190, 252)
BOOK_PAGE = Box(0, 0, 119, 163)
BOARDS = ("cross-the-river", "round-the-clock")
SHEETS = ("butterfly", "climb-the-tree", "dots", "dots-extreme")
FONTS = Fonts()


def parts_of(name, page=A4, dice="", rules="", language="en", players=2, **setting) -> list[Part]:
    game = set_up([find_game(name)], dice, rules)[0]
    pen = Pen(Words(language), FONTS)
    return list(paper_of(game).parts(game, Setting(pen, players, 20, **setting), page))


def flat(shapes: Iterable[Shape]) -> Iterator[Path | Text]:
    for shape in shapes:
        yield from flat(shape.shapes) if isinstance(shape, Group) else [shape]


def at_smallest(part: Part) -> tuple[Shape, ...]:
    return part.draw(Box(0, 0, *part.smallest_mm)).shapes


def numbers(shapes: Iterable[Shape]) -> list[Text]:
    return [shape for shape in flat(shapes) if isinstance(shape, Text) and shape.text.isdigit()]


def size_mm(outline: Path) -> tuple[float, float]:
    points = [number for _, segment in outline.segments for number in segment]
    return max(points[::2]) - min(points[::2]), max(points[1::2]) - min(points[1::2])


def copies(wanted: Iterable[Shape], shapes: Iterable[Shape]) -> int:
    """How often the most telling path of a drawing, its longest, is among the shapes."""
    outline = max(flat(wanted), key=lambda shape: len(shape.segments)).segments
    return sum(isinstance(shape, Path) and shape.segments == outline for shape in flat(shapes))


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
@pytest.mark.parametrize("name", BOARDS + SHEETS)
def test_every_part_fits_a_books_page_and_draws_at_its_smallest(name, language):
    for part in parts_of(name, BOOK_PAGE, language=language):
        assert part.smallest_mm[0] <= BOOK_PAGE.width
        assert part.smallest_mm[1] <= BOOK_PAGE.height
        assert at_smallest(part)


def test_the_butterfly_to_trace_has_exactly_the_parts_that_win():
    assert Counter(piece.kind for piece in butterfly_art.pieces()) == PARTS


@pytest.mark.parametrize("sides", SIDES)
def test_the_river_has_a_stone_for_each_face_and_each_holds_a_counter(sides):
    part = parts_of("cross-the-river", BOOK_PAGE, f"d{sides}")[0]
    assert [int(text.text) for text in numbers(at_smallest(part))] == list(range(1, sides + 1))
    for box in (Box(0, 0, *part.smallest_mm), A4, Box(0, 0, 272, 170)):
        plan = plan_crossing(box, sides, COUNTER_PLACE_MM / 2)
        assert 2 * plan.radius >= COUNTER_PLACE_MM
        assert min(dist(*pair) for pair in combinations(plan.stones, 2)) > 2.2 * plan.radius


@pytest.mark.parametrize("page", [A4, BOOK_PAGE])
@pytest.mark.parametrize("last_hour", [1, 8, 12, 13, 24, 40])
def test_the_clock_has_a_place_for_a_counter_on_every_hour_to_the_last(page, last_hour):
    places = []
    for part in parts_of("round-the-clock", page, "2d20", f"target={last_hour}"):
        shapes = at_smallest(part)
        hours = [text.box.centre for text in numbers(shapes) if text.colour == "ink"]
        assert all(dist(*pair) >= COUNTER_PLACE_MM for pair in combinations(hours, 2))
        places += [int(text.text) for text in numbers(shapes) if text.colour == "ink"]
        assert part.smallest_mm[0] <= page.width
    assert places == list(range(1, last_hour + 1))


def test_the_tree_counts_upwards_on_its_left_and_downwards_on_its_right():
    fruit = sorted(numbers(parts_of("climb-the-tree")[0].draw(A4).shapes), key=lambda text: text.y)
    assert "".join(text.text for text in fruit if text.x < A4.centre[0]) == "654321"
    assert "".join(text.text for text in fruit if text.x > A4.centre[0]) == "123456"


@pytest.mark.parametrize("name", ["dots", "dots-extreme"])
def test_each_numbered_square_has_faint_dots_until_a_head_start_fills_it(name):
    assert len(dots_art.SPOTS) == len(dots_extreme_art.CHIPS) == FULL_SQUARE
    for given in (0, 2):
        shapes = at_smallest(parts_of(name, head_starts=(given,))[0])
        assert "".join(text.text for text in numbers(shapes)[:9]) == "123456789"
        assert sum(isinstance(shape, Path) and bool(shape.dash) for shape in flat(shapes)) == 6 * (9 - given)


def test_dots_extreme_has_a_writing_box_for_each_row_and_column():
    shapes = at_smallest(parts_of("dots-extreme")[0])
    boxes = [shape for shape in shapes if isinstance(shape, Path) and shape.fill == "white"]
    assert sum(min(size_mm(box)) >= WRITING_BOX_MM - 1e-6 for box in boxes) == 6


@pytest.mark.parametrize("name", BOARDS)
def test_counters_share_the_boards_page_or_else_get_their_own(name):
    roomy, cramped = parts_of(name), parts_of(name, Box(0, 0, 190, 105))
    assert [part.kind for part in roomy] == ["sheet"]
    assert [part.kind for part in cramped] == ["sheet", "cutouts"]
    for part in (roomy[0], cramped[1]):
        assert all(copies([token.animal()], at_smallest(part)) for token in TOKENS)


@pytest.mark.parametrize(("name", "places"), [("cross-the-river", 8), ("round-the-clock", 12)])
def test_with_pencils_only_each_seat_has_its_mark_on_every_place_and_no_counter(name, places):
    (part,) = parts_of(name, BOOK_PAGE, players=3, pencil_only=True)
    artwork = part.draw(BOOK_PAGE)
    marks = [copies([token.mark("white")], artwork.shapes) for token in TOKENS]
    assert marks == [places + 1] * 3 + [0]
    assert len(artwork.name_boxes) == 3
    assert not copies([TOKENS[2].animal()], artwork.shapes)
