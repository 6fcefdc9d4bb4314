"""It's Close's sheet: for each round, stepping stones that lead to a target; and a points track."""

import math
from collections.abc import Iterator
from functools import cache

from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Group, Shape, circle, rect
from printables.engine.game import Game
from printables.games.its_close import LIMIT, ItsClose
from printables.message import Message
from printables.sheets.kit.scenes import banner, clouds, stand
from printables.sheets.kit.score_sheets import cut_banner, head_start, plaque, sheets_of_rounds
from printables.sheets.kit.stops import Stop, die_slots, small_pad
from printables.sheets.kit.tracks import points_track
from printables.sheets.kit.trails import lay_trail, least_height_mm
from printables.sheets.paper.its_close_art import flight, mouse, picture, shot_target, stepping_stone
from printables.sheets.parts import Artwork, Paper, Part, Setting
from printables.sheets.pen import Pen

_LEAST_BANNER_MM = 24.0
_HINT_MM = 5.0
_GAP_MM = 1.5
_SIGN_MM = 5.0
_SIGN_BESIDE_FROM_MM = 170.0
_GROUNDS = ("green", "blue", "yellow", "teal", "pink")


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, ItsClose)
    # One round may run longer than the mean, and the more players there are, the likelier that is.
    throws = math.ceil(setting.turns / game.rounds) + (3 if setting.players > 2 else 2)

    def lane_mm(box: Box) -> float:
        field = _strip_and_field(box)[1]
        return box.height - field.height + least_height_mm(field, stone(0), throws + 1) + _GAP_MM

    def capacity(box: Box) -> int:
        below = cut_banner(box, _LEAST_BANNER_MM, box.height)[1]
        return int((below.height - _HINT_MM) / lane_mm(box))

    def draw(numbers: range, box: Box) -> Artwork:
        top, rest = cut_banner(box, _LEAST_BANNER_MM, len(numbers) * lane_mm(box) * 1.2 + _HINT_MM, 0.19)
        words, rest = rest.cut_top(_HINT_MM)
        hint = setting.pen.write(
            Message("paper.running-sum-hint"), words._replace(y=words.y - 1.4), 12, "display"
        )
        shapes = [*_range(numbers, setting, top), hint]
        for number, lane in zip(numbers, rest.grid(1, len(numbers), _GAP_MM), strict=True):
            shapes += _lane(setting.pen, lane, number, throws)
        return Artwork(tuple(shapes))

    return sheets_of_rounds(game.rounds, page, capacity, draw)


@cache
def stone(look: int) -> Stop:
    art = (stepping_stone(look), *die_slots(Box(-1, -1, 5.4, 5.4), 1))
    return Stop(13.4, 13.4, art, (small_pad(0.9, 0.9, fill=None),), None)


def _strip_and_field(lane: Box) -> tuple[Box, Box]:
    """The strip for the round's sign is beside the stones or, on a small page, above them."""
    inside = lane.inset(1.2, 1).cut_right(2.5)[1]
    if lane.width < _SIGN_BESIDE_FROM_MM:
        return inside.cut_top(_SIGN_MM, 1)
    return inside.cut_left(25, 1)


def _range(numbers: range, setting: Setting, box: Box) -> Iterator[Shape]:
    """The archer, a star for each of the sheet's rounds, and the target."""
    yield from banner(
        box, "orange", "green", [*clouds(box, "orange")[1:], flight(box)] if box.height > 44 else ()
    )
    hero, beside = stand(mouse(), box.inset(1.5), share=0.27)
    butt, middle = beside.cut_right(min(beside.height * 0.85, box.width * 0.2), 2)
    panel = middle.cut_bottom(min(middle.height, 28))[0]
    hint, track = panel.inset(2.5, 1).cut_top(panel.height * 0.4)
    won = head_start(setting) if numbers.start == 1 else 0
    yield from (hero, shot_target().fit(butt), plaque(panel, "orange"))
    yield setting.pen.write(Message("paper.closest-hint", target=LIMIT), hint, 12, "display")
    yield from points_track(setting.pen, track, len(numbers) + won, won=won)


def _lane(pen: Pen, box: Box, number: int, throws: int) -> Iterator[Shape]:
    """The way leaves the round's sign, and winds to and fro until it reaches the target."""
    hue, (strip, field) = _GROUNDS[(number - 1) % len(_GROUNDS)], _strip_and_field(box)
    trail = lay_trail(field, stone(0), throws + 1, "across")
    *stones, butt = trail.places
    sign, below = strip._replace(width=25).cut_top(min(strip.height, 11), 1)
    way = trail.places
    if strip.x < field.x:
        if butt.centre[0] < field.centre[0]:
            size = min(below.width, below.height)
            stones, butt = [*stones, butt], below.centred(size, size)
        way = (sign, *stones, butt)
    yield framed(box, f"{hue}-light", ())
    yield from trail._replace(places=way).way(len(way), f"{hue}-pale")
    for index, at in enumerate(stones):
        scale = at.width / stone(0).width
        yield Group(stone(index % 3).art, (scale, 0, 0, scale, at.x, at.y), repeats=True)
    yield rect(sign, "yellow", 2.5)
    yield pen.write(Message("paper.round-number", number=number), sign.inset(1, 0.3), 14, "display")
    yield from _target(pen, butt)


def _target(pen: Pen, box: Box) -> Iterator[Shape]:
    (x, y), radius = box.centre, box.width / 2
    for share, colour in ((1, "red"), (0.8, "white"), (0.6, "yellow")):
        yield circle(x, y, radius * share, colour, width=FINE_MM if share == 1 else HAIRLINE_MM)
    yield pen.write(LIMIT, box, radius * 2.1, "display")


PAPER = Paper(picture, parts)
