"""Live boards that suit many games: a road, tokens to win or lose, and a box for each turn's score."""

import math
from collections.abc import Sequence

from printables.art.geometry import PT_PER_MM, Box
from printables.art.motifs import FINE_MM
from printables.art.shapes import Group, Path, Picture, Shape, Text, circle, line, place, rect
from printables.sheets.kit.animals import fox, frog, owl, rabbit
from printables.sheets.kit.outdoors import finish_flag
from printables.sheets.kit.tracks import TOKEN_MM, token_places

WIDTH_MM = 60.0
_ANIMALS = (frog, rabbit, fox, owl)
_MOST_TOKENS = 30
_MOST_BOXES = 12
_BOXES_ABREAST = 4


def numeral(number: int, x: float, y: float, size_mm: float) -> Text:
    """About its middle."""
    return Text(str(number), x, y + size_mm * 0.35, size_mm * PT_PER_MM, "bold", "middle")


def counter(seat: int, x: float, y: float, width_mm: float) -> Group:
    return place([_ANIMALS[seat % len(_ANIMALS)]()], x, y, width_mm / 18)


def backdrop(height_mm: float, fill: str) -> Path:
    return rect(Box(0, 0, WIDTH_MM, height_mm), fill, 3, stroke=None)


def road(total: int, start: int, goal: int, seat: int) -> Picture:
    left, right, level, height = 8.0, WIDTH_MM - 10, 19.0, 30.0
    here = left + (right - left) * min(max((total - start) / (goal - start), 0), 1)
    shapes = (
        backdrop(height, "green-pale"),
        rect(Box(left - 4, level - 2.5, right - left + 10, 5), "white", 2.5),
        line((left - 1.5, level), (here, level), stroke="orange", width=2.6),
        finish_flag(right, level - 2.5, 12),
        numeral(start, left, level + 6.5, 6),
        numeral(goal, right, level + 6.5, 6),
        counter(seat, here, level - 5, 12),
    )
    return Picture(WIDTH_MM, height, shapes)


def tokens(token: Path, held: int, count: int, seat: int) -> Picture:
    """Too many to count at a glance are a road."""
    if count > _MOST_TOKENS:
        return road(held, 0, count, seat)
    height = 36.0 if count % 5 else 26.0
    empty = token._replace(fill="white", stroke="grey-dark", width=FINE_MM, dash=(0.8, 1))
    shapes = (
        place([token if index < held else empty], *spot.centre, spot.width * 0.85 / TOKEN_MM)
        for index, spot in enumerate(token_places(Box(0, 0, WIDTH_MM, height).inset(2), count))
    )
    return Picture(WIDTH_MM, height, (backdrop(height, "purple-pale"), *shapes))


def score_boxes(scores: Sequence[int], count: int) -> Picture:
    """Of a long match, the latest turns."""
    skipped = max(min(len(scores) + 1, count) - _MOST_BOXES, 0)
    shown = range(skipped, min(count, skipped + _MOST_BOXES))
    columns = min(max(len(shown), 3), _BOXES_ABREAST)
    rows = math.ceil(len(shown) / columns)
    area = Box(0, 0, WIDTH_MM, rows * 13)
    shapes: list[Shape] = []
    for turn, box in zip(shown, area.inset(0.5).grid(columns, rows, 1.5), strict=False):
        shapes.append(rect(box, "white" if turn < len(scores) else "grey-pale", 2.5, width=FINE_MM))
        if turn < len(scores):
            shapes.append(numeral(scores[turn], *box.centre, 7))
        else:
            shapes.append(circle(*box.centre, 0.9, "grey", stroke=None))
    return Picture(area.width, area.height, tuple(shapes))
