"""Higher & Higher's paper: each round's numbers by place, and a track of stars for each player."""

from collections.abc import Iterator

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, line
from printables.engine.game import Game
from printables.games.higher_and_higher import HigherAndHigher
from printables.message import Message
from printables.sheets.kit.place_value import HUE, PLACES, PlaceValueSheet
from printables.sheets.kit.round_bands import RoundBands
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.kit.seats import SEAT_HUES
from printables.sheets.kit.tracks import points_track
from printables.sheets.paper.higher_and_higher_art import kite_flyer, picture
from printables.sheets.parts import Paper, Part, Setting

MOST_STARS = 24
"""More than these are too small to colour, so points are tallied."""


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, HigherAndHigher)
    has_stars = game.target <= MOST_STARS

    def track(seat: int, box: Box) -> Iterator[Shape]:
        won = head_start(setting, seat)
        if has_stars:
            yield from points_track(setting.pen, box, game.target, hue=SEAT_HUES[seat], won=won)
            return
        room = box.inset(1.5)
        yield line((room.x, room.bottom), (room.right, room.bottom), width=HAIRLINE_MM, dash=(1, 1))
        if won:
            yield setting.pen.write(f"{won} +", room, 14, "bold", "start")

    columns = tuple((letter, f"{hue}-pale") for _, letter, hue in PLACES[-len(game.dice) :])
    hint = (
        Message("paper.highest-hint")
        if has_stars
        else Message("paper.highest-tally-hint", target=game.target)
    )
    bands = RoundBands(columns, setting.players, HUE)
    tokens = min(game.target, MOST_STARS)
    return PlaceValueSheet(setting, game.dice, bands, kite_flyer(), hint, tokens, track).parts(page)


PAPER = Paper(picture, parts)
