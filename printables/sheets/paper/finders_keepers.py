"""Finders Keepers' paper: a treasure map with a trail of coins, over a table of turns and banked totals."""

from collections.abc import Iterator
from itertools import groupby

from printables.art.geometry import Box
from printables.art.shapes import Shape, circle, curve
from printables.engine.game import Game
from printables.games.finders_keepers import FindersKeepers
from printables.message import Message
from printables.sheets.kit.scenes import banner, stand
from printables.sheets.kit.score_sheets import cut_banner, cut_head_start, head_start, smallest_share
from printables.sheets.kit.tables import DICE, SCORE, TOTAL, Table
from printables.sheets.kit.tracks import token_places, won_mark
from printables.sheets.paper.finders_keepers_art import chest, parchment, picture, piggy, seaside
from printables.sheets.parts import Artwork, Paper, Part, Setting

_TABLE = Table((DICE._replace(width_mm=25, grow=5), SCORE, TOTAL), "orange")
_LEAST_BANNER_MM = 28.0
_MOST_COINS = 10
_STEPS = (1, 2, 5, 10, 20, 25, 50)


def milestones(target: int) -> list[int]:
    """Round numbers on the way to the target, and then the target."""
    step = next((step for step in _STEPS if step * _MOST_COINS >= target), 100)
    return [*range(step, target, step), target]


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, FindersKeepers)

    def holds(box: Box) -> bool:
        below = cut_head_start(setting, cut_banner(box, _LEAST_BANNER_MM, box.height)[1])[1]
        return _TABLE.capacity(below) >= setting.turns

    def draw(box: Box) -> Artwork:
        depth = -(-setting.turns // _TABLE.blocks_in(box))
        top, rest = cut_banner(box, max(_LEAST_BANNER_MM, box.height / 5), _TABLE.height_mm(depth) + 6)
        note, rest = cut_head_start(setting, rest)
        hero, beside = stand(piggy(), top.inset(2))
        turns = _TABLE.draw_turns(setting.pen, rest, setting.turns)
        island = banner(top, "orange", "yellow", seaside(top))
        return Artwork((*island, hero, *_map(game.target, setting, beside), *note, *turns.shapes))

    return [Part(draw, smallest_share(page, holds), "player")]


def _map(target: int, setting: Setting, box: Box) -> Iterator[Shape]:
    yield from parchment(box)
    hint, room = box.inset(3, box.height / 16).cut_top(max(4.5, box.height / 7))
    yield setting.pen.write(Message("paper.treasure-hint"), hint, 15, "display")
    totals = milestones(target)
    rows = [list(row) for _, row in groupby(token_places(room, len(totals) + 1), lambda square: square.y)]
    trail = [
        square._replace(x=2 * room.centre[0] - square.right) if index % 2 else square
        for index, row in enumerate(rows)
        for square in row
    ]
    yield curve([square.centre for square in trail], stroke="brown-dark", dash=(0.1, 1.2), width=0.7)
    for total, square in zip(totals, trail, strict=False):
        size = square.width * (0.78 if square.width > 14 else 0.88)
        is_won = total <= head_start(setting)
        yield circle(*square.centre, size / 2, "yellow", width=0.45)
        yield circle(
            *square.centre, size * 0.41, "yellow" if is_won else "white", stroke="yellow-dark", width=0.25
        )
        label = setting.pen.write(
            total, square.centred(size, size), size * 1.3 if total < 100 else size, "display", floor_pt=5
        )
        yield won_mark(*square.centre, size) if is_won else label
    yield chest().fit(trail[-1])


PAPER = Paper(picture, parts)
