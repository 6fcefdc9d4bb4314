"""Mixed-up characters, and the picture for the card."""

from collections.abc import Sequence
from functools import cache

from printables.art.forms import vignette
from printables.art.geometry import Box
from printables.art.motifs import confetti
from printables.art.shapes import Group, Picture, Shape, line, place, rect
from printables.games.how_tall_am_i import KINDS
from printables.sheets.paper.how_tall_am_i.kinds import kind_die
from printables.sheets.paper.how_tall_am_i.pieces import piece

_SCALE = 0.42
_GROUND = 70.5


def character(heights_cm: Sequence[int]) -> Group:
    """The pieces of these heights from the feet up, standing on (0, 0)."""
    shapes, top = [], 0
    for kind, height_cm in zip(KINDS, heights_cm, strict=False):
        top -= height_cm * 10
        shapes.append(place(piece(kind, height_cm).drawing.shapes, 0, top))
    return Group(tuple(shapes))


def yardstick(height_cm: int) -> Group:
    """A picture of a ruler, without numerals, whose lower left corner is (0, 0)."""
    marks = (line((0, -10 * cm), (5 if cm % 5 else 9, -10 * cm)) for cm in range(1, height_cm))
    return Group((rect(Box(0, -10 * height_cm, 15, 10 * height_cm), "yellow", 2), *marks))


@cache
def picture() -> Picture:
    shapes: list[Shape] = [
        confetti(Box(3, 3, 94, 55), 26, seed=3),
        rect(Box(-1, _GROUND - 3, 102, 10), "pink-light"),
        place([yardstick(16)], 28, _GROUND, _SCALE),
        place([character((3, 3, 3, 3, 4))], 15, _GROUND, _SCALE),
        place([character((4, 4, 4, 4))], 47, _GROUND, _SCALE),
        place([piece("hat", 6).draw(-23, -30)], 72, 18, _SCALE, turn=-12),
        place([piece("head", 6).draw(-23, -30)], 85, 40, _SCALE, turn=12),
        place([kind_die("hat", Box(-8, -8, 16, 16))], 69, 62, turn=-10),
    ]
    return vignette("pink-pale", shapes)
