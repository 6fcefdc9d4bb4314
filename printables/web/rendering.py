"""Pages of a PDF as pictures."""

import io
from collections.abc import Iterable

import pypdfium2

from printables.art.pdfium import PDFIUM_LOCK

_JPEG_QUALITY = 88


def page_pictures(pdf: bytes, pages: Iterable[int], width_px: int) -> list[bytes]:
    """JPEG files. Pages count from 1."""
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        return [_picture(document[number - 1], width_px) for number in pages]


def _picture(page: pypdfium2.PdfPage, width_px: int) -> bytes:
    bitmap = page.render(scale=width_px / page.get_width())
    file = io.BytesIO()
    bitmap.to_pil().save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    # Left to the garbage collector, they could be closed outside the lock.
    bitmap.close()
    page.close()
    return file.getvalue()
