"""One way to make each number of a game, for a teacher whose pupil is stuck."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.shapes import Shape, rect
from printables.engine.game import Game
from printables.engine.working import Working
from printables.message import Maths, Message
from printables.odds.workings import easy_way
from printables.sheets.blocks import Block
from printables.sheets.guide.style import PAD_MM, panel, section
from printables.sheets.heading import hue_of
from printables.sheets.pen import Pen

_COLUMNS = 5
_ROW_MM = 5.4
_NUMBER_MM = 7.5
_SUM_PT = 9.5


def answers(game: Game, pen: Pen) -> Iterator[Block]:
    """Only for games in which numbers are dealt."""
    numbers = game.grid_numbers or game.call_numbers
    if ways := [way for number in numbers if (way := easy_way(game, number))]:
        yield section(pen, Message("guide.ways", game=game.title()))
        yield Block(ceil(len(ways) / _COLUMNS) * _ROW_MM + PAD_MM, partial(_table, game, ways, pen))


def _table(game: Game, ways: Sequence[Working], pen: Pen, box: Box) -> Iterator[Shape]:
    """Down each column in turn."""
    hue, rows = hue_of(game), ceil(len(ways) / _COLUMNS)
    cells = sorted(box.inset(PAD_MM, PAD_MM / 2).grid(_COLUMNS, rows))
    yield panel(box, hue)
    for way, cell in zip(ways, cells, strict=False):
        number, rest = cell.inset(0, 0.4).cut_left(_NUMBER_MM, gap=1.2)
        yield rect(number, f"{hue}-light", number.height / 2, stroke=None)
        yield pen.write(way.value, number, _SUM_PT, "bold")
        if way.parts:
            text = Maths(f"= {way.expression()}".replace(" ", "\N{NO-BREAK SPACE}"))
            yield pen.write(text, rest.cut_right(1)[1], _SUM_PT, "text", "start", floor_pt=5)
        else:
            yield die(max(game.dice), way.value, rest.cut_left(rest.height)[0])
