"""The top of the guide: its title, what to fetch, and what to know before handing out."""

from collections.abc import Callable, Iterator
from functools import partial

from printables.art.dice import die
from printables.art.forms import tinted
from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.motifs import sparkle
from printables.art.shapes import Shape, place
from printables.engine.dice import D6
from printables.message import Message
from printables.sheets.blocks import Block
from printables.sheets.guide.contents import Contents
from printables.sheets.guide.style import HUE, bullets, panel, section
from printables.sheets.pen import Pen

_TILES_IN_A_ROW = 4
_TUMBLING_DICE = ((-42, 1.5, -14, 3, "yellow"), (-27, -2, 10, 5, "pink-light"), (-12, 1.5, -6, 2, "white"))


def title_band(contents: Contents, leaves: int, pen: Pen) -> Block:
    facts = (
        contents.class_name,
        pen.words("guide.pupils", count=contents.pupils),
        pen.words("guide.games", count=len(contents.games)),
        pen.words("guide.leaves", count=leaves),
    )

    def draw(box: Box) -> Iterator[Shape]:
        yield from tinted(box, f"{HUE}-light")
        title, line = box.inset(5, 2).cut_right(48)[1].cut_top(11)
        yield pen.write(Message("guide.title"), title, 24, "display", "start")
        yield pen.write(" · ".join(filter(None, facts)), line, 11, "bold", "start", floor_pt=4)
        for left, down, turn, face, colour in _TUMBLING_DICE:
            cube = die(D6, face, Box(-6, -6, 12, 12), colour)
            yield place([cube], box.right + left, box.centre[1] + down, turn=turn)
        yield sparkle(box.right - 19, box.y + 3.6, 1.8)
        yield sparkle(box.right - 32, box.bottom - 3.6, 1.5, "white")

    return Block(21, draw)


def preparing(contents: Contents, pen: Pen, width: float) -> Iterator[Block]:
    yield section(pen, Message("guide.before"))
    tiles: list[tuple[Callable[[Box], Shape], Message]] = [
        (
            partial(die, sides, 5 if sides == D6 else sides, fill="yellow-light"),
            Message("guide.fetch-dice", count=count, sides=sides),
        )
        for sides, count in sorted(contents.dice.items())
    ]
    tiles += (
        (partial(icon, name), Message(f"guide.fetch-{name}", count=count))
        for name, count in contents.things.items()
    )
    for start in range(0, len(tiles), _TILES_IN_A_ROW):
        yield Block(12, partial(_tiles, tiles[start : start + _TILES_IN_A_ROW], pen))
    yield from bullets(contents.notes, pen, width)


def _tiles(tiles: list[tuple[Callable[[Box], Shape], Message]], pen: Pen, box: Box) -> Iterator[Shape]:
    for (picture, label), cell in zip(tiles, box.grid(_TILES_IN_A_ROW, 1, 2.5), strict=False):
        left, right = cell.inset(1.8, 1.5).cut_left(10, gap=2)
        yield panel(cell, fill=f"{HUE}-pale")
        yield picture(left)
        yield pen.write(label, right, 10.5, "bold", "start", leading=1.1)
