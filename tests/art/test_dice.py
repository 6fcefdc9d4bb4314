"""A die shows its face and its kind."""

import pytest

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.shapes import Path, Text

BOX = Box(0, 0, 20, 20)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_cube_has_as_many_pips_as_its_face(face):
    assert sum(isinstance(shape, Path) and shape.fill == "ink" for shape in die(6, face, BOX).shapes) == face


@pytest.mark.parametrize(("sides", "corners"), [(4, 3), (8, 6), (10, 6), (12, 10), (20, 6)])
def test_other_dice_have_their_outline_and_a_numeral(sides, corners):
    outline, *rest = die(sides, sides, BOX).shapes
    assert sum(bool(point) for _, point in outline.segments) == corners
    assert [shape.text for shape in rest if isinstance(shape, Text)] == [str(sides)]
