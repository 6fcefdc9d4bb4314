"""The card's strip of icons: players, challenge, age, dice, minutes and what else is needed."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from printables.art.dice import die
from printables.art.geometry import PT_PER_MM, Box
from printables.art.icons import icon
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Shape, rect
from printables.engine.dice import D6
from printables.engine.facts import Need
from printables.engine.game import Game
from printables.message import Message
from printables.sheets.heading import hue_of
from printables.sheets.kit.place_value import PLACES
from printables.sheets.pen import Pen

MOST_STARS = 3
_DIE_COLOURS = tuple(f"{hue}-light" for *_, hue in reversed(PLACES))
"""From the last kind of die to the first, as on the key of a place-value sheet."""
_LABEL_FLOOR_PT = 7.0
_LABEL_PT = 11.0


class Facts(NamedTuple):
    game: Game
    minutes: int
    needs: tuple[str, ...]
    has_dice: bool = True


class _Tile(NamedTuple):
    """`figure` stands in for `label` where there are several languages, or no room for words."""

    pictures: Sequence[Callable[[Box], Shape]]
    label: Message
    figure: str | Message | None = None


def needed_icons(game: Game) -> tuple[str, ...]:
    return tuple("counter" if need is Need.COUNTERS else need.value for need in game.needs)


def strip(facts: Facts, box: Box, pens: Sequence[Pen]) -> list[Shape]:
    """In one row, or in two where the box is tall."""
    tiles, pen = _tiles(facts), pens[0]
    rows = 2 if box.height > box.width / 3.4 else 1
    cells = box.grid(ceil(len(tiles) / rows), rows, gap=min(1.6, box.width / 80))
    size_pt = min(_LABEL_PT, cells[0].height * 0.27 * PT_PER_MM)
    widest = max(pen.fonts.width_mm(pen.words(tile.label), "bold", 1) for tile in tiles)
    label_pt = min(size_pt, (cells[0].width - 1.6) / widest)
    has_words = len(pens) == 1 and label_pt >= _LABEL_FLOOR_PT
    shapes: list[Shape] = []
    for tile, cell in zip(tiles, cells, strict=False):
        shapes.append(rect(cell, "white", RADIUS_MM * 0.8, stroke=hue_of(facts.game), width=HAIRLINE_MM))
        room, text = cell.inset(0.7, cell.height * 0.07), tile.label if has_words else tile.figure
        if text is not None:
            line, room = room.cut_bottom(room.height * 0.36)
            shapes.append(pen.write(text, line, label_pt if has_words else size_pt * 1.1, "bold", floor_pt=5))
        shapes += _huddle(tile.pictures, room.inset(0.4, 0))
    return shapes


def _tiles(facts: Facts) -> list[_Tile]:
    game = facts.game
    least, most = game.players[0], game.players[-1]
    players = str(most) if least == most else f"{least}–{most}"
    stars = ["star"] * game.stars + ["no-star"] * (MOST_STARS - game.stars)
    kinds = list(dict.fromkeys(reversed(game.dice)))
    dice = [
        partial(
            die, sides, 5 - place % 5 if sides == D6 else sides, fill=_DIE_COLOURS[kinds.index(sides) % 3]
        )
        for place, sides in enumerate(game.dice if facts.has_dice else ())
    ]
    minutes = Message("card.minutes", minutes=facts.minutes)
    tiles = [
        _Tile(_icons(["players"]), Message("card.players", players=players), players),
        _Tile(_icons(stars), Message("card.challenge")),
        _Tile(_icons(["age"]), Message("card.age", age=game.age), f"{game.age}+"),
        _Tile(dice, Message("card.dice", count=len(dice))),
        _Tile(_icons(["clock"]), minutes, minutes),
        _Tile(_icons(facts.needs), Message("card.needs")),
    ]
    return [tile for tile in tiles if tile.pictures]


def _icons(names: Sequence[str]) -> list[Callable[[Box], Shape]]:
    return [partial(icon, name) for name in names]


def _huddle(pictures: Sequence[Callable[[Box], Shape]], box: Box) -> list[Shape]:
    """Up to three in one row, and more in two."""
    per_row = len(pictures) if len(pictures) <= 3 else ceil(len(pictures) / 2)
    rows = [pictures[start : start + per_row] for start in range(0, len(pictures), per_row)]
    size = min(box.width / per_row, box.height / len(rows))
    bands = box.centred(box.width, size * len(rows)).grid(1, len(rows))
    return [
        draw(cell)
        for row, band in zip(rows, bands, strict=True)
        for draw, cell in zip(row, band.centred(size * len(row), size).grid(len(row), 1), strict=True)
    ]
