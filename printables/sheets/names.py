"""Writes a child's name into a box, at a size that can still be read."""

import re

from printables.art.geometry import Box
from printables.art.shapes import Anchor, Group
from printables.errors import PrintablesError
from printables.sheets.pen import Pen

_NAME_PT = 15.0
_FLOOR_PT = 5.0
_LEADING = 1.04
_KEPT_EACH_TRY = 0.85


def whole_name(name: str, box: Box, pen: Pen, anchor: Anchor, floor_pt: float = _FLOOR_PT) -> Group | None:
    """None where it does not fit even at the floor."""
    try:
        return pen.write(name, box, _NAME_PT, "bold", anchor, floor_pt=floor_pt, leading=_LEADING)
    except PrintablesError as error:
        if error.message.key != "fonts.does-not-fit":
            raise
        return None


def name_or_its_start(name: str, box: Box, pen: Pen, anchor: Anchor) -> Group:
    """Words longer than a line are broken. If that is not enough, the name is shortened, and ends in "…"."""
    if written := whole_name(name, box, pen, anchor):
        return written
    on_a_line = max(1, int(0.9 * len(name) * box.width / (pen.fonts.width_mm(name, "bold", _FLOOR_PT) or 1)))
    text = broken = re.sub(rf"(\S{{{on_a_line}}})(?=\w)", r"\1 ", name)
    while not (written := whole_name(text, box, pen, anchor)) and broken:
        broken = broken[: int(len(broken) * _KEPT_EACH_TRY)].rstrip()
        text = f"{broken}…"
    return written or pen.write(text, box, _FLOOR_PT)
