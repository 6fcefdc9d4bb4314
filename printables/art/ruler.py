"""Upright rulers at true size, which count from the bottom as a height does."""

import math
from collections.abc import Iterable
from itertools import count, pairwise

from printables.art.geometry import PT_PER_MM, Box
from printables.art.icons import icon
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Anchor, Group, Path, Shape, Text, line, polygon, rect

STRIP_WIDTH_MM = 30.0
SHORT_WIDTH_MM = 9.0
TAB_MM = 11.0
INCH_MM = 25.4
_PAST_THE_END_MM = 5
_CLEAR_OF_NUMERAL_MM = 3
_NUMERAL_HEIGHT_EM = 0.71


def strip_spans(length_mm: int, room_mm: float) -> list[tuple[int, int]]:
    """From where to where each strip measures: as few strips as fit the room, with their tabs."""
    # A seam falls on a half centimetre, away from the inches, so that it never runs through a numeral.
    seams = [mm for mm in range(5, length_mm, 10) if abs(math.remainder(mm, INCH_MM)) >= _CLEAR_OF_NUMERAL_MM]
    end = length_mm + _PAST_THE_END_MM
    for strips in count(1):
        even = ((end - TAB_MM) * index / strips for index in range(1, strips))
        cuts = [min((abs(seam - ideal), seam) for seam in seams)[1] for ideal in even]
        spans = list(pairwise([0, *cuts, end]))
        if strips >= len(seams) or all(strip_height_mm(span, length_mm) <= room_mm for span in spans):
            break
    return spans


def strip_height_mm(span: tuple[int, int], length_mm: int) -> float:
    return span[1] - span[0] + (TAB_MM if span[1] < length_mm else 0)


def ruler_strip(
    span: tuple[int, int], length_mm: int, x: float, bottom: float, units: tuple[str, str]
) -> Group:
    """Centimetres on the left and inches on the right. The next strip's end is glued over its tab."""
    start, end = span
    ground, right = bottom + start, x + STRIP_WIDTH_MM
    body = Box(x, ground - end, STRIP_WIDTH_MM, end - start)
    marked = range(start, min(end, length_mm) + 1)
    eighths = range(math.ceil(start / INCH_MM * 8), math.floor(marked[-1] / INCH_MM * 8) + 1)
    shapes: list[Shape] = [rect(body, "yellow-pale", stroke=None), *_bands(x, 15, ground, marked)]
    shapes += _marks(x, ((ground - mm, 6 if mm % 10 == 0 else 4.2 if mm % 5 == 0 else 2.6) for mm in marked))
    shapes += _marks(right, ((ground - n * INCH_MM / 8, -1.2 - math.gcd(n, 8) ** 0.65) for n in eighths))
    shapes += (_numeral(mm // 10, x + 10.5, ground - mm, 13) for mm in marked if mm and mm % 10 == 0)
    shapes += (
        _numeral(n // 8, right - 8.2, ground - n * INCH_MM / 8, 9) for n in eighths if n and n % 8 == 0
    )
    if start == 0:
        # Zero is the very end, so its numeral stands beside the strip, where the scissors cannot halve it.
        shapes += [
            _numeral(0, x - 1.5, ground, 13, "end"),
            Text(units[0], x + 10, ground - 2.5, 9, "text", "middle"),
            Text(units[1], right - 7.5, ground - 2.5, 9, "text", "middle"),
        ]
    if end < length_mm:
        top = body.y - TAB_MM
        tab = polygon(
            [(x, body.y), (x + 3, top), (right - 3, top), (right, body.y)], "grey-pale", width=HAIRLINE_MM
        )
        shapes += [tab, icon("glue", Box(x, top, STRIP_WIDTH_MM, TAB_MM).inset(1.5))]
    return Group((*shapes, rect(body, width=HAIRLINE_MM)))


def short_ruler(length_mm: int, x: float, bottom: float) -> Group:
    """To print at the right of a thing that stands on `bottom`."""
    marked = range(length_mm + 1)
    shapes: list[Shape] = [
        *_bands(x, 3.4, bottom, marked),
        line((x, bottom), (x, bottom - length_mm), width=HAIRLINE_MM),
    ]
    shapes += _marks(
        x, ((bottom - mm, 4.4 if mm % 10 == 0 else 2.8 if mm % 5 == 0 else 1.6) for mm in marked)
    )
    shapes += (_numeral(mm // 10, x + 6.4, bottom - mm, 9) for mm in marked[::10])
    return Group(tuple(shapes))


def _bands(x: float, width: float, ground: float, marked: range) -> Iterable[Shape]:
    """Every other centimetre is tinted, for children who count them."""
    for low in range(0, marked[-1], 20):
        start, end = max(low, marked[0]), min(low + 10, marked[-1])
        if start < end:
            yield rect(Box(x, ground - end, width, end - start), "yellow-light", stroke=None)


def _marks(edge: float, marks: Iterable[tuple[float, float]]) -> list[Path]:
    """Each is a level and a length."""
    return [
        line((edge, y), (edge + length, y), width=0.3 if abs(length) > 4.3 else 0.15) for y, length in marks
    ]


def _numeral(number: int, x: float, level: float, size_pt: float, anchor: Anchor = "middle") -> Text:
    return Text(str(number), x, level + size_pt / PT_PER_MM * _NUMERAL_HEIGHT_EM / 2, size_pt, "bold", anchor)
