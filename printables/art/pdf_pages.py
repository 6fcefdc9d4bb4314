"""Ends a page without ReportLab's general page objects, which take longer to write than our pages to draw."""

import zlib
from functools import cache
from typing import Any

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFObject, xObjectName

# A page's own code is mostly short, and a small window is much quicker to set up.
_SHORT_CODE, _SMALL_WINDOW_BITS = 2048, 10


class _Contents(PDFObject):
    def __init__(self, code: bytes) -> None:
        packer = (
            zlib.compressobj(1, wbits=_SMALL_WINDOW_BITS, memLevel=2) if len(code) < _SHORT_CODE else None
        )
        self._packed = packer.compress(code) + packer.flush() if packer else zlib.compress(code)

    def format(self, document: Any) -> bytes:
        return b"<< /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream" % (
            len(self._packed),
            self._packed,
        )


class _Page(PDFObject):
    __RefOnly__ = 1

    def __init__(self, size_pt: tuple[float, float], code: bytes, forms: tuple[str, ...]) -> None:
        self._size_pt, self._contents, self._forms = size_pt, _Contents(code), forms

    def format(self, document: Any) -> bytes:
        def refer(name: str) -> str:
            return f"{document.idToObjectNumberAndVersion[name][0]} 0 R"

        parent, contents = (refer(document.Reference(part).name) for part in (document.Pages, self._contents))
        forms = " ".join(f"/{name} {refer(name)}" for name in map(xObjectName, self._forms))
        return (
            f"<< /Type /Page /Parent {parent} /MediaBox [0 0 {_numbers(self._size_pt)}]\n"
            f"/Contents {contents} /Resources << /Font {refer(BasicFonts)} /XObject << {forms} >> >> >>"
        ).encode("ascii")


def end_page(canvas: Any, size_pt: tuple[float, float]) -> None:
    """In place of `showPage`, for a page of paths, text and forms. It uses the canvas's private parts."""
    code = "\n".join(canvas._code).encode("latin-1")
    canvas._doc.addPage(_Page(size_pt, code + b"\n", tuple(dict.fromkeys(canvas._formsinuse))))
    canvas._code, canvas._formsinuse = [], []


@cache
def _numbers(size_pt: tuple[float, float]) -> str:
    return fp_str(*size_pt)
