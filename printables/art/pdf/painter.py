"""Draws shapes into a PDF with ReportLab."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import BinaryIO

from reportlab import rl_config
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase.pdfdoc import PDFString
from reportlab.pdfgen.canvas import Canvas

from printables.art.fonts import BUNDLED, Fonts, load_font
from printables.art.fonts.typeface import open_typeface
from printables.art.geometry import PT_PER_MM
from printables.art.palette import Colour, Ink, Paint
from printables.art.pdf.pages import end_page, form
from printables.art.pdf.text import show_run
from printables.art.shapes import IDENTITY, Group, Matrix, Path, Shape, Text, line_scale

_OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_FORM_BOX_MM = (-1000, -1000, 1000, 1000)
_REMEMBERED_LINES = 4096
_GLYPH_BOX_EM = (-4, -4, 12, 4)
_TEXT_MATRIX = fp_str(1 / PT_PER_MM, 0, 0, -1 / PT_PER_MM)

# ASCII85 on top of compression only makes a file larger and slower.
rl_config.useA85 = 0


class PdfPainter:
    """Adds pages of shapes to one file."""

    def __init__(self, file: BinaryIO, fonts: Fonts, ink: Ink) -> None:
        # Without an initial font of ours, ReportLab names an unembedded Helvetica in every file.
        font_name = load_font(BUNDLED["text"][0]).fontName
        self.canvas = Canvas(file, initialFontName=font_name, invariant=1)  # type: ignore[arg-type]  # the stubs say float
        self.canvas.setViewerPreference("PrintScaling", "None")
        self._fonts = fonts
        self._ink = ink
        self._hidden = "colour" if ink.mode == "bw" else "bw"
        # Each form keeps its shapes alive, so that their id is never reused.
        self._forms: dict[tuple[int, float], tuple[str, tuple[Shape, ...]]] = {}
        self._set_text = lru_cache(_REMEMBERED_LINES)(self._text_code)
        self._style = lru_cache(_REMEMBERED_LINES)(self._style_code)
        self._text_paint = cache(lambda colour: _paint(ink.text(colour)))
        self._glyph_forms: dict[tuple[str, int], str] = {}
        self._bookmarks = 0

    def describe(self, title: str, language: str) -> None:
        self.canvas.setTitle(title)
        self.canvas.setCreator("printables")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCatalogEntry("Lang", PDFString(language))

    def bookmark(self, title: str, level: int = 0) -> None:
        """For the page that is added next."""
        self._bookmarks += 1
        key = f"bookmark{self._bookmarks}"
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(title, key, level, closed=True)

    def add_page(self, width_mm: float, height_mm: float, shapes: Iterable[Shape]) -> None:
        self.canvas.addLiteral(
            f"{_transform((PT_PER_MM, 0, 0, -PT_PER_MM, 0, height_mm * PT_PER_MM))} 1 J 1 j"
        )
        self._draw(shapes, 1)
        end_page(self.canvas, (width_mm * PT_PER_MM, height_mm * PT_PER_MM))

    def save(self) -> None:
        self.canvas.save()

    def _draw(self, shapes: Iterable[Shape], scale: float) -> None:
        for shape in shapes:
            if isinstance(shape, Text):
                self._text(shape)
            elif isinstance(shape, Group):
                if shape.matrix is IDENTITY and not (shape.clip or shape.repeats):
                    self._draw(shape.shapes, scale)
                else:
                    self._group(shape, scale * shape.scale)
            elif shape.only != self._hidden:
                self._path(shape, scale)

    def _group(self, group: Group, scale: float) -> None:
        move = "" if group.matrix == IDENTITY else f" {_transform(group.matrix)}"
        self.canvas.addLiteral(f"q{move}" + (f" {_outline(group.clip)} W n" if group.clip else ""))
        if group.repeats and group.shapes:
            self.canvas.doForm(self._form(group.shapes, scale))
        else:
            self._draw(group.shapes, scale)
        self.canvas.addLiteral("Q")

    def _form(self, shapes: tuple[Shape, ...], scale: float) -> str:
        key = id(shapes), round(scale, 2)
        if key not in self._forms:
            name = f"art{len(self._forms)}"
            self._forms[key] = name, shapes
            with form(self.canvas, name, _FORM_BOX_MM):
                self.canvas.addLiteral("1 J 1 j")
                self._draw(shapes, scale)
        return self._forms[key][0]

    def _path(self, path: Path, scale: float) -> None:
        setup, finish = self._style(path.fill, path.stroke, path.width, path.dash, scale)
        self.canvas.addLiteral(f"{setup} {_outline(path)} {finish}")

    def _style_code(
        self, fill: Colour | None, stroke: Colour | None, width: float, dash: tuple[float, ...], scale: float
    ) -> tuple[str, str]:
        """The operators before and after a path's outline."""
        setup = [_paint(self._ink.fill(fill))] if fill else []
        if stroke:
            weight = line_scale(scale)
            dashes = fp_str(*(length * weight for length in dash)) if dash else ""
            setup += [_paint(self._ink.stroke(stroke)).upper(), f"{fp_str(width * weight)} w [{dashes}] 0 d"]
        return " ".join(setup), ("B" if stroke else "f") if fill else ("S" if stroke else "n")

    def _text(self, text: Text) -> None:
        code, outlines_from = self._set_text(text)
        self.canvas.addLiteral(code)
        if outlines_from:
            self._glyphs(text, outlines_from)

    def _text_code(self, text: Text) -> tuple[str, str | None]:
        """The operators, and where the line starts if it has letters that are drawn as outlines."""
        runs = self._fonts.runs(text.text, text.face)
        letters = " ".join([show_run(self.canvas, run, text.size_pt) for run in runs])
        width_mm = self._fonts.width_mm(text.text, text.face, text.size_pt)
        start = fp_str(text.x - width_mm * _ANCHORS[text.anchor], text.y)
        code = f"{self._text_paint(text.colour)} BT {_TEXT_MATRIX} {start} Tm {letters} ET"
        return code, start if any(run.glyphs for run in runs) else None

    def _glyphs(self, text: Text, start: str) -> None:
        """Each outline is stored once, and takes the colour of its line."""
        em_mm, reach = text.size_pt / PT_PER_MM, 0.0
        self.canvas.addLiteral(f"q {fp_str(em_mm, 0, 0, em_mm)} {start} cm")
        for run in self._fonts.runs(text.text, text.face):
            for glyph in run.glyphs:
                key = str(run.font), glyph.id
                if key not in self._glyph_forms:
                    self._glyph_forms[key] = f"glyph{len(self._glyph_forms)}"
                    outline = Path(open_typeface(run.font).outline(glyph.id))
                    with form(self.canvas, self._glyph_forms[key], _GLYPH_BOX_EM):
                        self.canvas.addLiteral(f"{_outline(outline)} f")
                self.canvas.addLiteral(f"q 1 0 0 1 {fp_str(reach + glyph.x, glyph.y)} cm")
                self.canvas.doForm(self._glyph_forms[key])
                self.canvas.addLiteral("Q")
            reach += run.width
        self.canvas.addLiteral("Q")


@lru_cache(64)
def _transform(matrix: Matrix) -> str:
    return f"{fp_str(*matrix)} cm"


@cache
def _paint(paint: Paint) -> str:
    return f"{fp_str(*paint)} {'k' if len(paint) == 4 else 'rg'}"


def _outline(path: Path) -> str:
    return " ".join([_OPERATORS[command] % numbers for command, numbers in path.segments])
