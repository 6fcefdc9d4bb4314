"""What `make` prints, read back from the PDF."""

import io
import re
from functools import cache

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader

import printables
from printables import PrintablesError, draft_games, make
from printables.games import all_games
from printables.i18n import Words


@cache
def everything(**options):
    return draft_games("all", seed=7, **options).document


@cache
def reader(document):
    return PdfReader(io.BytesIO(document.pdf))


def text_of(document, page):
    return " ".join(pypdfium2.PdfDocument(document.pdf)[page - 1].get_textpage().get_text_range().split())


def grids(*games, **options):
    return [item.grid for item in draft_games(games, only="sheets", **options).document.items if item.grid]


def colour():
    return everything(lang="en", paper="a4")


def copier():
    return everything(lang="de", paper="letter", ink="bw")


def test_every_game_has_its_card_and_then_its_paper():
    document = colour()
    for game in all_games():
        kinds = [item.kind for item in document.items if item.game == game.id]
        assert kinds[0] == "card" and "sheet" in kinds and kinds.count("card") == 1
    assert {item.page for item in document.items} == set(range(1, len(reader(document).pages) + 1))
    assert [mark.title for mark in reader(document).outline] == [Words("en")(g.title()) for g in all_games()]


def test_a_card_says_all_of_its_rules():
    document, words = copier(), Words("de")
    cards = [item for item in document.items if item.kind == "card"]
    for game, card in zip(all_games(), cards, strict=True):
        text = text_of(document, card.page)
        for sentence in (game.title(), game.aim(), *game.steps(), game.example().caption, game.tip()):
            assert " ".join(words(sentence).split()) in text


@pytest.mark.parametrize(("document", "size_pt"), [(colour, (595.28, 841.89)), (copier, (612, 792))])
def test_pages_have_the_size_asked_for_and_are_not_to_be_scaled(document, size_pt):
    pdf = reader(document())
    assert {(round(p.mediabox.width, 2), round(p.mediabox.height, 2)) for p in pdf.pages} == {size_pt}
    assert pdf.viewer_preferences.print_scaling == "/None"


def test_every_font_is_embedded():
    fonts = [font.get_object() for font in reader(colour()).pages[0]["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert b"Helvetica" not in colour().pdf


def test_copier_pages_are_pure_black_light_on_ink_and_inside_the_margins():
    pixels_per_mm = 4
    margin = 9 * pixels_per_mm + 1  # Half of an outline, and its blur, may lie outside the 10 mm.
    for number, page in enumerate(pypdfium2.PdfDocument(copier().pdf), 1):
        ink = 1 - page.render(scale=pixels_per_mm * 25.4 / 72, grayscale=True).to_numpy().squeeze() / 255
        assert 0.005 < ink.mean() <= 0.12, number
        assert np.isclose(ink[margin:-margin, margin:-margin].sum(), ink.sum()), number
    pdf = reader(copier())
    objects = (pdf.get_object(number) for number in range(1, pdf.trailer["/Size"]))
    streams = [item.get_data() for item in objects if hasattr(item, "get_data") and "/Length1" not in item]
    paints = {paint for data in streams for paint in re.findall(rb"(\S+ \S+ \S+) (?:rg|RG)\b", data)}
    assert paints == {b"0 0 0", b"1 1 1"}


def test_only_true_scale_pages_carry_the_check_bar():
    document = colour()
    measured = {item.page for item in document.items if item.kind in ("cutouts", "ruler")}
    assert measured and all("This is 5 cm" in text_of(document, page) for page in measured)
    assert "This is 5 cm" not in text_of(document, 1)


def test_the_manifest_lists_the_grids_that_are_printed(tmp_path):
    printed = make("bingo-100", output=tmp_path / "b.pdf", seed=7, lang="es", level="easy")
    (file,) = printed.manifest["files"]
    assert (printed.manifest["format"], printed.manifest["seed"], file["pages"]) == (1, 7, 2)
    card, *sheets = file["items"]
    assert card == {"page": 1, "kind": "card", "game": "bingo-100", "lang": "es"}
    text = " ".join(PdfReader(file["path"]).pages[1].extract_text().split())
    assert len(sheets) == 4 and "Semilla 7" in text
    for sheet in sheets:
        assert sheet["level"] == "easy" and " ".join(map(str, sheet["grid"])) in text


def test_a_drawn_seed_prints_the_same_bytes_again():
    first = draft_games(["1", "11"])
    assert draft_games(["1", "11"], seed=first.seed).document.pdf == first.document.pdf
    assert grids("1", seed=first.seed) != grids("1", seed=first.seed + 1)


def test_copies_are_dealt_afresh_under_one_card():
    items = draft_games("bingo-20", copies=3, seed=1).document.items
    assert [item.kind for item in items] == ["card"] + ["sheet"] * 12
    assert len({frozenset(item.grid) for item in items[1:]}) == 12


def test_blank_deals_nothing_and_only_leaves_a_part_out():
    assert grids("bingo-20", "guess-my-number", blank=True) == []
    assert [item.kind for item in draft_games("dots", only="cards").document.items] == ["card"]


def test_house_rules_and_dice_reach_the_card():
    text = text_of(draft_games("finders-keepers", rules="target=63", dice="d8", lang="en").document, 1)
    assert "63" in text and "100" not in text


def test_a_game_that_drags_names_the_rule_that_shortens_it():
    (warning,) = draft_games("round-the-clock", lang="en", only="cards").warnings
    assert "--rules target=8" in warning
    assert draft_games("round-the-clock", rules="target=8", only="cards").warnings == ()


@pytest.mark.parametrize("name", ["9", "ITS-CLOSE", "It's Close", "muy cerca", "Ganz nah dran"])
def test_a_game_is_found_by_number_id_or_any_title(name):
    assert [item.game for item in draft_games(name, only="cards").document.items] == ["its-close"]


@pytest.mark.parametrize(
    ("games", "options", "said"),
    [
        ("buterfly", {}, "you mean butterfly"),
        ("chess", {}, "printables games"),
        ([], {}, "Name a game"),
        ("dots", {"paper": "a3"}, "a4 or letter"),
        ("dots", {"copies": 0}, "--copies"),
        ("dots", {"seed": -1}, "--seed"),
        ("all", {"copies": 90_000}, "limit of 100000 pages"),
    ],
)
def test_a_refusal_says_why_and_keeps_the_older_file(tmp_path, games, options, said):
    older = tmp_path / "games.pdf"
    older.write_bytes(b"older")
    with pytest.raises(PrintablesError, match=said):
        make(games, output=older, **options)
    assert list(tmp_path.iterdir()) == [older] and older.read_bytes() == b"older"


def test_paper_and_language_follow_the_system(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    make("dots")
    assert PdfReader(tmp_path / "output" / "dots-es.pdf").pages[0].mediabox.width == 612


def test_every_public_name_can_be_imported():
    assert [getattr(printables, name).__name__ for name in printables.__all__] == printables.__all__
