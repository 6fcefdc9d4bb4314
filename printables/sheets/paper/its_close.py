"""It's Close's paper: for each round, a lane of running sums that flies at a target; and a points track."""

import math
from collections.abc import Iterator

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Shape, circle, clipped, rect
from printables.engine.game import Game
from printables.games.its_close import LIMIT, ItsClose
from printables.message import Message
from printables.sheets.kit.scenes import banner, clouds, stand
from printables.sheets.kit.score_sheets import cut_banner, head_start, plaque, sheets_of_rounds
from printables.sheets.kit.tables import NOTE_MM
from printables.sheets.kit.tracks import points_track
from printables.sheets.paper.its_close_art import flight, mouse, picture, shot_target
from printables.sheets.parts import WRITING_BOX_MM, Artwork, Paper, Part, Setting
from printables.sheets.pen import Pen

_LEAST_BANNER_MM = 24.0
_NUMBER_MM = 6.0
_TARGET_MM = 13.0
_GAP_MM = 1.5
_ROOMY_MM = 21.0


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, ItsClose)
    # One round may run longer than the mean, and the more players there are, the likelier that is.
    throws = math.ceil(setting.turns / game.rounds) + (3 if setting.players > 2 else 2)

    def lane_mm(box: Box) -> float:
        return math.ceil(throws / _most_across(box)) * WRITING_BOX_MM + _GAP_MM

    def capacity(box: Box) -> int:
        below = cut_banner(box, _LEAST_BANNER_MM, box.height)[1]
        return int((below.height - NOTE_MM + _GAP_MM) / lane_mm(box))

    def draw(numbers: range, box: Box) -> Artwork:
        top, rest = cut_banner(box, _LEAST_BANNER_MM, len(numbers) * lane_mm(box) + NOTE_MM, share=0.25)
        note, rest = rest.cut_bottom(NOTE_MM)
        hint = setting.pen.write(Message("paper.running-sum-hint"), note.cut_top(1)[1], 10)
        shapes = [*_range(numbers, setting, top), hint]
        for number, lane in zip(numbers, rest.grid(1, len(numbers), _GAP_MM), strict=True):
            shapes += _lane(setting.pen, lane, number, throws)
        return Artwork(tuple(shapes))

    return sheets_of_rounds(game.rounds, page, capacity, draw)


def _most_across(box: Box) -> int:
    return int((box.width - _NUMBER_MM - _TARGET_MM) / WRITING_BOX_MM)


def _range(numbers: range, setting: Setting, box: Box) -> Iterator[Shape]:
    """The archer, a star for each of the sheet's rounds, and the target."""
    yield from banner(
        box, "orange", "green", [*clouds(box, "orange"), flight(box)] if box.height > 50 else ()
    )
    hero, beside = stand(mouse(), box.inset(1.5), share=0.27)
    butt, middle = beside.cut_right(min(beside.height * 0.85, box.width * 0.2), 2)
    panel = middle.cut_bottom(min(middle.height, 38))[0]
    hint, track = panel.inset(2.5, 1).cut_top(panel.height * 0.4)
    won = head_start(setting) if numbers.start == 1 else 0
    yield from (hero, shot_target().fit(butt), plaque(panel, "orange"))
    yield setting.pen.write(Message("paper.closest-hint", target=LIMIT), hint, 14, "display")
    yield from points_track(setting.pen, track, len(numbers) + won, won=won)


def _lane(pen: Pen, box: Box, number: int, throws: int) -> Iterator[Shape]:
    rows = max(math.ceil(throws / _most_across(box)), round(box.height / _ROOMY_MM))
    across = max(math.ceil(throws / rows), int(_most_across(box) * WRITING_BOX_MM / _ROOMY_MM))
    margin, rest = box.cut_left(_NUMBER_MM)
    spare_mm = rest.width - _TARGET_MM - across * WRITING_BOX_MM
    end, cells = rest.cut_right(_TARGET_MM + min(spare_mm / 4, max(0, box.height - _TARGET_MM) / 2))
    outline = rect(box, radius=RADIUS_MM, stroke="orange-dark")
    fills = ((box, "white"), (margin, "orange-light"), (end, "orange-pale"))
    yield clipped((rect(area, fill, stroke=None) for area, fill in fills), outline)
    yield pen.write(number, margin, 16, "display")
    for cell in cells.grid(across, rows):
        side = min(cell.width, cell.height) * 0.4
        yield rect(cell, stroke="orange-dark", width=HAIRLINE_MM)
        yield rect(
            Box(cell.x + 0.6, cell.y + 0.6, side, side),
            "yellow-pale",
            side / 5,
            stroke="orange",
            width=HAIRLINE_MM,
        )
    radius = min(end.width, end.height) / 2 - 0.9
    for share, colour in ((1, "red"), (0.82, "white"), (0.64, "yellow")):
        yield circle(*end.centre, radius * share, colour, width=0.4 if share == 1 else HAIRLINE_MM)
    yield pen.write(LIMIT, end, radius * 2.1, "display")
    yield outline


PAPER = Paper(picture, parts)
