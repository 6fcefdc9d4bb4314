"""Reads a finished press file back, and reports all that a print shop would send back."""

import io
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from pypdf import PageObject, PdfReader

from printables.art.geometry import PT_PER_MM
from printables.booklet.brand.contents import Press
from printables.booklet.pdf.objects import content_of, rendered_pages
from printables.message import Message

_BLACK = (0.0, 0.0, 0.0, 1.0)
_SLACK_PT = 0.05
_RENDER_PIXELS = 450
_PAPER_WHITE = 253
# Art that meets the trim at a slant may leave a sliver of the bleed's outer edge white.
_MOST_BARE_SHARE = 0.02
# Strings are matched only to be passed over, and paths are not matched at all: that is what makes it quick.
_OPERATOR = re.compile(
    rb"(?=[(rRkKgGqQsSCTDB]|cs)"
    rb"(?:\((?:\\.|[^\\()])*\)|(?<![^\s)\]>])(rg|RG|[kKgGqQ]|scn?|SCN?|cs|CS|T[jJ]|Do|sh|BI)(?!\S))"
)
_OPERAND_COUNTS = {b"k": 4, b"g": 1}
_PLATE_SPACES = {"/DeviceCMYK": b"k", "/DeviceGray": b"g"}


def preflight(
    pdf: bytes, press: Press, trim_mm: tuple[float, float], is_cover: bool = False
) -> list[Message]:
    """Each kind of miss once, with the first page that has it."""
    reader = PdfReader(io.BytesIO(pdf))
    misses = []
    if len(reader.pages) % 4 and not is_cover:
        misses.append(Message("preflight.pages", pages=len(reader.pages)))
    if not any(
        "/OutputConditionIdentifier" in i.get_object() for i in reader.root_object.get("/OutputIntents", ())
    ):
        misses.append(Message("preflight.no-intent"))
    inspector = _Inspector(press.ink_limit)
    first_pages: dict[Message, int] = {}
    # PDFium draws the pages on another core meanwhile.
    with ThreadPoolExecutor(1) as pool:
        pictures = pool.submit(rendered_pages, pdf, _RENDER_PIXELS)
        by_page = [
            list(inspector.misses(content_of(page), page["/Resources"], _BLACK)) for page in reader.pages
        ]
    for number, (page, found, pixels) in enumerate(
        zip(reader.pages, by_page, pictures.result(), strict=True), 1
    ):
        if not _has_boxes(page, press.bleed_mm, trim_mm):
            found.append(Message("preflight.boxes", bleed=press.bleed_mm))
        elif _has_bare_bleed(page, pixels):
            found.append(Message("preflight.bare-bleed"))
        for miss in found:
            first_pages.setdefault(miss, number)
    return misses + [
        Message("preflight.on-page", page=page, problem=miss) for miss, page in first_pages.items()
    ]


@dataclass
class _Inspector:
    """Follows colours through content streams, and into the forms and images that they draw."""

    ink_limit: float
    _known: dict[tuple[int, tuple[float, ...]], list[Message]] = field(default_factory=dict)

    def misses(self, content: bytes, resources: Any, fill: tuple[float, ...]) -> Iterator[Message]:
        if not all(_is_embedded(font.get_object()) for font in _table(resources, "/Font").values()):
            yield Message("preflight.font")
        spaces: dict[bool, bytes | None] = {True: b"g", False: b"g"}
        saved = []
        for found in _OPERATOR.finditer(content):
            if (written := found[1]) is None:
                continue
            operator, fills = written.lower(), written.islower()
            if written == b"q":
                saved.append((fill, dict(spaces)))
            elif written == b"Q":
                fill, spaces = saved.pop()
            elif operator == b"tj":
                if fill != _BLACK:
                    yield Message("preflight.text-colour")
            elif operator == b"do":
                yield from self._drawn(resources["/XObject"][_operands(found, 1)[0]], fill)
            elif operator == b"cs":
                name = _operands(found, 1)[0]
                spaces[fills] = _PLATE_SPACES.get(name)
                if name not in _PLATE_SPACES and not _is_registration(resources, name):
                    yield Message("preflight.rgb")
            elif operator in (b"rg", b"sh", b"bi"):
                yield Message("preflight.rgb")
            elif space := (spaces[fills] if operator.startswith(b"sc") else operator):
                inks = tuple(map(float, _operands(found, _OPERAND_COUNTS[space])))
                inks = inks if len(inks) == 4 else (0, 0, 0, 1 - inks[0])
                fill = inks if fills else fill
                yield from self._over_limit(sum(inks))

    def _drawn(self, drawn: Any, fill: tuple[float, ...]) -> list[Message]:
        key = drawn.indirect_reference.idnum, fill
        if key not in self._known:
            self._known[key] = list(dict.fromkeys(self._object_misses(drawn, fill)))
        return self._known[key]

    def _object_misses(self, drawn: Any, fill: tuple[float, ...]) -> Iterator[Message]:
        if drawn["/Subtype"] == "/Form":
            if _table(drawn, "/Group").get("/CS", "/DeviceCMYK") != "/DeviceCMYK":
                yield Message("preflight.rgb")
            yield from self.misses(drawn.get_data(), _table(drawn, "/Resources"), fill)
        elif drawn["/ColorSpace"] == "/DeviceCMYK":
            plates = np.frombuffer(drawn.get_data(), np.uint8).reshape(-1, 4)
            yield from self._over_limit(int(plates.sum(axis=1, dtype=np.uint16).max()) / 255)
        elif drawn["/ColorSpace"] != "/DeviceGray":
            yield Message("preflight.rgb")

    def _over_limit(self, ink: float) -> Iterator[Message]:
        if round(ink * 100) > round(self.ink_limit):
            yield Message("preflight.ink", limit=self.ink_limit)


def _operands(found: re.Match[bytes], count: int) -> list[str]:
    return (
        found.string[max(0, found.start() - 160) : found.start()]
        .decode("latin-1")
        .rsplit(None, count)[-count:]
    )


def _table(dictionary: Any, key: str) -> Any:
    return dictionary[key] if key in dictionary else {}  # noqa: SIM401 (pypdf's `get` follows no reference)


def _is_registration(resources: Any, name: str) -> bool:
    return list(_table(_table(resources, "/ColorSpace"), name))[:2] == ["/Separation", "/All"]


def _is_embedded(font: Any) -> bool:
    if "/DescendantFonts" in font:
        return all(_is_embedded(part.get_object()) for part in font["/DescendantFonts"])
    return any(key.startswith("/FontFile") for key in _table(font, "/FontDescriptor"))


def _has_boxes(page: PageObject, bleed_mm: float, trim_mm: tuple[float, float]) -> bool:
    if "/TrimBox" not in page or "/BleedBox" not in page:
        return False
    trim, bleed, sheet = (np.array(box, float) for box in (page.trimbox, page.bleedbox, page.mediabox))
    outward = np.array([-1, -1, 1, 1])
    return bool(
        np.allclose(trim[2:] - trim[:2], np.array(trim_mm) * PT_PER_MM, atol=_SLACK_PT)
        and np.allclose((bleed - trim) * outward, bleed_mm * PT_PER_MM, atol=_SLACK_PT)
        and ((sheet - bleed) * outward >= -_SLACK_PT).all()
    )


def _has_bare_bleed(page: PageObject, pixels: Any) -> bool:
    """Whether ink that reaches the trim stops before the outer edge of the bleed."""
    scale = pixels.shape[1] / float(page.mediabox.width)
    trim, bleed = (round((box.left - page.mediabox.left) * scale) for box in (page.trimbox, page.bleedbox))
    for turned in (np.rot90(pixels, turns)[:, trim + 1 : -trim - 1] for turns in range(4)):
        inside, outside = (turned[row + 1].min(axis=1) < _PAPER_WHITE for row in (trim, bleed))
        if (inside & ~outside).mean() > _MOST_BARE_SHARE:
            return True
    return False
