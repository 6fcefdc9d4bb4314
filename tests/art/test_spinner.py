"""A spinner is as fair as the die that it stands for."""

import math

import pytest

from printables.art.geometry import Box
from printables.art.shapes import Path, Text
from printables.art.spinner import spinner

DICE = [range(1, sides + 1) for sides in (4, 6, 8, 10, 12, 20)] + [range(10)]


def bearing(centre, point):
    return math.degrees(math.atan2(point[0] - centre[0], centre[1] - point[1])) % 360


def sectors_of(wheel):
    return [
        shape
        for shape in wheel.shapes
        if isinstance(shape, Path) and "".join(command for command, _ in shape.segments) == "MLCCZ"
    ]


@pytest.mark.parametrize("faces", DICE, ids=str)
def test_each_face_has_one_equal_sector(faces):
    wheel = spinner(faces, Box(5, 5, 90, 120)).shapes[0]
    numerals = [shape for shape in wheel.shapes if isinstance(shape, Text)]
    sectors, found = sectors_of(wheel), []
    for sector, before in zip(sectors, [sectors[-1], *sectors], strict=False):
        centre, start, _, end, _ = (numbers[-2:] for _, numbers in sector.segments)
        sweep = (bearing(centre, end) - bearing(centre, start)) % 360
        assert sweep == pytest.approx(360 / len(faces))
        assert start == pytest.approx(before.segments[-2][1][-2:])
        assert sector.fill != before.fill
        found += (
            int(numeral.text)
            for numeral in numerals
            if (bearing(centre, (numeral.x, numeral.y)) - bearing(centre, start)) % 360 < sweep
        )
    assert found == list(faces)


@pytest.mark.parametrize("box", [Box(5, 5, 80, 80), Box(0, 9, 190, 70), Box(9, 0, 90, 110)], ids=str)
def test_the_wheel_stays_in_its_box_and_clear_of_the_drawing(box):
    wheel, drawing = spinner(range(1, 9), box).shapes
    rim = [numbers[-2:] for _, numbers in wheel.shapes[0].segments[:-1]]
    assert all(box.x <= x <= box.right and box.y <= y <= box.bottom for x, y in rim)
    centre = sectors_of(wheel)[0].segments[0][1]
    assert math.dist(centre, drawing.matrix[4:]) > 0.85 * math.dist(centre, rim[0])
