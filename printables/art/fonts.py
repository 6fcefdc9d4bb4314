"""Chooses a font for every letter, and measures text."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from printables.art.geometry import PT_PER_MM
from printables.art.shapes import Face
from printables.assets import FONTS
from printables.errors import PrintablesError
from printables.message import Message

BUNDLED: Mapping[Face, tuple[Path, ...]] = {
    "text": (FONTS / "Andika-Regular.ttf", FONTS / "NotoSans-Regular.ttf"),
    "bold": (FONTS / "Andika-Bold.ttf", FONTS / "NotoSans-Bold.ttf"),
    "display": (FONTS / "Baloo2-Bold.ttf", FONTS / "Andika-Bold.ttf", FONTS / "NotoSans-Bold.ttf"),
}


class Run(NamedTuple):
    """Letters that one font draws, with their width at 1 pt."""

    font: Path
    text: str
    width: float


class Fonts:
    """`preferred` fonts come before ours, as a brand's do; `further` ones fill in missing letters."""

    def __init__(self, further: Sequence[Path] = (), preferred: Mapping[Face, Path] | None = None) -> None:
        first = preferred or {}
        self._chains = {
            face: (*([first[face]] if face in first else []), *ours, *further)
            for face, ours in BUNDLED.items()
        }
        self._runs: dict[tuple[str, Face], tuple[Run, ...]] = {}

    def runs(self, text: str, face: Face) -> tuple[Run, ...]:
        """From left to right. Refuses text with a letter that no font has."""
        if (text, face) not in self._runs:
            self._runs[text, face] = self._split(unicodedata.normalize("NFC", text), face)
        return self._runs[text, face]

    def width_mm(self, text: str, face: Face, size_pt: float) -> float:
        return sum(run.width for run in self.runs(text, face)) * size_pt / PT_PER_MM

    def _split(self, text: str, face: Face) -> tuple[Run, ...]:
        parts = groupby(text, lambda letter: self._font_for(letter, text, face))
        joined = ((font, "".join(letters)) for font, letters in parts)
        return tuple(Run(font, part, load_font(font).stringWidth(part, 1)) for font, part in joined)

    def _font_for(self, letter: str, text: str, face: Face) -> Path:
        for font in self._chains[face]:
            if ord(letter) in load_font(font).face.charToGlyph:
                return font
        raise PrintablesError(Message("fonts.missing-letter", text=text, letter=letter), option="font")


@cache
def load_font(path: Path) -> TTFont:
    font = TTFont(path.stem, str(path))
    pdfmetrics.registerFont(font)
    return font
