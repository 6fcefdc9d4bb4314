"""The heading of the book's own pages, and the tag that gives a game's page."""

from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.motifs import FINE_MM
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Group, rect
from printables.message import Message
from printables.sheets.heading import hue_of
from printables.sheets.pen import Pen
from printables.sheets.trip.plan import Leg

BANNER_MM = 14.0
PAGE_TAG_MM = 13.0


def banner(title: Message, picture: str, hue: str, box: Box, pen: Pen) -> tuple[Group, Box]:
    """At the top of the box. With it comes the room that is left."""
    band, rest = box.cut_top(BANNER_MM, gap=3)
    art, words = band.inset(2.5, 1.5).cut_left(BANNER_MM - 3, gap=2.5)
    ground = rect(band, f"{hue}-light", RADIUS_MM, stroke=hue, width=HAIRLINE_MM)
    return Group((ground, icon(picture, art), pen.write(title, words, 25, "display", "start"))), rest


def page_tag(leg: Leg, left: float, middle: float, pen: Pen) -> Group:
    tag = Box(left, middle - 2.8, PAGE_TAG_MM, 5.6)
    words = pen.write(
        Message("trip.page", page=leg.first_page), tag.inset(0.8, 0.6), 11, "display", floor_pt=5
    )
    return Group((rect(tag, hue_of(leg.terms.game), tag.height / 2, width=FINE_MM), words))
