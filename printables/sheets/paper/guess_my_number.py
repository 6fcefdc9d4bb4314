"""Guess my Number's paper: a fortune-telling cat over a table of calls, each in a crystal ball."""

import math
from collections.abc import Iterator

from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.motifs import sparkle
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, circle, path, place, rect
from printables.engine.game import Game
from printables.games.guess_my_number import POINTS, GuessMyNumber
from printables.message import Message
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.kit.tables import DICE, SCORE, TOTAL, Column, Table, dice_boxes
from printables.sheets.kit.tracks import points_track
from printables.sheets.paper.guess_my_number_art import candle, curtain, fortune_teller, picture
from printables.sheets.parts import Artwork, Paper, Part, Setting

_LEAST_STAGE_MM = 22.0
_GAP_MM = 2.0
_WIDTH_FOR_DICE_BOXES_MM = 160.0


def _crystal_ball(cell: Box) -> Iterator[Shape]:
    (x, y), radius = cell.centre, min(cell.width, cell.height) / 2 - 0.9
    stand = path("M-6 7L-8 11H8L6 7Z", "yellow", stroke="purple-dark", width=HAIRLINE_MM)
    yield place([stand], x, y - 0.3, radius / 10)
    yield circle(x, y - 0.3, radius, "teal-pale", stroke="purple-dark", width=HAIRLINE_MM)


def _table(game: GuessMyNumber, setting: Setting, width_mm: float) -> Table:
    roomy = width_mm >= _WIDTH_FOR_DICE_BOXES_MM
    columns = (
        Column(Message("paper-grids.call"), 16, grow=0.3, guide=None if setting.blank else _crystal_ball),
        dice_boxes(len(game.dice), "blue")._replace(grow=3) if roomy else DICE._replace(width_mm=24),
        Column(Message("paper-grids.working"), 30, grow=4),
        SCORE._replace(width_mm=13, grow=0.6),
        TOTAL._replace(width_mm=13, grow=0.6),
    )
    return Table(columns, "blue")


def _stage(game: GuessMyNumber, setting: Setting, box: Box) -> Iterator[Shape]:
    unit = box.height / 64
    cloth = box.cut_bottom(5 * unit)[0]
    cat, rest = box.cut_left(78 * unit)
    right, board = rest.cut_right(34 * unit if box.width > 2.9 * box.height else 3)
    scenery: list[Shape] = [place([curtain(box.height)], box.x, box.y)]
    if right.width > 3:
        scenery += [place([curtain(box.height)], box.right, box.y, flip=True)]
    scenery += [rect(cloth.inset(-1, 0)._replace(height=box.height), "blue-light", width=0.4)]
    scenery += [
        sparkle(box.x + x * unit, box.y + y * unit, 3 * unit) for x, y in ((25, 14), (71, 10), (72, 33))
    ]
    scenery += [fortune_teller(cat.x + 47 * unit, box.bottom - 3 * unit, 58 * unit)]
    if right.width > 3:
        scenery += [candle(right.x + 13 * unit, box.bottom - 3 * unit, 24 * unit)]
    yield framed(box, "purple-pale", scenery)
    board = board.cut_bottom(cloth.height)[1].inset(0, max(1, 4 * unit))
    yield rect(board, "white", 3, stroke="purple", width=0.4)
    words, stars = board.inset(1.5, 0.8).cut_top(max(7, board.height * 0.3))
    yield setting.pen.write(
        Message("paper-grids.reach", points=POINTS, target=game.target), words, 12, "bold"
    )
    yield from points_track(
        setting.pen, stars, math.ceil(game.target / POINTS), won=head_start(setting) // POINTS
    )


def _draw(game: GuessMyNumber, setting: Setting, box: Box) -> Artwork:
    table = _table(game, setting, box.width)
    spare = box.height - table.height_mm(setting.turns) - _GAP_MM
    stage, rest = box.cut_top(max(_LEAST_STAGE_MM, min(spare, box.height * 0.22, box.width * 0.28)), _GAP_MM)
    drawn = table.draw_turns(setting.pen, rest, setting.turns)
    calls = (row[0].centred(9, 9) for row in drawn.rows if not setting.blank)
    return Artwork((*_stage(game, setting, stage), *drawn.shapes), tuple(calls))


def _parts(game: Game, setting: Setting, largest: Box) -> list[Part]:
    assert isinstance(game, GuessMyNumber)
    table = _table(game, setting, 0)
    height = min(largest.height, _LEAST_STAGE_MM + _GAP_MM + table.height_mm(setting.turns))
    return [Part(lambda box: _draw(game, setting, box), (table.width_mm + 10, height), "player")]


PAPER = Paper(picture, _parts)
