"""Guess my Number's paper: a fortune-telling cat over a table of calls, each in a crystal ball."""

from collections.abc import Iterator
from functools import partial

from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.motifs import sparkle
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, circle, path, place, rect
from printables.engine.game import Game
from printables.games.guess_my_number import POINTS, GuessMyNumber
from printables.message import Message
from printables.sheets.kit.score_sheets import head_start, head_start_tag, sheets_of_rounds, smallest_share
from printables.sheets.kit.tables import DICE, GAP_MM, SCORE, TOTAL, Column, Table, dice_boxes
from printables.sheets.kit.tracks import TOKEN_MM, star_token, token_places, won_mark
from printables.sheets.paper.guess_my_number_art import candle, curtain, fortune_teller, picture
from printables.sheets.parts import Artwork, Paper, Part, Setting

_LEAST_STAGE_MM = 22.0
_GAP_MM = 2.0
_MOST_STARS = 20
_LEAST_NUMBERED_STAR_MM = 7.0
_WIDTH_FOR_DICE_BOXES_MM = 160.0


def _crystal_ball(cell: Box) -> Iterator[Shape]:
    (x, y), radius = cell.centre, min(cell.width, cell.height, 17) / 2 - 0.9
    stand = path("M-6 7L-8 11H8L6 7Z", "yellow", stroke="purple-dark", width=HAIRLINE_MM)
    yield place([stand], x, y - 0.3, radius / 10)
    yield circle(x, y - 0.3, radius, "teal-pale", stroke="purple-dark", width=HAIRLINE_MM)


def _table(game: GuessMyNumber, setting: Setting, width_mm: float) -> Table:
    roomy = width_mm >= _WIDTH_FOR_DICE_BOXES_MM
    columns = (
        Column(Message("paper-grids.call"), 16, grow=0.3, guide=None if setting.blank else _crystal_ball),
        dice_boxes(len(game.dice), "blue")._replace(grow=1.6) if roomy else DICE._replace(width_mm=24),
        Column(Message("paper-grids.working"), 30, grow=4),
        SCORE._replace(width_mm=13, grow=0.6),
        TOTAL._replace(width_mm=13, grow=0.6),
    )
    return Table(columns, "blue")


def _stage(game: GuessMyNumber, setting: Setting, box: Box) -> Iterator[Shape]:
    unit = box.height / 64
    cloth = box.cut_bottom(5 * unit)[0]
    cat, rest = box.cut_left(78 * unit)
    right, board = rest.cut_right(34 * unit if box.width > 140 else 3)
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
    yield from _points(game, setting, board.inset(1.5, 0.8))


def _points(game: GuessMyNumber, setting: Setting, box: Box) -> Iterator[Shape]:
    """A star to colour for each call that is made, unless the target needs too many."""
    pen, totals = setting.pen, range(POINTS, game.target + POINTS, POINTS)
    if len(totals) > _MOST_STARS:
        yield pen.write(Message("paper-grids.reach", target=game.target), box, 16, "display")
        return
    words, track = box.cut_top(max(4, box.height * 0.24))
    yield pen.write(Message("paper-grids.colour-stars"), words, 12 if box.height > 20 else 9, "bold")
    for total, square in zip(totals, token_places(track, len(totals)), strict=True):
        is_given, size = total <= head_start(setting), square.width * 0.92
        yield place([star_token("yellow" if is_given else "white")], *square.centre, size / TOKEN_MM)
        if is_given:
            yield won_mark(*square.centre, size)
        elif size >= _LEAST_NUMBERED_STAR_MM:
            yield pen.write(total, square, max(7, size * 0.85), "display")


def _room(game: GuessMyNumber, setting: Setting, box: Box) -> int:
    below = box.cut_top(_LEAST_STAGE_MM, _GAP_MM)[1]
    table = _table(game, setting, box.width)
    return table.capacity(below) if box.width >= table.width_mm else 0


def _draw(game: GuessMyNumber, setting: Setting, turns: range | None, box: Box) -> Artwork:
    """With no `turns` given, as many as fill the box."""
    table = _table(game, setting, box.width)
    spare = box.height - table.height_mm(len(turns) if turns else setting.turns) - GAP_MM
    stage, rest = box.cut_top(max(_LEAST_STAGE_MM, min(spare, box.height * 0.24, box.width * 0.3)), _GAP_MM)
    tag = [] if turns and turns.start > 1 else head_start_tag(setting, stage.cut_right(50)[0])
    drawn = (
        table.draw_rounds(setting.pen, rest, turns)
        if turns
        else table.draw_turns(setting.pen, rest, setting.turns)
    )
    calls = (row[0].centred(9, 9) for row in drawn.rows if not setting.blank)
    return Artwork((*_stage(game, setting, stage), *drawn.shapes, *tag), tuple(calls))


def _parts(game: Game, setting: Setting, largest: Box) -> list[Part]:
    """On a journey there is no new sheet to go on with, so a long match gets more pages."""
    assert isinstance(game, GuessMyNumber)
    room, draw = partial(_room, game, setting), partial(_draw, game, setting)
    if setting.pencil_only and room(largest) < setting.turns:
        return sheets_of_rounds(setting.turns, largest, room, draw)
    return [
        Part(partial(draw, None), smallest_share(largest, lambda box: room(box) >= setting.turns), "player")
    ]


PAPER = Paper(picture, _parts)
