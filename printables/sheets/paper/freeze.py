"""Freeze's paper: ice cubes to park frozen dice on, and an ice floe for each round's sums."""

import math
from collections.abc import Iterator
from functools import partial

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, line
from printables.engine.game import Game
from printables.games.freeze import FROZEN, Freeze
from printables.message import AnyOf, Message
from printables.sheets.kit.scenes import landscape, stand
from printables.sheets.kit.stops import SCORE, TOTAL, Pad, Stop, small_pad
from printables.sheets.kit.trail_sheets import TrailSheet
from printables.sheets.paper.freeze_art import fish, floe, ice_cube, ice_field, penguin, picture, ripple
from printables.sheets.parts import COUNTER_PLACE_MM, Paper, Part, Setting

_HINT_MM = 7.0
_ONE_ROW_OF_ICE_FROM_MM = 160.0
_HUES = ("red", "purple", "green")


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, Freeze)

    def least_head_mm(box: Box) -> float:
        rows_of_ice = 1 if _has_no_dice(setting) or box.width >= _ONE_ROW_OF_ICE_FROM_MM else 2
        return _HINT_MM + 5 + rows_of_ice * COUNTER_PLACE_MM

    return TrailSheet(
        setting,
        ([_floe(hue, len(game.dice) if _has_no_dice(setting) else 0) for hue in _HUES],),
        lambda box, head: landscape(box, head.bottom - 1, "blue-pale", "blue-light", ice_field(head)),
        partial(_ice, game, setting),
        least_head_mm,
        "down",
        "blue-pale",
        (fish, ripple),
        head_is_score=False,
    ).for_rounds(game.rounds, page)


def _has_no_dice(setting: Setting) -> bool:
    return setting.pencil_only or setting.printed_throws


def _floe(hue: str, cubes: int) -> Stop:
    """With that many small ice cubes to cross off."""
    ice, sums = Box(6, 4.6, 64, 21).cut_left(15 if cubes else 0)
    art: list[Shape] = [floe(hue), *(ice_cube(spot.centred(6.4, 6.4)) for spot in ice.grid(2, 3)[:cubes])]
    for y in (sums.centre[1] - 0.5, sums.bottom - 1.5):
        art.append(line((sums.x + 1, y), (sums.right, y), stroke="blue", width=HAIRLINE_MM, dash=(1, 1.2)))
    pads = (
        Pad(sums, Message("paper.dice-and-sums"), None),
        small_pad(74, 13.4, SCORE, None),
        small_pad(92.6, 12.4, TOTAL, "yellow-pale"),
    )
    return Stop(110, 30, tuple(art), pads, (3.6, 3.4))


def _ice(game: Freeze, setting: Setting, box: Box) -> Iterator[Shape]:
    hero, beside = stand(penguin(), box.inset(2), share=0.33)
    yield hero
    hint, room = beside.cut_top(max(_HINT_MM, box.height / 8), 1)
    faces = AnyOf(face for face in FROZEN if face <= max(game.dice))
    key = "paper.tick-hint" if _has_no_dice(setting) else "paper.park-hint"
    yield setting.pen.write(Message(key, faces=faces), hint, 17, "display")
    if _has_no_dice(setting):
        yield from (ice_cube(square, with_fish=True) for square in _stacked(room, 1))
    else:
        yield from map(ice_cube, _stacked(room, len(game.dice)))


def _stacked(box: Box, count: int) -> list[Box]:
    """Squares on the floor of the box, in one row or in two, whichever makes them larger. Lowest first."""
    lower = math.ceil(count / 2)

    def side(rows: tuple[int, ...]) -> float:
        return min(box.width / rows[0], box.height / len(rows))

    rows = max((count,), (lower, count - lower), key=side)
    size = side(rows)
    return [
        Box(box.centre[0] + (index - across / 2) * size, box.bottom - size * (1 + level * 0.97), size, size)
        for level, across in enumerate(rows)
        for index in range(across)
    ]


PAPER = Paper(picture, parts)
