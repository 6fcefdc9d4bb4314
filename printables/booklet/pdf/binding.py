"""Makes one PDF of composed pages: WeasyPrint's text, with the art that ReportLab drew put into it."""

import gc
import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import IndirectObject

from printables.art.geometry import PT_PER_MM, Box
from printables.art.pdf import PdfPainter
from printables.art.shapes import place
from printables.booklet.brand.logo import logo_pdf
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage, Figure
from printables.booklet.pdf.objects import add_stream, as_bytes, as_form, pdf_text, put
from printables.booklet.pdf.press import REGISTRATION, add_output_intent, crop_marks, set_boxes
from printables.booklet.pdf.setting import set_text
from printables.sheets.pages import PageSize

# A figure is not cut off at its box: outlines and tilted cards reach past it.
_OVERHANG_PT = 200.0


@contextmanager
def collector_paused() -> Iterator[None]:
    """Layout makes a great many objects that all stay alive, so searching for garbage only costs time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@collector_paused()
def bind(
    pages: Sequence[BookPage],
    size: PageSize,
    edition: Edition,
    tagged: bool,
    folds_mm: tuple[float, ...] = (),
) -> bytes:
    """A `tagged` file has links and a structure for screen readers."""
    source, text = set_text(pages, size, edition, linked=tagged)
    writer = PdfWriter(
        clone_from=PdfReader(io.BytesIO(text.pdf(tagged, tagged and source.has_our_fonts_only)))
    )
    art = _draw_art(pages, source.figures, size, edition)
    # WeasyPrint gives all pages one dictionary of resources, so each has its own made from it.
    shared: Any = writer.pages[0]["/Resources"]
    stand_ins = {int(image.get_object()["/Width"]): name for name, image in shared["/XObject"].items()}
    figure_numbers = {id(figure): number for number, figure in enumerate(source.figures, 1)}
    logo = _logo_form(writer, edition)
    figures = [
        logo if figure.shapes is None else _figure_form(writer, page, _OVERHANG_PT)
        for page, figure in zip(art[len(pages) :], source.figures, strict=True)
    ]
    for page, composed, backdrop in zip(writer.pages, pages, art, strict=False):
        numbers = [
            figure_numbers[id(element)] for element in composed.elements if isinstance(element, Figure)
        ]
        drawn = {stand_ins[number].removeprefix("/"): figures[number - 1] for number in numbers}
        drawn["Backdrop"] = _backdrop_form(writer, backdrop, edition)
        put(
            page,
            Resources={"Font": shared.raw_get("/Font"), "ExtGState": shared["/ExtGState"], "XObject": drawn},
        )
        _finish_page(writer, page, size, edition, folds_mm)
    # What is left of the shared resources would show as unused images and Lab colour spaces.
    _drop_unused(writer, shared)
    if edition.press:
        add_output_intent(writer, edition.press)
    put(
        writer.root_object,
        PageLayout="TwoPageRight",
        ViewerPreferences={"PrintScaling": "None", "DisplayDocTitle": True},
    )
    writer.pdf_header = "%PDF-1.7"
    return as_bytes(writer)


def _draw_art(
    pages: Sequence[BookPage], figures: Sequence[Figure], size: PageSize, edition: Edition
) -> list[PageObject]:
    """A page for each backdrop, then one for each figure."""
    file = io.BytesIO()
    painter = PdfPainter(file, edition.pen.fonts, edition.ink)
    for page in pages:
        painter.add_page(*size, page.backdrop)
    for figure in figures:
        box: Box = figure.box
        painter.add_page(box.width, box.height, [place(figure.shapes or (), -box.x, -box.y)])
    painter.save()
    return list(PdfReader(file).pages)


def _logo_form(writer: PdfWriter, edition: Edition) -> IndirectObject | None:
    if edition.brand.logo is None:
        return None
    pdf = logo_pdf(edition.brand.logo.data, edition.pen.fonts, edition.ink)
    return _figure_form(writer, PdfReader(io.BytesIO(pdf)).pages[0], overhang=0)


def _figure_form(writer: PdfWriter, page: PageObject, overhang: float) -> IndirectObject:
    """It fills the unit square, as the image that it replaces did."""
    width, height = (float(length) for length in page.mediabox.upper_right)
    clip = (-overhang, -overhang, width + overhang, height + overhang)
    return as_form(writer, page, clip, (1 / width, 0, 0, 1 / height, 0, 0))


def _backdrop_form(writer: PdfWriter, page: PageObject, edition: Edition) -> IndirectObject:
    width, height = (float(length) for length in page.mediabox.upper_right)
    bleed = edition.press.bleed_mm * PT_PER_MM if edition.press else 0
    return as_form(writer, page, (-bleed, -bleed, width + bleed, height + bleed), (1, 0, 0, 1, 0, 0))


def _finish_page(
    writer: PdfWriter, page: PageObject, size: PageSize, edition: Edition, folds_mm: tuple[float, ...]
) -> None:
    under = b"/Backdrop Do"
    if edition.press:
        set_boxes(page, edition.press)
        if edition.press.crop_marks:
            put(page["/Resources"], ColorSpace={"Registration": REGISTRATION})
            under += b" " + crop_marks(*size, edition.press, folds_mm)
    put(page, Contents=[add_stream(writer, b"/Artifact BMC " + under + b" EMC\n"), page.raw_get("/Contents")])
    for link in (annotation.get_object() for annotation in page.get("/Annots", ())):
        goal = int(link["/Dest"].removeprefix("page-"))
        put(link, Contents=pdf_text(edition.pen.words("booklet.to-page", page=goal)))


def _drop_unused(writer: PdfWriter, shared: Any) -> None:
    for key in ("/XObject", "/ColorSpace"):
        for value in shared[key].values():
            if isinstance(value, IndirectObject):
                writer._objects[value.idnum - 1] = None
        shared[key].clear()
