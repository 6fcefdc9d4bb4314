"""One page of scores for two, for a game whose own sheet takes a whole page for each player."""

from functools import partial

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Shape, rect
from printables.engine.game import Game
from printables.message import Message
from printables.sheets.heading import hue_of
from printables.sheets.kit.tables import GAP_MM, SCORE, TOTAL, Column, Table
from printables.sheets.parts import WRITING_BOX_MM, Artwork, Part
from printables.sheets.pen import Pen
from printables.sheets.sheet import paper_of

_NOTE_MM = 6.0


def pair_table(game: Game, pen: Pen, turns: int) -> Part:
    return Part(partial(_draw, game, pen, turns), (0, 0), "table")


def _draw(game: Game, pen: Pen, turns: int, box: Box) -> Artwork:
    hue = hue_of(game)
    first = [Column(Message("paper-grids.call"))] if game.call_numbers else [SCORE] if game.has_score else []
    # Where a turn is a round, the table has exactly the match's rounds.
    rounds = 0 if game.total_restarts else getattr(game, "rounds", 0)
    table = Table((*first, TOTAL), hue, Message("paper.round") if rounds else None)
    note, box = box.cut_bottom(_NOTE_MM, gap=1)
    shapes: list[Shape] = [pen.write(Message("booklet.more-overleaf"), note, 10)]
    spare_mm = box.height - WRITING_BOX_MM - table.height_mm(rounds) - 2 * GAP_MM
    if rounds and spare_mm > 40:
        picture, box = box.cut_top(min(spare_mm, box.height * 0.45), gap=GAP_MM)
        shapes.append(paper_of(game).picture().fit(picture))
    names = []
    for lane in box.grid(2, 1, GAP_MM):
        plate, rows = lane.cut_top(WRITING_BOX_MM, gap=1.5)
        label, name = plate.inset(2, 0.8).cut_top(3)
        is_whole = 0 < rounds <= table.capacity(rows)
        drawn = (
            table.draw_rounds(pen, rows, range(1, rounds + 1))
            if is_whole
            else table.draw_turns(pen, rows, turns)
        )
        shapes += [
            rect(plate, f"{hue}-pale", RADIUS_MM, stroke=f"{hue}-dark", width=HAIRLINE_MM),
            pen.write(Message("sheet.name"), label, 8, "text", "start", floor_pt=5),
            *drawn.shapes,
        ]
        names.append(name)
    return Artwork(tuple(shapes), name_boxes=tuple(names))
