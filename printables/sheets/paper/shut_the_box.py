"""Shut the Box's paper: for each game a column of numbered coins, leaping out of a pirate's chest."""

import math
from collections.abc import Iterator

from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, sun
from printables.art.palette import HAIRLINE_MM, LINE_MM
from printables.art.shapes import Shape, circle, path, place, rect
from printables.engine.game import Game
from printables.games.shut_the_box import NUMBERS, ShutTheBox
from printables.message import Message
from printables.sheets.kit.grids import around, cross
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.paper.shut_the_box_art import coin, palm, parrot, picture, ship, starred_chest
from printables.sheets.parts import TICKED_SCALE, Artwork, Paper, Part, Setting
from printables.sheets.pen import Pen

_SMALLEST_MM = (85.0, 98.0)
_NOTE_MM = 6.0


def _island(box: Box, left: Box, right: Box) -> Iterator[Shape]:
    """`left` and `right` are what the coins leave free."""
    unit = min(box.width, box.height) / 100
    horizon, shore = box.y + box.height * 0.5, box.y + box.height * 0.8
    yield sun(right.centre[0], box.y + 14 * unit, min(11 * unit, right.width * 0.42))
    yield cloud(left.centre[0], box.y + 12 * unit, 22 * unit)
    yield cloud(right.right - 6 * unit, box.y + box.height * 0.31, 18 * unit)
    yield rect(box.inset(-1).cut_top(horizon - box.y + 1)[1], "blue-light", stroke="blue", width=HAIRLINE_MM)
    for step in range(9):
        ripple = path("M-4 0q2 1.6 4 0q2 1.6 4 0", stroke="blue", width=0.4)
        y = horizon + (shore - horizon) * (0.2 + step % 3 * 0.24)
        yield place([ripple], box.x + box.width * (step + 0.5) / 9, y, unit * 0.7)
    yield ship(right.centre[0], horizon + unit, min(17 * unit, right.width * 0.7))
    beach = (
        f"M{box.x - 1} {shore}q{box.width / 2} {-9 * unit} {box.width + 2} 0V{box.bottom + 1}H{box.x - 1}Z"
    )
    yield path(beach, "yellow-light", stroke="yellow-dark")
    height = min(box.height * 0.68, max(left.width * 1.6, 30 * unit))
    yield palm(max(left.centre[0] - height * 0.09, box.x + 5 * unit), shore + 7 * unit, height)
    height = min(right.width * 1.3, box.height * 0.36)
    yield parrot(right.centre[0] - height * 0.05, box.bottom - height * 0.25 - unit, height)
    if left.width > 20:
        yield from (
            coin(left.centre[0] + x * unit, box.bottom - y * unit, 2.6 * unit) for x, y in ((-2, 7), (2.4, 5))
        )


def _coins(pen: Pen, box: Box, crossed: int) -> Iterator[Shape]:
    """Staggered, so that each can be taller than its row. A head start takes the hardest, at the end."""
    size = min(box.width * 0.62, box.height / len(NUMBERS) * 1.55)
    step = (box.height - size) / (len(NUMBERS) - 1)
    sway = min(math.sqrt(max(0, (size + 0.6) ** 2 - step**2)), box.width - size) / 2
    for index, number in enumerate(NUMBERS):
        x, y = box.centre[0] + sway * (1 if index % 2 else -1), box.y + size / 2 + step * index
        yield circle(x, y, size / 2, "yellow", width=LINE_MM if size > 15 else FINE_MM)
        yield circle(x, y, size * 0.41, "yellow-pale", stroke="yellow-dark", width=HAIRLINE_MM, only="colour")
        yield pen.write(number, around(x, y, size * 0.8, size * 0.8), size * 1.4, "bold")
        if index >= len(NUMBERS) - crossed:
            yield cross(around(x, y, size * 0.62, size * 0.62))


def _game(pen: Pen, box: Box, label: Message | None, crossed: int) -> Iterator[Shape]:
    width = min(box.width * 0.94, box.height * 0.34)
    chest, stack = box.cut_bottom(width * 0.6)
    sail = stack.centred(width * 0.96, stack.height)
    yield rect(sail._replace(height=sail.height + 2), "white", width * 0.14, stroke="blue", width=0.4)
    heading, stack = sail.inset(width * 0.04, 0).cut_top(min(11, box.height * 0.075) if label else 2)
    if label:
        yield pen.write(label, heading, heading.height * 1.8, "display")
    yield place([starred_chest()], box.centre[0], chest.bottom, width / 48)
    yield from _coins(pen, stack, crossed)


def _draw(game: ShutTheBox, setting: Setting, box: Box) -> Artwork:
    pen, games = setting.pen, game.most_games
    note, scene = box.cut_bottom(_NOTE_MM)
    lane = min(scene.width * 0.74 / games, scene.height * 0.33, scene.width * 0.42)
    spare = scene.width - lane * games
    left, rest = scene.cut_left(spare * (0.36 if spare < 40 else 0.46))
    lanes, right = rest.cut_left(lane * games)
    shapes: list[Shape] = [framed(scene, "blue-pale", _island(scene, left, right))]
    for number, room in enumerate(lanes.inset(0, scene.height * 0.025).grid(games, 1), 1):
        label = Message("paper.round-number", number=number) if games > 1 else None
        shapes += _game(pen, room, label, head_start(setting))
    shapes.append(pen.write(Message("paper-grids.colour-the-star"), note.cut_top(1)[1], 11))
    return Artwork(tuple(shapes))


def _parts(game: Game, setting: Setting, largest: Box) -> list[Part]:
    assert isinstance(game, ShutTheBox)
    return [Part(lambda box: _draw(game, setting, box), _SMALLEST_MM, "player", least_scale=TICKED_SCALE)]


PAPER = Paper(picture, _parts)
