"""A pit stop: two small dice puzzles, in room that a game leaves over."""

from collections.abc import Iterator, Sequence

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.motifs import FINE_MM
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Shape, rect
from printables.engine.dice import D6
from printables.message import Maths
from printables.sheets.parts import WRITING_BOX_MM
from printables.sheets.pen import Pen
from printables.sheets.trip.plan import Puzzle

_TAB_MM = 6.0
_SIGN_MM = 6.0


def puzzle_strip(puzzles: Sequence[Puzzle], box: Box, pen: Pen) -> Iterator[Shape]:
    panel = box.cut_top(_TAB_MM / 2)[1]
    label = pen.words("trip.pit-stop")
    tab = Box(box.x + 4, box.y, pen.fonts.width_mm(label, "display", 12) + 13, _TAB_MM)
    bulb, words = tab.inset(2, 0.4).cut_left(5.2)
    yield rect(panel, "teal-pale", RADIUS_MM, stroke="teal", width=FINE_MM)
    yield from (rect(tab, "teal", _TAB_MM / 2, width=FINE_MM), icon("bulb", bulb))
    yield pen.write(label, words, 12, "display")
    cells = panel.inset(2.5, 1.5).cut_top(2)[1].grid(len(puzzles), 1, 4)
    for puzzle, cell in zip(puzzles, cells, strict=True):
        row, question = cell.cut_bottom(WRITING_BOX_MM + 1, gap=0.5)
        yield pen.write(puzzle.question, question, 12, leading=1.05)
        yield from _row(puzzle, row, pen)


def _row(puzzle: Puzzle, box: Box, pen: Pen) -> Iterator[Shape]:
    widths = [_width_mm(token, box.height, puzzle) for token in puzzle.row]
    squeeze = min(1, box.width / sum(widths))
    rest = box.centred(sum(widths) * squeeze, box.height)
    for token, width in zip(puzzle.row, widths, strict=True):
        cell, rest = rest.cut_left(width * squeeze)
        if not isinstance(token, str):
            yield die(D6, token, cell, "white" if token is None else "yellow-light")
        elif token:
            yield pen.write(Maths(token), cell, 18, "bold")
        else:
            yield rect(cell.inset(0.5), "white", RADIUS_MM / 2, width=HAIRLINE_MM)


def _width_mm(token: int | str | None, height_mm: float, puzzle: Puzzle) -> float:
    if not isinstance(token, str):
        return height_mm
    # A box that follows no equals sign is for a whole sum.
    return _SIGN_MM + 2 * len(token) if token else height_mm * (1.5 if "=" in puzzle.row else 3.5)
