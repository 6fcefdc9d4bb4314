"""Sets scripts whose letters join, stack or run from right to left."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import uharfbuzz

from printables.art.fonts.typeface import JOINERS, Typeface, can_embed

# Latin, Greek, Cyrillic, Armenian, signs, Chinese, Japanese and Korean stand side by side as they are typed.
_BEYOND_SIDE_BY_SIDE = re.compile(
    "[^\0-\u058f\u1d00-\u200b\u2010-\ua7ff\uac00-\ud7a3\uf900-\ufaff\uff00-\uffef]"
)
_RIGHT_TO_LEFT = ("R", "AL")
_BRAHMIC = range(0x900, 0x1000)
_BRAHMIC_BLOCK = 128


class Glyph(NamedTuple):
    """Placed in em from the start of its run, with y going down."""

    id: int
    x: float
    y: float


class Run(NamedTuple):
    """Letters that one font draws, from left to right, with their width at 1 pt.

    Where there are `glyphs`, they are drawn as outlines, and `text` lies unseen beneath for searching.
    """

    font: Path
    text: str
    width: float
    glyphs: tuple[Glyph, ...] = ()


def needs_shaping(text: str) -> bool:
    return bool(_BEYOND_SIDE_BY_SIDE.search(text)) or any(map(unicodedata.combining, text))


def set_line(text: str, typefaces: Sequence[Typeface]) -> tuple[Run, ...]:
    """`typefaces` has one for each character."""
    stretches = groupby(
        zip(text, typefaces, _levels(text), _scripts(text), strict=True), lambda item: item[1:]
    )
    runs = [
        (level, _run("".join(item[0] for item in items), typeface, bool(level % 2)))
        for (typeface, level, _), items in stretches
    ]
    # Rule L2 of the Unicode bidirectional algorithm.
    for depth in range(max((level for level, _ in runs), default=0), 0, -1):
        parts = [(deep, list(part)) for deep, part in groupby(runs, lambda run: run[0] >= depth)]  # noqa: B023
        runs = [run for deep, part in parts for run in (part[::-1] if deep else part)]
    return tuple(run for _, run in runs if run.text)


def _run(text: str, typeface: Typeface, backwards: bool) -> Run:
    letters = text.translate(dict.fromkeys(map(ord, JOINERS)))
    if letters.isspace() or not (backwards or needs_shaping(letters) or not can_embed(typeface.path)):
        return Run(typeface.path, letters, typeface.width(letters))
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if backwards else "ltr"
    # Left unset, the language would be the system's, and the same name would differ between machines.
    buffer.language = "und"
    buffer.guess_segment_properties()
    uharfbuzz.shape(typeface.font, buffer)
    glyphs, reach, em = [], 0, typeface.em
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append(Glyph(glyph.codepoint, (reach + place.x_offset) / em, -place.y_offset / em))
        reach += place.x_advance
    return Run(typeface.path, letters[::-1] if backwards else letters, reach / em, tuple(glyphs))


def _scripts(text: str) -> list[int]:
    """Tells the scripts of India and Thailand from each other and from Latin, which one font may share."""
    scripts = [0]
    for letter in text:
        if not letter.isalpha():
            scripts.append(scripts[-1])
        else:
            scripts.append(ord(letter) // _BRAHMIC_BLOCK if ord(letter) in _BRAHMIC else 0)
    return scripts[1:]


def _levels(text: str) -> list[int]:
    """Odd levels run from right to left."""
    kinds = set(map(unicodedata.bidirectional, text))
    if kinds.isdisjoint(_RIGHT_TO_LEFT):
        return [0] * len(text)
    from bidi import algorithm

    storage = algorithm.get_empty_storage()
    # Our sentences run from left to right, even those that open with an Arabic name.
    storage["base_level"], storage["base_dir"] = (0, "L") if "L" in kinds else (1, "R")
    # The algorithm drops joiners. An accent in their place keeps one level for each character.
    algorithm.get_embedding_levels(re.sub(f"[{JOINERS}]", "\u0300", text), storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in storage["chars"]]
