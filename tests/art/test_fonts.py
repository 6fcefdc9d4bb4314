"""Every child's name is drawn, in the right order, and can be found in the PDF."""

import io

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pypdf import PdfReader

from printables.art.fonts import BUNDLED, Fonts, installed
from printables.art.palette import Ink
from printables.art.pdf import PdfPainter
from printables.art.shapes import Text
from printables.errors import PrintablesError

PIXELS_PER_MM = 144 / 25.4


@pytest.fixture
def no_installed(monkeypatch):
    monkeypatch.setattr(installed, "font_folders", lambda: ())


def if_installed(name):
    if installed.find_system_font(name.split()[0], bold=False) is None:
        pytest.skip("no font for this script is installed")
    return name


def pdf_of(name, fonts):
    file = io.BytesIO()
    painter = PdfPainter(file, fonts, Ink("bw"))
    painter.add_page(100, 20, [Text(name, 10, 12, 20)])
    painter.save()
    return file


def assert_printed(name, fonts):
    page = pypdfium2.PdfDocument(pdf_of(name, fonts).getvalue())[0]
    left, _, right, _ = page.render(scale=2).to_pil().convert("L").point(lambda grey: grey < 128).getbbox()
    assert left / PIXELS_PER_MM == pytest.approx(10, abs=1.5)
    assert right / PIXELS_PER_MM == pytest.approx(10 + fonts.width_mm(name, "text", 20), abs=1.5)
    assert page.get_textpage().get_text_range() == name


@pytest.mark.parametrize("name", ["Łucja", "Nguyễn", "Ελένη", "Дарья", "Ọ̀ṣun", "<b>&"])
def test_our_own_fonts_print_latin_greek_and_cyrillic(name, no_installed):
    assert_printed(name, Fonts())


@pytest.mark.parametrize("name", ["عبد الرحمن", "שרה", "प्रिया", "สมชาย", "王小明", "김민준"])
def test_other_scripts_print_through_the_systems_fonts(name):
    assert_printed(if_installed(name), Fonts())


@pytest.mark.parametrize("name", ["عبد الرحمن علي", "שרה לאה"])
def test_right_to_left_words_are_copied_in_their_order(name):
    assert PdfReader(pdf_of(if_installed(name), Fonts())).pages[0].extract_text().strip() == name


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    def glyphs(text):
        return [glyph.id for run in Fonts().runs(text, "text") for glyph in run.glyphs]

    (alone,) = glyphs(if_installed("م"))
    assert alone not in glyphs("مم")
    assert glyphs("م\u200cم").count(alone) == 2


def test_hebrew_runs_from_the_right_inside_a_sentence_that_does_not():
    runs = Fonts().runs(f"{if_installed('שרה כהן')} won", "text")
    assert "".join(run.text for run in runs) == "שרה כהן"[::-1] + " won"


@pytest.mark.parametrize("face", BUNDLED)
def test_a_word_keeps_to_one_font(face):
    assert len(Fonts().runs("Alέx", face)) == 1


def test_characters_without_a_shape_change_nothing():
    runs = Fonts().runs("Zoe\u0308\x07\u200d\u202e\ufe0f\tB\xad", "text")
    assert "".join(run.text for run in runs) == "Zoë B"


def test_a_letter_that_no_font_has_is_refused_with_the_name(no_installed):
    with pytest.raises(PrintablesError, match=r"王.*Li 王.*--font"):
        Fonts().runs("Li 王", "text")


def test_a_users_otf_font_fills_in_missing_letters(tmp_path, no_installed):
    pen = T2CharStringPen(1000, None)
    pen.moveTo((50, 0))
    for corner in ((950, 0), (500, 800)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "king"])
    builder.setupCharacterMap({ord("王"): "king"})
    builder.setupCFF("Own", {}, {".notdef": pen.getCharString(), "king": pen.getCharString()}, {})
    builder.setupHorizontalMetrics({".notdef": (1000, 50), "king": (1000, 50)})
    builder.setupHorizontalHeader()
    builder.save(tmp_path / "own.otf")
    assert_printed("Li王王", Fonts([tmp_path / "own.otf"]))


@pytest.mark.parametrize("data", [None, b"", b"not a font", BUNDLED["text"][0].read_bytes()[:100]])
def test_a_file_that_is_no_font_is_refused_at_once(tmp_path, data):
    if data is not None:
        (tmp_path / "own.ttf").write_bytes(data)
    with pytest.raises(PrintablesError, match=r"own\.ttf"):
        Fonts([tmp_path / "own.ttf"])
