"""ISBNs and their EAN-13 barcodes."""

import re
from typing import Any

from printables.art.geometry import Box
from printables.art.shapes import Picture, Shape, Text, rect

# The bar width and quiet zones of an EAN-13 at its nominal size.
_MODULE_MM = 0.33
_QUIET_LEFT, _QUIET_RIGHT, _MODULES = 11, 7, 95
_BAR_MM = 18.0
_MARGIN_MM = 2.0
_LABEL = re.compile(r"^\s*ISBN(-1[03])?:?\s*", re.IGNORECASE)


def isbn_digits(text: str) -> str | None:
    """The thirteen digits, if the text is written as an ISBN-13. The check digit may still be wrong."""
    digits = re.sub(r"[-‐‑–\s]", "", without_label(text))
    return digits if re.fullmatch(r"97[89][0-9]{10}", digits) else None


def without_label(text: str) -> str:
    return _LABEL.sub("", text).strip()


def check_digit(digits: str) -> str:
    weighted = sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits[:12]))
    return str(-weighted % 10)


def barcode(digits: str, label: str) -> Picture:
    """Black on a white plate, to be placed at true size, with `label` above the bars."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    widget: Any = Ean13BarcodeWidget(digits[:12], barWidth=1, humanReadable=False, quiet=False)
    bars = [shape for shape in widget.draw().contents if shape.fillColor is not None]
    left, top = _MARGIN_MM + _QUIET_LEFT * _MODULE_MM, _MARGIN_MM + 3.5
    width = left + (_MODULES + _QUIET_RIGHT) * _MODULE_MM + _MARGIN_MM
    baseline = top + _BAR_MM + 3
    shapes: list[Shape] = [
        rect(Box(0, 0, width, baseline + _MARGIN_MM), "white", 1.5, stroke=None),
        Text(label, left + _MODULES * _MODULE_MM / 2, top - 1.2, 7.5, anchor="middle"),
    ]
    for bar in bars:
        module = bar.x - bars[0].x
        is_guard = module < 3 or 45 <= module < 50 or module >= _MODULES - 3
        place = Box(left + module * _MODULE_MM, top, bar.width * _MODULE_MM, _BAR_MM + 1.6 * is_guard)
        shapes.append(rect(place, "ink", stroke=None))
    for text, module in ((digits[0], -5), (digits[1:7], 24), (digits[7:], 71)):
        shapes.append(Text(text, left + module * _MODULE_MM, baseline, 9.5, anchor="middle"))
    return Picture(width, baseline + _MARGIN_MM, tuple(shapes))
