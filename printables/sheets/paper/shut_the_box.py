"""Shut the Box's paper: for each game a stack of numbered coins, rising from a pirate's chest."""

from collections.abc import Iterator

from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.motifs import cloud, sun
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, line, path, place, rect
from printables.engine.game import Game
from printables.games.shut_the_box import NUMBERS, ShutTheBox
from printables.message import Message
from printables.sheets.kit.grids import cross
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.paper.shut_the_box_art import coin, palm, parrot, picture, ship, starred_chest
from printables.sheets.parts import Artwork, Paper, Part, Setting
from printables.sheets.pen import Pen

_SMALLEST_MM = (85.0, 98.0)
_NOTE_MM = 6.0
_WOBBLE = (0, 0.05, -0.03, 0.04, -0.05)


def _island(box: Box, left: Box, right: Box) -> Iterator[Shape]:
    """`left` and `right` are what the stacks leave free."""
    unit = min(box.width, box.height) / 100
    horizon, shore = box.y + box.height * 0.56, box.y + box.height * 0.8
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
    height = min(box.height * 0.68, max(left.width * 1.9, 50 * unit))
    yield palm(left.centre[0] - height * 0.09, shore + 7 * unit, height)
    height = min(right.width * 1.3, box.height * 0.42)
    yield parrot(right.centre[0] - height * 0.05, box.bottom - height * 0.25 - unit, height)
    if left.width > 20:
        yield from (
            coin(left.centre[0] + x * unit, box.bottom - y * unit, 2.6 * unit) for x, y in ((-2, 7), (2.4, 5))
        )


def _stack(pen: Pen, box: Box, crossed: int) -> Iterator[Shape]:
    """The last `crossed` coins are crossed off already: the high numbers are the hard ones."""
    for index, (number, row) in enumerate(zip(NUMBERS, box.grid(1, len(NUMBERS)), strict=True)):
        gold = row.centred(min(row.width * 0.74, row.height * 2.7), row.height)
        gold = gold._replace(x=gold.x + gold.width * _WOBBLE[index % len(_WOBBLE)])
        yield rect(gold, "yellow", gold.height * 0.4)
        yield rect(gold.inset(gold.width * 0.22, 0.5), "yellow-pale", stroke=None)
        for part in (0.09, 0.16, 0.84, 0.91):
            x, reach = gold.x + gold.width * part, gold.height * 0.24
            yield line((x, gold.y + reach), (x, gold.bottom - reach), stroke="yellow-dark", width=HAIRLINE_MM)
        yield pen.write(number, gold, gold.height * 2.1, "bold")
        if index >= len(NUMBERS) - crossed:
            yield cross(gold.inset(gold.width * 0.24, gold.height * 0.18))


def _game(pen: Pen, box: Box, label: Message | None, crossed: int) -> Iterator[Shape]:
    width = min(box.width * 0.94, box.height * 0.34)
    chest, stack = box.cut_bottom(width * 0.56)
    if label:
        flag, stack = stack.cut_top(min(10, box.height * 0.075), 1.2)
        flag = flag.centred(width * 0.9, flag.height)
        yield rect(flag, "white", flag.height / 2, stroke="blue-dark", width=0.4)
        yield pen.write(label, flag.inset(1, 0), flag.height * 1.7, "display")
    yield from _stack(pen, stack, crossed)
    yield place([starred_chest()], box.centre[0], chest.bottom, width / 48)


def _draw(game: ShutTheBox, setting: Setting, box: Box) -> Artwork:
    pen, games = setting.pen, game.most_games
    note, scene = box.cut_bottom(_NOTE_MM)
    lane = min(scene.width * 0.72 / games, scene.height * 0.33, scene.width * 0.42)
    spare = scene.width - lane * games
    left, rest = scene.cut_left(spare * (0.25 if spare < 40 else 0.46))
    lanes, right = rest.cut_left(lane * games)
    shapes: list[Shape] = [framed(scene, "blue-pale", _island(scene, left, right))]
    for number, room in enumerate(lanes.inset(0, scene.height * 0.025).grid(games, 1), 1):
        label = Message("paper-grids.game-number", number=number) if games > 1 else None
        shapes += _game(pen, room, label, head_start(setting))
    shapes.append(pen.write(Message("paper-grids.colour-the-star"), note.cut_top(1)[1], 11))
    return Artwork(tuple(shapes))


def _parts(game: Game, setting: Setting, largest: Box) -> list[Part]:
    assert isinstance(game, ShutTheBox)
    return [Part(lambda box: _draw(game, setting, box), _SMALLEST_MM, "player")]


PAPER = Paper(picture, _parts)
