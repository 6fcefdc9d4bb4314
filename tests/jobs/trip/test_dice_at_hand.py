"""`--dice none`, `--dice d6` and `--nets`."""

from collections import Counter
from functools import cache
from itertools import pairwise, product
from random import Random

import numpy as np
import pypdfium2
import pytest

from printables import draft_games
from printables.art.geometry import Box
from printables.art.shapes import Group, Path
from printables.engine.at_hand import set_up_at_hand
from printables.engine.dice import SIDES
from printables.engine.setup import set_up
from printables.games import all_games, find_game
from printables.i18n import LANGUAGES, Words
from printables.i18n.catalogue import PLACEHOLDER, bundled_topic
from printables.odds.printed_throws import deal_throws
from printables.sheets.throws import field_in
from tests.jobs.trip.pointing import Field, lasts

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


@cache
def printed(games="all", seed=3, lang="en", paper="a4", **options):
    return draft_games(games, seed=seed, lang=lang, paper=paper, **options).document


def throws_of(game, document):
    return [faces for item in document.items if item.game == game.id for faces in item.throws or ()]


def card_text(document, game_id):
    page = next(item.page for item in document.items if item.kind == "card" and item.game == game_id)
    return " ".join(pypdfium2.PdfDocument(document.pdf)[page - 1].get_textpage().get_text_range().split())


@GAMES
def test_every_die_of_the_printed_throws_shows_each_face_equally_often(game):
    pages = [item.throws for item in printed(dice="none").items if item.game == game.id and item.throws]
    assert pages
    for throws in pages:
        for sides, faces in zip(game.dice, zip(*throws, strict=True), strict=True):
            counts = Counter(faces)
            assert set(counts) == set(range(1, sides + 1))
            assert max(counts.values()) - min(counts.values()) <= 1


def test_neither_the_other_die_nor_the_throw_before_tells_a_face():
    rng = Random(0)
    fields = [deal_throws((6, 6), 200, rng) for _ in range(30)]
    together = [faces for throws in fields for faces in throws]
    in_a_row = [(one[0], other[0]) for throws in fields for one, other in pairwise(throws)]
    for pairs in together, in_a_row:
        counts, expected = Counter(pairs), len(pairs) / 36
        chi_squared = sum(
            (counts[pair] - expected) ** 2 / expected for pair in product(range(1, 7), repeat=2)
        )
        # Exceeded once in a thousand, at 25 degrees of freedom.
        assert chi_squared < 52.6


@GAMES
def test_printed_throws_see_out_nine_matches_in_ten_at_a_full_table(game):
    throws, rng = throws_of(game, printed(dice="none")), Random(0)
    # Searching a throw of many dice for sums is slow.
    matches = 10 if game.arithmetic and len(game.dice) > 2 else 100
    assert sum(lasts(throws, game, game.players[-1], rng) for _ in range(matches)) >= 0.9 * matches


def test_too_few_throws_are_noticed():
    game = find_game("cross-the-river")
    assert not any(lasts(deal_throws(game.dice, 16, Random(n)), game, 4, Random(n)) for n in range(20))


def test_pointing_blind_scores_a_turn_of_freeze_as_real_dice_do():
    game, rng = find_game("freeze"), Random(1)
    scores = []
    for _ in range(600):
        field = Field(deal_throws(game.dice, 100, rng))
        scores += [field.take_turn(game, game.start(2), 0, rng, None).score for _ in range(6)]
    assert np.mean(scores) == pytest.approx(35, abs=1)


def test_the_pips_on_the_page_are_those_of_the_manifest():
    def pips(shape):
        if isinstance(shape, Group):
            return sum(map(pips, shape.shapes))
        return isinstance(shape, Path) and shape.fill == "ink"

    box = Box(0, 0, 100, 60)
    field = field_in(box, (6, 6), 20)
    throws = deal_throws((6, 6), field.capacity, Random(0))
    drawn = [count for count in map(pips, field.draw(throws, box, "blue").shapes) if count]
    assert drawn == [face for faces in throws for face in faces]


def test_throws_follow_the_seed_and_differ_from_table_to_table():
    def fields(seed):
        items = draft_games("dots", dice="none", copies=2, seed=seed).document.items
        return [item.throws for item in items if item.kind == "throws"]

    first, second = fields(1)
    assert first != second and fields(1) == [first, second] != fields(2)


@GAMES
def test_a_card_for_printed_throws_gives_the_method_and_asks_for_no_dice(game):
    text, words = card_text(printed(dice="none"), game.id), Words("en")
    assert words("dice.point-note") in text
    assert (words("dice.fewer-note") in text) == (game.id == "freeze")
    assert words("card.dice", count=len(game.dice)) not in text
    assert "A 0 counts" not in text and "Put it aside" not in text


@pytest.mark.parametrize(("dice", "language"), list(product(("none", "d6"), LANGUAGES[1:])))
def test_every_card_has_room_for_its_notes(dice, language):
    document = printed(dice=dice, lang=language, paper="letter", only="cards")
    assert document.pages == len(all_games())


def test_a_page_of_throws_is_light_enough_for_the_copier():
    document = printed(("cross-the-river", "six-hearts", "round-the-clock", "freeze"), dice="none", ink="bw")
    pdf = pypdfium2.PdfDocument(document.pdf)
    for page in {item.page for item in document.items if item.kind == "throws"}:
        assert 1 - pdf[page - 1].render(scale=3, grayscale=True).to_numpy().mean() / 255 <= 0.12


def test_every_rewording_stands_for_a_step_and_needs_only_its_values():
    games = [*all_games(), *set_up_at_hand(all_games(), "d6")]
    games += (
        set_up([game], rules=rule)[0]
        for game in all_games()
        for rule in ("equal-turns", "one-game")
        if rule in game.house_rules
    )
    said = [text for game in games for text in (*game.steps(), game.tip(), game.example().caption)]
    values = {text.key: set(text.values) for text in said}
    rewordings = {key: entry for key, entry in bundled_topic("en", "dice").items() if key.count(".") > 1}
    assert rewordings
    for key, entry in rewordings.items():
        assert set(PLACEHOLDER.findall("".join(entry.forms))) <= values[key.split(".", 2)[2]], key


@GAMES
def test_with_ordinary_dice_a_game_needs_only_cubes_or_has_a_spinner(game):
    (adapted,) = set_up_at_hand([game], "d6")
    kinds = [item.kind for item in printed(dice="d6").items if item.game == game.id]
    text, words = card_text(printed(dice="d6"), game.id), Words("en")
    assert kinds.count("spinner") == len(set(adapted.dice) - {6})
    assert (words("dice.spinner-note") in text) == ("spinner" in kinds)
    assert (words("dice.one-die-note") in text) == (len(game.dice) > 1)


def test_an_ordinary_die_shortens_the_river_but_would_spoil_three_in_a_row():
    river, row = set_up_at_hand([find_game("cross-the-river"), find_game("three-in-a-row")], " D6")
    assert (river.stones, row.dice) == (6, (10,))
    assert "stone 6 wins" in card_text(printed(dice="d6"), river.id)


def test_nets_are_those_that_the_games_need_or_else_all():
    def nets(games):
        return [item.sides for item in printed(games, nets=True).items if item.kind == "dice"]

    assert nets(()) == list(SIDES)
    assert nets(("six-hearts", "cross-the-river")) == [8, 10]
