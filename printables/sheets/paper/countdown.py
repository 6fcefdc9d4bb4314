"""Countdown's paper: each player's column hangs under a rocket and a planet that bears the start number."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from printables.art.forms import framed, shaded
from printables.art.geometry import Box
from printables.art.motifs import sparkle
from printables.art.shapes import Shape, circle, place, rect
from printables.engine.game import Game
from printables.games.countdown import Countdown
from printables.message import Message
from printables.sheets.kit.tables import DICE, GAP_MM, NOTE_MM, Column, Table, go_on_note
from printables.sheets.paper.countdown_art import picture, planet, rocket, twinkle
from printables.sheets.parts import WRITING_BOX_MM, Artwork, Paper, Part, Setting
from printables.sheets.pen import Pen

_HUES = ("red", "teal", "orange", "purple")
_SKY_MM = 18.0
_NAME_MM = WRITING_BOX_MM + 1.5
_TABLE = Table(
    (
        DICE._replace(width_mm=13, grow=1.5),
        Column(Message("paper-grids.taken")),
        Column(Message("paper-grids.left"), 13, tinted=True),
    ),
    "blue",
)


def _stars(box: Box) -> Iterator[Shape]:
    scatter = Random(0)
    for index, cell in enumerate(box.grid(int(box.width / 13), max(1, int(box.height / 13)))):
        x, y = (
            cell.x + cell.width * scatter.uniform(0.2, 0.8),
            cell.y + cell.height * scatter.uniform(0.2, 0.8),
        )
        yield twinkle(x, y, 1.9) if index % 3 == 0 else sparkle(x, y, 1.1, "purple")


def _launch(pen: Pen, box: Box, start: int, hue: str) -> Iterator[Shape]:
    """The start number stands over the column of what is left."""
    size = min(box.height, box.width * 0.38, 30)
    globe, sky = box.cut_right(size)
    x, y = globe.centre[0], globe.bottom - size / 2
    crescent = circle(x - size * 0.08, y - size * 0.08, size / 2, "yellow-light", stroke=None)
    yield shaded(circle(x, y, size / 2, "yellow"), crescent)
    yield pen.write(start, Box(x, y, 0, 0).inset(-size * 0.42), size * 1.35, "display")
    scale = min(sky.height / 47, sky.width / 66)
    neighbour, sky = sky.cut_left(max(0, sky.width - 72 * scale))
    yield place([rocket(hue)], sky.centre[0] + 2 * scale, sky.centre[1] - scale, scale, 68)
    if neighbour.width > neighbour.height * 0.6:
        yield planet(*neighbour.centre, min(neighbour.width / 4.4, neighbour.height / 3), "pink")


def _draw(setting: Setting, box: Box, starts: Sequence[int], named: bool) -> Artwork:
    pen, seats = setting.pen, len(starts)
    least = _SKY_MM + (_NAME_MM if named else 0)
    note: list[Shape] = []
    if (room := _room(box, seats, least)) < setting.turns:
        strip, box = box.cut_bottom(NOTE_MM)
        note.append(go_on_note(pen, strip))
        room = _room(box, seats, least)
    blocks = _TABLE.blocks_in(box.grid(seats, 1, GAP_MM)[0])
    depth = math.ceil(min(room, setting.turns) / blocks)
    spare = box.height - _TABLE.height_mm(depth) - GAP_MM
    sky, tables = box.cut_top(max(least, min(spare, box.height * 0.26)), GAP_MM - 1)
    shapes: list[Shape] = [framed(sky, "purple-pale", _stars(sky)), *note]
    names = []
    lanes = zip(starts, _HUES, sky.grid(seats, 1, GAP_MM), tables.grid(seats, 1, GAP_MM), strict=False)
    for start, hue, head, column in lanes:
        head = head.inset(1.2)
        if named:
            plate, head = head.cut_top(WRITING_BOX_MM, 1)
            plate = plate.centred(min(plate.width, 70), plate.height)
            label, name = plate.inset(2, 0.6).cut_top(2.8)
            shapes.append(rect(plate, "white", 3, stroke=hue))
            shapes.append(pen.write(Message("sheet.name"), label, 7, "text", "start"))
            names.append(name)
        shapes += _launch(pen, head, start, hue)
        shapes += _TABLE.draw_turns(pen, column, min(room, setting.turns)).shapes
    return Artwork(tuple(shapes), name_boxes=tuple(names))


def _room(box: Box, seats: int, sky_mm: float) -> int:
    """The turns that each seat has room for."""
    return _TABLE.capacity(box.cut_top(sky_mm, GAP_MM - 1)[1].grid(seats, 1, GAP_MM)[0])


def _parts(game: Game, setting: Setting, largest: Box) -> list[Part]:
    """One page for the table or, where that would be too small, one for each player."""
    assert isinstance(game, Countdown)
    given = setting.head_starts or (0,) * setting.players
    starts = [game.target - points for points in given]
    width = setting.players * (_TABLE.width_mm + GAP_MM) - GAP_MM
    sky = _SKY_MM + _NAME_MM
    if width <= largest.width and _room(largest, setting.players, sky) >= setting.turns:
        height = min(largest.height, sky + GAP_MM + _TABLE.height_mm(setting.turns))
        blocks = math.ceil(
            setting.turns / int((height - sky - GAP_MM + 1 - _TABLE.height_mm(0)) / _TABLE.row_mm)
        )
        smallest = ((width + GAP_MM) * blocks - GAP_MM, height)
        return [Part(lambda box: _draw(setting, box, starts, named=True), smallest, "table")]
    smallest = (2 * _TABLE.width_mm + GAP_MM, min(largest.height, 160))
    return [Part(lambda box: _draw(setting, box, starts[:1], named=False), smallest, "player")]


PAPER = Paper(picture, _parts)
