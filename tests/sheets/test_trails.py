"""A score sheet's trail has a stop for each turn, in order, with room to write."""

from itertools import combinations, pairwise, product

import pytest

from printables.art.fonts import Fonts
from printables.art.geometry import Box
from printables.art.shapes import Group, Text
from printables.games import find_game
from printables.i18n import Words
from printables.odds.lengths import length_of
from printables.sheets.kit.stops import Stop
from printables.sheets.kit.trail_sheets import TrailSheet
from printables.sheets.kit.trails import capacity, lay_trail
from printables.sheets.paper.its_close import stone
from printables.sheets.parts import WRITING_BOX_MM, Setting
from printables.sheets.pen import Pen
from printables.sheets.sheet import paper_of

PEN = Pen(Words("en"), Fonts())
A4, LETTER, BOOK = Box(0, 0, 190, 252), Box(0, 0, 196, 234), Box(0, 0, 119, 156)
GAMES = (
    "higher-and-higher",
    "six-hearts",
    "countdown",
    "guess-my-number",
    "finders-keepers",
    "freeze",
    "three-of-a-kind",
)


def parts_of(name, page, players, **options):
    game = find_game(name)
    setting = Setting(PEN, players, length_of(game, players).turns_needed, **options)
    return setting.turns, paper_of(game).parts(game, setting, page)


def stops_in(shapes, label):
    return sum(
        stops_in(shape.shapes, label)
        if isinstance(shape, Group)
        else isinstance(shape, Text) and shape.text == label
        for shape in shapes
    )


@pytest.mark.parametrize(("flow", "count"), list(product(("across", "up", "down"), (1, 7, 12, 28))))
def test_stops_are_never_shrunk_and_keep_apart_inside_their_field(flow, count):
    field, stop = Box(5, 9, 170, 150), Stop(40, 20, (), (), None)
    assert capacity(field, stop) == 28
    places = lay_trail(field, stop, count, flow).places
    assert len(places) >= count
    for at in places:
        assert at.width >= stop.width and at.height >= stop.height
        assert min(at.x - field.x, at.y - field.y, field.right - at.right, field.bottom - at.bottom) >= 0
    for one, other in combinations(places, 2):
        assert max(one.x - other.right, other.x - one.right, one.y - other.bottom, other.y - one.bottom) > 0


@pytest.mark.parametrize(("flow", "starts_low"), [("across", False), ("up", True)])
def test_a_winding_trail_starts_on_the_left_and_only_steps_to_a_neighbour(flow, starts_low):
    places = lay_trail(Box(0, 0, 170, 150), Stop(40, 20, (), (), None), 28, flow).places
    assert (places[0].x < 10, places[0].y > 100) == (True, starts_low)
    assert all(abs(a.x - b.x) < 45 and abs(a.y - b.y) < 25 for a, b in pairwise(places))


@pytest.mark.parametrize("name", GAMES)
def test_every_pad_is_large_enough_to_write_in(name, monkeypatch):
    sheets = []
    monkeypatch.setattr(TrailSheet, "_part", lambda sheet, *_: sheets.append(sheet))
    parts_of(name, A4, 2)
    pads = [pad.box for style in sheets[0].styles for stop in style for pad in stop.pads]
    assert min(min(pad.width, pad.height) for pad in pads) >= WRITING_BOX_MM


@pytest.mark.parametrize(
    ("name", "label"),
    list(zip(GAMES, ("T", "Throw 1", "Left", "Total", "Total", "Total", "Total"), strict=True)),
)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_page_or_a_journeys_pages_hold_nine_matches_in_ten(name, label, players):
    for page in (A4, LETTER, BOOK):
        turns, parts = parts_of(name, page, players, pencil_only=page is BOOK)
        assert len(parts) == 1 or page is BOOK
        for boxes in ([page] * len(parts), [Box(0, 0, *part.smallest_mm) for part in parts]):
            drawn = (part.draw(box).shapes for part, box in zip(parts, boxes, strict=True))
            assert sum(stops_in(shapes, label) for shapes in drawn) >= turns


@pytest.mark.parametrize(("page", "players"), list(product((A4, LETTER, BOOK), (2, 3, 4))))
def test_its_close_has_stones_for_the_longest_round_of_nine_matches_in_ten(page, players):
    game, looks = find_game("its-close"), [stone(look).art for look in range(3)]
    shapes = (shape for part in parts_of(game.id, page, players)[1] for shape in part.draw(page).shapes)
    stones = sum(isinstance(shape, Group) and shape.shapes in looks for shape in shapes)
    assert stones >= game.rounds * length_of(game, players).round_turns_needed


@pytest.mark.parametrize("name", ["finders-keepers", "guess-my-number"])
def test_a_loose_sheet_printed_for_four_also_holds_the_longer_match_of_a_pair(name):
    (part,) = parts_of(name, LETTER, 4)[1]
    assert stops_in(part.draw(LETTER).shapes, "Total") >= length_of(find_game(name), 2).turns_needed
