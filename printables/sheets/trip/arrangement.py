"""Shares a game's pages out among its rules, paper and throws, from sizes alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count, groupby, product

from printables.art.geometry import Box
from printables.engine.dice import Dice
from printables.sheets.parts import Setting
from printables.sheets.sheet import paper_of
from printables.sheets.throws import Field, field_in, least_height_mm
from printables.sheets.trip.plan import Format, LegPage, Panel, Placed, Terms
from printables.sheets.trip.rules import rules_height_mm

GAP_MM = 3.0
TAG_MM = 7.0
"""Over each panel, for its player's name and the number of the match."""
PUZZLES_MM = 34.0
# A field narrower than this is too hard to hit with eyes shut.
_LEAST_FIELD_MM = 36.0
# Among only a few throws, a child could remember where the good one lies.
_FEWEST_THROWS, _ENOUGH_TO_HIDE = 12, 30
_MOST_GROWTH = 0.3


def arrange(terms: Terms, matches: int, book: Format) -> tuple[LegPage, ...]:
    """On as few pages as will do. In a folded book that is an even number, so that rules face their game."""
    body, dice = book.size.body, terms.game.dice
    first = body.cut_top(rules_height_mm(terms, book), GAP_MM)[1]
    panels = [panel._replace(match=match) for match in range(matches) for panel in _panels(terms, book)]
    wanted = terms.throws * matches
    scales = sorted({1.0, min(panel.part.least_scale for panel in panels)}, reverse=True)
    for pages in count(1 + book.folded, 1 + book.folded):
        rooms = [first, *[body] * (pages - 1)]
        share = max(_LEAST_FIELD_MM, least_height_mm(body.width, dice, wanted) / pages) + GAP_MM
        # From the best to the worst: a match and its throws on one page, and paper at full size.
        for whole, kept, scale, beside in product((True, False), (share, 0), scales, (False, True)):
            rows = _rows(panels, scale, body.width)
            if (stacks := _stack(rows, rooms, kept, whole)) is None:
                continue
            laid = [_lay(stack, room, beside) for stack, room in zip(stacks, rooms, strict=True)]
            if _holds([spare for _, spares in laid for spare in spares], dice) >= wanted:
                return _finish(stacks, rooms, beside, dice, wanted)
    # Every part fits on a page of its own, so some number of pages always does.
    raise AssertionError


@lru_cache(128)
def _panels(terms: Terms, book: Format) -> list[Panel]:
    """One match's paper. A player's own is asked for seat by seat, as it shows that seat's head start."""
    game, largest = terms.game, book.size.body.cut_top(TAG_MM)[1]
    setting = Setting(book.pen, len(terms.seats), terms.turns, book.blank, True, terms.head_starts, True)
    parts = paper_of(game).parts
    panels = [Panel(part, 0, None) for part in parts(game, setting, largest) if part.owner == "table"]
    for seat, start in enumerate(terms.head_starts):
        own = parts(game, replace(setting, head_starts=(start,)), largest)
        panels += (Panel(part, 0, seat) for part in own if part.owner == "player")
    return panels


def _rows(panels: Sequence[Panel], scale: float, width_mm: float) -> list[list[Placed]]:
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


def _height(rows: Sequence[Sequence[Placed]]) -> float:
    return sum(row[0].box.height + GAP_MM for row in rows) - GAP_MM


def _stack(
    rows: list[list[Placed]], rooms: Sequence[Box], kept_mm: float, whole: bool
) -> list[list[list[Placed]]] | None:
    """Each page's rows, with `kept_mm` left free under them; `whole` keeps a match on one page."""
    by_match = [list(run) for _, run in groupby(rows, lambda row: row[0].panel.match)]
    waiting = by_match if whole else [[row] for row in rows]
    stacks = []
    for room in rooms:
        stack: list[list[Placed]] = []
        while waiting and _height([*stack, *waiting[0]]) + kept_mm <= room.height + 1e-6:
            stack += waiting.pop(0)
        stacks.append(stack)
    return None if waiting else stacks


def _lay(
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
        if beside and side.width >= _LEAST_FIELD_MM:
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
    return placed, [*spares, room] if room.height >= _LEAST_FIELD_MM else spares


def _continues(above: Box, below: Box) -> bool:
    return above.x == below.x and abs(above.bottom + GAP_MM - below.y) < 1e-6


def _holds(spares: Sequence[Box], dice: Dice) -> int:
    return sum(_capacity(spare, dice) for spare in spares)


def _capacity(spare: Box, dice: Dice) -> int:
    most = field_in(spare, dice).capacity
    return most if most >= _FEWEST_THROWS else 0


def _finish(
    stacks: Sequence[Sequence[Sequence[Placed]]], rooms: Sequence[Box], beside: bool, dice: Dice, wanted: int
) -> tuple[LegPage, ...]:
    """Room that the throws can spare goes to puzzles, then to larger paper, then to larger dice."""
    rooms, growths = list(rooms), [0.0] * len(rooms)
    puzzles: list[Box | None] = [None] * len(rooms)

    def lay_all() -> list[tuple[list[Placed], list[Box]]]:
        return [
            _lay(stack, room, beside, growth)
            for stack, room, growth in zip(stacks, rooms, growths, strict=True)
        ]

    def holds() -> int:
        return _holds([spare for _, spares in lay_all() for spare in spares], dice)

    def has_field(page: int) -> bool:
        return _holds(lay_all()[page][1], dice) > 0

    def still_works(page: int, had_field: bool) -> bool:
        fits = _height(stacks[page]) * (1 + growths[page]) <= rooms[page].height
        return fits and holds() >= wanted and has_field(page) >= had_field

    for page, room in enumerate(rooms):
        had_field = has_field(page)
        puzzles[page], rooms[page] = room.cut_bottom(PUZZLES_MM, GAP_MM)
        if rooms[page].height < -GAP_MM or not still_works(page, had_field):
            puzzles[page], rooms[page] = None, room
        for growth in _growths():
            growths[page] = growth
            if still_works(page, had_field):
                break
    ease = wanted / holds()
    return tuple(
        LegPage(tuple(placed), tuple(_fields(spares, dice, ease)), puzzle)
        for (placed, spares), puzzle in zip(lay_all(), puzzles, strict=True)
    )


def _growths() -> Iterator[float]:
    steps = 10
    return (_MOST_GROWTH * step / steps for step in range(steps, -1, -1))


def _fields(spares: Sequence[Box], dice: Dice, ease: float) -> Iterator[tuple[Field, Box]]:
    for spare in spares:
        if most := _capacity(spare, dice):
            yield field_in(spare, dice, max(most * ease, _ENOUGH_TO_HIDE)), spare
