"""Round the Clock's board: an alarm clock whose nose is the start and whose hours hold a counter."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from printables.art.forms import framed
from printables.art.geometry import PT_PER_MM, Box
from printables.art.motifs import CHEERFUL, FINE_MM, sparkle
from printables.art.shapes import Shape, circle, place, polar, rect
from printables.engine.game import Game
from printables.games.round_the_clock import RoundTheClock
from printables.message import Message
from printables.sheets.kit.animals import mouse
from printables.sheets.kit.counters import SEATS_MM, numbered_place, shared_board, smallest_place_mm
from printables.sheets.kit.outdoors import arrow, finish_flag
from printables.sheets.paper.round_the_clock_art import CASE_RADIUS, case, cheese, picture, smiling_dial
from printables.sheets.parts import Paper, Part, Setting

_HOURS = 12
_DEGREES = 360 / _HOURS
_INNER_RING = 1.02 / math.sin(math.radians(_DEGREES / 2))
"""This and the next two are in radii of an hour's place."""
_RING_STEP = 2.15
_RIM = 1.1
_HEADROOM = 0.21
"""For the flag and the feet, in radii of the case."""


def _case_radii(rings: int) -> float:
    return _INNER_RING + (rings - 1) * _RING_STEP + _RIM


def _board(box: Box, laps: range, last_hour: int, setting: Setting) -> list[Shape]:
    """One ring of twelve hours for each lap, from the inside out."""
    fitting = min(box.width / 2 - 0.5, box.height / (2 + _HEADROOM))
    least = smallest_place_mm(setting) / 2
    outer = max(fitting * 0.95, least * _case_radii(len(laps)))
    radius = max(least, outer / _case_radii(len(laps)) * 0.9)
    floor_mm = (box.height - outer * (2 + _HEADROOM)) * 0.4
    x, y = box.centre[0], box.bottom - floor_mm - outer * 1.05
    rim = radius * _RIM + (outer - radius * _case_radii(len(laps))) * 0.35
    rings = [outer - rim - radius * _RING_STEP * (laps[-1] - lap) for lap in laps]
    dial = rings[0] - radius * 1.12
    shapes: list[Shape] = [
        framed(box, "purple-pale", _room(box, y + outer * 0.93, outer)),
        place([case("purple" if laps[0] else "blue")], x, y, outer / CASE_RADIUS),
        *(circle(x, y, ring + radius * _RING_STEP / 2, "teal-light", width=FINE_MM) for ring in rings[:-1]),
        place([smiling_dial(dial)], x, y),
    ]
    nose = max(least, dial * 0.36)
    words = Message("paper-boards.go-on") if laps[0] else Message("paper-boards.start")
    shapes += [
        arrow((x, y), polar(x, y, dial * 1.02, _DEGREES), dial * 0.24, "red"),
        circle(x, y, nose, "red-light"),
        setting.pen.write(words, Box(x - nose * 0.88, y - nose / 2, nose * 1.76, nose), nose * 1.35, "bold"),
    ]
    for lap, ring in zip(laps, rings, strict=True):
        for hour in range(lap * _HOURS + 1, (lap + 1) * _HOURS + 1):
            shapes += _hour(hour, last_hour, (x, y, ring, radius), setting)
    for inside, outside in pairwise(rings):
        tail, tip = polar(x, y, inside + radius * 0.6, 11), polar(x, y, outside - radius * 0.5, 22)
        shapes.append(arrow(tail, tip, radius * 0.45, "red"))
    return shapes


def _hour(
    hour: int, last_hour: int, dial: tuple[float, float, float, float], setting: Setting
) -> Iterator[Shape]:
    x, y, ring, radius = dial
    turn = hour * _DEGREES
    at = polar(x, y, ring, turn)
    if hour > last_hour:
        small = Box(at[0] - radius, at[1] - radius, 2 * radius, 2 * radius)
        yield setting.pen.write(hour, small, radius * 0.7 * PT_PER_MM, "bold", colour="blue-dark")
        return
    if hour == last_hour:
        yield circle(*at, radius, "yellow", width=1.2)
        if hour % _HOURS:
            flag_x, flag_y = polar(*at, radius * 1.35, turn + 66)
            yield finish_flag(flag_x - radius * 0.25, flag_y + radius * 0.4, radius * 0.75)
        else:
            yield finish_flag(*polar(*at, radius, 24), radius * 0.8, 14)
    else:
        hue = CHEERFUL[hour % len(CHEERFUL)]
        yield circle(*at, radius, f"{hue}-light")
        yield circle(*at, radius * 0.86, "white", stroke=None)
    if hour < last_hour and hour % _HOURS:
        lane = ring + radius * 0.7 * (ring < radius * (_INNER_RING + _RING_STEP / 2))
        reach = math.degrees(radius * 0.2 / lane)
        tail, tip = (polar(x, y, lane, turn + _DEGREES / 2 + side * reach) for side in (-1, 1))
        yield arrow(tail, tip, radius * 0.34, "red")
    yield from numbered_place(hour, at, radius, setting)


def _room(box: Box, shelf_y: float, outer: float) -> Iterator[Shape]:
    for index, patch in enumerate(box.grid(round(box.width / 19), round(box.height / 19))):
        x, y = patch.centre
        beside_clock = abs(x - box.centre[0]) > outer * 1.1 and y < shelf_y - 40
        if beside_clock or y < shelf_y - outer * 2.08:
            yield sparkle(x, y + index % 2 * 4 - 2, 2.4, CHEERFUL[index % 3])
    yield rect(Box(box.x - 1, shelf_y, box.width + 2, box.bottom - shelf_y + 1), "brown-light", width=FINE_MM)
    beside, below = box.width / 2 - outer, box.bottom - shelf_y - outer * 0.12
    if max(beside, below) < 22:
        return
    size, reach = (
        (min(beside * 0.85, 42), outer + beside * 0.42)
        if beside > below
        else (min(below * 0.9, 42), outer * 0.42)
    )
    foot = box.bottom - (2.5 if beside > below else (below - size) / 2 + 1)
    yield place([mouse()], box.centre[0] + reach, foot, size / 31)
    yield place([cheese()], box.centre[0] - reach, foot, size / 25)


def _parts(game: Game, setting: Setting, page: Box) -> Sequence[Part]:
    assert isinstance(game, RoundTheClock)
    last_hour = game.target
    laps = range(math.ceil(last_hour / _HOURS))

    def smallest(rings: int) -> tuple[float, float]:
        outer = smallest_place_mm(setting) / 2 * _case_radii(rings)
        return 2 * outer + 1, outer * (2 + _HEADROOM)

    width, height = smallest(len(laps))
    # A page too small for all the rings gets a clock for each lap.
    clocks = (
        [laps]
        if width <= page.width and height + SEATS_MM <= page.height
        else [laps[lap : lap + 1] for lap in laps]
    )
    boards = [partial(_board, laps=rings, last_hour=last_hour, setting=setting) for rings in clocks]
    return shared_board(boards, smallest(len(clocks[0])), setting, page)


PAPER = Paper(picture, _parts)
