"""Freeze's paper: ice cubes to park frozen dice on, over a table with room for each round's sums."""

import math
from collections.abc import Iterator
from functools import partial

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, line
from printables.engine.game import Game
from printables.games.freeze import FROZEN, Freeze
from printables.message import AnyOf, Message
from printables.sheets.kit.scenes import banner, stand
from printables.sheets.kit.score_sheets import cut_banner, head_start_tag, sheets_of_rounds
from printables.sheets.kit.tables import SCORE, TOTAL, Column, Table
from printables.sheets.kit.tracks import token_places
from printables.sheets.paper.freeze_art import ice_cube, ice_field, icicles, penguin, picture, snowball
from printables.sheets.parts import COUNTER_PLACE_MM, WRITING_BOX_MM, Artwork, Paper, Part, Setting

_HINT_MM = 7.0
_ROW_MM = 18.0
_NARROWEST_MM = 110.0
_ONE_ROW_OF_ICE_FROM_MM = 160.0


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, Freeze)
    table = _table(len(game.dice), setting)

    def least_banner_mm(box: Box) -> float:
        rows_of_ice = 1 if _has_no_dice(setting) or box.width >= _ONE_ROW_OF_ICE_FROM_MM else 2
        return _HINT_MM + 5 + rows_of_ice * COUNTER_PLACE_MM

    def capacity(box: Box) -> int:
        below = cut_banner(box, least_banner_mm(box), box.height)[1]
        return table.capacity(below) if box.width >= min(_NARROWEST_MM, page.width) else 0

    def draw(numbers: range, box: Box) -> Artwork:
        top, rest = cut_banner(box, least_banner_mm(box), table.height_mm(len(numbers)), share=0.4)
        rounds = table.draw_rounds(setting.pen, rest, numbers)
        return Artwork((*_ice(game, setting, top), *rounds.shapes, *head_start_tag(setting, top)))

    return sheets_of_rounds(game.rounds, page, capacity, draw)


def _has_no_dice(setting: Setting) -> bool:
    return setting.pencil_only or setting.printed_throws


def _table(dice: int, setting: Setting) -> Table:
    frozen = [Column(Message("paper.frozen"), 22, 2.5, guide=partial(_small_cubes, dice))]
    sums = Column(Message("paper.dice-and-sums"), 46, 5, guide=_writing_lines)
    columns = (*(frozen if _has_no_dice(setting) else []), sums, SCORE._replace(guide=_snowball), TOTAL)
    return Table(columns, "orange", Message("paper.round"), _ROW_MM)


def _small_cubes(count: int, cell: Box) -> Iterator[Shape]:
    return (ice_cube(square.inset(0.5)) for square in token_places(cell.inset(1), count))


def _snowball(cell: Box) -> Iterator[Shape]:
    size = min(cell.width, cell.height) - 2
    if size >= WRITING_BOX_MM + 2:
        yield snowball(*cell.centre, size / 2)


def _writing_lines(cell: Box) -> Iterator[Shape]:
    yield icicles(cell.cut_top(min(4, cell.height / 8))[0])
    for row in cell.inset(3, 0).grid(1, max(1, int(cell.height / WRITING_BOX_MM)))[1:]:
        yield line((row.x, row.y), (row.right, row.y), stroke="blue", width=HAIRLINE_MM, dash=(1, 1.2))


def _ice(game: Freeze, setting: Setting, box: Box) -> Iterator[Shape]:
    yield from banner(box, "blue", "blue", ice_field(box))
    hero, beside = stand(penguin(), box.inset(2), share=0.33)
    yield hero
    hint, room = beside.cut_top(max(_HINT_MM, box.height / 8), 1)
    faces = AnyOf(face for face in FROZEN if face <= max(game.dice))
    key = "paper.tick-hint" if _has_no_dice(setting) else "paper.park-hint"
    yield setting.pen.write(Message(key, faces=faces), hint, 17, "display")
    if _has_no_dice(setting):
        yield from (ice_cube(square, with_fish=True) for square in _stacked(room, 1))
    else:
        yield from map(ice_cube, _stacked(room, len(game.dice)))


def _stacked(box: Box, count: int) -> list[Box]:
    """Squares on the floor of the box, in one row or in two, whichever makes them larger. Lowest first."""
    lower = math.ceil(count / 2)

    def side(rows: tuple[int, ...]) -> float:
        return min(box.width / rows[0], box.height / len(rows))

    rows = max((count,), (lower, count - lower), key=side)
    size = side(rows)
    return [
        Box(box.centre[0] + (index - across / 2) * size, box.bottom - size * (1 + level * 0.97), size, size)
        for level, across in enumerate(rows)
        for index in range(across)
    ]


PAPER = Paper(picture, parts)
