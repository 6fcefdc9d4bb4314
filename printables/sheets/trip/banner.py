"""The heading of the book's own pages."""

from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Group, rect
from printables.message import Message
from printables.sheets.pen import Pen

BANNER_MM = 14.0


def banner(title: Message, picture: str, hue: str, box: Box, pen: Pen) -> tuple[Group, Box]:
    """At the top of the box. With it comes the room that is left."""
    band, rest = box.cut_top(BANNER_MM, gap=3)
    art, words = band.inset(2.5, 1.5).cut_left(BANNER_MM - 3, gap=2.5)
    ground = rect(band, f"{hue}-light", RADIUS_MM, stroke=hue, width=HAIRLINE_MM)
    return Group((ground, icon(picture, art), pen.write(title, words, 25, "display", "start"))), rest
