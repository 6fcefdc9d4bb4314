"""One font file: which letters it can draw, how wide they are, and their outlines."""

import io
import struct
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz
from fontTools.pens.basePen import BasePen
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from printables.art.geometry import Point
from printables.art.path_data import Command, Segment
from printables.errors import PrintablesError
from printables.message import Message

JOINERS = "\u200c\u200d"
_embedded_names: set[bytes] = set()


class Typeface:
    """Of a collection (TTC), the first font. Lengths are in em, with y going down."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path))
        except (uharfbuzz.HarfBuzzError, ValueError) as error:
            raise PrintablesError(Message("fonts.cannot-open"), file=str(path), option="font") from error
        tables = set(face.table_tags)
        if not (face.glyph_count and "cmap" in tables and tables & {"glyf", "CFF ", "CFF2"}):
            raise PrintablesError(Message("fonts.not-a-font"), file=str(path), option="font")
        self.font = uharfbuzz.Font(face)
        self.em: int = face.upem
        self.widths: dict[str, float] = {}
        """Of the letters that `has` has found so far."""

    def has(self, text: str) -> bool:
        if all(map(self.widths.__contains__, text)):
            return True
        return all(letter in self.widths or letter in JOINERS or self._look_up(letter) for letter in text)

    def width(self, text: str) -> float:
        """Without shaping, for text that it has."""
        return sum(map(self.widths.__getitem__, text))

    def outline(self, glyph: int) -> tuple[Segment, ...]:
        pen = _OutlinePen(self.em)
        self.font.draw_glyph_with_pen(glyph, pen)
        return tuple(pen.segments)

    def _look_up(self, letter: str) -> bool:
        glyph = self.font.get_nominal_glyph(ord(letter))
        if not glyph:
            return False
        # Colour fonts and damaged ones list letters that they have no outline for.
        extents = self.font.get_glyph_extents(glyph)
        if unicodedata.category(letter)[0] in "LNPS" and not (extents and extents.width):
            return False
        self.widths[letter] = self.font.get_glyph_h_advance(glyph) / self.em
        return True


@lru_cache(maxsize=64)
def open_typeface(path: Path) -> Typeface:
    return Typeface(path)


@cache
def load_font(path: Path) -> TTFont:
    """For a font that `can_embed`."""
    return _registered(TTFont(str(path), str(path)))


@cache
def can_embed(path: Path) -> bool:
    """ReportLab takes no PostScript outlines (most OTF files), nor a font that forbids embedding."""
    try:
        load_font(path)
    except (TTFError, struct.error, LookupError, ValueError, AssertionError):
        return False
    return True


@cache
def blank_font() -> TTFont:
    """Has every letter and shows none. It makes text searchable that is drawn as outlines."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

    glyphs = [".notdef", "blank"]
    builder = FontBuilder(1000)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap({})
    many_to_one = CmapSubtable.newSubtable(13)
    many_to_one.platformID, many_to_one.platEncID, many_to_one.language = 3, 10, 0
    many_to_one.cmap = dict.fromkeys(range(0x20, 0x10000), "blank")
    builder.font["cmap"].tables = [many_to_one]
    builder.setupGlyf({name: TTGlyphPen(None).glyph() for name in glyphs})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blank", "styleName": "Regular", "psName": "Blank"})
    builder.setupOS2(sTypoAscender=800, sTypoDescender=-200, fsType=0)
    builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    file.seek(0)
    return _registered(TTFont("blank", file))


def _registered(font: TTFont) -> TTFont:
    # ReportLab takes two files with one inner name for the same font.
    while font.face.name in _embedded_names:
        font.face.name += b"X"
    _embedded_names.add(font.face.name)
    pdfmetrics.registerFont(font)
    return font


class _OutlinePen(BasePen):  # type: ignore[misc]
    def __init__(self, em: int) -> None:
        super().__init__()
        self.segments: list[Segment] = []
        self._em = em

    def _moveTo(self, point: Point) -> None:
        self._add("M", point)

    def _lineTo(self, point: Point) -> None:
        self._add("L", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("C", *points)

    def _closePath(self) -> None:
        self._add("Z")

    def _add(self, command: Command, *points: Point) -> None:
        self.segments.append((command, tuple(n for x, y in points for n in (x / self._em, -y / self._em))))
