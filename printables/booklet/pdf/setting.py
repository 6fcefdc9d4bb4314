"""Has composed pages set, and sets them again where text came out taller than it was measured."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printables.booklet.edition import Edition
from printables.booklet.elements import Block, BookPage, Element, too_long
from printables.booklet.pdf.markup import Markup, markup
from printables.booklet.pdf.typesetter import SetPages
from printables.sheets.pages import PageSize

_SLACK_MM = 0.5
_LEAST_SHRINK = 0.97


class SetText(NamedTuple):
    source: Markup
    pages: SetPages


def set_text(pages: Sequence[BookPage], size: PageSize, edition: Edition, linked: bool) -> SetText:
    """Once is enough for our own languages. Lines that mix fonts, as Cyrillic titles do, can stand taller."""
    while True:
        source = markup(pages, size, edition, linked)
        text = SetPages(source.html, source.files)
        depths = text.anchor_depths_mm()
        mended = [
            replace(
                page,
                elements=tuple(
                    _within_box(
                        element, depths.get(f"end-{number}-{index}", math.inf) - (number - 1) * size.height
                    )
                    for index, element in enumerate(page.elements, 1)
                ),
            )
            for number, page in enumerate(pages, 1)
        ]
        if mended == list(pages):
            return SetText(source, text)
        pages = mended


def _within_box(element: Element, depth_mm: float) -> Element:
    if not isinstance(element, Block) or depth_mm <= element.box.bottom + _SLACK_MM:
        return element
    box = element.box
    height = 2 * (depth_mm - box.centre[1]) if element.centred_down else depth_mm - box.y
    if element.size_pt <= element.floor_pt:
        raise too_long(element.paragraphs, element.floor_pt)
    size_pt = element.size_pt * min(box.height / height, _LEAST_SHRINK)
    return replace(element, size_pt=max(size_pt, element.floor_pt))
