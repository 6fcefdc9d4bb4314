"""Printed throws: a field of dice to point into with eyes shut, so that no throw is seen coming."""

from functools import cache
from math import ceil
from typing import NamedTuple

from printables.art.dice import die
from printables.art.geometry import EPSILON, Box
from printables.art.icons import icon
from printables.art.motifs import FINE_MM
from printables.art.palette import RADIUS_MM
from printables.art.shapes import Group, Picture, Shape, circle, ellipse, line, path, place, rect
from printables.engine.dice import D6, Dice, Throws
from printables.message import Message
from printables.sheets.pen import Pen

HOW_TO_MM = 24.0
ASIDES_MM = 11.0
EASY_DIE_MM = 9.0
"""Large enough for a small child to count the pips with a pencil."""
_LARGEST_DIE_MM = 13.0
# The sizes at which pips and numerals can still be read in a moving car.
_SMALLEST_DIE_MM = {4: 7.5, 6: 7.0, 8: 8.0, 10: 8.0, 12: 8.0, 20: 10.0}
# Games with one die are the youngest children's.
_SMALLEST_LONE_DIE_MM = 8.0
_STEP_MM = 0.25
_RIM_MM = 2.0
# In widths of a die: the air inside a throw's tile, and between tiles.
_PAD, _GAP = 0.1, 0.2
# Art keeps its line weight when enlarged, so dice drawn this small stay light on a page of hundreds.
_DRAWN_MM = 4.5
_TILE_LINE_MM = 0.12
_TILE_HUES = ("yellow", "teal", "pink", "blue", "orange", "green", "purple")


class Field(NamedTuple):
    """How throws of these dice fill a box."""

    dice: Dice
    die_mm: float
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def draw(self, throws: Throws, box: Box, hue: str) -> Group:
        shapes: list[Shape] = [rect(box, f"{hue}-pale", RADIUS_MM, stroke=hue, width=FINE_MM)]
        width, height = _tile_mm(len(self.dice), self.die_mm)
        cells = box.inset(_RIM_MM).grid(self.columns, self.rows)
        for index, (faces, cell) in enumerate(zip(throws, cells, strict=True)):
            row, column = divmod(index, self.columns)
            tint = _TILE_HUES[(column + 3 * row) % len(_TILE_HUES)]
            tile = cell.centred(width, height)
            if len(faces) > 1:
                shapes.append(_tile(len(faces), tint).fit(tile))
            places = tile.inset(self.die_mm * _PAD).grid(len(faces), 1)
            fill = "white" if len(faces) > 1 else f"{tint}-light"
            shapes += (
                _die(sides, face, fill).fit(at)
                for sides, face, at in zip(self.dice, faces, places, strict=True)
            )
        return Group(tuple(shapes))


def die_sizes_mm(dice: Dice, largest_mm: float = _LARGEST_DIE_MM) -> list[float]:
    """From the largest down to the smallest that can be read."""
    smallest = max(_SMALLEST_LONE_DIE_MM * (len(dice) == 1), *(_SMALLEST_DIE_MM[sides] for sides in dice))
    steps = max(0, round((largest_mm - smallest) / _STEP_MM))
    return [smallest + step * _STEP_MM for step in range(steps, -1, -1)]


def field_of(box: Box, dice: Dice, die_mm: float) -> Field:
    room, (width, height) = box.inset(_RIM_MM), _cell_mm(len(dice), die_mm)
    return Field(dice, die_mm, int(room.width / width + EPSILON), max(0, int(room.height / height + EPSILON)))


def field_in(box: Box, dice: Dice, wanted: float, least_mm: float = 0) -> Field:
    """With the largest dice that give `wanted` throws, or else as many throws as the box can hold."""
    fields = [field_of(box, dice, size) for size in die_sizes_mm(dice) if size >= least_mm]
    return next((field for field in fields if field.capacity >= wanted), fields[-1])


def least_height_mm(width_mm: float, dice: Dice, wanted: int) -> float:
    """Of a field this wide that holds `wanted` throws."""
    width, height = _cell_mm(len(dice), die_sizes_mm(dice)[-1])
    return ceil(wanted / int((width_mm - 2 * _RIM_MM) / width + EPSILON)) * height + 2 * _RIM_MM


def how_to_throw(box: Box, pen: Pen) -> list[Shape]:
    """The method in three pictures: side by side in a wide box, else one under another."""
    steps = (
        (_eyes_shut(), Message("dice.how-point")),
        (_taken(), Message("dice.how-take")),
        (_next_free(), Message("dice.how-next")),
    )
    is_wide = box.width > 3 * box.height
    shapes: list[Shape] = []
    cells = box.grid(3, 1, 2) if is_wide else box.grid(1, 3, 1.5)
    for (picture, words), cell in zip(steps, cells, strict=True):
        inside = cell.inset(1.2)
        art, text = inside.cut_left(min(inside.height * 1.1, inside.width * 0.3), gap=1.2)
        shapes += [
            rect(cell, "yellow-pale", RADIUS_MM, stroke="yellow", width=FINE_MM),
            picture.fit(art),
            pen.write(words, text, 12 if is_wide else 16, anchor="start", leading=1.1),
        ]
    return shapes


def asides(box: Box, pen: Pen) -> list[Shape]:
    """What to do about a child who aims, and when the throws run out."""
    texts = Message("dice.no-aiming"), Message("dice.all-used")
    return [pen.write(text, row, 11, leading=1.05) for text, row in zip(texts, box.grid(1, 2), strict=True)]


def _tile_mm(count: int, die_mm: float) -> tuple[float, float]:
    return die_mm * (count + 2 * _PAD), die_mm * (1 + 2 * _PAD)


def _cell_mm(count: int, die_mm: float) -> tuple[float, float]:
    """One die alone needs no tile to hold its throw together, and so no gap beside that."""
    width, height = _tile_mm(count, die_mm)
    gap = die_mm * _GAP * (count > 1)
    return width + gap, height + gap


@cache
def _die(sides: int, face: int, fill: str) -> Picture:
    return Picture(_DRAWN_MM, _DRAWN_MM, (die(sides, face, Box(0, 0, _DRAWN_MM, _DRAWN_MM), fill, "bold"),))


@cache
def _tile(count: int, hue: str) -> Picture:
    box = Box(0, 0, *_tile_mm(count, _DRAWN_MM))
    tile = rect(box, f"{hue}-light", _DRAWN_MM * 0.26, stroke=f"{hue}-dark", width=_TILE_LINE_MM)
    return Picture(box.width, box.height, (tile,))


def _eyes_shut() -> Picture:
    shapes: tuple[Shape, ...] = (
        circle(8, 10, 7, "orange-light"),
        path("M1.2 8.6Q1.5 2.4 8 2.6Q14.5 2.4 14.8 8.6Q11 8 9.5 5.4Q6 8.4 1.2 8.6Z", "brown"),
        *(ellipse(x, 13, 1.2, 0.8, "pink", stroke=None) for x in (3.8, 12.2)),
        path("M3.8 10.3Q5.1 11.9 6.4 10.3M9.6 10.3Q10.9 11.9 12.2 10.3M6.4 13.6Q8 15.3 9.6 13.6", width=0.5),
        ellipse(17.6, 17.6, 3.8, 1.7, stroke="red-dark", width=FINE_MM, dash=(0.9, 0.9)),
        place([icon("pencil", Box(-6, -6, 12, 12))], 18.4, 10.4, turn=-35),
    )
    return Picture(22, 20, shapes)


def _taken() -> Picture:
    shapes: tuple[Shape, ...] = (
        die(D6, 5, Box(1, 6, 13, 13), "teal-pale"),
        line((0.8, 19.2), (14.2, 5.8), stroke="red-dark", width=0.8),
        icon("pencil", Box(12, 0, 10, 10)),
    )
    return Picture(22, 20, shapes)


def _next_free() -> Picture:
    faces = ((2, 0), (4, 12))
    shapes: tuple[Shape, ...] = (
        *(die(D6, face, Box(x, 9, 10, 10), "pink-pale" if x else "white") for face, x in faces),
        line((0, 19), (10, 9), stroke="red-dark", width=0.8),
        path("M5 7.5Q11 -1 17 7.2M14 6.4L17.2 7.4L17.3 4.2", stroke="blue-dark"),
    )
    return Picture(22, 20, shapes)
