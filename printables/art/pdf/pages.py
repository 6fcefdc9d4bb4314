"""Pages and forms without ReportLab's general objects, which take longer to write than our art to draw."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFObject, xObjectName

# Packing a short page saves a few hundred bytes, and would be a tenth of a large pack's time.
_SHORT_CODE = 2048
# Higher levels take twice as long over paths, and save little.
_LEVEL = 4


class _Contents(PDFObject):
    def __init__(self, code: bytes) -> None:
        is_short = len(code) < _SHORT_CODE
        self._filter = b"" if is_short else b"/Filter /FlateDecode "
        self._packed = code if is_short else zlib.compress(code, _LEVEL)

    def format(self, document: Any) -> bytes:
        return self._stream("")

    def _stream(self, entries: str) -> bytes:
        return b"<< %b%b/Length %d >>\nstream\n%b\nendstream" % (
            entries.encode("ascii"),
            self._filter,
            len(self._packed),
            self._packed,
        )


class _Form(_Contents):
    def __init__(self, box: tuple[float, ...], code: bytes, forms: tuple[str, ...]) -> None:
        super().__init__(code)
        self._box, self._forms = box, forms

    def format(self, document: Any) -> bytes:
        resources = _resources(document, self._forms)
        return self._stream(f"/Type /XObject /Subtype /Form /BBox [{_numbers(self._box)}] {resources}\n")


class _Page(PDFObject):
    __RefOnly__ = 1

    def __init__(self, size_pt: tuple[float, float], code: bytes, forms: tuple[str, ...]) -> None:
        self._size_pt, self._contents, self._forms = size_pt, _Contents(code), forms

    def format(self, document: Any) -> bytes:
        parent, contents = (
            _refer(document, document.Reference(part).name) for part in (document.Pages, self._contents)
        )
        return (
            f"<< /Type /Page /Parent {parent} /MediaBox [0 0 {_numbers(self._size_pt)}]\n"
            f"/Contents {contents} {_resources(document, self._forms)} >>"
        ).encode("ascii")


def end_page(canvas: Any, size_pt: tuple[float, float]) -> None:
    """In place of `showPage`, for a page of paths, text and forms. It uses the canvas's private parts."""
    canvas._doc.addPage(_Page(size_pt, *_drawn(canvas)))
    canvas._code, canvas._formsinuse = [], []


@contextmanager
def form(canvas: Any, name: str, box: tuple[float, ...]) -> Iterator[None]:
    """In place of `beginForm` and `endForm`: what is drawn inside goes into the form."""
    outside = canvas._code, canvas._formsinuse
    canvas._code, canvas._formsinuse = [], []
    yield
    canvas._doc.Reference(_Form(box, *_drawn(canvas)), xObjectName(name))
    canvas._code, canvas._formsinuse = outside


def _drawn(canvas: Any) -> tuple[bytes, tuple[str, ...]]:
    return "\n".join(canvas._code).encode("latin-1") + b"\n", tuple(dict.fromkeys(canvas._formsinuse))


def _refer(document: Any, name: str) -> str:
    return f"{document.idToObjectNumberAndVersion[name][0]} 0 R"


def _resources(document: Any, forms: tuple[str, ...]) -> str:
    named = " ".join(f"/{name} {_refer(document, name)}" for name in map(xObjectName, forms))
    return f"/Resources << /Font {_refer(document, BasicFonts)} /XObject << {named} >> >>"


@cache
def _numbers(numbers: tuple[float, ...]) -> str:
    return fp_str(*numbers)
