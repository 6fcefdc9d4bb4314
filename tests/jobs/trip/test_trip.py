"""What a trip book holds, and that it can be played with pencils alone."""

import io
import json
from functools import cache
from itertools import pairwise
from random import Random

import pypdfium2
import pytest
from pypdf import PdfReader

from printables import PrintablesError, draft_trip
from printables.cli import main
from printables.games import all_games, find_game
from printables.i18n import LANGUAGES, Words
from printables.jobs.choosing import choose_games
from printables.jobs.options import resolve
from printables.jobs.trip.itinerary import QUICK_MINUTES
from printables.jobs.trip.party import read_minutes, read_party
from printables.jobs.trip.planning import plan_trip
from printables.odds.solo import par
from printables.sheets.pages import PAGE_SIZES
from printables.sheets.trip.plan import Format
from tests.jobs.trip.pointing import lasts

TWO = "Mia:5,Theo:8"
FOUR = "Ana:7,Ben:8,Cy:10,Di:12"
SIX = "Maximiliane-Charlotte:4,Łucja:5,Ana:6,Ben:8,Cy:10,Di:12"
SOLO_GAMES = tuple(game.id for game in all_games() if par(game))


@cache
def planned(kids=TWO, hours=None, games=(), fold=False, **options):
    printing = resolve(lang="en", seed=5, paper="a4", **options)
    book = Format(PAGE_SIZES["a5" if fold else "a4"], printing.pens, fold, printing.blank)
    return plan_trip(read_party(kids), choose_games(games), hours and read_minutes(hours), printing, book)


@cache
def drafted(kids=TWO, games=(), lang="en", paper="a4", **options):
    return draft_trip(games, kids=kids, lang=lang, paper=paper, seed=5, **options)


def texts(draft):
    pages = pypdfium2.PdfDocument(draft.document.pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def terms_of(game, kids=TWO, **options):
    return planned(kids, games=(game,), **options).legs[0].terms


def test_the_book_has_its_parts_in_order_and_the_names_on_its_cover():
    draft = drafted(hours=3)
    kinds = [item.kind for item in draft.document.items]
    assert kinds[0] == "cover" and list(dict.fromkeys(kinds))[-4:] == [
        "tournament",
        "certificate",
        "guide",
        "answers",
    ]
    assert "contents" in kinds and "Mia and Theo" in texts(draft)[0]
    assert {item.page for item in draft.document.items} == set(range(1, len(texts(draft)) + 1))


@pytest.mark.parametrize(("kids", "fold"), [(TWO, False), (FOUR, True), ("Zoë:9", False)])
def test_the_route_gives_the_page_on_which_each_game_begins(kids, fold):
    items = drafted(kids, hours=2, fold=fold, first_pages=999).document.items
    games = {item.page: item.game for item in items if item.kind == "card"}
    starts = [(game, page) for page, game in games.items() if games.get(page - 1 - fold) != game]
    assert starts == [(leg.terms.game.id, leg.first_page) for leg in planned(kids, 2, fold=fold).legs]


@pytest.mark.parametrize(("kids", "games"), [(TWO, "all"), (FOUR, "all"), ("Zoë:9", SOLO_GAMES)])
def test_every_game_can_be_finished_with_the_throws_on_its_pages(kids, games):
    rng, tries, finished = Random(0), 0, 0
    for leg in planned(kids, games=games).legs:
        game, seats = leg.terms.game, len(leg.terms.seats)
        throws = [faces for field in leg.throws for faces in field]
        if game.grid_numbers:
            made = {
                n for faces in throws for n in (game.arithmetic.numbers(faces) if game.arithmetic else faces)
            }
            assert {number for match in leg.numbers for grid in match for number in grid} <= made
        # Searching a throw of many dice for sums is slow.
        runs = 3 if game.arithmetic and len(game.dice) > 2 else 30
        results = [lasts(throws, game, seats, rng, leg.numbers) for _ in range(runs)]
        assert sum(results) >= runs * 2 / 3, game.id
        tries, finished = tries + runs, finished + sum(results)
    assert finished >= 0.9 * tries


def test_every_child_has_paper_for_every_match_and_nothing_is_to_be_cut_or_fetched():
    draft = drafted(games="all")
    items, words = draft.document.items, " ".join(texts(draft)).lower()
    assert not {item.kind for item in items} & {"cutouts", "ruler", "dice", "spinner"}
    assert not [
        word
        for word in ("scissors", "cut out", "counter", "glue", "throw 2 dice", "out of room")
        if word in words
    ]
    for leg in planned(games="all").legs:
        owners = [item.player for item in items if item.kind == "sheet" and item.game == leg.terms.game.id]
        assert owners.count(None) >= leg.matches or owners.count("Mia") == owners.count("Theo") >= leg.matches


@pytest.mark.parametrize(("kids", "fold"), [(TWO, False), (FOUR, True)])
def test_rules_are_on_the_page_of_their_game_or_face_it(kids, fold):
    draft = drafted(kids, hours=2, fold=fold, first_pages=999)
    pages, words = texts(draft), Words("en")
    for item in draft.document.items:
        if item.kind in ("sheet", "throws"):
            left = item.page - (fold and item.page % 2)
            assert words(find_game(item.game).title()) in pages[left - 1]
            assert "First to play" in pages[left - 1] and "win" in pages[left - 1]


@pytest.mark.parametrize("kids", [TWO, FOUR])
def test_throws_are_large_enough_to_read_and_on_the_page_of_the_paper(kids):
    pages = [page for leg in planned(kids, games="all").legs for page in leg.pages]
    assert min(field.die_mm for page in pages for field, _ in page.fields) >= 7
    assert sum(bool(page.fields) for page in pages) >= 0.85 * len(pages)


def test_no_game_comes_again_while_a_fresh_one_suits():
    games = [leg.terms.game.id for leg in planned(hours=6).legs]
    assert len(set(games[: len(set(games))])) == len(set(games)) > 10


def test_a_longer_journey_gets_more_and_its_hours_are_filled():
    books = {hours: planned(hours=hours).legs for hours in (0.5, 1, 2, 3, 6, 12)}
    for hours, legs in books.items():
        minutes = sum(leg.minutes for leg in legs)
        assert minutes - legs[-1].minutes < hours * 60 <= minutes
    assert all(len(shorter) < len(longer) for shorter, longer in pairwise(books.values()))


@pytest.mark.parametrize("kids", [TWO, FOUR, "Al:4,Bo:4", "Al:9,Bo:11"])
def test_games_suit_the_ages_and_none_follows_itself(kids):
    trip = planned(kids, 3)
    games = [leg.terms.game for leg in trip.legs]
    assert max(game.age for game in games) <= min(trip.kids[0].age + 1, trip.kids[-1].age)
    assert all(one.id != other.id for one, other in pairwise(games))


def test_luck_and_thought_and_quick_and_long_mostly_take_turns():
    pairs = list(pairwise(planned(hours=3).legs))
    assert sum(one.terms.game.is_luck != other.terms.game.is_luck for one, other in pairs) > len(pairs) / 2
    assert (
        sum((one.minutes < QUICK_MINUTES) != (other.minutes < QUICK_MINUTES) for one, other in pairs)
        > len(pairs) / 2
    )


def test_a_game_that_would_drag_is_shortened_unless_the_parent_set_the_rule():
    assert terms_of("round-the-clock").game.target == 8
    assert terms_of("round-the-clock", rules="target=11").game.target == 11
    assert "target=8" in texts(drafted(games="round-the-clock"))[-1]


def test_the_younger_gets_the_easier_grid_and_the_parent_is_told():
    draft = drafted(games="bingo-20")
    levels = {item.player: item.level for item in draft.document.items if item.grid}
    assert levels == {"Mia": "easy", "Theo": "medium"}
    assert "The easier grid is for Mia." in texts(draft)[-1]


def test_a_head_start_grows_with_the_gap_and_luck_gets_none():
    starts = [terms_of("finders-keepers", f"Al:7,Bo:{age}").head_starts for age in (7, 9, 12)]
    assert [elder for _, elder in starts] == [0, 0, 0]
    assert 0 == starts[0][0] < starts[1][0] < starts[2][0]
    assert terms_of("cross-the-river").head_starts == (0, 0)


def test_a_head_start_says_what_it_is_and_keeps_nobody_waiting():
    said = {leg.terms.game.id: leg.terms.evening for leg in planned("Al:5,Bo:12", games="all").legs}
    assert Words("en")(said["six-hearts"][0]) == "Head start for Al: 2 extra hearts."
    free_turns = [
        each.values["count"] for all_ in said.values() for each in all_ if each.key == "trip.extra-turns"
    ]
    assert 0 < max(free_turns) <= 3


def test_a_small_child_gets_the_shorter_game_sooner():
    assert terms_of("shut-the-box").game.one_game
    assert not terms_of("shut-the-box", "Al:9,Bo:11").game.one_game


@pytest.mark.parametrize("kids", ["Al:6,Bo:6", "Mia:5,Ana:6,Bo:7,Theo:8,Max:9,Sam:11"])
def test_twins_and_even_teams_get_no_head_start_and_start_in_turn(kids):
    terms = terms_of("dots", kids)
    assert not terms.evening and terms.notes[-1][0].key == "trip.starts-in-turn"


def test_a_child_alone_ticks_a_circle_for_each_turn_of_the_par():
    turns = par(find_game("butterfly")).figure
    page = texts(drafted("Mia:4", "butterfly"))[2]
    assert f"Your turns {' '.join(map(str, range(1, turns + 1)))} " in page


def test_a_child_alone_plays_against_the_engines_par_and_no_rival():
    draft = drafted("Zoë:9", SOLO_GAMES)
    text = " ".join(texts(draft))
    assert text.count("Your challenge") == [item.kind for item in draft.document.items].count("card")
    assert Words("en")("trip.par-turns", count=par(find_game("butterfly")).figure) in text
    assert "Take turns" not in text and "The first to" not in text


@pytest.mark.parametrize("kids", [SIX, SIX.rpartition(",")[0], "Al:6,Bo:7,Cy:8"])
def test_every_child_has_a_seat_in_every_game_however_few_it_has(kids):
    trip = planned(kids, games="all")
    for leg in trip.legs:
        assert len(leg.terms.seats) in leg.terms.game.players
        assert sorted(kid for seat in leg.terms.seats for kid in seat.kids) == sorted(trip.kids)


def test_every_answer_is_true_and_is_at_the_back():
    trip, back = planned(games=("bingo-20", "its-close")), texts(drafted(games=("bingo-20", "its-close")))[-1]
    answers = [puzzle.answer for pair in trip.puzzles.values() for puzzle in pair]
    for answer in (*answers, *trip.legs[0].workings):
        working, result = " ".join(answer.split()).split(" = ")
        assert eval(working) == int(result)
        assert " ".join(Words("en").value(answer).split()) in back
    assert answers and trip.legs[0].workings


@pytest.mark.parametrize(
    ("language", "paper", "fold"),
    [
        *zip(LANGUAGES, ("letter", "a4", "letter", "letter"), (False, True, False, True), strict=True),
        ("en,es,fr,de", "a4", False),
    ],
)
def test_every_game_fits_in_every_language_and_its_text_keeps_inside_the_margins(language, paper, fold):
    draft = drafted(SIX, "all", language, paper, fold=fold, first_pages=999, ink="bw")
    for page in pypdfium2.PdfDocument(draft.document.pdf):
        text, (width, height), margin = page.get_textpage(), page.get_size(), 9.5 * 72 / 25.4
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert margin <= left < right <= width - margin and margin <= bottom < top <= height - margin


def test_a_folded_book_fills_whole_sheets_with_its_cover_outside():
    draft = drafted(hours=1, fold=True)
    pages = PdfReader(io.BytesIO(draft.document.pdf)).pages
    assert len(pages) == draft.document.pages and len(pages) % 2 == 0
    assert float(pages[0].mediabox.width) == pytest.approx(297 * 72 / 25.4, abs=1)
    assert {"cover", "answers"} <= {item.kind for item in draft.document.items if item.page == 1}


def test_games_that_cannot_be_played_are_left_out_where_others_remain():
    assert "round-the-clock" not in {leg.terms.game.id for leg in planned(hours=6, rules="target=50").legs}
    draft = drafted("Mia:7", ("six-hearts", "dots"))
    assert {item.game for item in draft.document.items} == {None, "dots"}
    assert "6 Hearts" in draft.warnings[0]


@pytest.mark.parametrize("kids", [TWO, "Al:6,Bo:7"])
def test_each_child_gets_puzzles_of_several_kinds(kids):
    for puzzles in zip(*planned(kids, 3).puzzles.values(), strict=True):
        assert len({puzzle.question.key for puzzle in puzzles}) > 1


def test_the_same_seed_gives_the_same_bytes():
    def pdf(seed):
        return draft_trip(kids=TWO, hours=0.5, seed=seed).document.pdf

    assert pdf(1) == pdf(1) != pdf(2)


def test_a_child_under_four_is_on_the_cover_and_the_others_play():
    draft = drafted("Baby:2,Mia:5", hours=0.5)
    assert "Baby and Mia" in texts(draft)[0] and "Baby is too young" in draft.warnings[0]
    assert "Baby" not in {item.player for item in draft.document.items}


@pytest.mark.parametrize("kids", ["Mia:5,Theo:8", " Theo = 8 ; Mia:5,5,", [("Mia", "5"), ("Theo", 8)]])
def test_children_may_be_written_in_several_ways(kids):
    assert read_party(kids).players == (("Mia", 5), ("Theo", 8))


@pytest.mark.parametrize("hours", [1.5, "1,5", "1:30", "1h30", " 1.5h"])
def test_hours_may_be_written_in_several_ways(hours):
    assert read_minutes(hours) == 90


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"kids": None}, "trip.no-kids"),
        ({"kids": "Mia:five"}, "trip.bad-age"),
        ({"kids": "Mia:-5"}, "trip.bad-age"),
        ({"kids": "Mia,Theo:8"}, "trip.no-age"),
        ({"kids": ":5"}, "trip.no-name"),
        ({"kids": f"{'M' * 41}:5"}, "trip.long-name"),
        ({"kids": "Mia:5,Mia:7"}, "trip.same-name"),
        ({"kids": "Mia:3"}, "trip.too-young"),
        ({"kids": f"{SIX},Ed:7"}, "trip.too-many"),
        ({"hours": 100}, "trip.too-long"),
        *(({"hours": hours}, "trip.bad-hours") for hours in (0, -1, "soon", float("nan"))),
        ({"kids": "Mia:7", "games": "six-hearts"}, "trip.not-solo"),
        ({"dice": "d6"}, "trip.no-dice"),
        ({"only": "cards"}, "trip.whole-book"),
    ],
)
def test_what_cannot_make_a_book_is_refused_with_the_reason(options, key):
    with pytest.raises(PrintablesError) as refusal:
        draft_trip(**{"kids": TWO} | options)
    assert refusal.value.message.key == key


def test_the_command_needs_only_the_children(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["trip", "--kids", TWO, "--json"]) == 0
    (file,) = json.loads(capsys.readouterr().out)["files"]
    assert len(PdfReader(file["path"]).pages) == file["pages"]
    assert any(item["kind"] == "throws" and item["throws"] for item in file["items"])
