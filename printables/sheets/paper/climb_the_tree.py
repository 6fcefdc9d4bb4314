"""Climb the Tree's sheet: apples on the way up, and pears on the way down."""

from collections.abc import Iterator, Sequence

from printables.art.forms import framed
from printables.art.geometry import PT_PER_MM, Box
from printables.art.motifs import cloud, grass, sun
from printables.art.shapes import Shape, place
from printables.engine.game import Game
from printables.games.climb_the_tree import SIDE
from printables.message import Message
from printables.sheets.kit.outdoors import arrow, flower_bed, hills
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.kit.signs import crossed_off, signpost
from printables.sheets.paper.climb_the_tree_art import (
    HEIGHT,
    apple,
    basket,
    nest,
    pear,
    picture,
    squirrel,
    tree,
)
from printables.sheets.parts import TICKED_SCALE, Artwork, Paper, Part, Setting

_NARROWEST, _WIDEST = 50, 76
"""Half of the crown's width, in the tree's own units."""
_TOP_FRUIT, _LOW_FRUIT = 25, 81


def _draw(box: Box, numbers: Sequence[int], setting: Setting) -> Artwork:
    scale = min(box.height / HEIGHT, box.width / (2 * _NARROWEST + 3))
    half = min(box.width / scale / 2 - 2, _WIDEST)
    x, y = box.centre[0], box.bottom - HEIGHT * scale
    view = Box(-box.width / scale / 2, (box.y - y) / scale, box.width / scale, box.height / scale)
    rise = (_LOW_FRUIT - _TOP_FRUIT) / (len(numbers) - 1)
    spots = [
        (half * (0.73 if level % 2 else 0.44), _TOP_FRUIT + level * rise) for level in range(len(numbers))
    ]
    way_up = [(-across, down) for across, down in reversed(spots)]
    scene = [
        *_surroundings(view, half),
        tree(half),
        place([nest()], 0, 24, 1.05),
        arrow((-10.4, 96), (-9.2, 29), 7.6, "red"),
        arrow((9.2, 29), (10.4, 96), 7.6, "yellow"),
        *(place([apple()], *spot) for spot in way_up),
        *(place([pear()], *spot) for spot in spots),
        place([squirrel()], -13, 123, 0.72),
        place([basket()], 19, 122, 0.72),
    ]
    shapes: list[Shape] = [framed(box, "blue-pale", [place(scene, x, y, scale)])]

    def on_page(left: float, top: float, width: float, height: float) -> Box:
        return Box(x + left * scale, y + top * scale, width * scale, height * scale)

    for step, (number, (across, down)) in enumerate(
        zip([*numbers, *numbers], [*way_up, *spots], strict=True)
    ):
        fruit = on_page(across - 6, down - 4.6, 12, 10)
        shapes.append(setting.pen.write(number, fruit, fruit.height * PT_PER_MM, "bold"))
        if step < head_start(setting):
            shapes.append(crossed_off(fruit))
    reach = half * 0.72 + 2.5
    ways = (
        (-1, Message("paper-boards.first-up"), "red-light"),
        (1, Message("paper-boards.then-down"), "yellow-light"),
    )
    shapes += (
        signpost(setting.pen, words, on_page(side * reach - 11, 102, 22, 12), fill)
        for side, words, fill in ways
    )
    return Artwork(tuple(shapes))


def _surroundings(view: Box, half: float) -> Iterator[Shape]:
    beside = view.right - half
    if view.y < -6 or beside > 22:
        radius = 10 if view.y < -12 or beside > 22 else 7
        yield sun(view.right - radius - 2, view.y + radius + 2, radius)
        yield cloud(view.x + 15, view.y + 9, 22)
    yield hills(Box(view.x, 98, view.width, 27))
    yield from (grass(x, 123, 3.4) for x in (-half + 5, 2, half - 5))
    if beside > 16:
        yield cloud(view.right - beside / 2, 55, beside * 0.7)
        yield from (flower_bed(Box(left, 102, beside, 19)) for left in (view.x + 3, half - 2))


def _parts(game: Game, setting: Setting, page: Box) -> Sequence[Part]:
    return [Part(lambda box: _draw(box, SIDE, setting), (85, 98), "player", least_scale=TICKED_SCALE)]


PAPER = Paper(picture, _parts)
