"""Live boards drawn with a game's own art from its paper."""

import math
from collections import Counter
from collections.abc import Mapping

from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, face
from printables.art.shapes import Picture, Shape, circle, line, place, polar, rect
from printables.games.how_tall_am_i import HEIGHTS_CM, KINDS
from printables.sheets.paper import butterfly_art
from printables.sheets.paper.cross_the_river_art import stone
from printables.sheets.paper.how_tall_am_i.kinds import kind_icon
from printables.sheets.paper.how_tall_am_i.pieces import piece
from printables.sheets.paper.round_the_clock_art import CASE_RADIUS, case
from printables.web.boards.general import WIDTH_MM, backdrop, counter, numeral

_MIDDLE = WIDTH_MM / 2
_HOURS = 12
_PIECE_SCALE = 0.28


def butterfly(drawn: Mapping[str, int]) -> Picture:
    left, shapes = Counter(drawn), []
    for part in butterfly_art.pieces():
        shapes.append(butterfly_art.painted(part) if left[part.kind] > 0 else butterfly_art.faint(part))
        left[part.kind] -= 1
    return Picture(WIDTH_MM, 54, (backdrop(54, "blue-pale"), place(shapes, _MIDDLE, 27.5, 0.57)))


def river(reached: int, stones: int, seat: int) -> Picture:
    """The near bank is place 0, and the stones wind upwards from it."""
    side = math.ceil(math.sqrt(stones + 1))
    step, rows = WIDTH_MM / side, math.ceil((stones + 1) / side)
    spots = []
    for number in range(stones + 1):
        row, column = divmod(number, side)
        spots.append((((side - 1 - column if row % 2 else column) + 0.5) * step, (rows - row - 0.5) * step))
    shapes: list[Shape] = [
        backdrop(rows * step, "blue-light"),
        line(*spots, stroke="white", width=1.2),
        rect(Box(0, (rows - 1) * step, step * 0.9, step), "green-light", 3, stroke=None),
    ]
    for number, spot in enumerate(spots[1:], 1):
        hue = "green" if number <= reached else "yellow" if number == stones else "grey"
        shapes += (stone(*spot, step * 0.33, number, hue), numeral(number, *spot, step * 0.42))
    return Picture(WIDTH_MM, rows * step, (*shapes, counter(seat, *spots[reached], step * 0.68)))


def clock(reached: int, last_hour: int, seat: int) -> Picture:
    """Past twelve, the dial shows the lap that the player is on."""
    x, y, ring = _MIDDLE, 32.0, 20.5
    lap = max(min(reached, last_hour - 1), 0) // _HOURS * _HOURS
    shapes: list[Shape] = [
        backdrop(63, "purple-pale"),
        place([case()], x, y, 27 / CASE_RADIUS),
        circle(x, y, 14.5, "yellow-pale", width=FINE_MM),
    ]
    for hour in range(lap + 1, min(lap + _HOURS, last_hour) + 1):
        spot = polar(x, y, ring, hour * 360 / _HOURS)
        fill = "green-light" if hour <= reached else "yellow" if hour == last_hour else "white"
        shapes += (circle(*spot, 4.7, fill, width=FINE_MM), numeral(hour, *spot, 5.8))
    if reached > lap:
        shapes += (face(x, y, 18), counter(seat, *polar(x, y, ring, reached * 360 / _HOURS), 11))
    else:
        shapes.append(counter(seat, x, y, 16))
    return Picture(WIDTH_MM, 63, tuple(shapes))


def stack(heights_cm: Mapping[int, int]) -> Picture:
    """By each kind's face on the die. A piece that is still to come is a dashed place with its sign."""
    sizes = [heights_cm.get(face, HEIGHTS_CM[1]) * 10 * _PIECE_SCALE for face in range(1, len(KINDS) + 1)]
    height = sum(sizes) + 4
    shapes: list[Shape] = [backdrop(height, "pink-pale")]
    top = height - 2
    for number, (kind, size) in enumerate(zip(KINDS, sizes, strict=True), 1):
        top -= size
        if number in heights_cm:
            drawing = piece(kind, heights_cm[number]).drawing
            shapes.append(place(drawing.shapes, _MIDDLE, top, _PIECE_SCALE))
            shapes.append(numeral(heights_cm[number], _MIDDLE + 17, top + size / 2, 7))
        else:
            gap = Box(_MIDDLE - 7, top, 14, size).inset(0.5)
            shapes.append(rect(gap, "white", 1.5, stroke="grey-dark", width=FINE_MM, dash=(0.8, 1)))
            shapes.append(kind_icon(kind, gap.inset(1)))
    return Picture(WIDTH_MM, height, tuple(shapes))
