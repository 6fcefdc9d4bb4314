"""Shares pieces out among columns, so that they take as few pages as they can."""

import math
from collections.abc import Sequence

_GAPS_MM = (3, 2, 1, 0)
_STEP_MM = 10


def pack(heights_mm: Sequence[int], room_mm: float, across: int) -> tuple[list[list[int]], int]:
    """Columns of indexes, `across` to a page, and the widest gap between pieces that costs no page."""
    packings = [(_with_gaps(heights_mm, room_mm, gap), gap) for gap in _GAPS_MM]
    return min(packings, key=lambda packing: math.ceil(len(packing[0]) / across))


def spread(heights_mm: Sequence[int], room_mm: float, across: int, gap_mm: int) -> list[list[int]]:
    """On as few pages, but in columns as short as can be, so that no piece is left alone on the last."""
    most = pages_for(heights_mm, room_mm, across, gap_mm) * across
    rooms = (*range(max(heights_mm), int(room_mm), _STEP_MM), room_mm)
    packings = (_with_gaps(heights_mm, room, gap_mm) for room in rooms)
    return next(columns for columns in packings if len(columns) <= most)


def pages_for(heights_mm: Sequence[int], room_mm: float, across: int, gap_mm: int) -> int:
    return math.ceil(len(_with_gaps(heights_mm, room_mm, gap_mm)) / across)


def _with_gaps(heights_mm: Sequence[int], room_mm: float, gap_mm: int) -> list[list[int]]:
    return _columns([height + gap_mm for height in heights_mm], int(room_mm) + gap_mm)


def _columns(sizes: Sequence[int], room: int) -> list[list[int]]:
    left = sorted(range(len(sizes)), key=lambda index: -sizes[index])
    columns = []
    while left:
        # The tallest piece goes in first; then the fullest column that the others can make of it.
        fillings = {sizes[left[0]]: [left[0]]}
        for index in left[1:]:
            for used, chosen in list(fillings.items()):
                if used + sizes[index] <= room:
                    fillings.setdefault(used + sizes[index], [*chosen, index])
        columns.append(fillings[max(fillings)])
        left = [index for index in left if index not in columns[-1]]
    return columns
