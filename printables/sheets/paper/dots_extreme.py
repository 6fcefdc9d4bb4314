"""Dots Extreme's sheet: a tray of nine biscuits, with a box for the sum of each row and column."""

from collections.abc import Iterator, Sequence

from printables.art.forms import framed
from printables.art.geometry import PT_PER_MM, Box
from printables.art.motifs import FINE_MM
from printables.art.shapes import Shape, place, rect, star
from printables.engine.game import Game
from printables.games.dots_extreme import LINE_SUM, LINES_TO_WIN
from printables.message import Message
from printables.sheets.kit.dot_grids import SIDE, Theme, aim_bubble, dot_squares, speaker_place, split
from printables.sheets.kit.outdoors import arrow
from printables.sheets.paper.dots_extreme_art import (
    CHIP_RADIUS,
    CHIPS,
    baked,
    baker,
    biscuit,
    milk,
    picture,
    tablecloth,
)
from printables.sheets.parts import WRITING_BOX_MM, Artwork, Paper, Part, Setting


def _draw(box: Box, aim: Message, setting: Setting) -> Artwork:
    grid, panel = split(box)
    sum_mm, gap = max(WRITING_BOX_MM, grid.width * 0.14), grid.width * 0.045
    tray = Box(grid.x, grid.y, grid.width - sum_mm - gap, grid.height - sum_mm - gap)
    squares = tray.inset(gap * 0.3).grid(SIDE, SIDE, gap * 0.3)
    shapes: list[Shape] = [
        framed(box, "pink-pale", _kitchen(box, panel)),
        aim_bubble(panel, aim, setting),
        rect(tray, "grey", gap, width=FINE_MM),
        *dot_squares(squares, Theme([biscuit()], CHIPS, CHIP_RADIUS, "grey"), setting),
    ]
    for square in squares[:: SIDE + 1]:
        (x, y), inner = square.centre, square.inset(square.width * 0.1)
        shapes += [
            rect(Box(grid.right - sum_mm, inner.y, sum_mm, inner.height), "white", 2, width=FINE_MM),
            rect(Box(inner.x, grid.bottom - sum_mm, inner.width, sum_mm), "white", 2, width=FINE_MM),
            arrow((tray.right - gap * 0.2, y), (tray.right + gap, y), gap * 1.1, "red"),
            arrow((x, tray.bottom - gap * 0.2), (x, tray.bottom + gap), gap * 1.1, "red"),
        ]
    goal = Box(grid.right - sum_mm - gap * 0.3, grid.bottom - sum_mm, sum_mm, sum_mm)
    shapes.append(star(*goal.centre, sum_mm * 0.66, "yellow"))
    shapes.append(setting.pen.write(LINE_SUM, goal, sum_mm * 0.38 * PT_PER_MM, "bold"))
    return Artwork(tuple(shapes))


def _kitchen(box: Box, panel: Box) -> Iterator[Shape]:
    speaker = speaker_place(panel)
    size = speaker.height
    edge = speaker.bottom - size * 0.16
    yield tablecloth(Box(box.x - 1, edge, box.width + 2, box.bottom - edge + 1), box.height / 36)
    yield place([baker()], speaker.centre[0], speaker.bottom - 0.5, size / 39)
    if panel.height > panel.width * 0.7:
        yield place([milk()], speaker.x + size * 0.04, speaker.bottom - 1, size / 56)
        yield place([baked()], speaker.right, speaker.bottom - size * 0.15, size / 80, 12)
    elif panel.right - speaker.right > 60 and size > 30:
        yield place([milk()], panel.right - size * 0.23, speaker.bottom - 2, size / 50)
        for count in range(1, len(CHIPS) + 1):
            x = speaker.right + (panel.right - size * 0.45 - speaker.right) * (count - 0.5) / len(CHIPS)
            yield place([baked(count)], x, speaker.bottom - size * 0.17, size / 95, count * 7 - 24)


def _parts(game: Game, setting: Setting, page: Box) -> Sequence[Part]:
    aim = Message("paper-boards.extreme-aim", lines=LINES_TO_WIN, dots=LINE_SUM)
    return [Part(lambda box: _draw(box, aim, setting), (85, 98), "player")]


PAPER = Paper(picture, _parts)
