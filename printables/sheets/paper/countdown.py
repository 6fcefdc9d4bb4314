"""Countdown's paper: each player's column hangs under a rocket and a planet that bears the start number."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from printables.art.forms import framed, shaded
from printables.art.geometry import Box
from printables.art.motifs import sparkle
from printables.art.shapes import Shape, circle, place, rect
from printables.engine.game import Game
from printables.message import Message
from printables.sheets.kit.grids import around
from printables.sheets.kit.score_sheets import smallest_share
from printables.sheets.kit.tables import DICE, GAP_MM, NOTE_MM, Column, Table, go_on_note
from printables.sheets.paper.countdown_art import moon, picture, planet, rocket, twinkle
from printables.sheets.parts import WRITING_BOX_MM, Artwork, Paper, Part, Setting
from printables.sheets.pen import Pen

_HUES = ("blue", "red", "teal", "orange")
_SKY_MM = 18.0
_UNDER_SKY_MM = 2.0
_FLIGHTS = {20: (48, 68), 45: (58, 58), 72: (68, 48)}
"""The width and height that the rocket needs at each tilt."""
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


def _launch(pen: Pen, box: Box, start: int, hue: str, blocks: int) -> Iterator[Shape]:
    """The start number stands over the first column of what is left; the rocket flies beside it."""
    first, after = box.cut_left(box.width / blocks)
    size = min(box.height, first.width * (0.4 if blocks == 1 else 0.6), 28)
    globe, before = first.cut_right(size)
    x, y = globe.centre[0], globe.bottom - size / 2
    light = circle(x - size * 0.08, y - size * 0.08, size / 2, "yellow-light", stroke=None)
    yield shaded(circle(x, y, size / 2, "yellow"), light)
    yield pen.write(start, around(x, y, size * 0.84, size * 0.84), size * 1.35, "display")
    sky, other = (after, before) if blocks > 1 else (before, after)
    tilt, (width, height) = max(
        _FLIGHTS.items(), key=lambda fly: min(sky.width / fly[1][0], sky.height / fly[1][1])
    )
    scale = min(sky.width / width, sky.height / height)
    if sky.width > width * scale + 1.2 * sky.height:
        neighbour, sky = sky.cut_right(sky.width - width * scale - 4)
        yield planet(*neighbour.centre, min(neighbour.width / 4.4, neighbour.height / 3), "pink")
    yield place([place([rocket(hue)], 0, -3)], *sky.centre, scale, tilt)
    if other.width > 15:
        yield moon(other.centre[0], other.y + other.height * 0.4, min(other.width, other.height) * 0.3)


def _name_plate(pen: Pen, box: Box, hue: str) -> tuple[list[Shape], Box]:
    plate = box.centred(min(box.width, 80), box.height)
    label, name = plate.inset(2, 0.6).cut_top(2.8)
    return [
        rect(plate, "white", 3, stroke=hue),
        pen.write(Message("sheet.name"), label, 7, "text", "start"),
    ], name


def _room(box: Box, seats: int) -> int:
    """The turns that each seat has room for."""
    lane = box.cut_top(_least_sky_mm(seats), _UNDER_SKY_MM)[1].grid(seats, 1, GAP_MM)[0]
    return _TABLE.capacity(lane) if lane.width >= _TABLE.width_mm else 0


def _least_sky_mm(seats: int) -> float:
    return _SKY_MM + (WRITING_BOX_MM + 1 if seats > 1 else 0)


def _draw(setting: Setting, starts: Sequence[int], box: Box) -> Artwork:
    pen, seats = setting.pen, len(starts)
    note: list[Shape] = []
    if _room(box, seats) < setting.turns:
        strip, box = box.cut_bottom(NOTE_MM)
        note.append(go_on_note(pen, strip))
    turns = min(_room(box, seats), setting.turns)
    depth = math.ceil(turns / _TABLE.blocks_in(box.grid(seats, 1, GAP_MM)[0]))
    spare = box.height - _TABLE.height_mm(depth) - GAP_MM
    sky, tables = box.cut_top(max(_least_sky_mm(seats), min(spare, box.height * 0.24)), _UNDER_SKY_MM)
    shapes: list[Shape] = [framed(sky, "purple-pale", _stars(sky)), *note]
    names = []
    lanes = zip(starts, _HUES, sky.grid(seats, 1, GAP_MM), tables.grid(seats, 1, GAP_MM), strict=False)
    for start, hue, head, lane in lanes:
        head = head.inset(1.2)
        if seats > 1:
            plate, head = head.cut_top(WRITING_BOX_MM, 1)
            drawn, name = _name_plate(pen, plate, hue)
            shapes += drawn
            names.append(name)
        table = replace(_TABLE, hue=hue).draw_turns(pen, lane, turns)
        shapes += _launch(pen, head, start, hue, blocks=len({row[0].x for row in table.rows}))
        shapes += table.shapes
    return Artwork(tuple(shapes), name_boxes=tuple(names))


def _parts(game: Game, setting: Setting, largest: Box) -> list[Part]:
    """One page for the table or, where that would not hold a match, one for each player."""
    seats = setting.players if _room(largest, setting.players) >= setting.turns else 1
    given = (*setting.head_starts, *(0,) * seats)[:seats]
    starts = [game.first_total - points for points in given]
    smallest = smallest_share(largest, lambda box: _room(box, seats) >= setting.turns)
    return [Part(partial(_draw, setting, starts), smallest, "table" if seats > 1 else "player")]


PAPER = Paper(picture, _parts)
