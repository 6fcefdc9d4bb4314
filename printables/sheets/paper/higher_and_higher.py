"""Higher & Higher's sheet: a kite string that climbs from cloud to cloud, and stars to colour."""

from collections.abc import Iterator
from functools import partial

from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, sparkle
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, line, path, place
from printables.engine.game import Game
from printables.games.higher_and_higher import HigherAndHigher
from printables.message import Message
from printables.sheets.kit.place_value import PLACES, board
from printables.sheets.kit.scenes import landscape, stand
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.kit.stops import Stop, small_pad, tickets
from printables.sheets.kit.tracks import points_track
from printables.sheets.kit.trail_sheets import TrailSheet
from printables.sheets.paper.higher_and_higher_art import kite, kite_cloud, kite_flyer, picture
from printables.sheets.parts import WRITING_BOX_MM, Paper, Part, Setting

MOST_STARS = 24
"""More than these are too small to colour, so points are tallied."""
_HUES = ("red", "purple", "teal", "orange", "pink")


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, HigherAndHigher)
    clouds = _clouds(len(game.dice))
    return TrailSheet(
        setting,
        (clouds, tickets(clouds[0].pads, _HUES)),
        lambda box, head: landscape(box, head.bottom - head.height * 0.55, "blue-light", "green-light"),
        partial(_meadow, game, setting),
        lambda box: 38 if box.width > 150 else 28.5,
        "up",
        "blue-pale",
        (_bird, lambda x, y, radius: cloud(x, y, radius * 2), sparkle),
        _kites,
        tells_head_start=False,
    ).for_turns(page)


def _clouds(digits: int) -> list[Stop]:
    pads = tuple(
        small_pad(2 + index * WRITING_BOX_MM, 5, letter, None)
        for index, (_, letter, _) in enumerate(PLACES[-digits:])
    )
    width = digits * WRITING_BOX_MM + 4
    tints = [f"{hue}-pale" for *_, hue in PLACES[-digits:]]
    arts = (kite_cloud(tints, hue, index) for index, hue in enumerate(_HUES))
    return [Stop(width, 19, (art,), pads, (1.6, 2.2)) for art in arts]


def _bird(x: float, y: float, radius: float) -> Shape:
    return place([path("M-3-.6Q-1.2-2 0 .6Q1.2-2 3-.6", width=FINE_MM)], x, y, radius / 3.6)


def _kites(box: Box) -> Iterator[Shape]:
    yield kite(*box.centre, box.height * 1.05, 75, "red")


def _meadow(game: HigherAndHigher, setting: Setting, box: Box) -> Iterator[Shape]:
    pen, won, has_stars = setting.pen, head_start(setting), game.target <= MOST_STARS
    hero, beside = stand(kite_flyer(), box.inset(2, 1.5))
    hint = (
        Message("paper.highest-hint")
        if has_stars
        else Message("paper.highest-tally-hint", target=game.target)
    )
    shapes, track = board(pen, beside, hint, game.dice)
    yield from (hero, *shapes)
    if has_stars:
        yield from points_track(pen, track, game.target, won=won)
        return
    room = track.inset(1.5)
    yield line((room.x, room.bottom), (room.right, room.bottom), width=HAIRLINE_MM, dash=(1, 1))
    if won:
        yield pen.write(f"{won} +", room, 14, "bold", "start")


PAPER = Paper(picture, parts)
