"""What every inside page has: a band with the running head, and the page number."""

from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Anchor, Path, Shape, curve, polygon, rect
from printables.booklet.edition import Edition
from printables.booklet.elements import Block, Paragraph, fit
from printables.message import Message
from printables.sheets.document import check_bar
from printables.sheets.pages import MARGIN_MM, PageSize

# Backdrops run this far past the trim, and are cut off at the bleed that the press asks for.
OVERRUN_MM = 12.0
_HEAD_MM = 12.0
_FOOT_MM = 14.0
_FOLIO_MM = 6.4


def body_box(size: PageSize) -> Box:
    return Box(MARGIN_MM, _HEAD_MM, size.width - 2 * MARGIN_MM, size.height - _HEAD_MM - _FOOT_MM)


def whole_sheet(size: PageSize) -> Box:
    return Box(0, 0, *size).inset(-OVERRUN_MM)


def wave(size: PageSize, level: float, swell: float, to_level: float, fill: str, crests: int) -> Path:
    """A field from a wavy edge to a straight one, right across the page and its bleed."""
    step = size.width / (2 * crests)
    edge = [(index * step, level + (swell if index % 2 else -swell)) for index in range(-3, 2 * crests + 4)]
    corners = polygon([edge[-1], (edge[-1][0], to_level), (edge[0][0], to_level)]).segments[1:]
    return Path((*curve(edge).segments, *corners), fill, stroke=None)


def furniture(edition: Edition, number: int, hue: str, section: str, true_scale: bool = False) -> list[Shape]:
    """A left-hand page is headed by the book's title, and a right-hand one by its section's."""
    size, pen, body = edition.size, edition.pen, body_box(edition.size)
    is_right = number % 2 == 1
    outside: Anchor = "end" if is_right else "start"
    folio = Box(body.right - _FOLIO_MM if is_right else body.x, body.bottom + 1.5, _FOLIO_MM, _FOLIO_MM)
    head = Box(body.x, 4.6, body.width, 3.8)
    shapes: list[Shape] = [
        wave(size, 9.5, 0.55, -OVERRUN_MM, f"{hue}-light", crests=round(size.width / 9)),
        pen.write(section if is_right else edition.title, head, 8.5, "display", outside, floor_pt=5),
        rect(folio, f"{hue}-light", 1.8, width=HAIRLINE_MM),
        pen.write(number, folio.inset(0.5), 9.5, "bold", floor_pt=6),
    ]
    if true_scale:
        shapes += check_bar(Box(body.x, folio.y, body.width, 3.5), pen)
    return shapes


def foot_note(edition: Edition, number: int, text: Message, icon_name: str) -> tuple[Block, Shape]:
    """A line and its icon, at the end of the foot that the page number leaves free."""
    body, is_right = body_box(edition.size), number % 2 == 1
    foot = Box(body.x, body.bottom + 1.5, body.width, _FOLIO_MM)
    sign = (foot.cut_left if is_right else foot.cut_right)(_FOLIO_MM)[0]
    words = [Paragraph("strong", edition.pen.words(text))]
    room = foot.inset(_FOLIO_MM + 1.5, 0)
    return fit(edition.pen, words, room, 10.5, 6, "start" if is_right else "right", centred_down=True), icon(
        icon_name, sign
    )
