"""What a book's page is made of. Text is measured here, so that no language can spill onto another page."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from printables.art.geometry import EPSILON, PT_PER_MM, Box
from printables.art.shapes import Face, Shape
from printables.errors import PrintablesError
from printables.message import Message
from printables.sheets.manifest import Item
from printables.sheets.pen import Pen

# Pango kerns and ReportLab does not, so lines are measured as a little narrower than they are.
_KERNING_SLACK = 0.985
_SHRINK_STEP = 0.975
_QUOTED_LETTERS = 100


class Style(NamedTuple):
    """Lengths are in ems. The style sheet is written from these, so that it agrees with the measuring."""

    tag: str
    face: Face
    scale: float = 1
    leading: float = 1.22
    above: float = 0.45
    indent: float = 0


STYLES: Mapping[str, Style] = {
    "title": Style("h1", "display", leading=1.05),
    "heading": Style("h2", "display", scale=1.2, leading=1.15, above=0.75),
    "display": Style("p", "display", leading=1.1),
    "body": Style("p", "text"),
    "close": Style("p", "text", above=0.1),
    "strong": Style("p", "bold"),
    "label": Style("p", "text", leading=1.12, above=0),
    "step": Style("li", "text", above=0.33, indent=1.85),
}


class Paragraph(NamedTuple):
    style: str
    text: str


@dataclass(frozen=True)
class Block:
    """Paragraphs that WeasyPrint sets in the box. `height_mm` is the most that they take."""

    box: Box
    size_pt: float
    floor_pt: float
    paragraphs: tuple[Paragraph, ...]
    height_mm: float
    align: Literal["start", "center", "right"] = "start"
    centred_down: bool = False
    kind = "block"

    @property
    def direction(self) -> str:
        """That of most of its letters."""
        kinds = Counter(map(unicodedata.bidirectional, "".join(text for _, text in self.paragraphs)))
        return "rtl" if kinds["R"] + kinds["AL"] > kinds["L"] else "ltr"


class Entry(NamedTuple):
    """A line of the contents or the index."""

    text: str
    page: int
    size_pt: float


@dataclass(frozen=True)
class Listing:
    """Entries that each lead to a page, one to a row."""

    box: Box
    row_mm: float
    entries: tuple[Entry, ...]
    kind = "listing"


@dataclass(frozen=True)
class Figure:
    """Art with a meaning, and the words that say it. Shapes are placed on the page; none means the logo."""

    box: Box
    alt: str
    shapes: tuple[Shape, ...] | None
    kind = "figure"


Element: TypeAlias = Block | Listing | Figure


@dataclass(frozen=True)
class BookPage:
    """`elements` are in reading order. `backdrop` is decoration behind them, which may run into the bleed."""

    backdrop: tuple[Shape, ...]
    elements: tuple[Element, ...] = ()
    items: tuple[Item, ...] = ()
    hue: str = "cover"


def fit(
    pen: Pen,
    paragraphs: Sequence[Paragraph],
    box: Box,
    size_pt: float,
    floor_pt: float,
    align: Literal["start", "center", "right"] = "start",
    *,
    centred_down: bool = False,
) -> Block:
    """As large as goes in the box, up to `size_pt`."""
    while (height := height_mm(pen, paragraphs, box.width, size_pt)) > box.height:
        if size_pt <= floor_pt:
            raise too_long(paragraphs, floor_pt)
        size_pt = max(floor_pt, size_pt * _SHRINK_STEP)
    return Block(box, size_pt, floor_pt, tuple(paragraphs), height, align, centred_down)


def too_long(paragraphs: Sequence[Paragraph], floor_pt: float) -> PrintablesError:
    longest = max((paragraph.text for paragraph in paragraphs), key=len)
    quoted = longest if len(longest) <= _QUOTED_LETTERS else f"{longest[:_QUOTED_LETTERS]}…"
    return PrintablesError(Message("fonts.does-not-fit", text=quoted, size=floor_pt))


def height_mm(pen: Pen, paragraphs: Sequence[Paragraph], width_mm: float, size_pt: float) -> float:
    """With no word hyphenated. It is endless if a word is wider than the line."""
    height = 0.0
    for index, (name, text) in enumerate(paragraphs):
        style = STYLES[name]
        size = size_pt * style.scale
        em_mm = size / PT_PER_MM
        room = (width_mm - style.indent * em_mm) * _KERNING_SLACK
        lines = [line for part in text.split("\n") for line in pen.wrap(part, room, style.face, size) or [""]]
        if any(pen.fonts.width_mm(line, style.face, size) > room + EPSILON for line in lines):
            return float("inf")
        height += em_mm * (len(lines) * style.leading + (style.above if index else 0))
    return height
