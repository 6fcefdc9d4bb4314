"""Which page comes where, for all the games, in every size and language."""

from functools import cache
from itertools import pairwise

import pytest

from printables.art.fonts import Fonts
from printables.booklet.colours import book_ink
from printables.booklet.edition import Edition
from printables.booklet.elements import Block, Figure, Listing
from printables.booklet.plan import compose, plan
from printables.games import all_games
from printables.i18n import LANGUAGES, Words
from printables.jobs.booklet import SIZES
from printables.sheets.dice_at_hand import DiceAtHand
from printables.sheets.pages import PAGE_SIZES
from printables.sheets.pen import Pen

CUT = {"cutouts", "ruler", "dice", "throws", "spinner"}


@cache
def pages_of(size, language="en", dice=None, **choices):
    supply, pen = DiceAtHand(dice), Pen(Words(language), Fonts())
    games = supply.set_up(all_games(), None)
    return compose(
        plan(Edition(games, PAGE_SIZES[size], pen, book_ink({}, False, None), 7, "medium", supply, **choices))
    )


def starts(pages):
    return {
        page.items[0].game: number for number, page in enumerate(pages, 1) if page.items[0].kind == "card"
    }


@pytest.mark.parametrize("size", SIZES)
def test_every_games_rules_face_its_paper(size):
    pages = pages_of(size)
    assert list(starts(pages)) == [game.id for game in all_games()]
    assert len(pages) % 4 == 0
    for game, number in starts(pages).items():
        facing = pages[number].items
        assert number % 2 == 0
        assert {(item.kind, item.game) for item in facing} == {("sheet", game)}
        # Two players have their grids side by side: here, or else on the next spread.
        pair = facing if len(facing) > 1 else pages[number + 1].items + pages[number + 2].items
        assert facing[0].grid is None or len({item.grid for item in pair if item.game == game}) >= 2


@pytest.mark.parametrize("size", SIZES)
def test_no_paper_lies_on_its_side(size):
    sheets = [page for page in pages_of(size) if page.items[0].kind == "sheet"]
    figures = [part for page in sheets for part in page.elements if isinstance(part, Figure)]
    assert {figure.shapes[0].matrix[:4] for figure in figures} == {(1, 0, 0, 1)}


def test_a_sheet_for_one_points_to_a_spread_for_two():
    pages = pages_of("a5")
    facing, *overleaf = pages[starts(pages)["freeze"] :][:3]
    assert "overleaf" in facing.elements[-1].paragraphs[0].text
    assert [page.items for page in overleaf] == [facing.items] * 2


def test_a_sheets_second_page_does_not_repeat_the_calls_of_a_first():
    calls = [item.calls for page in pages_of("a5") for item in page.items if item.calls]
    assert len({numbers[:4] for numbers in calls}) == len(calls) > 3


def test_a_book_may_have_only_rules_or_only_paper():
    rules, paper = (
        [page.items[0].kind for page in pages_of("a5", **{part: False})]
        for part in ("has_paper", "has_rules")
    )
    assert (rules.count("card"), {"sheet", *CUT} & set(rules)) == (len(all_games()), set())
    assert ("card" in paper, "sheet" in paper, len(rules) % 4, len(paper) % 4) == (False, True, 0, 0)
    assert {number % 2 for number, kind in enumerate(paper, 1) if kind in CUT} == {1}


@pytest.mark.parametrize(("size", "dice"), [*((size, None) for size in SIZES), ("a5", "none"), ("a5", "d6")])
def test_what_is_cut_out_has_nothing_on_its_back(size, dice):
    pages = pages_of(size, dice=dice)
    leaves = [
        (number, *pair) for number, pair in enumerate(pairwise(pages), 1) if pair[0].items[0].kind in CUT
    ]
    assert {(number % 2, back.items[0].kind) for number, _, back in leaves} == {(1, "blank")}
    games = {item.game for _, front, _ in leaves for item in front.items}
    assert games >= (
        {game.id for game in all_games()} if dice == "none" else {"cross-the-river", "round-the-clock"}
    )


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_things_on_the_same_pages(language):
    def layout(pages):
        return [[item._replace(lang=None) for item in page.items] for page in pages]

    assert layout(pages_of("half-letter", language)) == layout(pages_of("half-letter"))


def test_contents_and_indexes_give_each_games_real_page():
    pages, say = pages_of("a5"), Words("en")
    real = {say(game.title()): starts(pages)[game.id] for game in all_games()}
    for page in (pages[2], *(page for page in pages if page.items[0].kind == "index")):
        entries = {entry[:2] for part in page.elements if isinstance(part, Listing) for entry in part.entries}
        assert {entry for entry in entries if entry[0] in real} == set(real.items())


def test_a_larger_page_is_laid_out_and_not_scaled():
    def step_size(size):
        blocks = (part for part in pages_of(size)[5].elements if isinstance(part, Block))
        return next(block.size_pt for block in blocks if block.paragraphs[0].style == "step")

    assert (len(pages_of("a5")[6].items), len(pages_of("a4")[6].items)) == (2, 4)
    assert 12 <= step_size("a5") < step_size("a4")
