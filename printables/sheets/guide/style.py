"""The guide's colour and sizes, and the blocks that all its sections use."""

from collections.abc import Callable, Iterable, Iterator

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Path, Shape, circle, rect
from printables.message import Message, Value
from printables.sheets.blocks import Block, paragraph, stacked
from printables.sheets.pen import Pen, line_height_mm

HUE = "teal"
BODY_PT = 10.0
LINE_GAP_MM = 0.8
PAD_MM = 3.0
_BULLET_MM = 4.5
_OUTLINE_MM = 0.4


def beside(mark: Callable[[Box], Shape], mark_mm: float, block: Block) -> Block:
    """The block, with an icon or a label on its left."""

    def draw(box: Box) -> Iterable[Shape]:
        left, right = box.cut_left(mark_mm)
        return [mark(left.cut_top(line_height_mm(BODY_PT))[0]), *block.draw(right)]

    return Block(block.height, draw)


def panel(box: Box, hue: str = HUE, fill: str = "white") -> Path:
    return rect(box, fill, RADIUS_MM, stroke=hue, width=_OUTLINE_MM)


def section(pen: Pen, title: Value) -> Block:
    return Block(
        7.5,
        lambda box: [pen.write(title, box.cut_top(1.5)[1], 14, "display", "start", colour=f"{HUE}-dark")],
        leads=True,
    )


def bullets(notes: Iterable[Message], pen: Pen, width: float) -> Iterator[Block]:
    if lines := [
        beside(_bullet, _BULLET_MM, paragraph(note, width - _BULLET_MM, pen, BODY_PT)) for note in notes
    ]:
        yield stacked(lines, LINE_GAP_MM)


def _bullet(box: Box) -> Shape:
    return circle(box.x + 1.6, box.centre[1], 0.8, HUE, width=HAIRLINE_MM)
