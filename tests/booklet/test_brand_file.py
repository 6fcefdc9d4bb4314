"""A brand file is read whole, and whatever is wrong in one is named."""

import io
from pathlib import Path

import pytest
from PIL import Image

from printables.art.shapes import Path as Outline
from printables.assets import FONTS
from printables.booklet.brand.isbn import barcode
from printables.booklet.brand.reading import read_brand, uploaded_brand
from printables.errors import PrintablesError

EXAMPLE = Path(__file__).parents[2] / "docs/examples/house.toml"


def brand_of(text, **uploads):
    files = {name.replace("_", "."): data for name, data in uploads.items()}
    return uploaded_brand("house.toml", text.encode("utf-8"), files)


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inside}</svg>'.encode()


def test_the_example_is_sound():
    brand = read_brand(EXAMPLE)
    assert brand.text("title", "de") == "Das große Würfelbuch"
    assert brand.text("imprint", "pt-BR") == "© Example Press\nFirst edition"
    assert brand.colours["cover"] == (0.85, 0.45, 0, 0)
    assert (brand.logo.name, brand.press.ink_limit) == ("logo.svg", 240)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('publsher = "A"', "house.toml: publsher: .* Did you mean “publisher”"),
        ("[press]\nbleed = 3", "press.bleed: .* Did you mean “bleed_mm”"),
        ("bleed_mm = 3", r"under the heading \[press\]"),
        ('[press]\ntitle = "A"', "top of the file"),
        ("zzz = 1", "The keys here are publisher"),
        ('[press]\nbleed_mm = "3mm"', "number from 1 to 10"),
        ("[press]\nbleed_mm = nan", "number from 1 to 10"),
        ('[press]\ncrop_marks = "yes"', "true or false"),
        ('press = "yes"', r"heading \[press\]"),
        ('colours.cover = "red; }"', "colours.cover: This is not a colour"),
        ("colours.cover = [100, 100, 100, 100]", "400% of ink, and the limit is 300%"),
        ('title.english = "A"', "title.english: This is not a language code"),
        ("title = 4", "must be text"),
        ('games = "butterfly"', "list of games"),
        ('isbn = "978-0-00-000000-3"', "would end in 2"),
        ('isbn = "12345"', "not an ISBN"),
        ('\ntitle = "A', "line 2: This is not valid TOML"),
        ('logo = "junk.bin"', "logo: junk.bin: This logo cannot be read"),
        ('fonts.text = "junk.bin"', "not a TrueType font"),
        ('press.icc_profile = "junk.bin"', "not a CMYK ICC profile"),
        ('logo = "junk.bim"', "but “junk.bin” was"),
    ],
)
def test_a_wrong_key_or_value_is_named_with_its_cure(text, said):
    with pytest.raises(PrintablesError, match=said):
        brand_of(text, junk_bin=b"junk")


def test_uploads_are_matched_by_name_and_the_disk_is_never_read(tmp_path):
    png = io.BytesIO()
    Image.new("RGB", (8, 8)).save(png, "PNG")
    font = (FONTS / "NotoSans-Bold.ttf").read_bytes()
    brand = brand_of("logo = 'art\\Logo.PNG'\nfonts.text = '../a.ttf'", logo_png=png.getvalue(), a_ttf=font)
    assert (brand.logo.data, brand.fonts["text"].data) == (png.getvalue(), font)
    (tmp_path / "there.png").write_bytes(png.getvalue())
    with pytest.raises(PrintablesError, match="was not uploaded"):
        brand_of(f"logo = '{tmp_path / 'there.png'}'")


@pytest.mark.parametrize(
    "inside",
    ['<image href="photo.png"/>', '<style>@import "more.css";</style>', '<rect fill="url(other.svg#a)"/>'],
)
def test_a_logo_that_needs_another_file_is_refused(inside):
    with pytest.raises(PrintablesError, match="nothing outside it is fetched"):
        brand_of('logo = "logo.svg"', logo_svg=svg(inside))


def test_the_barcode_scans_as_its_isbn():
    bars = [shape for shape in barcode("9783161484100", "").shapes if isinstance(shape, Outline)][1:]
    start = bars[0].segments[0][1][0]
    modules = ["0"] * 95
    for bar in bars:
        left, right = (round((bar.segments[corner][1][0] - start) / 0.33) for corner in (0, 1))
        modules[left:right] = "1" * (right - left)
    code = "".join(modules)
    # From the EAN-13 standard: set L. Set R is its inverse, and set G is R backwards.
    set_l = [
        "0001101",
        "0011001",
        "0010011",
        "0111101",
        "0100011",
        "0110001",
        "0101111",
        "0111011",
        "0110111",
        "0001011",
    ]
    set_r = [pattern.translate(str.maketrans("01", "10")) for pattern in set_l]
    sets = {"L": set_l, "R": set_r, "G": [pattern[::-1] for pattern in set_r]}
    data = code[3:45] + code[50:92]
    read = [sets[name].index(data[7 * place : 7 * place + 7]) for place, name in enumerate("LGGLGLRRRRRR")]
    assert (code[:3], code[45:50], code[92:]) == ("101", "01010", "101")
    assert "".join(map(str, read)) == "783161484100"
