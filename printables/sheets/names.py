"""Writes a child's name into a box, at a size that can still be read."""

from printables.art.geometry import Box
from printables.art.shapes import Anchor, Group
from printables.errors import PrintablesError
from printables.sheets.pen import Pen

_NAME_PT = 15.0
_FLOOR_PT = 5.0
_LEADING = 1.04
_KEPT_EACH_TRY = 0.85


def name_if_it_fits(
    name: str, box: Box, pen: Pen, anchor: Anchor, floor_pt: float = _FLOOR_PT
) -> Group | None:
    try:
        return _write(name, box, pen, anchor, floor_pt)
    except PrintablesError as error:
        if error.message.key != "fonts.does-not-fit":
            raise
        return None


def whole_name(name: str, box: Box, pen: Pen, anchor: Anchor) -> Group:
    """Words longer than a line are broken. If that is not enough, the name is refused."""
    return name_if_it_fits(name, box, pen, anchor) or _write(_broken(name, box, pen), box, pen, anchor)


def name_or_its_start(name: str, box: Box, pen: Pen, anchor: Anchor) -> Group:
    """For a seat on shared paper, where enough of a name to know it by will do."""
    if written := name_if_it_fits(name, box, pen, anchor):
        return written
    text = kept = _broken(name, box, pen)
    while not (written := name_if_it_fits(text, box, pen, anchor)) and kept:
        kept = kept[: int(len(kept) * _KEPT_EACH_TRY)].rstrip()
        text = f"{kept}…"
    return written or _write(text, box, pen, anchor)


def _broken(name: str, box: Box, pen: Pen) -> str:
    pieces: list[str] = []
    for word in name.split(" "):
        pieces.append("")
        for letter in word:
            if pen.fonts.width_mm(pieces[-1] + letter, "bold", _FLOOR_PT) > box.width:
                pieces.append("")
            pieces[-1] += letter
    return " ".join(pieces)


def _write(name: str, box: Box, pen: Pen, anchor: Anchor, floor_pt: float = _FLOOR_PT) -> Group:
    return pen.write(name, box, _NAME_PT, "bold", anchor, floor_pt=floor_pt, leading=_LEADING)
