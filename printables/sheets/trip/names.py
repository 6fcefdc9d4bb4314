"""Each child's name and colour, alike all through the book."""

from printables.art.geometry import Box
from printables.art.motifs import FINE_MM
from printables.art.shapes import Group, rect
from printables.sheets.names import NameStyle, name_or_its_start
from printables.sheets.pen import Pen
from printables.sheets.trip.plan import Kid, Trip

KID_HUES = ("yellow", "pink", "teal", "purple", "orange", "blue")
_NAME_PT = 13.0


def kid_hue(trip: Trip, kid: Kid) -> str:
    return KID_HUES[trip.kids.index(kid)]


def write_name(name: str, box: Box, pen: Pen, size_pt: float = _NAME_PT) -> Group:
    return name_or_its_start(name, box, pen, NameStyle("middle", size_pt, leading=1))


def name_tag(name: str, hue: str, strip: Box, pen: Pen) -> Group:
    """At the left of the strip, and no wider than the name needs."""
    wanted = pen.fonts.width_mm(name, "bold", _NAME_PT) + 2 * strip.height
    tag = strip.cut_left(min(strip.width, max(wanted, 30)))[0]
    return Group(
        (rect(tag, f"{hue}-light", tag.height / 2, width=FINE_MM), write_name(name, tag.inset(2, 0.2), pen))
    )
