"""Score tables: numbered rows of boxes to write in, flowing into blocks side by side."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM, RADIUS_MM, Colour
from printables.art.shapes import Group, Shape, clipped, line, rect
from printables.message import Message, Value
from printables.sheets.parts import WRITING_BOX_MM
from printables.sheets.pen import Pen

GAP_MM = 3.0
HEADING_MM = 8.0


class Column(NamedTuple):
    """`width_mm` is its least width, and `grow` its share of what is spare."""

    heading: Value
    width_mm: float = WRITING_BOX_MM
    grow: float = 1
    tinted: bool = False


SCORE = Column(Message("paper.score"))
TOTAL = Column(Message("paper.total"), tinted=True)


@dataclass(frozen=True)
class Table:
    """Give the columns in the scoresheet's order: dice, move, score, total.

    `hue` is a plain palette name such as "orange". `counted` heads the rows' numbers.
    """

    columns: tuple[Column, ...]
    hue: Colour
    counted: Message | None = None
    row_mm: float = WRITING_BOX_MM

    @property
    def width_mm(self) -> float:
        """The least width of one block."""
        return self._numbers_mm + sum(column.width_mm for column in self.columns)

    def height_mm(self, rows: int) -> float:
        return HEADING_MM + rows * self.row_mm

    def capacity(self, box: Box) -> int:
        return self.blocks_in(box) * self._most_rows(box)

    def draw_rounds(self, pen: Pen, box: Box, numbers: range) -> Group:
        """Exactly these rows, stretched to fill the box. They must be within its `capacity`."""
        return self._draw(pen, box, numbers, self._blocks_for(box, len(numbers)))

    @property
    def _numbers_mm(self) -> float:
        return 13.0 if self.counted else 6.0

    def blocks_in(self, box: Box) -> int:
        return max(1, int((box.width + GAP_MM) / (self.width_mm + GAP_MM) + 1e-9))

    def _most_rows(self, box: Box) -> int:
        return max(1, int((box.height - HEADING_MM) / self.row_mm + 1e-9))

    def _blocks_for(self, box: Box, rows: int) -> int:
        return max(1, min(self.blocks_in(box), math.ceil(rows / self._most_rows(box))))

    def _draw(self, pen: Pen, box: Box, numbers: range, blocks: int) -> Group:
        depth = math.ceil(len(numbers) / blocks)
        row_mm = (box.height - HEADING_MM) / depth
        shapes: list[Shape] = []
        for block, start in zip(box.grid(blocks, 1, GAP_MM), range(0, len(numbers), depth), strict=False):
            own = numbers[start : start + depth]
            frame = block._replace(height=HEADING_MM + len(own) * row_mm)
            strips = self._strips(frame)
            margins = strips[0].cut_top(HEADING_MM)[1].grid(1, len(own))
            shapes += self._frame(frame, strips, margins)
            shapes += self._headings(pen, strips)
            for number, margin in zip(own, margins, strict=True):
                size_pt = 16 if self.counted else 10
                shapes.append(pen.write(number, margin.inset(0.4), size_pt, "display"))
        return Group(tuple(shapes))

    def _strips(self, frame: Box) -> list[Box]:
        """The strip of row numbers, then one for each column."""
        share = (frame.width - self.width_mm) / sum(column.grow for column in self.columns)
        widths = [self._numbers_mm, *(column.width_mm + share * column.grow for column in self.columns)]
        lefts = accumulate(widths, initial=frame.x)
        return [frame._replace(x=left, width=width) for left, width in zip(lefts, widths, strict=False)]

    def _frame(self, frame: Box, strips: list[Box], rows: list[Box]) -> Iterator[Shape]:
        pale, light, dark = (f"{self.hue}-{shade}" for shade in ("pale", "light", "dark"))
        tinted = (strip for strip, column in zip(strips[1:], self.columns, strict=True) if column.tinted)
        fills = [
            rect(frame, "white", stroke=None),
            *(rect(strip, "yellow-pale", stroke=None) for strip in tinted),
            rect(strips[0], pale, stroke=None),
            rect(frame.cut_top(HEADING_MM)[0], light, stroke=None),
        ]
        outline = rect(frame, radius=RADIUS_MM, stroke=dark)
        yield clipped(fills, outline)
        for strip in strips[1:]:
            yield line((strip.x, frame.y), (strip.x, frame.bottom), stroke=dark, width=HAIRLINE_MM)
        for row in rows:
            yield line((frame.x, row.y), (frame.right, row.y), stroke=dark, width=HAIRLINE_MM)
        yield outline

    def _headings(self, pen: Pen, strips: list[Box]) -> Iterator[Shape]:
        headings = (self.counted, *(column.heading for column in self.columns))
        headed = [
            (heading, strip.cut_top(HEADING_MM)[0].inset(0.6, 0.4))
            for heading, strip in zip(headings, strips, strict=True)
            if heading
        ]
        size_pt = min(_size_that_fits(pen, heading, box) for heading, box in headed[bool(self.counted) :])
        return (pen.write(heading, box, size_pt, "display") for heading, box in headed)


def _size_that_fits(pen: Pen, heading: Value, box: Box) -> float:
    """Headings share a size, so that a row of them looks even; only a very long one shrinks further."""
    width_at_one_pt = pen.fonts.width_mm(pen.words.value(heading), "display", 1)
    return max(9.0, min(12.0, box.width / max(width_at_one_pt, 0.01)))
