"""Finders Keepers' paper: a treasure map with a trail of coins, over a table of turns and banked totals."""

import math
from collections.abc import Iterator
from itertools import groupby

from printables.art.geometry import Box
from printables.art.shapes import Shape, circle, curve
from printables.engine.game import Game
from printables.games.finders_keepers import FindersKeepers
from printables.message import Message
from printables.sheets.kit.scenes import banner, stand
from printables.sheets.kit.score_sheets import cut_banner, head_start, head_start_tag, smallest_share
from printables.sheets.kit.tables import DICE, SCORE, TOTAL, Table
from printables.sheets.kit.tracks import token_places, won_mark
from printables.sheets.paper.finders_keepers_art import chest, palm, parchment, picture, piggy, seaside
from printables.sheets.parts import Artwork, Paper, Part, Setting

_TABLE = Table((DICE._replace(width_mm=25, grow=5), SCORE, TOTAL), "orange")
_MOST_COINS = 10
_STEPS = (1, 2, 5, 10, 20, 25, 50)


def milestones(target: int) -> list[int]:
    """Round numbers on the way to the target, and then the target."""
    step = next((step for step in _STEPS if step * _MOST_COINS >= target), 100)
    return [*range(step, target, step), target]


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, FindersKeepers)

    def holds(box: Box) -> bool:
        return _TABLE.capacity(cut_banner(box, _least_banner_mm(box), box.height)[1]) >= setting.turns

    def draw(box: Box) -> Artwork:
        depth = math.ceil(setting.turns / _TABLE.blocks_in(box))
        top, rest = cut_banner(box, _least_banner_mm(box), _TABLE.height_mm(depth))
        hero, beside = stand(piggy(), top.inset(2))
        turns = _TABLE.draw_turns(setting.pen, rest, setting.turns)
        island = banner(top, "orange", "yellow", seaside(top))
        trail = _map(game.target, setting, beside)
        return Artwork((*island, hero, *trail, *turns.shapes, *head_start_tag(setting, top)))

    return [Part(draw, smallest_share(page, holds), "player")]


def _least_banner_mm(box: Box) -> float:
    """A narrow map needs two rows of coins."""
    return max(28 if box.width > 160 else 34, box.height / 5)


def _map(target: int, setting: Setting, box: Box) -> Iterator[Shape]:
    yield from parchment(box)
    hint, room = box.inset(3, 2 + box.height / 40).cut_top(max(4.5, box.height / 7))
    yield setting.pen.write(Message("paper.treasure-hint"), hint, 15, "display")
    totals = milestones(target)
    *trail, spare = _winding(room, len(totals) + 2)
    yield palm().fit(spare)
    yield curve([square.centre for square in trail], stroke="brown-dark", dash=(0.1, 1.2), width=0.7)
    for total, square in zip(totals, trail, strict=False):
        yield from _coin(total, setting, square.inset(square.width * (0.11 if square.width > 14 else 0.06)))
    yield chest().fit(trail[-1])


def _winding(box: Box, count: int) -> list[Box]:
    """Places that run to and fro across the box, bobbing up and down where there is room."""
    rows = [list(row) for _, row in groupby(token_places(box, count), lambda square: square.y)]
    bob = (box.height / len(rows) - rows[0][0].height) / 2.5
    return [
        square._replace(
            x=2 * box.centre[0] - square.right if level % 2 else square.x,
            y=square.y + (bob if (index + level) % 2 else -bob),
        )
        for level, row in enumerate(rows)
        for index, square in enumerate(row)
    ]


def _coin(total: int, setting: Setting, box: Box) -> Iterator[Shape]:
    is_won, size = total <= head_start(setting), box.width
    yield circle(*box.centre, size / 2, "yellow", width=0.45)
    yield circle(*box.centre, size * 0.41, "yellow" if is_won else "white", stroke="yellow-dark", width=0.25)
    if is_won:
        yield won_mark(*box.centre, size)
    else:
        yield setting.pen.write(total, box.inset(size * 0.12), max(7, size * 1.3), "display", floor_pt=4)


PAPER = Paper(picture, parts)
