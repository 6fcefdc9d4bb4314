"""Cross the River's board: numbered stones that wind from one bank to the other."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise, product
from typing import NamedTuple

from printables.art.forms import framed
from printables.art.geometry import Box, Point
from printables.art.motifs import flower, grass
from printables.art.shapes import Shape, place
from printables.engine.game import Game
from printables.games.cross_the_river import CrossTheRiver
from printables.message import Message
from printables.sheets.kit.counters import numbered_place, shared_board, smallest_place_mm
from printables.sheets.kit.outdoors import arrow, finish_flag, land
from printables.sheets.kit.signs import signpost
from printables.sheets.paper.cross_the_river_art import (
    duck,
    fish,
    leaping_frog,
    lily,
    picture,
    reeds,
    ripple,
    stone,
)
from printables.sheets.parts import Paper, Part, Setting

_WIDTH_MM = 112.0
_BANK_MM = 16.0
_STONE_ROOM = 1.16
"""A stone with its bumps and the water round it, against the circle that it holds."""
_LARGEST_RADIUS_MM = 17.0


class Crossing(NamedTuple):
    """A wide board has its banks left and right; any other is crossed from the bottom up."""

    start: Box
    water: Box
    finish: Box
    wide: bool
    stones: list[Point]
    radius: float


def plan_crossing(box: Box, count: int, smallest_radius: float) -> Crossing:
    wide = box.width > 1.5 * box.height
    length, breadth = (box.width, box.height) if wide else (box.height, box.width)
    pitch = 2 * smallest_radius * _STONE_ROOM
    needed = math.ceil(count / (breadth // pitch)) * pitch
    bank = max(_BANK_MM, min(length * 0.15, (length - needed) / 2))
    span = length - 2 * bank
    abreast = max(range(1, count + 1), key=lambda n: min(breadth / n, span / math.ceil(count / n)))
    step, stride = breadth / abreast, span / math.ceil(count / abreast)
    radius = max(smallest_radius, min(min(step, stride) * 0.33, _LARGEST_RADIUS_MM))
    sway = min(max(0, stride / 2 - radius * _STONE_ROOM) * 0.4, 3)
    stones = []
    for index in range(count):
        row, column = divmod(index, abreast)
        column = abreast - 1 - column if row % 2 else column
        along, out = (column + 0.5) * step, bank + (row + 0.5) * stride + sway * (-1) ** column
        stones.append((box.x + out, box.y + along) if wide else (box.x + along, box.bottom - out))
    if wide:
        return Crossing(
            box.cut_left(bank)[0], box.inset(bank, 0), box.cut_right(bank)[0], wide, stones, radius
        )
    return Crossing(box.cut_bottom(bank)[0], box.inset(0, bank), box.cut_top(bank)[0], wide, stones, radius)


def _board(box: Box, count: int, setting: Setting) -> list[Shape]:
    plan = plan_crossing(box, count, smallest_place_mm(setting) / 2)
    radius, (first, *_, last) = plan.radius, plan.stones
    if plan.wide:
        ends = (plan.water.x - radius - 3, first[1]), (plan.water.right + radius + 3, last[1])
    else:
        ends = (first[0], plan.water.bottom + radius + 3), (last[0], plan.water.y - radius - 3)
    hops = list(pairwise([ends[0], *plan.stones, ends[1]]))
    scene = [
        *_shores(plan),
        *_pond_life(plan, hops),
        *_bank(plan.start, first, plan.wide, setting, is_start=True),
        *_bank(plan.finish, last, plan.wide, setting, is_start=False),
    ]
    shapes: list[Shape] = [framed(box, "blue-light", scene)]
    for number, centre in enumerate(plan.stones, 1):
        shapes.append(stone(*centre, radius, number, "yellow" if number == count else "grey"))
        shapes += numbered_place(number, centre, radius, setting)
    # The last stone wins, so no arrow leads on from it.
    return [*shapes, *(_hop(*hop, radius) for hop in hops[:-1])]


def _hop(here: Point, there: Point, radius: float) -> Shape:
    start, end = complex(*here), complex(*there)
    length = min(max(abs(end - start) - 2.4 * radius, 5), 13)
    half = (end - start) / abs(end - start) * length / 2
    tail, tip = (start + end) / 2 - half, (start + end) / 2 + half
    return arrow((tail.real, tail.imag), (tip.real, tip.imag), 3 + length * 0.3, "yellow")


def _shores(plan: Crossing) -> Iterator[Shape]:
    water = plan.water
    for side in (-1, 1):
        for back, fill, stroke in ((-1, "yellow-light", "blue-dark"), (1.6, "green-light", None)):
            swells = [(step / 6, side * (back + 1.1 * (-1) ** step)) for step in range(-1, 8)]
            if plan.wide:
                x = water.centre[0] + side * water.width / 2
                yield land(
                    [(x + off, water.y + water.height * at) for at, off in swells],
                    (side * 60, 0),
                    fill,
                    stroke,
                )
            else:
                y = water.centre[1] + side * water.height / 2
                yield land(
                    [(water.x + water.width * at, y + off) for at, off in swells],
                    (0, side * 60),
                    fill,
                    stroke,
                )


def _bank(bank: Box, stone_at: Point, wide: bool, setting: Setting, is_start: bool) -> Iterator[Shape]:
    """Its sign stands by the nearest stone, and plants take the rest."""
    size = min(bank.width, bank.height) - 5
    count = max(3, int(max(bank.width, bank.height) / size / (1 if wide else 1.05)))
    plots = bank.inset(2).grid(1, count) if wide else bank.inset(2).grid(count, 1)
    width = min(bank.width - 5, max(size * 1.25, 23))
    height = max(7, width * 0.36)
    x = min(max(stone_at[0], bank.x + width / 2 + 3), bank.right - width / 2 - 3)
    y = min(max(stone_at[1], bank.y + height), bank.bottom - height) if wide else bank.centre[1]
    words = Message("paper-boards.start") if is_start else Message("paper-boards.finish")
    yield signpost(setting.pen, words, Box(x - width / 2, y - height * 0.62, width, height), "white")
    clear = height / 2 + size * 0.5 if wide else width / 2 + size * 0.4
    free = [plot for plot in plots if abs(plot.centre[1] - y if wide else plot.centre[0] - x) > clear]
    for index, plot in enumerate(sorted(free, key=lambda plot: math.dist(plot.centre, (x, y)))):
        middle, foot = plot.centre[0], plot.centre[1] + size * 0.46
        if index == 0 and is_start:
            yield place([leaping_frog()], middle, foot - size * 0.66, size / 33)
        elif index == 0:
            yield finish_flag(middle - size * 0.3, foot, size * 0.95)
        elif index % 2:
            yield reeds(middle, foot, size * 0.95)
        else:
            yield flower(
                middle - size * 0.15, foot - size * 0.5, size * 0.2, "pink" if is_start else "white", size / 2
            )
            yield grass(middle + size * 0.33, foot, size * 0.2)


def _pond_life(plan: Crossing, hops: Sequence[tuple[Point, Point]]) -> Iterator[Shape]:
    """Each creature takes the largest stretch of open water that is left."""
    water = plan.water.inset(2)
    spots = product(range(int(water.x), int(water.right), 3), range(int(water.y), int(water.bottom), 3))
    room = {(x, y): min(x - water.x, water.right - x, y - water.y, water.bottom - y) for x, y in spots}

    def keep_clear(centre: Point, radius: float) -> None:
        for spot, clear in list(room.items()):
            room[spot] = min(clear, math.dist(spot, centre) - radius)
            if room[spot] < 3:
                del room[spot]

    for centre in plan.stones:
        keep_clear(centre, plan.radius * _STONE_ROOM)
    for (ax, ay), (bx, by) in hops:
        keep_clear(((ax + bx) / 2, (ay + by) / 2), plan.radius * 0.35)
    fishes = cycle(("orange", "red", "purple", "pink"))
    for index in range(24):
        if not room:
            return
        x, y = max(room, key=room.__getitem__)
        size = min(room[x, y] * 1.9, 28)
        if index == 0:
            yield duck(x, y, size)
        elif index > 8 or size < 8:
            yield ripple(x, y, min(size * 0.8, 11))
        elif index % 3 == 0:
            yield lily(x, y, size)
        else:
            yield fish(x, y, size, next(fishes), flip=index % 2 == 0)
        keep_clear((x, y), size * 0.6)


def _parts(game: Game, setting: Setting, page: Box) -> Sequence[Part]:
    assert isinstance(game, CrossTheRiver)
    count = game.stones
    pitch = smallest_place_mm(setting) * _STONE_ROOM
    height = max(2, math.ceil(count / (_WIDTH_MM // pitch))) * pitch + 2 * _BANK_MM
    return shared_board([lambda box: _board(box, count, setting)], (_WIDTH_MM, height), setting, page)


PAPER = Paper(picture, _parts)
