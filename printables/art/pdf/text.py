"""Turns runs of letters into PDF operators."""

from typing import Any, Final

from reportlab.pdfgen.canvas import Canvas

from printables.art.fonts.shaping import Run
from printables.art.fonts.typeface import blank_font, can_embed, load_font

_FILLED: Final = 0
_UNSEEN: Final = 3
_LAST_SHORT_CODE = "\uffff"


def show_run(canvas: Canvas, run: Run, size_pt: float) -> str:
    """Moves on by the run's width. The letters of a run that has glyphs are there, but unseen."""
    if not run.glyphs and max(run.text, default="") <= _LAST_SHORT_CODE and can_embed(run.font):
        return _plain(canvas, run, size_pt)
    # ReportLab's table of what each letter means holds only codes of two bytes.
    text = "".join(letter if letter <= _LAST_SHORT_CODE else "\ufffd" for letter in run.text)
    font = load_font(run.font) if text == run.text and can_embed(run.font) else blank_font()
    pen = canvas.beginText()
    pen.setFont(font.fontName, size_pt)
    if run.glyphs:
        pen.setTextRenderMode(_UNSEEN)
        pen.setHorizScale(100 * run.width / (font.stringWidth(text, 1) or 1) or 100)
    pen.textOut(text)
    if run.glyphs:
        pen.setHorizScale(100)
        pen.setTextRenderMode(_FILLED)
    shown: str = pen.getCode().partition(" Tm ")[2].removesuffix(" ET")
    if text == run.text:
        return shown
    return f"/Span <</ActualText <FEFF{run.text.encode('utf-16-be').hex()}>>> BDC {shown} EMC"


def _plain(canvas: Any, run: Run, size_pt: float) -> str:
    """Nearly all text goes this way, which is several times quicker than through a text object."""
    font, document = load_font(run.font), canvas._doc
    return " ".join(
        f"{font.getSubsetInternalName(subset, document)} {size_pt:g} Tf <{codes.hex()}> Tj"
        for subset, codes in font.splitString(run.text, document)
    )
