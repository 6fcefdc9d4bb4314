"""Fills the templates, and gathers the files that the result names."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image

from printables.art.fonts import BUNDLED
from printables.art.shapes import Face
from printables.art.svg import css_colour
from printables.assets import FONTS, TEMPLATES
from printables.booklet.edition import Edition
from printables.booklet.elements import STYLES, Block, BookPage, Figure, Listing
from printables.sheets.pages import PageSize


@dataclass(frozen=True)
class Markup:
    html: str
    files: Mapping[str, bytes]
    figures: tuple[Figure, ...]
    """The image that stands in for the nth of these is n pixels wide."""
    has_our_fonts_only: bool


def markup(pages: Sequence[BookPage], size: PageSize, edition: Edition, linked: bool) -> Markup:
    """WeasyPrint is slow to draw art, so it only tags and places a stand-in for each figure."""
    figures = [element for page in pages for element in page.elements if isinstance(element, Figure)]
    families = _font_families(pages, edition)
    fonts = list(dict.fromkeys(font for family in families.values() for font in family))
    names = {font: f"{re.sub('[^A-Za-z0-9]', '', font.stem)}-{number}" for number, font in enumerate(fonts)}
    html = (
        _templates()
        .get_template("book.html")
        .render(
            pages=pages,
            size=size,
            edition=edition,
            linked=linked,
            styles=STYLES,
            families={face: [names[font] for font in family] for face, family in families.items()},
            font_names=names.values(),
            figure_number={id(figure): number for number, figure in enumerate(figures, 1)},
            identity=id,
            fill=lambda colour: css_colour(edition.ink.fill(colour)),
            stroke=lambda colour: css_colour(edition.ink.stroke(colour)),
            text_colour=css_colour(edition.ink.text("ink")),
        )
    )
    files = {f"book:{name}": font.read_bytes() for font, name in names.items()}
    files |= {f"book:figure-{number}": _stand_in(number) for number in range(1, len(figures) + 1)}
    return Markup(html, files, tuple(figures), all(font.parent == FONTS for font in fonts))


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(TEMPLATES / "booklet", encoding="utf-8")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)


def _font_families(pages: Sequence[BookPage], edition: Edition) -> dict[Face, list[Path]]:
    """The fonts that measuring chose, in its order, so that Pango never turns to one of the system's."""
    used: dict[Face, dict[Path, None]] = {face: {} for face in BUNDLED}
    for face, text in _texts(pages):
        used[face] |= dict.fromkeys(run.font for run in edition.pen.fonts.runs(text, face))
    return {
        face: [
            font
            for font in dict.fromkeys((edition.own_fonts.get(face), *BUNDLED[face], *fonts))
            if font in fonts
        ]
        for face, fonts in used.items()
    }


def _texts(pages: Sequence[BookPage]) -> Iterator[tuple[Face, str]]:
    # Step numbers, page numbers, leaders and hyphens come from the style sheet.
    yield from ((face, "0123456789.- ") for face in BUNDLED)
    for element in (element for page in pages for element in page.elements):
        if isinstance(element, Block):
            for style, text in element.paragraphs:
                yield from ((STYLES[style].face, word) for word in text.replace("\n", " ").split(" "))
        elif isinstance(element, Listing):
            yield from (("text", entry.text) for entry in element.entries)


def _stand_in(width: int) -> bytes:
    file = io.BytesIO()
    Image.new("L", (width, 1)).save(file, "PNG")
    return file.getvalue()
