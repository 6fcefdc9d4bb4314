"""The board of a place-value game: what to do after a round, a track, and which die gives which digit."""

from collections.abc import Iterator, Sequence

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, rect
from printables.message import Message
from printables.sheets.kit.score_sheets import plaque
from printables.sheets.pen import Pen

PLACES = (
    (Message("paper.hundreds"), Message("paper.hundreds-letter"), "green"),
    (Message("paper.tens"), Message("paper.tens-letter"), "blue"),
    (Message("paper.ones"), Message("paper.ones-letter"), "yellow"),
)
"""Each place's name, its letter and its hue."""


def board(pen: Pen, box: Box, hint: Message, sides: Sequence[int]) -> tuple[list[Shape], Box]:
    """Then the room for the track. `sides` are the dice's, highest place first."""
    key, panel = box.cut_bottom(min(11, box.height * 0.25), 1)
    words, track = panel.inset(2, 0.8).cut_top(max(4.5, panel.height * 0.22))
    return [plaque(panel, "purple"), pen.write(hint, words, 15, "display"), *_key(pen, key, sides)], track


def _key(pen: Pen, box: Box, dice: Sequence[int]) -> Iterator[Shape]:
    for sides, (name, _, hue), cell in zip(
        dice, PLACES[-len(dice) :], box.grid(len(dice), 1, 1), strict=True
    ):
        width_mm = min(cell.width - 3, cell.height + 1 + pen.fonts.width_mm(pen.words(name), "display", 13))
        picture, label = cell.centred(width_mm, cell.height - 1).cut_left(cell.height - 1, 1)
        yield rect(cell, f"{hue}-pale", cell.height / 2, stroke=f"{hue}-dark", width=HAIRLINE_MM)
        yield die(sides, sides, picture, f"{hue}-light")
        yield pen.write(name, label, 13, "display", "start", floor_pt=6)
