"""Finders Keepers' paper: a map of coins to colour, and an island with a bag and a chest for each turn."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from printables.art.geometry import Box
from printables.art.shapes import Shape, circle, curve, path, place
from printables.engine.game import Game
from printables.games.finders_keepers import FindersKeepers
from printables.message import Message
from printables.sheets.kit.scenes import landscape, stand
from printables.sheets.kit.score_sheets import for_any_table, head_start
from printables.sheets.kit.stops import DICE, SCORE, TOTAL, Pad, Stop, small_pad, tickets
from printables.sheets.kit.tracks import token_places, won_mark
from printables.sheets.kit.trail_sheets import TrailSheet
from printables.sheets.paper.finders_keepers_art import (
    chest,
    coin,
    haul,
    palm,
    parchment,
    picture,
    piggy,
    seaside,
    starfish,
)
from printables.sheets.parts import WRITING_BOX_MM, Paper, Part, Setting

_HUES = ("red", "teal", "purple", "green", "blue")
_PLANKS_MM = (30, 22)
_MOST_COINS = 10
_STEPS = (1, 2, 5, 10, 20, 25, 50)


def milestones(target: int) -> list[int]:
    """Round numbers on the way to the target, and then the target."""
    step = next((step for step in _STEPS if step * _MOST_COINS >= target), 100)
    return [*range(step, target, step), target]


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, FindersKeepers)

    styles = [[_stop(hue, plank_mm) for hue in _HUES] for plank_mm in _PLANKS_MM]
    return TrailSheet(
        for_any_table(game, setting),
        (*styles, tickets(styles[0][0].pads, _HUES)),
        lambda box, head: landscape(
            box, head.y + head.height * 0.85, "blue-pale", "yellow-pale", seaside(head)
        ),
        partial(_shore, game.target, setting),
        lambda box: 28 if box.width > 160 else 34,
        "down",
        "orange-light",
        (coin, starfish, lambda x, y, radius: palm().fit(Box(x, y, 0, 0).inset(-radius))),
        _treasure,
        may_run_out=True,
    ).for_turns(page)


def _stop(hue: str, dice_mm: float) -> Stop:
    pads = (
        Pad(Box(2, 6.6, dice_mm, WRITING_BOX_MM), DICE),
        small_pad(dice_mm + 6.6, 8, SCORE, None),
        small_pad(dice_mm + 24.4, 7.4, TOTAL, "yellow-pale"),
    )
    return Stop(dice_mm + 38, 20.6, (haul(hue, dice_mm + 4),), pads, (1.8, 3.6))


def _shore(target: int, setting: Setting, box: Box) -> Iterator[Shape]:
    hero, beside = stand(piggy(), box.inset(2))
    yield from (hero, *_map(target, setting, beside))


def _treasure(box: Box) -> Iterator[Shape]:
    tree, spot, hoard = box.grid(3, 1)
    cross = path("M-5-3L-3-5 0-2 3-5 5-3 2 0 5 3 3 5 0 2-3 5-5 3-2 0Z", "red")
    yield from (palm().fit(tree), place([cross], *spot.centre, spot.height / 15, 8), chest().fit(hoard))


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
