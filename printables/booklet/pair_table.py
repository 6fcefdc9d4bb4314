"""One page of scores for two, for a game whose own sheet takes a whole page for each player."""

import math
from dataclasses import replace
from functools import partial

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Shape, rect
from printables.engine.game import Game
from printables.message import Message
from printables.sheets.heading import hue_of
from printables.sheets.kit.tables import GAP_MM, SCORE, TOTAL, Column, Table
from printables.sheets.kit.tracks import points_track
from printables.sheets.parts import WRITING_BOX_MM, Artwork, Part, Setting
from printables.sheets.sheet import paper_of

_SECOND_HUE = "teal"
_NOTE_MM = 5.0
_LEAST_TOP_MM = 26.0


def pair_table(game: Game, setting: Setting) -> Part:
    return Part(partial(_draw, game, setting), (0, 0), "table")


def _draw(game: Game, setting: Setting, box: Box) -> Artwork:
    pen = setting.pen
    note, box = box.cut_bottom(_NOTE_MM, gap=1)
    room = box.cut_top(_LEAST_TOP_MM, GAP_MM)[1].grid(2, 1, GAP_MM)[0]
    table, rows = _table(game, setting.turns, room)
    spare_mm = room.height - table.height_mm(math.ceil(rows / table.blocks_in(room)))
    top, lanes = box.cut_top(min(_LEAST_TOP_MM + spare_mm * 0.7, box.width * 0.4), gap=GAP_MM)
    picture = top.centred(min(top.height / 0.75, top.width * 0.44), top.height)
    side_mm = picture.x - top.x - 2
    shapes: list[Shape] = [
        paper_of(game).picture().fit(picture),
        pen.write(Message("booklet.more-overleaf"), note, 10),
    ]
    names = []
    sides = top.cut_left(side_mm)[0], top.cut_right(side_mm)[0]
    for side, lane, hue in zip(sides, lanes.grid(2, 1, GAP_MM), (hue_of(game), _SECOND_HUE), strict=True):
        plate = side.cut_bottom(_LEAST_TOP_MM if game.total_restarts else WRITING_BOX_MM + 6)[0]
        label, name = plate.inset(2, 1).cut_top(3.5)
        shapes += [
            rect(plate, f"{hue}-pale", RADIUS_MM, stroke=f"{hue}-dark", width=HAIRLINE_MM),
            pen.write(Message("sheet.name"), label, 9, "text", "start", floor_pt=5),
            *replace(table, hue=hue).draw_rounds(pen, lane, range(1, rows + 1)).shapes,
        ]
        if game.total_restarts:
            track, name = name.cut_bottom(8.5)
            shapes += points_track(pen, track, _rounds(game))
        names.append(name)
    return Artwork(tuple(shapes), name_boxes=tuple(names))


def _table(game: Game, turns: int, lane: Box) -> tuple[Table, int]:
    """With the rows that it gets. A column of scores gives way where a match would not fit beside it."""
    hue = hue_of(game)
    if (rounds := _rounds(game)) and not game.total_restarts:
        table = Table((SCORE, TOTAL), hue, Message("paper.round"))
        if table.capacity(lane) < rounds:
            table = Table((TOTAL,), hue)
        return table, min(rounds, table.capacity(lane))
    total = TOTAL._replace(heading=Message("paper-grids.left")) if game.first_total else TOTAL
    table = Table((Column(Message("paper-grids.call")) if game.call_numbers else SCORE, total), hue)
    if not game.call_numbers and not (game.has_score and table.capacity(lane) >= turns):
        table = Table((total,), hue)
    return table, table.capacity(lane)


def _rounds(game: Game) -> int:
    return getattr(game, "rounds", 0)
