"""Bands of rounds on shared paper. A round sets the players' numbers one under another, to be compared."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM, RADIUS_MM, Colour
from printables.art.shapes import Shape, clipped, line, rect
from printables.message import Message
from printables.sheets.kit.seats import seat_badge
from printables.sheets.kit.tables import NOTE_MM, go_on_note
from printables.sheets.parts import WRITING_BOX_MM
from printables.sheets.pen import Pen

_BADGES_MM = 6.0
_TITLE_MM = 4.6
_LABELS_MM = 4.0
_GAP_MM = 2.0
_MOST_STRETCH_MM = 11.0


@dataclass(frozen=True)
class RoundBands:
    """`columns` are one round's, each with its label and its fill."""

    columns: tuple[tuple[Message, Colour], ...]
    players: int
    hue: Colour
    column_mm: float = WRITING_BOX_MM

    def capacity(self, box: Box) -> int:
        return self._across(box) * self._down(box)

    def height_mm(self, box: Box, rounds: int) -> float:
        """The least that those rounds take; or as many as the box holds, with the line on how to go on."""
        if self.capacity(box) >= rounds:
            return math.ceil(rounds / self._across(box)) * self._pitch_mm - _GAP_MM
        return self._down(box.cut_bottom(NOTE_MM)[1]) * self._pitch_mm - _GAP_MM + NOTE_MM

    def shown(self, box: Box, rounds: int) -> int:
        """How many of those rounds `draw` has room for."""
        return rounds if self.capacity(box) >= rounds else self.capacity(box.cut_bottom(NOTE_MM)[1])

    def draw(self, pen: Pen, box: Box, rounds: range) -> Iterator[Shape]:
        """Fills the box, and says how to go on if it cannot hold them all."""
        if self.capacity(box) < len(rounds):
            strip, box = box.cut_bottom(NOTE_MM)
            yield go_on_note(pen, strip)
        across, down = self._shape(box, len(rounds))
        for index, band in enumerate(box.grid(1, down, _GAP_MM)):
            first = rounds.start + index * across
            yield from self._band(pen, band, range(first, first + across))

    def _shape(self, box: Box, rounds: int) -> tuple[int, int]:
        """Rounds across and bands down. A short match gets large boxes rather than rounds it cannot reach."""
        most_across, most_down = self._across(box), self._down(box)
        roomy_down = math.ceil(box.height / (self._pitch_mm + self.players * _MOST_STRETCH_MM))
        down = min(most_down, max(roomy_down, math.ceil(rounds / most_across)))
        return min(most_across, max(math.ceil(rounds / down), math.ceil(most_across * 0.66))), down

    @property
    def _pitch_mm(self) -> float:
        return _TITLE_MM + _LABELS_MM + self.players * WRITING_BOX_MM + _GAP_MM

    def _across(self, box: Box) -> int:
        return max(1, int((box.width - _BADGES_MM) / (len(self.columns) * self.column_mm) + 1e-9))

    def _down(self, box: Box) -> int:
        return max(1, int((box.height + _GAP_MM) / self._pitch_mm + 1e-9))

    def _band(self, pen: Pen, band: Box, numbers: range) -> Iterator[Shape]:
        dark = f"{self.hue}-dark"
        margin, rest = band.cut_left(_BADGES_MM)
        fills = [
            rect(band, "white", stroke=None),
            rect(band.cut_top(_TITLE_MM)[0], f"{self.hue}-light", stroke=None),
        ]
        marks: list[Shape] = []
        for number, tile in zip(numbers, rest.grid(len(numbers), 1), strict=True):
            title, body = tile.cut_top(_TITLE_MM)
            marks.append(pen.write(Message("paper.round-number", number=number), title, 10, "display"))
            marks.append(line((tile.x, tile.y), (tile.x, tile.bottom), stroke=dark))
            for (label, fill), strip in zip(self.columns, body.grid(len(self.columns), 1), strict=True):
                fills.append(rect(strip, fill, stroke=None))
                marks.append(pen.write(label, strip.cut_top(_LABELS_MM)[0].inset(0.4, 0), 8, "bold"))
                marks.append(
                    line((strip.x, strip.y), (strip.x, strip.bottom), stroke=dark, width=HAIRLINE_MM)
                )
        for seat, row in enumerate(margin.cut_top(_TITLE_MM + _LABELS_MM)[1].grid(1, self.players)):
            marks += seat_badge(pen, seat, row)
            marks.append(line((band.x, row.y), (band.right, row.y), stroke=dark, width=HAIRLINE_MM))
        outline = rect(band, radius=RADIUS_MM, stroke=dark)
        yield from (clipped(fills, outline), *marks, outline)
