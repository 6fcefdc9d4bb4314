"""What the two dot games share: nine numbered squares, and a character who says what to aim for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printables.art.geometry import PT_PER_MM, Box, Point
from printables.art.motifs import FINE_MM
from printables.art.shapes import Group, Shape, circle, place, rect
from printables.engine.position import LINES
from printables.message import Message
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.kit.signs import speech_bubble
from printables.sheets.parts import Setting

SIDE = len(LINES[0])
_ART_SIZE = 26
_LEAST_PANEL_MM = 17.0


class Theme(NamedTuple):
    """The `carriers` take turns. Each fills a square of 26 about the origin, and the dots lie on it."""

    carriers: Sequence[Group]
    dots: Sequence[Point]
    dot_radius: float
    hue: str


def split(box: Box) -> tuple[Box, Box]:
    """A square for the grid, and the panel above it or beside it."""
    if box.width > box.height * 1.15:
        side = min(box.height, box.width - 45)
        panel, rest = box.cut_right(box.width - side)
    else:
        side = min(box.width, box.height - _LEAST_PANEL_MM)
        panel, rest = box.cut_top(box.height - side)
    return rest.centred(side, side).inset(side * 0.025), panel


def dot_squares(squares: Sequence[Box], theme: Theme, setting: Setting) -> Iterator[Shape]:
    """A head start is of complete squares, which keep out of one another's lines for as long as they can."""
    given = sorted(range(len(squares)), key=lambda index: (index - index // SIDE) % SIDE)[
        : head_start(setting)
    ]
    for index, square in enumerate(squares):
        dots = [
            circle(x, y, theme.dot_radius, "ink")
            if index in given
            else circle(x, y, theme.dot_radius, "white", stroke="grey-dark", width=0.3, dash=(0.7, 0.9))
            for x, y in theme.dots
        ]
        size = max(4.2, square.width * 0.15)
        label = Box(square.x + size * 0.12, square.y + size * 0.12, size, size)
        yield rect(square, f"{theme.hue}-pale", square.width * 0.1, width=min(FINE_MM, square.width / 110))
        yield place(
            [theme.carriers[index % len(theme.carriers)], *dots], *square.centre, square.width / _ART_SIZE
        )
        yield circle(*label.centre, size / 2, "white", width=FINE_MM * 0.7)
        yield setting.pen.write(index + 1, label, size * 0.75 * PT_PER_MM, "bold")


def speaker_place(panel: Box) -> Box:
    """The square in which the character stands."""
    if panel.height > panel.width * 0.7:
        side = min(panel.width * 0.8, panel.height * 0.55)
        return Box(panel.centre[0] - side / 2, panel.bottom - side - panel.height * 0.06, side, side)
    side = min(panel.height - 1.5, panel.width * 0.3)
    return Box(panel.x + panel.width * 0.04, panel.bottom - side, side, side)


def aim_bubble(panel: Box, aim: Message, setting: Setting) -> Group:
    speaker = speaker_place(panel)
    if panel.height > panel.width * 0.7:
        bubble = Box(panel.x + 3, panel.y + 5, panel.width - 8, min(panel.height * 0.24, 32))
        return speech_bubble(
            setting.pen, aim, bubble, (speaker.centre[0], min(speaker.y - 1, bubble.bottom + 8))
        )
    height = min(max(speaker.height * 0.48, 12), 26)
    left = speaker.right + height * 0.3
    bubble = Box(
        left,
        speaker.y + speaker.height * 0.1,
        min(panel.right - left - 4, max(height * 3.4, 50 if speaker.height > 30 else 62)),
        height,
    )
    return speech_bubble(setting.pen, aim, bubble, (speaker.right - 1, bubble.centre[1] + height * 0.2))
