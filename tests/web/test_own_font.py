"""A name with a letter that no font of ours has is printed with one that is uploaded."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from printables.web import own_font
from tests.web.serving import page_texts

RARE = "\U0010fffd"
TRIP = {"kid": f"Mi{RARE}", "age": "6", "hours": "0.5"}


def font_with(letter):
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    pen.lineTo((250, 600))
    pen.lineTo((450, 0))
    pen.closePath()
    outline, names, builder = pen.glyph(), [".notdef", "rare"], FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(letter): "rare"})
    builder.setupGlyf(dict.fromkeys(names, outline))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (500, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Rare", "styleName": "Regular", "psName": "Rare"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    return io.BytesIO(file.getvalue()), "rare.ttf"


def test_a_missing_letter_asks_for_a_font_which_prints_it_and_is_not_kept(client, monkeypatch):
    opened = []
    monkeypatch.setattr(own_font, "open_typeface", opened.append)
    assert client.post("/trip/pdf", data=TRIP).json["field"] == "font"
    assert 'data-field="font"' in client.get("/trip").text
    preview = client.post("/trip/preview", data={**TRIP, "font": font_with(RARE)}).json
    assert "--font rare.ttf" in preview["command"]
    pdf = client.post("/trip/pdf", data={**TRIP, "font": font_with(RARE)}).data
    assert "Mi" in page_texts(pdf)[0]
    assert [path.exists() for path in opened] == [False, False]


def test_a_file_that_is_no_font_is_refused_by_its_own_name(client):
    answer = client.post("/pack/pdf", data={"pupils": "2", "font": (io.BytesIO(b"text"), "notes.ttf")}).json
    assert (answer["field"], answer["error"].startswith("notes.ttf")) == ("font", True)
