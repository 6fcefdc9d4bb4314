"""Shares pieces out among columns, so that they take as few pages as they can."""

import math
from collections.abc import Sequence

_GAPS_MM = (3, 2, 1, 0)


def pack(
    heights_mm: Sequence[int], room_mm: float, across: int, least_gap_mm: int = 0
) -> tuple[list[list[int]], int]:
    """Columns of indexes, `across` to a page, and the widest gap between pieces that costs no page."""
    gaps = [gap for gap in _GAPS_MM if gap > least_gap_mm] + [least_gap_mm]
    packings = [(_columns([height + gap for height in heights_mm], int(room_mm) + gap), gap) for gap in gaps]
    return min(packings, key=lambda packing: math.ceil(len(packing[0]) / across))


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
