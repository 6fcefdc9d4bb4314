"""How players keep their place on a shared board: animal counters, or marks to colour in."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from printables.art.geometry import PT_PER_MM, Box, Point
from printables.art.icons import icon
from printables.art.motifs import FINE_MM
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Group, Path, Shape, circle, line, place, rect
from printables.message import Message
from printables.sheets.kit.animals import fox, frog, owl, rabbit
from printables.sheets.kit.tracks import heart_token, star_token, won_mark
from printables.sheets.parts import COUNTER_PLACE_MM, Artwork, Part, Setting

COUNTER_MM = COUNTER_PLACE_MM - 1
_TICKED_PLACE_MM = 19.0
_COUNTERS_STRIP_MM = COUNTER_MM + 4
_GAP_MM = 3.0
_HINT_MM = 6.0
SEATS_MM = 22.0
"""The strip that says which seat is which, with the gap above it."""
_NOTE_MM = 40.0


class Token(NamedTuple):
    animal: Callable[[], Group]
    hue: str
    mark: Callable[[str], Path]


TOKENS = (
    Token(frog, "yellow", lambda fill: circle(0, 0, 4.4, fill)),
    Token(rabbit, "pink", heart_token),
    Token(fox, "blue", star_token),
    Token(owl, "green", lambda fill: rect(Box(-4, -4, 8, 8), fill, 1.2)),
)


def smallest_place_mm(setting: Setting) -> float:
    return _TICKED_PLACE_MM if setting.pencil_only else COUNTER_PLACE_MM


def numbered_place(number: int, centre: Point, radius: float, setting: Setting) -> Iterator[Shape]:
    """What goes on a stone or an hour: its number, and each seat's mark or head start."""
    x, y = centre
    given = [seat for seat, steps in enumerate(setting.head_starts) if steps >= number]
    starting = [seat for seat in given if setting.head_starts[seat] == number]
    seats = range(setting.players) if setting.pencil_only else starting
    height = radius * (0.85 if seats else 1.2)
    numeral = Box(x - radius * 0.8, y - (radius * 0.86 if seats else height / 2), radius * 1.6, height)
    yield setting.pen.write(number, numeral, height * PT_PER_MM, "bold")
    size = radius * min(0.68, 1.7 / max(len(seats), 1))
    for index, seat in enumerate(seats):
        at = x + (index - (len(seats) - 1) / 2) * size, y + radius * 0.05 + size / 2
        token = TOKENS[seat]
        if not setting.pencil_only:
            yield place([token.animal()], *at, size / 18)
            continue
        yield place([token.mark(token.hue if seat in given else "white")], *at, size / 11)
        if seat in given:
            yield won_mark(*at, size)


def shared_board(
    boards: Sequence[Callable[[Box], Sequence[Shape]]],
    smallest_mm: tuple[float, float],
    setting: Setting,
    page: Box,
) -> list[Part]:
    """The boards with all that the players need. Counters share the last page where they fit on it."""
    has_seats = setting.pencil_only or any(setting.head_starts)
    width, height = smallest_mm[0], smallest_mm[1] + SEATS_MM * has_seats
    counters_mm = _COUNTERS_STRIP_MM + _GAP_MM
    attached = not (setting.pencil_only or setting.bound) and page.height >= height + counters_mm

    def part(board: Callable[[Box], Sequence[Shape]], has_counters: bool) -> Part:
        def draw(box: Box) -> Artwork:
            shapes: list[Shape] = []
            if has_counters:
                strip, box = box.cut_bottom(_COUNTERS_STRIP_MM, _GAP_MM)
                shapes += _counters(strip, setting).shapes
            seats = Artwork(())
            if has_seats:
                strip, box = box.cut_bottom(SEATS_MM - 1, 1)
                seats = _seats(strip, setting)
            return Artwork((*board(box), *seats.shapes, *shapes), name_boxes=seats.name_boxes)

        return Part(draw, (width, height + counters_mm * has_counters), "table")

    parts = [part(board, attached and board is boards[-1]) for board in boards]
    if not attached and not setting.pencil_only:
        smallest = (len(TOKENS) * (COUNTER_MM + 2) + 10, _COUNTERS_STRIP_MM)
        parts.append(Part(lambda box: _counters(box, setting), smallest, "table", "cutouts"))
    return parts


def _counters(box: Box, setting: Setting) -> Artwork:
    strip = Box(box.x, box.y + _COUNTERS_STRIP_MM - COUNTER_MM - 0.5, box.width, COUNTER_MM)
    scissors, rest = strip.cut_left(8, 2)
    shapes: list[Shape] = [
        line((box.x, box.y), (box.right, box.y), width=HAIRLINE_MM, dash=(2.5, 1.5)),
        icon("scissors", scissors),
    ]
    row_mm = len(TOKENS) * (COUNTER_MM + 6)
    if rest.width >= row_mm + _NOTE_MM:
        rest, note = rest.cut_right(row_mm, 2)
        shapes.append(setting.pen.write(Message("paper-boards.cut-out"), note, 12, anchor="start"))
    for token, cell in zip(TOKENS, rest.grid(len(TOKENS), 1), strict=True):
        x, y = cell.centre
        shapes += [circle(x, y, COUNTER_MM / 2, f"{token.hue}-light"), place([token.animal()], x, y, 0.88)]
    return Artwork(tuple(shapes))


def _seats(box: Box, setting: Setting) -> Artwork:
    """Whose mark or animal is whose."""
    shapes: list[Shape] = []
    names = []
    hint, box = box.cut_top(_HINT_MM, 1)
    words = Message("paper-boards.colour-marks" if setting.pencil_only else "paper-boards.head-start")
    shapes.append(setting.pen.write(words, hint, 12))
    for token, cell in zip(TOKENS, box.grid(setting.players, 1, 1.5), strict=False):
        badge, name = cell.inset(1.2).cut_left(7.5, 0.8)
        sign = place([token.mark(token.hue)], *badge.centre, 0.65)
        shapes += [
            rect(cell, f"{token.hue}-pale", RADIUS_MM, width=FINE_MM),
            sign if setting.pencil_only else place([token.animal()], *badge.centre, 0.42),
            line((name.x, name.bottom - 1), (name.right - 1, name.bottom - 1), width=HAIRLINE_MM),
        ]
        names.append(name._replace(height=name.height - 1.5))
    return Artwork(tuple(shapes), name_boxes=tuple(names))
