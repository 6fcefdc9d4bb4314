"""Vets a publisher's logo, and turns it into a page of its own, in the book's ink."""

import io
import re
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from PIL import Image

from printables.art.fonts import Fonts
from printables.art.pdf import PdfPainter
from printables.booklet.colours import BookInk
from printables.booklet.pdf.objects import rendered_pages
from printables.booklet.pdf.typesetter import svg_as_pdf
from printables.errors import PrintablesError
from printables.message import Message

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_MAX_PIXELS = 40_000_000
# Over 400 dots to the inch for the widest logo on the largest page, and over 1,200 for a square one.
_PRESS_PIXELS = 1400
_DRAWING_MM = 100
_MOST_OBLONG = 30
_LENGTH = re.compile(r"(-?\d*\.?\d+(?:e[-+]?\d\d?)?)(mm|cm|in|pt)?")
_PX_PER_UNIT = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72}
_IN_STYLE = re.compile(r"""(?:url\(|@import\s+(?!url))\s*['"]?\s*([^'")\s]+)""", re.IGNORECASE)


def safe_logo(data: bytes) -> bytes:
    """A sound PNG, or an SVG that needs no other file."""
    is_png = data.startswith(_PNG_SIGNATURE)
    if is_png:
        _open_png(data)
    if not 1 / _MOST_OBLONG <= logo_proportion(data) <= _MOST_OBLONG:
        raise PrintablesError(Message("brand.logo-too-thin", limit=_MOST_OBLONG))
    if is_png:
        return data
    root = _open_svg(data)
    for element in root.iter():
        for link in _links(element):
            if not link.startswith(("#", "data:")):
                raise PrintablesError(Message("brand.logo-links", link=link[:80]))
    return bytes(tostring(root, encoding="utf-8"))


def logo_proportion(data: bytes) -> float:
    """Its width over its height."""
    if data.startswith(_PNG_SIGNATURE):
        width, height = Image.open(io.BytesIO(data), formats=["PNG"]).size
        return width / height
    *_, across, down = _view_box(_open_svg(data))
    return across / down


@lru_cache(maxsize=1)
def logo_pdf(data: bytes, fonts: Fonts, ink: BookInk) -> bytes:
    """On screen a flat SVG stays a drawing. Otherwise it becomes a fine image on white, whatever it holds."""
    if data.startswith(_PNG_SIGNATURE):
        image = _open_png(data)
    else:
        drawing = svg_as_pdf(data, _DRAWING_MM, _DRAWING_MM / logo_proportion(data))
        # Some viewers lose a gradient or a pattern once its page is placed in another.
        if ink.mode == "colour" and not re.search(rb"Gradient|pattern", data):
            return drawing
        image = Image.fromarray(next(rendered_pages(drawing, longest_side=_PRESS_PIXELS)))
    image.thumbnail((_PRESS_PIXELS, _PRESS_PIXELS))
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if ink.mode == "bw":
        image = image.convert("L")
    elif ink.ink_limit is not None:
        image = _separated(image, ink.ink_limit)
    return _image_page(image, fonts, ink)


def _open_svg(data: bytes) -> Element:
    try:
        # Illustrator's files declare entities. Expat bounds how far they expand.
        root: Element = fromstring(data, forbid_entities=False, forbid_external=True)
    except (ParseError, DefusedXmlException, LookupError, ValueError) as error:
        raise PrintablesError(Message("brand.not-a-logo")) from error
    box = _view_box(root)
    if _local(root.tag) != "svg" or len(box) != 4 or min(box[2:]) <= 0:
        raise PrintablesError(Message("brand.not-a-logo"))
    # Without a view box it would be cut to its place, not scaled.
    root.set("viewBox", " ".join(map(str, box)))
    return root


def _view_box(root: Element) -> list[float]:
    if "viewBox" in root.attrib:
        return [float(number) for number, _ in _LENGTH.findall(root.attrib["viewBox"])]
    sides = _LENGTH.findall(f"{root.get('width')} {root.get('height')}")
    return [0, 0, *(float(number) * _PX_PER_UNIT.get(unit, 1) for number, unit in sides)]


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _links(element: Element) -> list[str]:
    """What drawing the element would fetch. The target of an `a` is never fetched."""
    tag = _local(element.tag)
    styles = [*element.attrib.values(), element.text or ""] if tag == "style" else element.attrib.values()
    links = [link for style in styles for link in _IN_STYLE.findall(style)]
    return links + [link.strip() for name, link in element.items() if _local(name) == "href" and tag != "a"]


def _open_png(data: bytes) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(data), formats=["PNG"])
        if image.width * image.height > _MAX_PIXELS:
            raise Image.DecompressionBombError
        # Pillow clips 16-bit grey to white, where it should scale it.
        return (image.point(lambda grey: grey / 256) if image.mode == "I;16" else image).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise PrintablesError(Message("brand.logo-too-large", limit=_MAX_PIXELS // 1_000_000)) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise PrintablesError(Message("brand.not-a-logo")) from error


def _separated(image: Image.Image, ink_limit: float) -> Image.Image:
    """As the palette is separated: greys and black are black ink alone."""
    import numpy as np

    colour = np.stack([np.asarray(channel) for channel in image.split()])
    light = colour.max(axis=0)
    inks = (light - colour) * (np.float32(255) / np.maximum(light, 1))
    black = 255 - light
    inks *= np.minimum(1, (np.float32(ink_limit * 2.55) - black) / np.maximum(inks.sum(axis=0), 1))
    return Image.merge("CMYK", [Image.fromarray(plate) for plate in (*inks.astype(np.uint8), black)])


def _image_page(image: Image.Image, fonts: Fonts, ink: BookInk) -> bytes:
    from reportlab.lib.utils import ImageReader

    file = io.BytesIO()
    painter = PdfPainter(file, fonts, ink)
    painter.canvas.setPageSize(image.size)
    painter.canvas.drawImage(ImageReader(image), 0, 0, *image.size)
    painter.save()
    return file.getvalue()
