"""Text whose height is known before it is placed, and blocks that run on from page to page."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.shapes import Face, Shape
from printables.message import Value
from printables.sheets.pen import Pen, line_height_mm


class Block(NamedTuple):
    height: float
    draw: Callable[[Box], Iterable[Shape]]
    heading: "Block | None" = None
    """Drawn above this block, unless it was already drawn on this page."""


def paragraph(content: Value, width_mm: float, pen: Pen, size_pt: float, face: Face = "text") -> Block:
    """Takes any text: a name or a sum that is wider than the line is broken where it must be."""
    wrapped = pen.wrap(pen.words.value(content), width_mm, face, size_pt)
    lines = [part for line in wrapped for part in _broken(line, width_mm, pen, face, size_pt)]
    step = line_height_mm(size_pt)

    def draw(box: Box) -> Iterator[Shape]:
        for index, line in enumerate(lines):
            yield pen.write(line, Box(box.x, box.y + index * step, width_mm, step), size_pt, face, "start")

    return Block(step * len(lines), draw)


def stacked(blocks: Iterable[Block], box: Box, gap: float = 0) -> Iterator[Shape]:
    for block in blocks:
        room, box = box.cut_top(block.height, gap)
        yield from block.draw(room)


def paginated(blocks: Iterable[Block], height_mm: float) -> Iterator[list[Block]]:
    page: list[Block] = []
    used, heading = 0.0, None
    for block in blocks:
        above = [block.heading] if block.heading and block.heading is not heading else []
        if page and used + sum(part.height for part in (*above, block)) > height_mm:
            yield page
            page, used, above = [], 0, [block.heading] if block.heading else []
        page += (*above, block)
        used += sum(part.height for part in (*above, block))
        heading = block.heading
    if page:
        yield page


def _broken(line: str, width_mm: float, pen: Pen, face: Face, size_pt: float) -> Iterator[str]:
    while (width := pen.fonts.width_mm(line, face, size_pt)) > width_mm and len(line) > 1:
        count = max(1, int(len(line) * width_mm / width))
        while count > 1 and pen.fonts.width_mm(line[:count], face, size_pt) > width_mm:
            count -= 1
        yield line[:count]
        line = line[count:]
    yield line
