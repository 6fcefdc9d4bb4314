"""Draws the throws of a worked example in a row."""

from collections.abc import Callable

from printables.art.dice import Look, die
from printables.art.geometry import Box
from printables.art.shapes import Group, Shape, line
from printables.engine.dice import D6
from printables.engine.facts import Example

# In widths of a die.
_BETWEEN_DICE = 0.06
_BETWEEN_THROWS = 0.55


def width_in_dice(example: Example) -> float:
    dice = sum(len(throw.faces) for throw in example.throws)
    return dice * (1 + _BETWEEN_DICE) + (len(example.throws) - 1) * _BETWEEN_THROWS


def throws(example: Example, box: Box, own_die: Callable[[int, Box], Shape] | None = None) -> Group:
    """Dice that count for nothing are faint, and a stroke parts one throw from the next."""
    size = min(box.height, box.width / width_in_dice(example))
    rest = box.centred(size * width_in_dice(example), size)
    shapes: list[Shape] = []
    for index, throw in enumerate(example.throws):
        if index:
            gap, rest = rest.cut_left(size * _BETWEEN_THROWS)
            stroke = gap.inset(gap.width * 0.35, size * 0.15)
            shapes.append(line((stroke.right, stroke.y), (stroke.x, stroke.bottom), stroke="grey-dark"))
        for place, (sides, face) in enumerate(zip(throw.dice, throw.faces, strict=True)):
            cell, rest = rest.cut_left(size * (1 + _BETWEEN_DICE))
            look: Look = "dimmed" if place in throw.idle else "plain"
            shapes.append(
                own_die(face, cell) if own_die and sides == D6 else die(sides, face, cell, look=look)
            )
    return Group(tuple(shapes))
