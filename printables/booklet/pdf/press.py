"""Gives a book what a print shop needs: page boxes, crop marks and an output intent."""

from pypdf import PageObject, PdfWriter

from printables.art.geometry import PT_PER_MM
from printables.booklet.brand.contents import Press
from printables.booklet.pdf.objects import add_stream, pdf_text, put

# Coated paper, as the ICC's registry of printing conditions names it.
DEFAULT_CONDITION = "FOGRA39"
_REGISTRY = "http://www.color.org"
_MARK_GAP_MM = 1.0
_MARK_MM = 5.0
# The colorant "All" prints on every plate, as a crop mark must.
REGISTRATION = [
    "Separation",
    "All",
    "DeviceCMYK",
    {"FunctionType": 2, "Domain": [0, 1], "C0": [0, 0, 0, 0], "C1": [1, 1, 1, 1], "N": 1},
]


def set_boxes(page: PageObject, press: Press) -> None:
    """The page as it stands becomes the trim, and the sheet grows around it."""
    width, height = (float(length) for length in page.mediabox.upper_right)
    sheet_mm = press.bleed_mm + (_MARK_GAP_MM + _MARK_MM if press.crop_marks else 0)

    def grown(by_mm: float) -> list[float]:
        by = by_mm * PT_PER_MM
        return [-by, -by, width + by, height + by]

    put(page, TrimBox=grown(0), BleedBox=grown(press.bleed_mm), MediaBox=grown(sheet_mm))


def crop_marks(width_mm: float, height_mm: float, press: Press, folds_mm: tuple[float, ...] = ()) -> bytes:
    """Drawing operators for marks outside the bleed, in the colour space named Registration."""
    near = press.bleed_mm + _MARK_GAP_MM
    far = near + _MARK_MM
    marks = [
        *((x, -near, x, -far) for x in (0, *folds_mm, width_mm)),
        *((x, height_mm + near, x, height_mm + far) for x in (0, *folds_mm, width_mm)),
        *((-near, y, -far, y) for y in (0, height_mm)),
        *((width_mm + near, y, width_mm + far, y) for y in (0, height_mm)),
    ]
    lines = " ".join(
        "{:.3f} {:.3f} m {:.3f} {:.3f} l".format(*(mm * PT_PER_MM for mm in mark)) for mark in marks
    )
    return f"q /Registration CS 1 SCN 0.25 w {lines} S Q".encode("ascii")


def add_output_intent(writer: PdfWriter, press: Press) -> None:
    condition = press.output_condition or ("Custom" if press.icc_profile else DEFAULT_CONDITION)
    intent: dict[str, object] = {
        "Type": "OutputIntent",
        "S": "GTS_PDFX",
        "OutputConditionIdentifier": pdf_text(condition),
        "Info": pdf_text(
            press.icc_profile.name.replace("\\", "/").split("/")[-1] if press.icc_profile else condition
        ),
    }
    if press.icc_profile:
        intent["DestOutputProfile"] = add_stream(writer, press.icc_profile.data, N=4)
    else:
        intent["RegistryName"] = pdf_text(_REGISTRY)
    put(writer.root_object, OutputIntents=[intent])
