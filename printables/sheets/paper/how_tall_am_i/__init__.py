"""How Tall Am I?: the thirty pieces, the ruler, the parts die and the record of heights."""

from printables.art.geometry import Box
from printables.engine.dice import D6
from printables.engine.game import Game
from printables.sheets.paper.how_tall_am_i.kinds import FACES, kind_die
from printables.sheets.paper.how_tall_am_i.picture import picture
from printables.sheets.paper.how_tall_am_i.pieces import piece_pages
from printables.sheets.paper.how_tall_am_i.record import record_page
from printables.sheets.paper.how_tall_am_i.tools import die_page, ruler_pages
from printables.sheets.parts import Paper, Part, Setting


def parts(game: Game, setting: Setting, largest: Box) -> list[Part]:
    pieces, record = piece_pages(setting, largest), record_page(game, setting)
    if setting.pencil_only:
        return [record, *pieces]
    parts_die = [die_page(setting.pen)] if game.dice == (D6,) and not setting.printed_throws else []
    return [*pieces, *ruler_pages(setting.pen, largest), *parts_die, record]


PAPER = Paper(picture, parts, lambda face, box: kind_die(FACES[face - 1], box))
