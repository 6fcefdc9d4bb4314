"""Chooses a font for every word, and measures text."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from printables.art.fonts.installed import find_system_font
from printables.art.fonts.shaping import Run, needs_shaping, set_line
from printables.art.fonts.typeface import JOINERS, Typeface, can_embed, open_typeface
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
_REMEMBERED_LINES = 8192
_LOOSE_ACCENT = re.compile("[\u0300-\u036f]")
_VARIATION_SELECTORS = re.compile("[\u034f\u180b-\u180d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class Fonts:
    """`preferred` fonts come before ours, as a brand's do; `further` ones fill in missing letters.

    The system's fonts come last, and are looked at only when none of these has a letter.
    """

    def __init__(self, further: Sequence[Path] = (), preferred: Mapping[Face, Path] | None = None) -> None:
        first = preferred or {}
        self._chains = {
            face: [
                open_typeface(path) for path in (*([first[face]] if face in first else []), *ours, *further)
            ]
            for face, ours in BUNDLED.items()
        }
        self._installed: dict[Face, list[Typeface]] = {face: [] for face in BUNDLED}
        self._measured = lru_cache(_REMEMBERED_LINES)(self._measure)

    def runs(self, text: str, face: Face) -> tuple[Run, ...]:
        """From left to right. Refuses text with a letter that no font has."""
        return self._measured(text, face)[0]

    def width_mm(self, text: str, face: Face, size_pt: float) -> float:
        return self._measured(text, face)[1] * size_pt / PT_PER_MM

    def _measure(self, text: str, face: Face) -> tuple[tuple[Run, ...], float]:
        main = self._chains[face][0]
        is_plain = text.isprintable() and (text.isascii() or not needs_shaping(text))
        if text and is_plain and main.has(text) and can_embed(main.path):
            width = main.width(text)
            return (Run(main.path, text, width),), width
        line = _printable(text, main)
        words = ["".join(letters) for _, letters in groupby(line, _is_part_of_word)]
        chosen = [self._typefaces(word, line, face) for word in words]
        # Within one run, right-to-left words keep their order when a PDF's text is copied or searched.
        for index in range(1, len(words) - 1):
            between, around = words[index], chosen[index - 1][-1]
            if not _is_part_of_word(between[0]) and around is chosen[index + 1][0] and around.has(between):
                chosen[index] = [around] * len(between)
        runs = set_line(line, [typeface for word in chosen for typeface in word])
        return runs, sum(run.width for run in runs)

    def _typefaces(self, word: str, line: str, face: Face) -> list[Typeface]:
        """One for each character, and all the same if any font has the whole word."""
        if face == "display" and _LOOSE_ACCENT.search(word):
            # The display font sets an accent inside a capital, where Unicode has no ready-made letter.
            face = "bold"
        is_word = _is_part_of_word(word[0])
        if whole := self._own(word, face) or (self._from_system(word, face) if is_word else None):
            return [whole] * len(word)
        chosen = []
        for letter in _with_their_accents(word):
            typeface = self._own(letter, face) or self._from_system(letter, face)
            if typeface is None:
                code = " ".join(f"U+{ord(part):04X}" for part in letter)
                missing = Message("fonts.missing-letter", text=line, letter=letter, code=code)
                raise PrintablesError(missing, option="font")
            chosen += [typeface] * len(letter)
        return chosen

    def _own(self, text: str, face: Face) -> Typeface | None:
        return next((typeface for typeface in self._chains[face] if typeface.has(text)), None)

    def _from_system(self, text: str, face: Face) -> Typeface | None:
        typeface = next((typeface for typeface in self._installed[face] if typeface.has(text)), None)
        if typeface is None and (typeface := find_system_font(text, bold=face != "text")):
            self._installed[face].append(typeface)
        return typeface


def _printable(text: str, main: Typeface) -> str:
    """Without the characters that steer text and have no shape, but for joiners."""
    kept = []
    for letter in _VARIATION_SELECTORS.sub("", unicodedata.normalize("NFC", text)):
        kind = unicodedata.category(letter)
        if letter.isspace():
            kept.append(letter if kind == "Zs" and main.has(letter) else " ")
        elif kind not in ("Cc", "Cf", "Cs") or letter in JOINERS:
            kept.append(letter)
    return "".join(kept)


def _is_part_of_word(letter: str) -> bool:
    return letter in JOINERS or unicodedata.category(letter)[0] in "LM"


def _with_their_accents(word: str) -> list[str]:
    letters: list[str] = []
    for character in word:
        if letters and _is_part_of_word(character) and not character.isalpha():
            letters[-1] += character
        else:
            letters.append(character)
    return letters
