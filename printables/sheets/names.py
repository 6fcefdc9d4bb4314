"""Writes a child's name into a box, at a size that can still be read."""

from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.shapes import Anchor, Group
from printables.errors import PrintablesError
from printables.sheets.pen import Pen

_KEPT_EACH_TRY = 0.85


class NameStyle(NamedTuple):
    anchor: Anchor
    size_pt: float = 15.0
    floor_pt: float = 5.0
    leading: float = 1.04


def name_if_it_fits(name: str, box: Box, pen: Pen, style: NameStyle) -> Group | None:
    try:
        return _write(name, box, pen, style)
    except PrintablesError as error:
        if error.message.key != "fonts.does-not-fit":
            raise
        return None


def whole_name(name: str, box: Box, pen: Pen, style: NameStyle) -> Group:
    """Words longer than a line are broken. If that is not enough, the name is refused."""
    return name_if_it_fits(name, box, pen, style) or _write(_broken(name, box, pen, style), box, pen, style)


def name_or_its_start(name: str, box: Box, pen: Pen, style: NameStyle) -> Group:
    """For a seat or a tag, where enough of a name to know it by will do."""
    if written := name_if_it_fits(name, box, pen, style):
        return written
    text = kept = _broken(name, box, pen, style)
    while not (written := name_if_it_fits(text, box, pen, style)) and kept:
        kept = kept[: int(len(kept) * _KEPT_EACH_TRY)].rstrip()
        text = f"{kept}…"
    return written or _write(text, box, pen, style)


def _broken(name: str, box: Box, pen: Pen, style: NameStyle) -> str:
    pieces: list[str] = []
    for word in name.split(" "):
        pieces.append("")
        for letter in word:
            if pen.fonts.width_mm(pieces[-1] + letter, "bold", style.floor_pt) > box.width:
                pieces.append("")
            pieces[-1] += letter
    return " ".join(pieces)


def _write(name: str, box: Box, pen: Pen, style: NameStyle) -> Group:
    return pen.write(
        name, box, style.size_pt, "bold", style.anchor, floor_pt=style.floor_pt, leading=style.leading
    )
