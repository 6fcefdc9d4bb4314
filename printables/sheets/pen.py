"""Writes words into boxes: measured first, wrapped, then shrunk to a floor, and never clipped."""

import re
from dataclasses import dataclass
from typing import Literal

from printables.art.fonts import Fonts
from printables.art.geometry import EPSILON, PT_PER_MM, Box
from printables.art.shapes import Anchor, Face, Group, Text
from printables.errors import PrintablesError
from printables.i18n import Words
from printables.message import Message, Value

FLOOR_PT = 7.0
LEADING = 1.25
# A last line as short as this is given the word before it for company.
_LONELY_LETTERS = 6
_AFTER_HYPHEN = re.compile(r"(?<=\w-)(?=\w)")
_CAP_HEIGHT = {"text": 0.71, "bold": 0.71, "display": 0.62}


@dataclass(frozen=True)
class Pen:
    words: Words
    fonts: Fonts

    def write(
        self,
        content: Value,
        box: Box,
        size_pt: float,
        face: Face = "text",
        anchor: Anchor = "middle",
        *,
        floor_pt: float = FLOOR_PT,
        colour: str = "ink",
        align: Literal["top", "middle"] = "middle",
        leading: float = LEADING,
    ) -> Group:
        """A message, a number or a user's own text, as large as fits up to `size_pt`."""
        text = self.words.value(content)
        while (lines := self._fitted(text, box, face, size_pt, leading)) is None:
            if size_pt <= floor_pt:
                raise PrintablesError(Message("fonts.does-not-fit", text=text, size=floor_pt))
            size_pt = max(floor_pt, size_pt - max(0.25, size_pt / 30))
        step_mm = line_height_mm(size_pt, leading)
        top = box.y if align == "top" else box.y + (box.height - step_mm * len(lines)) / 2
        baseline = top + (step_mm + _CAP_HEIGHT[face] * size_pt / PT_PER_MM) / 2
        x = {"start": box.x, "middle": box.centre[0], "end": box.right}[anchor]
        return Group(
            tuple(
                Text(line, x, baseline + index * step_mm, size_pt, face, anchor, colour, box)
                for index, line in enumerate(lines)
            )
        )

    def wrap(self, text: str, width_mm: float, face: Face, size_pt: float) -> list[str]:
        """Breaks at ordinary spaces. A word wider than the line starts a new one, and breaks at hyphens."""
        lines: list[str] = []
        space = self.fonts.width_mm(" ", face, size_pt)
        used = 0.0
        for word in filter(None, text.split(" ")):
            width = self.fonts.width_mm(word, face, size_pt)
            if width > width_mm:
                lines += _AFTER_HYPHEN.split(word)
                used = self.fonts.width_mm(lines[-1], face, size_pt)
            elif lines and used + space + width <= width_mm:
                lines[-1] += f" {word}"
                used += space + width
            else:
                lines.append(word)
                used = width
        if len(lines) > 1 and len(lines[-1]) <= _LONELY_LETTERS and lines[-2].count(" ") > 1:
            kept, _, word = lines[-2].rpartition(" ")
            if self.fonts.width_mm(word, face, size_pt) + space + used <= width_mm:
                lines[-2:] = kept, f"{word} {lines[-1]}"
        return lines

    def _fitted(self, text: str, box: Box, face: Face, size_pt: float, leading: float) -> list[str] | None:
        is_one_line = text and text == text.strip(" ") and "  " not in text
        if is_one_line and self.fonts.width_mm(text, face, size_pt) <= box.width:
            return [text] if size_pt / PT_PER_MM <= box.height + EPSILON else None
        lines = self.wrap(text, box.width, face, size_pt)
        height_mm = line_height_mm(size_pt, leading) * (len(lines) - 1) + size_pt / PT_PER_MM
        too_wide = any(self.fonts.width_mm(line, face, size_pt) > box.width + EPSILON for line in lines)
        return None if too_wide or height_mm > box.height + EPSILON else lines


def line_height_mm(size_pt: float, leading: float = LEADING) -> float:
    return size_pt * leading / PT_PER_MM
