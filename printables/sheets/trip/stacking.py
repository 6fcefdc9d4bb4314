"""Puts a game's panels in rows, the rows on pages, and finds the room that is left for throws."""

from collections.abc import Sequence
from itertools import groupby

from printables.art.geometry import EPSILON, Box
from printables.sheets.trip.plan import Panel, Placed

GAP_MM = 3.0
TAG_MM = 7.0
"""Over each panel, for its player's name and the number of the match."""
LEAST_FIELD_MM = 36.0
"""A field narrower than this is too hard to hit with eyes shut."""


def rows_of(panels: Sequence[Panel], scale: float, width_mm: float) -> list[list[Placed]]:
    """Each panel at its smallest. Only panels of one match and one size share a row."""
    rows = []
    for (_, (width, height)), run in groupby(panels, lambda panel: (panel.match, panel.part.smallest_mm)):
        alike = list(run)
        factor = max(scale, alike[0].part.least_scale)
        box = Box(0, 0, width * factor, height * factor + TAG_MM)
        across = max(1, int((width_mm + GAP_MM) / (box.width + GAP_MM)))
        placed = [Placed(panel, box, factor) for panel in alike]
        rows += [placed[at : at + across] for at in range(0, len(placed), across)]
    return rows


def height_mm(rows: Sequence[Sequence[Placed]]) -> float:
    return sum(row[0].box.height + GAP_MM for row in rows) - GAP_MM


def stack_rows(
    rows: list[list[Placed]], rooms: Sequence[Box], kept_mm: float, whole: bool
) -> list[list[list[Placed]]] | None:
    """Each page's rows, with `kept_mm` left free under them; `whole` keeps a match on one page."""
    by_match = [list(run) for _, run in groupby(rows, lambda row: row[0].panel.match)]
    waiting = by_match if whole else [[row] for row in rows]
    stacks = []
    for room in rooms:
        stack: list[list[Placed]] = []
        while waiting and height_mm([*stack, *waiting[0]]) + kept_mm <= room.height + EPSILON:
            stack += waiting.pop(0)
        stacks.append(stack)
    return None if waiting else stacks


def lay_rows(
    rows: Sequence[Sequence[Placed]], room: Box, beside: bool, growth: float = 0
) -> tuple[list[Placed], list[Box]]:
    """The panels in their places, and the boxes left for throws: `beside` them too, or only below."""
    placed: list[Placed] = []
    spares: list[Box] = []
    most = max(map(len, rows), default=1)
    for row in rows:
        least = row[0].box
        strip, room = room.cut_top(least.height * (1 + growth), GAP_MM)
        left, side = strip.cut_left((least.width + GAP_MM) * len(row) - GAP_MM, GAP_MM)
        if beside and side.width >= LEAST_FIELD_MM:
            cells = left.grid(len(row), 1, GAP_MM)
            above = spares.pop() if spares and _continues(spares[-1], side) else side
            spares.append(above._replace(height=side.bottom - above.y))
        else:
            width = strip.grid(most, 1, GAP_MM)[0].width if len(row) < most else strip.width
            used = (
                strip
                if len(row) == most
                else strip.centred((width + GAP_MM) * len(row) - GAP_MM, strip.height)
            )
            cells = (used if used.width >= left.width else strip).grid(len(row), 1, GAP_MM)
        placed += (each._replace(box=cell) for each, cell in zip(row, cells, strict=True))
    return placed, [*spares, room] if room.height >= LEAST_FIELD_MM else spares


def _continues(above: Box, below: Box) -> bool:
    return above.x == below.x and abs(above.bottom + GAP_MM - below.y) < EPSILON
