"""Each seat's colour, badge and name, on paper that a table shares."""

import math
from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM, Colour
from printables.art.shapes import Shape, circle, line
from printables.sheets.kit.score_sheets import plaque
from printables.sheets.kit.tracks import token_places
from printables.sheets.pen import Pen

SEAT_HUES = ("red", "blue", "yellow", "green")
NAME_MM = 9.0
_GAP_MM = 1.5
_LEAST_NAME_WIDTH_MM = 34.0


class SeatCard(NamedTuple):
    shapes: tuple[Shape, ...]
    name: Box
    track: Box


def seat_badge(pen: Pen, seat: int, box: Box) -> list[Shape]:
    """The seat's letter on its colour. A number here would be read as a digit of the game."""
    size = min(box.width, box.height, 7.5)
    disc = circle(*box.centre, size / 2 - 0.6, f"{SEAT_HUES[seat]}-light", width=0.4)
    return [disc, pen.write(chr(ord("A") + seat), box.centred(size, size), size * 1.5, "display")]


def name_line(pen: Pen, seat: int, box: Box) -> tuple[list[Shape], Box]:
    """The seat's badge and a line to write on, then the room above that line."""
    badge, room = box.centred(box.width, min(box.height, NAME_MM)).cut_left(7.5, 0.5)
    room = room.cut_right(2)[1].cut_bottom(1.5)[1]
    rule = line((room.x, room.bottom), (room.right, room.bottom), stroke="grey", width=HAIRLINE_MM)
    return [*seat_badge(pen, seat, badge), rule], room


def seat_cards(pen: Pen, box: Box, players: int, tokens: int, hue: Colour) -> list[SeatCard]:
    """A card for each seat, arranged so that a track of that many tokens comes out largest."""
    arrangements = [
        [(card, *_name_and_track(card, beside)) for card in box.grid(columns, rows, _GAP_MM)[:players]]
        for columns in range(1, players + 1)
        for rows in [math.ceil(players / columns)]
        for beside in (True, False)
    ]

    def token_mm(cards: list[tuple[Box, Box, Box]]) -> float:
        _, name, track = cards[0]
        cramped = name.width < _LEAST_NAME_WIDTH_MM or min(track.width, track.height) <= 0
        return 0 if cramped else token_places(track, tokens)[0].width

    cards = []
    for seat, (card, name, track) in enumerate(max(arrangements, key=token_mm)):
        shapes, room = name_line(pen, seat, name)
        cards.append(SeatCard((plaque(card, hue), *shapes), room, track))
    return cards


def _name_and_track(card: Box, beside: bool) -> tuple[Box, Box]:
    inside = card.inset(1, 0.6)
    return inside.cut_left(_LEAST_NAME_WIDTH_MM + 2) if beside else inside.cut_top(NAME_MM - 1)
