"""Finished books, read back: boxes, colours, fonts, true sizes, folding order and tags."""

import io
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from printables import PrintablesError, draft_booklets, make_booklet
from printables.art.geometry import PT_PER_MM
from printables.assets import FONTS
from printables.booklet import outputs
from printables.booklet.brand.contents import Press
from printables.booklet.brand.reading import read_brand, uploaded_brand
from printables.booklet.elements import height_mm
from printables.booklet.pdf.objects import add_stream, as_bytes, content_of, put
from printables.booklet.pdf.preflight import preflight
from printables.booklet.pdf.typesetter import SetPages, pango_command
from printables.cli import main
from printables.jobs.booklet import SIZES

pytestmark = pytest.mark.usefixtures("pango")
EXAMPLE = Path(__file__).parents[2] / "docs/examples/house.toml"
GAMES = ("bingo-20", "butterfly")
A5 = (148, 210)


@cache
def book(games=GAMES, **options):
    return draft_booklets(games, **{"lang": "en", "size": "a5", "seed": 7} | options)[0].document


def branded(text, uploads=None, **options):
    brand = uploaded_brand("house.toml", text.encode("utf-8"), uploads or {})
    return [
        draft.document
        for draft in draft_booklets("butterfly", lang="en", size="a5", seed=7, brand=brand, **options)
    ]


def reader(document):
    return PdfReader(io.BytesIO(document.pdf))


def texts(document):
    return [
        " ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(document.pdf)
    ]


def letters_of(text):
    return sorted(filter(str.isalnum, text))


def millimetres(box):
    return [round(float(edge) / PT_PER_MM, 1) for edge in box]


def streams(document):
    file = reader(document)
    objects = (file.get_object(number) for number in file.xref[0] if number)
    forms = [
        found.get_data() for found in objects if isinstance(found, dict) and found.get("/Subtype") == "/Form"
    ]
    return forms + [content_of(page) for page in file.pages]


def test_a_book_has_its_title_language_bookmarks_and_running_heads():
    document = book(lang="de", brand=EXAMPLE)
    file, pages = reader(document), texts(document)
    assert (file.metadata.title, file.metadata.author) == ("Das große Würfelbuch", "Example Press")
    assert (file.root_object["/Lang"], file.viewer_preferences.print_scaling) == ("de", "/None")
    marks = {mark.title: file.get_destination_page_number(mark) + 1 for mark in file.outline}
    assert (marks["Schmetterling"], marks["20 Bingo"]) == (6, 8)
    assert re.search(r"20 Bingo[ .]+8", pages[2])
    assert "Das große Würfelbuch" in pages[7]
    assert "Open Font License" in pages[1]
    assert "ISBN 978-0-00-000003-3" in pages[-1]


def test_the_same_seed_gives_the_same_bytes_and_progress_reaches_its_end(tmp_path):
    told = []
    printed = make_booklet(
        GAMES, output=tmp_path, lang="en", size="a5", seed=7, progress=lambda *step: told.append(step)
    )
    assert printed.files[0].path.read_bytes() == book().pdf
    assert told == sorted(told)
    assert (told[0][0], told[-1][0]) == (0, told[-1][1])


def test_a_second_core_gives_the_same_books(monkeypatch):
    monkeypatch.setattr("printables.jobs.booklet.files._GAMES_FOR_SECOND_CORE", 1)
    monkeypatch.setattr("printables.jobs.booklet.files.has_second_core", lambda: True)
    expected = [book(lang=lang, brand=EXAMPLE) for lang in ("en", "de")]
    bound_here, bind = [], outputs.book
    monkeypatch.setattr(outputs, "book", lambda *args, **more: bound_here.append(1) or bind(*args, **more))
    drafts = draft_booklets(GAMES, lang="en,de", size="a5", seed=7, brand=EXAMPLE)
    assert ([draft.document for draft in drafts], len(bound_here)) == (expected, 1)


def test_a_preview_is_the_books_first_pages():
    assert texts(book(first_pages=3)) == texts(book())[:3]


@pytest.mark.parametrize("size", SIZES)
def test_the_ruler_keeps_its_true_size(size):
    document = book(("how-tall-am-i",), size=size)
    page = next(item.page for item in document.items if item.kind == "ruler")
    letters = pypdfium2.PdfDocument(document.pdf)[page - 1].get_textpage()
    centres = {}
    for numeral in ("20", "30", "22", "32"):
        left, bottom, right, top = letters.get_charbox(letters.search(numeral).get_next()[0], loose=True)
        centres[numeral] = complex(left + right, bottom + top) / 2 / PT_PER_MM
    assert abs(centres["22"] - centres["20"]) == pytest.approx(20, abs=0.05)
    assert abs(centres["32"] - centres["30"]) == pytest.approx(20, abs=0.05)


def test_a_press_file_has_bleed_an_intent_and_no_rgb():
    document = book(press=True, brand=EXAMPLE)
    file = reader(document)
    assert len(file.pages) % 4 == 0
    for page in file.pages:
        assert millimetres(page.trimbox) == [0, 0, *A5]
        assert millimetres(page.bleedbox) == millimetres(page.mediabox) == [-3, -3, 151, 213]
    assert file.root_object["/OutputIntents"][0]["/OutputConditionIdentifier"] == "FOGRA39"
    assert not re.search(rb"DeviceRGB|/Lab|pdfuaid|GTS_PDFXVersion", document.pdf)
    assert not any(re.search(rb"\d (rg|RG)\s", stream) for stream in streams(document))
    assert any(b".85 .45 0 0 k" in stream for stream in streams(document))
    corner = pypdfium2.PdfDocument(document.pdf)[0].render().to_numpy()[0, 0]
    assert corner.min() < 230


def test_crop_marks_profile_and_a_cover_of_its_own():
    profile = (128).to_bytes(4) + bytes(12) + b"CMYK" + bytes(16) + b"acsp" + bytes(88)
    settings = '[press]\nbleed_mm = 5\ncrop_marks = true\nspine_mm = 6\nicc_profile = "a.icc"'
    inside, cover = branded(settings, {"a.icc": profile}, press=True)
    page = reader(cover).pages[0]
    assert millimetres(page.trimbox) == [0, 0, 302, 210]
    assert (millimetres(page.bleedbox)[0], millimetres(page.mediabox)[0]) == (-5, -11)
    assert b"/Registration CS" in content_of(page)
    assert reader(inside).root_object["/OutputIntents"][0]["/DestOutputProfile"].get_data() == profile
    assert "cover" not in {item.kind for item in inside.items}
    assert next(item.page for item in inside.items if item.kind == "card") == 6


def test_a_spine_reads_down_in_english_and_up_in_french():
    brand = uploaded_brand("house.toml", b'title = "Quiz"\npress.spine_mm = 8', {})
    drafts = draft_booklets("butterfly", lang="en,fr", size="a5", press=True, brand=brand)
    rises = []
    for cover in drafts[1::2]:
        letters = pypdfium2.PdfDocument(cover.document.pdf)[0].get_textpage()
        boxes = (
            (letters.get_text_range(at, 1), letters.get_charbox(at)) for at in range(letters.count_chars())
        )
        heights = {letter: box[1] for letter, box in boxes if 148 < box[0] / PT_PER_MM < 156}
        rises.append(heights["z"] > heights["Q"])
    assert rises == [False, True]


def test_text_is_centred_in_its_panel_however_it_was_measured(monkeypatch):
    def level():
        (draft,) = draft_booklets("butterfly", lang="en", size="a5", first_pages=4)
        letters = pypdfium2.PdfDocument(draft.document.pdf)[3].get_textpage()
        return letters.get_charbox(letters.search("Choose a game").get_next()[0])[1]

    usual = level()
    monkeypatch.setattr("printables.booklet.elements.height_mm", lambda *text: height_mm(*text) * 0.9)
    assert level() == pytest.approx(usual, abs=0.1)


def test_a_dark_rgb_logo_and_cover_come_within_the_ink_limit():
    png = io.BytesIO()
    Image.new("RGBA", (40, 20), (0, 0, 40, 255)).save(png, "PNG")
    settings = 'logo = "a.png"\ncolours.cover = "#000028"\npress.ink_limit = 200'
    (document,) = branded(settings, {"a.png": png.getvalue()}, press=True)
    (logo,) = (found.image for found in reader(document).pages[1].images)
    assert logo.mode == "CMYK"
    assert 190 < np.asarray(logo).sum(axis=2).max() / 2.55 <= 200


def test_bw_for_the_press_is_black_ink_alone():
    inks = {
        found
        for stream in streams(book(press=True, ink="bw"))
        for found in re.findall(rb"(\S+ \S+ \S+) \S+ k\s", stream)
    }
    assert inks == {b"0 0 0"}


def spoiled(spoil):
    writer = PdfWriter(clone_from=reader(book(press=True, brand=EXAMPLE)))
    spoil(writer, writer.pages[2])
    return {
        miss.values.get("problem", miss).key for miss in preflight(as_bytes(writer), Press(ink_limit=240), A5)
    }


def drawing(operators):
    return lambda writer, page: put(
        page, Contents=[*page["/Contents"], add_stream(writer, b"\n" + operators)]
    )


@pytest.mark.parametrize(
    ("miss", "spoil"),
    [
        ("rgb", drawing(b"1 0 0 rg 50 50 9 9 re f")),
        ("ink", drawing(b"1 1 .5 0 k 50 50 9 9 re f")),
        ("text-colour", drawing(b"1 0 0 1 k BT (rg) Tj ET")),
        ("bare-bleed", drawing(b"0 0 0 1 k 0 200 50 200 re f")),
        ("boxes", lambda _, page: page.pop("/BleedBox")),
        ("font", lambda _, page: put(page["/Resources"], Font={"F": {"BaseFont": NameObject("/Helvetica")}})),
        ("no-intent", lambda writer, _: writer.root_object.pop("/OutputIntents")),
        ("pages", lambda writer, _: writer.remove_page(4)),
    ],
)
def test_the_preflight_finds_each_miss(miss, spoil):
    assert spoiled(spoil) == {f"preflight.{miss}"}


def test_a_miss_fails_the_job_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("printables.booklet.pdf.binding.add_output_intent", lambda *_: None)
    with pytest.raises(PrintablesError, match="no output intent"):
        make_booklet("butterfly", output=tmp_path, lang="en", press=True)
    assert list(tmp_path.iterdir()) == []


def test_folded_sheets_put_the_pages_in_order_at_full_size():
    sheets, pages = pypdfium2.PdfDocument(book(impose=True).pdf), texts(book())
    width, height = sheets[0].get_size()
    assert millimetres((width, height)) == [297, 210]

    def half(sheet, side):
        return " ".join(
            sheet.get_textpage().get_text_bounded(side * width / 2, 0, (side + 1) * width / 2, height).split()
        )

    # Leafing through: right of a sheet's front, left of its back, down to the middle, and out again.
    inward = [half(sheet, 1 - index % 2) for index, sheet in enumerate(sheets)]
    outward = [half(sheet, index % 2) for index, sheet in enumerate(sheets)]
    assert list(map(letters_of, inward + outward[::-1])) == list(map(letters_of, pages))


def test_a_brands_text_stays_text():
    title, game = "<b>{{ 7*7 }}</b> & Co", "{count} <i>"
    (document,) = branded(f"title = '{title}'\ntitles.butterfly = '{game}'")
    assert reader(document).metadata.title == title
    assert title in texts(document)[0]
    assert all(game in texts(document)[page] for page in (2, 5, 6))


def test_a_brands_font_is_embedded_and_then_nothing_is_claimed():
    font = {"a.ttf": (FONTS / "NotoSans-Regular.ttf").read_bytes()}
    (document,), (again,) = (branded('fonts.display = "a.ttf"', font) for _ in range(2))
    assert re.search(rb"/BaseFont /\w+\+Noto", document.pdf)
    assert "/Metadata" not in reader(document).root_object
    assert document.pdf == again.pdf


def test_text_that_spills_in_spite_of_measuring_fails_the_job(monkeypatch):
    monkeypatch.setattr("printables.booklet.elements.height_mm", lambda *_: 0)
    with pytest.raises(PrintablesError, match="does not fit"):
        branded(f"blurb = '{'Many words. ' * 400}'")


def test_a_title_in_another_script_is_set_in_our_fonts():
    (document,) = branded('title = "Раз, два, три, бросай!"\ntitles.butterfly = "Πεταλούδα"')
    assert ("Раз, два, три, бросай!" in texts(document)[0], "Πεταλούδα" in texts(document)[5]) == (True, True)
    assert b"pdfuaid" in reader(document).root_object["/Metadata"].get_data()


def test_setting_pages_reads_no_file_that_it_was_not_handed(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "a.png")
    handed = {"book:a": (tmp_path / "a.png").read_bytes()}
    for source, images in (((tmp_path / "a.png").as_uri(), 0), ("book:a", 1)):
        assert (
            len(PdfReader(io.BytesIO(SetPages(f'<img src="{source}">', handed).pdf())).pages[0].images)
            == images
        )


def test_a_mistyped_language_in_a_brand_file_is_named():
    brand = uploaded_brand("house.toml", b'titles.butterfly = { enn = "Moth", pl = "Motyl" }', {})
    (draft,) = draft_booklets("butterfly", lang="en", brand=brand, first_pages=1)
    assert ["“enn”" in warning for warning in draft.warnings] == [True]


def test_an_unknown_game_in_a_brand_file_is_named():
    with pytest.raises(PrintablesError, match=r"house\.toml: games: .*butterfly"):
        draft_booklets(lang="en", brand=replace(read_brand(EXAMPLE), games=("buterfly",)))


def test_without_pango_booklet_says_how_to_install_it_and_make_still_works(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    assert main(["booklet", "--lang", "en", "-o", str(tmp_path)]) == 2
    assert capsys.readouterr().err.strip().endswith(pango_command())
    assert main(["make", "butterfly", "-o", str(tmp_path / "a.pdf")]) == 0


@pytest.mark.skipif(not shutil.which("verapdf"), reason="veraPDF is not on PATH")
def test_the_claim_to_pdf_ua_holds(tmp_path):
    paths = [tmp_path / "all.pdf", tmp_path / "branded.pdf"]
    for path, document in zip(
        paths, (book(("all",), lang="fr"), book(lang="de", brand=EXAMPLE)), strict=True
    ):
        assert b"pdfuaid" in reader(document).root_object["/Metadata"].get_data()
        path.write_bytes(document.pdf)
    command = [shutil.which("verapdf"), "--flavour", "ua1", "--format", "text", "--verbose", *paths]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert report.count("PASS ") == len(paths), report
