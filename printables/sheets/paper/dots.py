"""Dots' sheet: nine ladybirds who are waiting for their spots."""

from collections.abc import Iterator, Sequence

from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.motifs import cloud, sun
from printables.art.shapes import Shape, place, rect
from printables.engine.dot_grid import FULL_SQUARE
from printables.engine.game import Game
from printables.message import Message
from printables.sheets.kit.dot_grids import SIDE, Theme, aim_bubble, dot_squares, speaker_place, split
from printables.sheets.kit.outdoors import flower_bed, hills
from printables.sheets.paper.dots_art import SPOT_RADIUS, SPOTS, ladybird, picture, spotted
from printables.sheets.parts import TICKED_SCALE, Artwork, Paper, Part, Setting


def _draw(box: Box, aim: Message, setting: Setting) -> Artwork:
    grid, panel = split(box)
    squares = grid.grid(SIDE, SIDE, grid.width * 0.018)
    theme = Theme([ladybird(hue) for hue in ("red", "yellow")], SPOTS, SPOT_RADIUS, "green")
    return Artwork(
        (
            framed(box, "blue-pale", _garden(box, panel)),
            aim_bubble(panel, aim, setting),
            *dot_squares(squares, theme, setting),
        )
    )


def _garden(box: Box, panel: Box) -> Iterator[Shape]:
    speaker = speaker_place(panel)
    size = speaker.height
    horizon = speaker.bottom - size * 0.36
    yield hills(Box(box.x, horizon, box.width, size * 0.5))
    yield rect(Box(box.x, horizon + size * 0.4, box.width, box.height), "green-light", stroke=None)
    if panel.right - speaker.right > 60 and size > 30:
        yield sun(panel.right - size * 0.2, panel.y + size * 0.22, size * 0.17)
        yield flower_bed(
            Box(speaker.right + 4, horizon + size * 0.04, panel.right - speaker.right - 8, size * 0.32)
        )
    if speaker.y - panel.y > 12 and panel.width > panel.height:
        yield cloud(panel.centre[0], (panel.y + speaker.y) / 2 + 2, 26)
    if panel.height > panel.width * 0.7:
        for left in (panel.x + 1, panel.right - size * 0.32):
            yield flower_bed(Box(left, panel.bottom - size * 0.36, size * 0.32, size * 0.32))
    yield place([spotted()], *speaker.centre, size / 27, 12)


def _parts(game: Game, setting: Setting, page: Box) -> Sequence[Part]:
    aim = Message("paper-boards.dots-aim", squares=SIDE, dots=FULL_SQUARE)
    return [Part(lambda box: _draw(box, aim, setting), (85, 98), "player", least_scale=TICKED_SCALE)]


PAPER = Paper(picture, _parts)
