"""A picture is the same in SVG as in a PDF."""

import io

import numpy as np
import pytest

from printables.art.dice import die
from printables.art.fonts import Fonts
from printables.art.geometry import Box
from printables.art.palette import Ink
from printables.art.pdf import PdfPainter
from printables.art.shapes import Picture, Text, circle, clipped, place, rect
from printables.art.svg import to_svg
from printables.booklet.pdf.objects import rendered_pages
from printables.booklet.pdf.typesetter import svg_as_pdf

SHAPES = (
    place([die(6, 5, Box(0, 0, 20, 20), "red")], 12, 3, 1.2, 20),
    clipped([circle(40, 30, 12, "blue", dash=(2, 1))], rect(Box(30, 10, 15, 25))),
    circle(8, 34, 4, "ink", only="bw"),
)


@pytest.mark.usefixtures("pango")
@pytest.mark.parametrize("mode", ["colour", "bw"])
def test_svg_and_pdf_show_the_same_picture(mode):
    file = io.BytesIO()
    painter = PdfPainter(file, Fonts(), Ink(mode))
    painter.add_page(50, 40, SHAPES)
    painter.save()
    from_svg = svg_as_pdf(to_svg(Picture(50, 40, SHAPES), Ink(mode)).encode(), 50, 40)
    drawn, converted = (
        next(rendered_pages(pdf, 300))[:230, :290].astype(int) for pdf in (file.getvalue(), from_svg)
    )
    assert drawn.min() < 60
    assert (np.abs(drawn - converted) > 60).mean() < 0.002


def test_the_press_gets_cmyk_and_text_stays_text():
    svg = to_svg(Picture(50, 40, (*SHAPES, Text("<b> & c", 1, 9, 12))), Ink("press"))
    assert '="#' not in svg
    assert 'fill="device-cmyk(0 0 0 1)">&lt;b&gt; &amp; c</text>' in svg
