"""Points tracks: rows of stars, hearts and the like, to colour in or cross off."""

import math
from collections.abc import Iterator

from printables.art.geometry import Box
from printables.art.palette import Colour
from printables.art.shapes import Path, Shape, path, place
from printables.sheets.pen import Pen

TOKEN_MM = 10.0
"""About how wide a token is drawn, centred on the origin."""
_LARGEST_MM = 24.0
_SMALLEST_NUMBERED_MM = 8.0


def star_token(fill: Colour) -> Path:
    return path(
        "M-.7-4.3Q0-5.3 .7-4.3L2-2.3 4.3-1.7Q5.4-1.3 4.7-.3L3.2 1.5 3.3 3.9Q3.3 5 2.2 4.7L0 3.8-2.2 4.7"
        "Q-3.3 5-3.3 3.9L-3.2 1.5-4.7-.3Q-5.4-1.3-4.3-1.7L-2-2.3Z",
        fill,
    )


def heart_token(fill: Colour) -> Path:
    return path(
        "M0-2.5C1-5.2 5-4.8 5-1.4C5 1.3 2 3.2 0 4.8C-2 3.2-5 1.3-5-1.4C-5-4.8-1-5.2 0-2.5Z",
        fill,
    )


def token_places(box: Box, count: int) -> list[Box]:
    """Equal squares in reading order, as large as the box allows."""

    def side(rows: int) -> float:
        return min(box.width / math.ceil(count / rows), box.height / rows, _LARGEST_MM)

    # Full rows are easier to count, and worth a slightly smaller token.
    rows = max(range(1, count + 1), key=lambda rows: side(rows) * (0.85 if count % rows else 1))
    cells = box.grid(math.ceil(count / rows), rows)
    return [cell.centred(side(rows), side(rows)) for cell in cells[:count]]


def won_mark(x: float, y: float, size_mm: float) -> Shape:
    """A tick, so that a point that is given does not rest on colour alone."""
    return place([path("M-2.2 .3L-.7 1.9 2.2-1.5", width=0.9)], x, y, size_mm / TOKEN_MM)


def points_track(pen: Pen, box: Box, count: int, won: int = 0) -> Iterator[Shape]:
    """Numbered tokens to colour in. The first `won` are coloured and ticked already."""
    for number, square in enumerate(token_places(box, count), 1):
        size_mm = square.width * 0.9
        yield place([star_token("yellow" if number <= won else "white")], *square.centre, size_mm / TOKEN_MM)
        if number <= won:
            yield won_mark(*square.centre, size_mm)
        elif size_mm >= _SMALLEST_NUMBERED_MM and number < 100:
            yield pen.write(number, square.inset(size_mm / 8), max(7, size_mm * 0.95), "display")
