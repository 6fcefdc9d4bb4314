"""Measured blocks, and how they flow down the guide's pages."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.palette import RADIUS_MM
from printables.art.shapes import Face, Path, Shape, rect
from printables.message import Value
from printables.sheets.pen import Pen, line_height_mm

HUE = "teal"
BODY_PT = 10.0
GAP_MM = 2.0
PAD_MM = 3.0
_OUTLINE_MM = 0.4


class Block(NamedTuple):
    """It is drawn only once its page is wanted. One that `leads` never ends a page."""

    height: float
    draw: Callable[[Box], Iterable[Shape]]
    leads: bool = False


def paginate(blocks: Iterable[Block], body: Box) -> list[list[tuple[Block, Box]]]:
    pages: list[list[tuple[Block, Box]]] = [[]]
    rest = body
    together: list[Block] = []
    for block in blocks:
        together.append(block)
        if block.leads:
            continue
        if pages[-1] and sum(each.height + GAP_MM for each in together) - GAP_MM > rest.height:
            pages.append([])
            rest = body
        for each in together:
            room, rest = rest.cut_top(each.height, GAP_MM)
            pages[-1].append((each, room))
        together = []
    return pages


def stacked(blocks: Sequence[Block], gap: float = 0.8) -> Block:
    def draw(box: Box) -> Iterable[Shape]:
        for block in blocks:
            room, box = box.cut_top(block.height, gap)
            yield from block.draw(room)

    return Block(sum(block.height + gap for block in blocks) - gap, draw)


def paragraph(pen: Pen, text: Value, width: float, face: Face = "text", size_pt: float = BODY_PT) -> Block:
    lines = pen.wrap(pen.words.value(text), width, face, size_pt)
    return Block(
        len(lines) * line_height_mm(size_pt),
        lambda box: [pen.write(text, box._replace(width=width), size_pt, face, "start", floor_pt=4)],
    )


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
