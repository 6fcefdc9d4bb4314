"""The pages of pieces: to cut out, or to circle and measure where there are no scissors."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.palette import HAIRLINE_MM
from printables.art.ruler import SHORT_WIDTH_MM, short_ruler
from printables.art.shapes import Group, Shape, clipped, place, rect
from printables.games.how_tall_am_i import HEIGHTS_CM, KINDS
from printables.message import Message
from printables.sheets.paper.how_tall_am_i.characters import CHARACTERS
from printables.sheets.paper.how_tall_am_i.characters.anatomy import PIECE_WIDTH_MM, Drawing
from printables.sheets.paper.how_tall_am_i.kinds import KIND_HUES, kind_icon
from printables.sheets.paper.how_tall_am_i.packing import pack, pages_for, spread
from printables.sheets.parts import Artwork, Part, Setting

_FEWEST_TO_CIRCLE = 3
_ICON_MM = 6.5
_NOTE_MM = 7.0
_COLUMN_GAP_MM = 3.0
_BETWEEN_RULERS_MM = 4
_NUMERAL_OVERHANG_MM = 1.5


class Piece(NamedTuple):
    kind: str
    drawing: Drawing

    @property
    def height_mm(self) -> int:
        return self.drawing.height_cm * 10

    def draw(self, x: float, y: float) -> Group:
        """With its top left corner at x, y. Its outline is the line to cut along."""
        box = Box(x, y, PIECE_WIDTH_MM, self.height_mm)
        card = rect(box, f"{KIND_HUES[self.kind]}-pale", stroke=None)
        art = clipped([place(self.drawing.shapes, box.centre[0], y)], card)
        corner = Box(x + 0.8, y + 0.8, _ICON_MM, _ICON_MM)
        return Group((card, art, kind_icon(self.kind, corner), rect(box, width=HAIRLINE_MM)))


def piece(kind: str, height_cm: int) -> Piece:
    return next(Piece(kind, each[kind]) for each in CHARACTERS if each[kind].height_cm == height_cm)


def piece_pages(setting: Setting, largest: Box) -> list[Part]:
    width = PIECE_WIDTH_MM + (SHORT_WIDTH_MM if setting.pencil_only else 0)
    margin = _NOTE_MM + (2 * _NUMERAL_OVERHANG_MM if setting.pencil_only else 0)
    across = max(1, int(largest.width // width))
    room_mm = largest.height - margin
    if setting.pencil_only:
        pieces, gap = _pieces_to_circle(setting.players, room_mm, across), _BETWEEN_RULERS_MM
        indexes = spread(_heights_mm(pieces), room_mm, across, gap)
    else:
        pieces = _pieces(len(HEIGHTS_CM))
        indexes, gap = pack(_heights_mm(pieces), room_mm, across)
    columns = [[pieces[index] for index in column] for column in indexes]
    # Packing puts the tallest first, and a piece's place must not give its height away.
    mixer = Random(0)
    columns[:-1] = mixer.sample(columns[:-1], len(columns) - 1)
    columns = [mixer.sample(column, len(column)) for column in columns]
    parts = []
    for first in range(0, len(columns), across):
        page = columns[first : first + across]
        height = max(sum(each.height_mm + gap for each in column) - gap for column in page)
        draw = partial(_page, page, width, gap, setting)
        size = width * (len(page) if setting.pencil_only else across), height + margin
        parts.append(
            Part(draw, size, "table", "sheet" if setting.pencil_only else "cutouts", true_scale=True)
        )
    return parts


def _pieces(of_each_kind: int) -> list[Piece]:
    return [piece(kind, height_cm) for kind in KINDS for height_cm in HEIGHTS_CM[:of_each_kind]]


def _heights_mm(pieces: Sequence[Piece]) -> list[int]:
    return [each.height_mm for each in pieces]


def _pieces_to_circle(players: int, room_mm: float, across: int) -> list[Piece]:
    """They serve one match only: enough to give everyone a choice, and more where they cost no page."""
    choices = [_pieces(count) for count in range(len(HEIGHTS_CM), max(_FEWEST_TO_CIRCLE, players) - 1, -1)]
    return min(
        choices, key=lambda pieces: pages_for(_heights_mm(pieces), room_mm, across, _BETWEEN_RULERS_MM)
    )


def _page(columns: Sequence[Sequence[Piece]], width: float, gap: int, setting: Setting, box: Box) -> Artwork:
    strip, room = box.cut_top(_NOTE_MM - 1, gap=1)
    badge, note = strip.cut_left(strip.height, gap=1.5)
    advice = Message("paper-tall.circle-pieces" if setting.pencil_only else "paper-tall.cut-pieces")
    shapes: list[Shape] = [
        icon("pencil" if setting.pencil_only else "scissors", badge),
        setting.pen.write(advice, note, 12, anchor="start"),
    ]
    spare = (room.width - width * len(columns)) / max(1, len(columns) - 1)
    step = width + min(spare, _COLUMN_GAP_MM * (3 if setting.pencil_only else 1))
    left = room.centre[0] - (step * (len(columns) - 1) + width) / 2
    for index, column in enumerate(columns):
        x, y = left + index * step, room.y + _NUMERAL_OVERHANG_MM * setting.pencil_only
        for each in column:
            shapes.append(each.draw(x, y))
            if setting.pencil_only:
                shapes.append(short_ruler(each.height_mm, x + PIECE_WIDTH_MM, y + each.height_mm))
            y += each.height_mm + gap
    return Artwork(tuple(shapes))
