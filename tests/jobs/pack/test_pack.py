"""What a class pack holds, read back from its PDF and manifest."""

import io
import json
from collections import defaultdict
from functools import cache

import openpyxl
import pypdfium2
import pytest
from pypdf import PdfReader

from printables import PrintablesError, Pupil, draft_pack, make, pack
from printables.cli import main
from printables.games import all_games
from printables.odds.dealing import Dealer

CLASS = tuple(
    Pupil(f"Child{place}", "es" if place % 10 == 3 else None, ("easy", "medium", "hard")[place % 3])
    for place in range(29)
)


@cache
def drafted(*games, **options):
    return draft_pack(games, **{"lang": "en", "paper": "a4", "seed": 7} | options)


def items(draft, kind="sheet"):
    return [item for item in draft.document.items if item.kind == kind]


def text_of(draft, *pages):
    pdf = pypdfium2.PdfDocument(draft.document.pdf)
    return " ".join(word for page in pages for word in pdf[page - 1].get_textpage().get_text_range().split())


def guide_of(draft):
    return text_of(draft, *(item.page for item in items(draft, "guide")))


def numbers(draft):
    return {item.player: item.grid or item.calls[:10] for item in items(draft) if item.player}


def test_each_group_gets_a_card_and_then_its_pupils_sheets():
    draft = drafted("bingo-20", pupils=7, no_guide=True)
    handed_out = [(item.kind, item.group) for item in draft.document.items]
    assert handed_out == [("card", 1), *[("sheet", 1)] * 4, ("card", 2), *[("sheet", 2)] * 3]
    assert draft.sheets_of_paper == draft.pages == len(PdfReader(io.BytesIO(draft.document.pdf)).pages) == 9


def test_a_pupil_has_their_own_name_language_level_and_grid():
    draft = drafted("bingo-20", roster=CLASS)
    sheets = {item.player: item for item in items(draft)}
    assert len({frozenset(item.grid) for item in items(draft)}) == len(items(draft)) == len(CLASS)
    for pupil in CLASS:
        sheet = sheets[pupil.name]
        assert (sheet.lang, sheet.level) == (pupil.language or "en", pupil.level)
        assert {pupil.name, *map(str, sheet.grid)} <= set(text_of(draft, sheet.page).split())


def test_a_table_with_another_language_has_its_card_in_both():
    draft = drafted("bingo-20", roster=CLASS)
    spanish = {item.group for item in items(draft) if item.lang == "es"}
    cards = {item.group: item.lang for item in items(draft, "card")}
    assert cards == {group: "en,es" if group in spanish else "en" for group in range(1, 9)}


def test_each_other_language_at_a_table_shares_a_card_with_the_packs():
    pupils = (Pupil("Ana", "es"), Pupil("Bo"), Pupil("Zoë", "fr"), Pupil("Léa", "fr"))
    draft = drafted("dots", roster=pupils)
    assert ([item.lang for item in items(draft, "card")], draft.warnings) == (["en,es", "en,fr"], ())
    two_own = drafted("dots", roster=pupils, lang="de,es")
    assert [item.lang for item in items(two_own, "card")] == ["de,es", "de,fr"]


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("en", "letter"), ("de", "a4"), ("fr", "a4")])
def test_a_usual_class_has_a_guide_of_one_page(lang, paper):
    assert len(items(drafted(roster=CLASS, lang=lang, paper=paper, first_pages=2), "guide")) == 1


@pytest.mark.parametrize("per_page", [1, 4])
def test_the_longest_name_is_whole_on_its_own_sheet_and_nowhere_too_small_to_read(per_page):
    names = ("Wilhelmina" * 20, "Bo", "Cy", "Di")
    draft = drafted("dots", "how-tall-am-i", roster=names, per_page=per_page, only="sheets", no_guide=True)
    assert names[0] in text_of(draft, 1).replace(" ", "")
    assert "…" in text_of(draft, *(item.page for item in items(draft) if not item.player))
    sizes = set()
    for page in PdfReader(io.BytesIO(draft.document.pdf)).pages:
        page.extract_text(visitor_text=lambda text, *state: "helm" in text and sizes.add(state[-1]))
    assert min(sizes) >= 5


def test_only_the_guide_shows_levels_and_the_rosters_names_for_groups():
    pupils = (Pupil("Ana", level="easy", group="Slow"), Pupil("Ben", level="hard", group="Slow"))
    draft = drafted("bingo-20", roster=pupils)
    for secret in ("easy", "hard", "Slow"):
        assert secret in guide_of(draft)
        assert secret not in text_of(draft, *(item.page for item in items(draft) + items(draft, "card")))


@pytest.mark.parametrize("game", ["race-to-100", "cross-the-river"])
def test_a_shared_board_is_printed_once_for_a_table_with_its_names(game):
    draft = drafted(game, roster=("Ana", "Ben", "Cleo"), no_guide=True)
    (board,) = items(draft)
    assert all(name in text_of(draft, board.page) for name in ("Ana", "Ben", "Cleo"))


@pytest.mark.parametrize("game", ["bingo-20", "guess-my-number"])
@pytest.mark.parametrize(
    "layout", [{"per_page": 4, "duplex": True}, {"spares": 3, "paper": "letter"}, {"large_print": True}]
)
def test_a_pupils_numbers_do_not_depend_on_the_layout(game, layout):
    usual = drafted(game, roster=CLASS[:7], only="sheets", no_guide=True)
    assert numbers(drafted(game, roster=CLASS[:7], only="sheets", no_guide=True, **layout)) == numbers(usual)


def test_no_two_players_at_a_table_have_one_call_in_a_round():
    pupils = tuple(Pupil(f"P{place}", group=str(place % 5)) for place in range(20))
    tables = defaultdict(list)
    for item in items(drafted("guess-my-number", roster=pupils, only="sheets", no_guide=True)):
        tables[item.group].append(item.calls)
    assert {len(set(calls)) for lists in tables.values() for calls in zip(*lists, strict=True)} == {4}


def test_a_reprint_is_the_very_same_sheet():
    whole, again = drafted("bingo-20", roster=CLASS), drafted("bingo-20", roster=CLASS, reprint="child13")
    (sheet,) = again.document.items
    first = next(item for item in items(whole) if item.player == "Child13")

    def above_the_footer(draft, page):
        return pypdfium2.PdfDocument(draft.document.pdf)[page - 1].render(crop=(0, 42, 0, 0)).to_pil()

    assert sheet == first._replace(page=1)
    assert above_the_footer(again, 1) == above_the_footer(whole, first.page)


@pytest.mark.parametrize(("per_page", "pages"), [(1, 31), (2, 16), (4, 8)])
def test_sheets_and_spares_fill_their_pages(per_page, pages):
    draft = drafted("bingo-20", pupils=29, spares=2, per_page=per_page, only="sheets", no_guide=True)
    assert (draft.pages, len({frozenset(item.grid) for item in items(draft)})) == (pages, 31)


def test_a_sheet_that_needs_room_keeps_it_and_the_teacher_is_told():
    draft = drafted("freeze", pupils=4, per_page=4, only="sheets", no_guide=True)
    assert draft.pages == 2
    assert "2 sheets to a page" in draft.warnings[0]


def test_on_both_sides_a_leaf_is_for_one_child_and_two_games_share_it():
    draft = drafted("bingo-20", "dots", "climb-the-tree", roster=CLASS[:7], duplex=True)
    leaves = defaultdict(list)
    for item in draft.document.items:
        leaves[(item.page - 1) // 2].append(item)
    assert all(len({(item.kind, item.player, item.group) for item in leaf}) == 1 for leaf in leaves.values())
    assert sum([item.game for item in leaf] == ["bingo-20", "dots"] for leaf in leaves.values()) == 7 + 2
    assert draft.sheets_of_paper == len(leaves) == draft.pages / 2


def test_a_sheet_that_is_cut_out_has_the_same_child_on_its_back():
    names = ("Ana", "Ben", "Cleo")
    draft = drafted("bingo-20", "dots", roster=names, per_page=4, duplex=True, only="sheets", no_guide=True)
    pdf = pypdfium2.PdfDocument(draft.document.pdf)

    def names_in_left_half(page):
        text = pdf[page].get_textpage().get_text_bounded(right=pdf[page].get_width() / 2)
        return {name for name in names if name in text}

    assert (names_in_left_half(0), names_in_left_half(1)) == ({"Ana", "Cleo"}, {"Ben"})


def test_large_print_enlarges_a_sheets_letters():
    def height_of_name(**options):
        draft = drafted("dots", roster=("Quin", "Ben"), only="sheets", no_guide=True, **options)
        letters = pypdfium2.PdfDocument(draft.document.pdf)[0].get_textpage()
        _, bottom, _, top = letters.get_charbox(letters.search("Quin").get_next()[0])
        return top - bottom

    assert height_of_name(large_print=True) > 1.25 * height_of_name()


def test_bookmarks_go_by_game_and_group():
    outline = PdfReader(io.BytesIO(drafted("dots", "butterfly", pupils=6).document.pdf)).outline
    titles = [[each.title for each in entry] if isinstance(entry, list) else entry.title for entry in outline]
    groups = ["Group 1", "Group 2"]
    assert titles == ["Teacher’s guide", "Dots", groups, "Butterfly", groups]


def test_the_guide_says_what_to_fetch_and_teach():
    draft = drafted("bingo-20", roster=CLASS)
    first = items(draft, "card")[0].page
    wanted = ("32 dice with 6 sides", "29 pencils", "1.OA.C.6", "20 = ", f"Pages {first}–{draft.pages}")
    for text in (*wanted, f"{draft.sheets_of_paper} sheets of paper", *(pupil.name for pupil in CLASS)):
        assert text in guide_of(draft)


def test_the_guide_warns_of_a_long_game_and_names_the_cure():
    assert "--rules target=8" in guide_of(drafted("round-the-clock", pupils=4))


def test_the_guide_tells_of_split_groups_placed_pupils_and_shared_seats():
    pupils = (*(Pupil(f"P{place}", group="Red") for place in range(4)), Pupil("Zoë"))
    guide = guide_of(drafted("climb-the-tree", roster=pupils))
    assert all(text in guide for text in ("group Red is too big", "Zoë had nobody", "share a seat"))


def test_without_dice_each_table_has_its_own_throws_and_none_are_fetched():
    draft = drafted("dots", pupils=8, dice="none")
    assert len({item.throws for item in items(draft, "throws")}) == 2
    assert "with 6 sides" not in guide_of(draft)


def test_with_ordinary_dice_each_table_has_a_spinner_and_a_paper_clip():
    draft = drafted("three-in-a-row", pupils=8, dice="d6")
    assert [item.group for item in items(draft, "spinner")] == [1, 2]
    assert "2 paper clips" in guide_of(draft)


def test_a_pupil_alone_gets_paper_for_a_partner():
    draft = drafted("dots", roster=("Ana",))
    assert [item.player for item in items(draft)] == ["Ana", None]
    assert "needs a partner" in guide_of(draft)


def test_two_pupils_with_one_name_can_tell_their_sheets_apart():
    assert [item.player for item in items(drafted("dots", roster=("Ana", "Ana")))] == ["Ana (1)", "Ana (2)"]


def test_a_group_size_too_large_for_one_game_holds_for_the_others():
    draft = drafted("dots", "climb-the-tree", pupils=6, group_size=3, only="cards", no_guide=True)
    assert [item.game for item in items(draft, "card")] == ["dots"] * 2 + ["climb-the-tree"] * 3
    assert "groups of 2" in draft.warnings[0]


def test_with_no_game_named_the_games_suit_the_dice():
    chosen = {
        item.game for item in items(drafted(pupils=2, dice="d8,d8", only="cards", no_guide=True), "card")
    }
    assert len(chosen) == 3
    assert all(len(game.dice) == 2 for game in all_games() if game.id in chosen)


@pytest.mark.parametrize(("lang", "per_page"), [("de", 1), ("fr", 4)])
def test_every_game_can_be_packed_with_the_longest_names(lang, per_page):
    names = ("Maximiliane " * 16, "Wilhelmina" * 20, "Cleo")
    draft = drafted("all", roster=names, lang=lang, per_page=per_page, only="sheets")
    assert {item.game for item in items(draft)} == {game.id for game in all_games()}


def test_a_preview_draws_the_first_pages_and_counts_them_all():
    steps = []
    whole = drafted("bingo-20", roster=CLASS)
    preview = drafted("bingo-20", roster=CLASS, first_pages=4, progress=lambda *step: steps.append(step))
    assert (preview.document.pages, preview.sheets_of_paper) == (4, whole.document.pages)
    assert preview.document.items == whole.document.items[:4]
    assert steps == [(done, 4) for done in range(1, 5)]


def test_the_same_seed_gives_the_same_bytes():
    first, second = (draft_pack(roster=CLASS[:5], seed=3).document.pdf for _ in range(2))
    assert first == second


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, "--roster FILE"),
        ({"pupils": 4, "roster": ["Ana"]}, "not both"),
        ({"pupils": 0}, "--pupils"),
        ({"pupils": 50_001}, "50000"),
        ({"pupils": 50_000, "duplex": True}, "100000 pages"),
        ({"pupils": 4, "per_page": 3}, "1, 2 or 4"),
        ({"pupils": 4, "group_size": 5}, "2, 3 or 4"),
        ({"pupils": 4, "school_class": "2b"}, "--class needs a class list"),
        ({"roster": ["Ana", "Ben"], "reprint": "Ana"}, "needs the seed"),
        ({"roster": ["Ana", "Ben"], "reprint": "Anna", "seed": 1}, "Ana"),
        ({"roster": ["Ana", " "]}, "Pupil 2 has no name"),
        ({"roster": [Pupil("Ana", "pl")]}, "pl"),
    ],
)
def test_what_cannot_be_packed_is_refused_before_dealing(options, said, monkeypatch):
    monkeypatch.delattr(Dealer, "deal")
    with pytest.raises(PrintablesError) as refusal:
        draft_pack("bingo-20", **options)
    assert said in str(refusal.value).replace(",000", "000")


@pytest.mark.parametrize("job", [make, lambda *games, **options: pack(*games, pupils=7, **options)])
def test_a_scoresheet_has_the_grids_that_were_printed(job, tmp_path):
    printed = job("bingo-20", lang="en", output=tmp_path / "p.pdf", scoresheet=tmp_path / "s.xlsx")
    header, *rows = openpyxl.load_workbook(tmp_path / "s.xlsx").active.values
    column = [name.lower() for name in header].index("grid")
    written = [tuple(map(int, row[column].split())) for row in rows if row[column]]
    assert written == [item.grid for item in printed.files[0].items if item.grid] != []


@pytest.mark.parametrize("name", ["folder.xlsx", "scores.csv"])
def test_no_pdf_is_written_if_the_scoresheet_cannot_be(name, tmp_path):
    (tmp_path / "folder.xlsx").mkdir()
    with pytest.raises(PrintablesError):
        pack("dots", pupils=2, output=tmp_path / "p.pdf", scoresheet=tmp_path / name)
    assert not (tmp_path / "p.pdf").exists()


@pytest.mark.parametrize("option", ["output", "scoresheet"])
def test_the_class_list_is_never_written_over(option, tmp_path):
    roster = tmp_path / "class.xlsx"
    roster.write_bytes(b"Ana\nBen\n")
    with pytest.raises(PrintablesError, match="another name"):
        pack("dots", roster=roster, lang="en", **{"output": tmp_path / "p.pdf", option: str(roster)})
    assert roster.read_bytes() == b"Ana\nBen\n"


def test_a_reprint_leaves_the_scoresheet_as_it_is(tmp_path):
    scores = tmp_path / "s.xlsx"
    scores.write_bytes(b"filled in")
    options = {"roster": ["Ana", "Ben"], "seed": 1, "lang": "en", "output": tmp_path / "p.pdf"}
    printed = pack("dots", reprint="Ana", scoresheet=scores, **options)
    assert (scores.read_bytes(), printed.scoresheet) == (b"filled in", None)
    assert "left as it is" in printed.warnings[-1]


def test_the_command_says_who_was_read_and_keeps_json_apart(tmp_path, capsys):
    roster = tmp_path / "class.csv"
    roster.write_text("Name,Language,Allergy\nZoë,fr,nuts\nŁucja,Polish,\n", encoding="utf-8")
    arguments = ["pack", "dots", "--roster", str(roster), "--lang", "en", "-o", str(tmp_path / "p.pdf")]
    assert main([*arguments, "--json"]) == 0
    said = capsys.readouterr()
    sheets = [item for item in json.loads(said.out)["files"][0]["items"] if item["kind"] == "sheet"]
    assert [(item["player"], item["lang"], item["group"]) for item in sheets] == [
        ("Zoë", "fr", 1),
        ("Łucja", "en", 1),
    ]
    assert all(text in said.err for text in ("Read 2 pupils", "no sheets in Polish", "4 sheets of paper"))
