"""What stands beside a grid: the numbers to choose from, and room for working."""

import math
from collections.abc import Iterator, Sequence

from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.palette import HAIRLINE_MM, RADIUS_MM, Colour
from printables.art.shapes import Shape, line, rect
from printables.engine.game import Game
from printables.engine.position import GRID_SIZE
from printables.message import Message
from printables.sheets.heading import hue_of
from printables.sheets.parts import WRITING_BOX_MM
from printables.sheets.pen import Pen

GAP_MM = 3.0
_PADDING_MM = 1.5
_TITLE_MM = 8.0
_NARROW_MM = 50.0
_CHIP_MM = (5.6, 15.0)
_LEAST_SUM_MM = 44.0


def choices_panel(pen: Pen, box: Box, game: Game) -> Iterator[Shape]:
    """Every number on a chip of its own or, where they are too many for that, their range in words."""
    hue, choices = hue_of(game), game.makeable()
    advice = Message("paper-grids.choose", count=GRID_SIZE)
    if len(choices) < GRID_SIZE:
        advice = Message("paper-grids.choose-a-line", count=GRID_SIZE, top=max(choices))
        choices = tuple(game.grid_numbers)
    yield _panel(box, hue)
    inner = box.inset(_PADDING_MM)
    title, room = inner.cut_top(28 if box.width < _NARROW_MM else _TITLE_MM + 1, 0.5)

    def pitch(columns: int) -> float:
        return min(room.width / columns, room.height / math.ceil(len(choices) / columns), _CHIP_MM[1])

    columns = max(range(len(choices), 0, -1), key=lambda count: (pitch(count), -(-len(choices) % count)))
    if pitch(columns) < _CHIP_MM[0]:
        yield pen.write(_range_in_words(choices), inner, 10 if box.width < _NARROW_MM else 14, "bold")
        return
    yield pen.write(advice, title, 9 if box.width < _NARROW_MM else 12, "bold")
    side = pitch(columns) * 0.92
    for number, cell in zip(choices, room.grid(columns, math.ceil(len(choices) / columns)), strict=False):
        chip = cell.centred(side, side)
        yield rect(chip, "white", side * 0.3, stroke=hue, width=HAIRLINE_MM)
        yield pen.write(number, chip, side * 1.8, "bold")


def working_panel(pen: Pen, box: Box, game: Game) -> Iterator[Shape]:
    """A place for each number of the grid and its sum or, where that is too much, ruled lines."""
    hue = hue_of(game)
    yield _panel(box, hue)
    inner = box.inset(_PADDING_MM + 0.5, _PADDING_MM)
    title, room = inner.cut_top(_TITLE_MM)
    slots = _slots(room, GRID_SIZE)
    if not slots and (with_title := _slots(inner, GRID_SIZE + 1)):
        title, *slots = with_title
    pencil, words = title.cut_left(7, 1)
    yield icon("pencil", pencil)
    yield pen.write(Message("paper-grids.my-sums"), words, 13, "display", "start")
    for slot in slots:
        answer, rest = slot.centred(slot.width - 2, WRITING_BOX_MM).cut_left(WRITING_BOX_MM)
        equals, working = rest.cut_left(6)
        yield rect(answer, "white", 2, stroke=hue, width=0.4)
        yield pen.write("=", equals, 14, "bold")
        yield _rule(working, hue)
    if not slots:
        rows = int(room.height / WRITING_BOX_MM)
        for column in room.grid(max(1, int(room.width / _LEAST_SUM_MM)), 1, GAP_MM):
            yield from (_rule(row, hue) for row in column.grid(1, rows))


def _slots(room: Box, count: int) -> list[Box]:
    for columns in range(1, int(room.width / _LEAST_SUM_MM) + 1):
        rows = math.ceil(count / columns)
        if room.height / rows >= WRITING_BOX_MM + 1:
            return room.grid(columns, rows)[:count]
    return []


def _range_in_words(choices: Sequence[int]) -> Message:
    low, high = min(choices), max(choices)
    if missing := tuple(number for number in range(low, high) if number not in choices):
        return Message("paper-grids.choose-but-not", count=GRID_SIZE, low=low, high=high, missing=missing)
    return Message("paper-grids.choose-from-range", count=GRID_SIZE, low=low, high=high)


def _panel(box: Box, hue: Colour) -> Shape:
    return rect(box, f"{hue}-pale", RADIUS_MM, stroke=f"{hue}-light")


def _rule(box: Box, hue: Colour) -> Shape:
    y = box.bottom - 1
    return line((box.x, y), (box.right, y), stroke=hue, width=HAIRLINE_MM, dash=(0.6, 0.9))
