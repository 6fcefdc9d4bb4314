"""The paper of the points games keeps its sizes, and its counts follow the rules in force."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import pytest

from printables.art.fonts import Fonts
from printables.art.geometry import Box
from printables.art.shapes import Group, Path, Shape, Text
from printables.engine.setup import set_up
from printables.games import find_game
from printables.i18n import LANGUAGES, Words
from printables.sheets.kit.roads import Road
from printables.sheets.paper.finders_keepers import milestones
from printables.sheets.parts import COUNTER_PLACE_MM, Setting
from printables.sheets.pen import Pen
from printables.sheets.sheet import paper_of

FONTS = Fonts()
A4, LETTER, BOOK = Box(0, 0, 190, 252), Box(0, 0, 196, 234), Box(0, 0, 115, 160)
TURNS = {
    "higher-and-higher": 24,
    "six-hearts": 11,
    "freeze": 3,
    "its-close": 55,
    "race-to-100": 6,
    "three-of-a-kind": 10,
    "finders-keepers": 16,
}
LONG_NAME_MM = 23


def parts_of(name, page=A4, *, rules="", players=2, language="en", turns=None, **options):
    (game,) = set_up([find_game(name)], rules=rules)
    setting = Setting(Pen(Words(language), FONTS), players, turns or TURNS[name], **options)
    return paper_of(game).parts(game, setting, page)


def every_shape(shapes: Iterable[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        yield shape
        if isinstance(shape, Group):
            yield from every_shape(shape.shapes)


def words_in(shapes: Iterable[Shape]) -> list[str]:
    return [shape.text for shape in every_shape(shapes) if isinstance(shape, Text)]


def words_on(name, page=A4, **options) -> list[str]:
    return [word for part in parts_of(name, page, **options) for word in words_in(part.draw(page).shapes)]


@pytest.mark.parametrize("name", TURNS)
@pytest.mark.parametrize(("players", "language"), list(enumerate(LANGUAGES, 1)))
@pytest.mark.parametrize("page", [A4, LETTER, BOOK], ids=["a4", "letter", "book"])
def test_words_and_names_stay_inside_every_box_that_a_part_accepts(name, players, language, page):
    trip = {"pencil_only": True, "head_starts": (2,) * players} if page is BOOK else {}
    for part in parts_of(name, page, players=players, language=language, **trip):
        assert part.smallest_mm[0] <= page.width and part.smallest_mm[1] <= page.height
        for box in (page, Box(0, 0, *part.smallest_mm)):
            artwork = part.draw(box)
            assert len(artwork.name_boxes) == (players if part.owner == "table" else 0)
            assert all(name.width >= LONG_NAME_MM for name in artwork.name_boxes)
            written = [
                shape.box for shape in every_shape(artwork.shapes) if isinstance(shape, Text) and shape.box
            ]
            for room in (*written, *artwork.name_boxes):
                assert min(room.x, room.y, box.right - room.right, box.bottom - room.bottom) > -0.01


@pytest.mark.parametrize("name", ["freeze", "three-of-a-kind"])
@pytest.mark.parametrize("page", [A4, BOOK])
def test_every_round_has_one_stop_however_many_sheets_that_takes(name, page):
    numbers = [int(word) for word in words_on(name, page, rules="rounds=30") if word.isdigit()]
    assert numbers == list(range(1, 31))


def test_its_close_has_a_target_for_each_round():
    assert words_on("its-close", rules="rounds=12", turns=130).count("36") == 12


@pytest.mark.parametrize(("target", "last"), [(100, 100), (42, 45), (1000, 1000)])
def test_each_player_races_in_fives_to_the_first_total_that_wins(target, last):
    (part,) = parts_of("race-to-100", rules=f"target={target}", players=3)
    numbers = [int(word) for word in words_in(part.draw(A4).shapes) if word.isdigit()]
    assert numbers == list(range(5, last + 1, 5)) * (3 if part.owner == "table" else 1)


def test_a_head_start_takes_squares_off_one_players_road_only():
    words = words_on("race-to-100", head_starts=(0, 10))
    assert [words.count(total) for total in ("5", "10", "15")] == [1, 1, 2]


def test_a_road_has_no_jumps_and_ends_at_the_edge_of_its_box():
    road = Road(Box(0, 0, 90, 100), 4)
    points = [complex(*road.at(road.length * step / 500)) for step in range(501)]
    steps = [abs(after - before) for before, after in pairwise(points)]
    assert steps == pytest.approx([road.length / 500] * 500, rel=0.01)
    assert points[-1] == pytest.approx(complex(0, 100 - road.width / 2))


def test_two_dice_leave_out_the_hundreds():
    assert {"Hundreds", "H"} <= set(words_on("higher-and-higher"))
    assert not {"Hundreds", "H"} & set(words_on("higher-and-higher", rules="two-dice"))


def test_the_stars_follow_the_target():
    words = words_on("higher-and-higher", rules="target=12")
    usual = words_on("higher-and-higher")
    assert [words.count(star) - usual.count(star) for star in ("10", "11", "12", "13")] == [0, 1, 1, 0]


def test_the_key_gives_the_points_of_each_kind_of_throw():
    points = [word.removeprefix("→ ") for word in words_on("three-of-a-kind") if word.startswith("→")]
    assert points == ["3", "6", "12", "12", "6"]


@pytest.mark.parametrize("page", [A4, LETTER, BOOK])
def test_each_of_freezes_dice_has_an_ice_cube_to_stand_on(page):
    def is_ice(shape: Shape) -> bool:
        return isinstance(shape, Group) and any(
            isinstance(each, Path) and each.fill == "blue-pale" for each in shape.shapes[2:3]
        )

    (part,) = parts_of("freeze", page)
    for box in (page, Box(0, 0, *part.smallest_mm)):
        widths = [shape.scale * 20 for shape in part.draw(box).shapes if is_ice(shape)]
        assert len(widths) == 5
        assert min(widths) > COUNTER_PLACE_MM - 0.01


@pytest.mark.parametrize("target", [1, 7, 50, 100, 101, 333, 1000])
def test_the_treasure_trail_is_short_and_ends_on_the_target(target):
    coins = milestones(target)
    assert coins == sorted(set(coins))
    assert (len(coins) <= 10, coins[-1]) == (True, target)
