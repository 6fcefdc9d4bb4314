"""The shared sheet of a place-value game: a banner of the players' tracks, a key to the dice, and rounds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.shapes import Picture, Shape, rect
from printables.message import Message
from printables.sheets.kit.round_bands import RoundBands
from printables.sheets.kit.scenes import banner, clouds, stand
from printables.sheets.kit.score_sheets import smallest_share
from printables.sheets.kit.seats import seat_cards
from printables.sheets.parts import Artwork, Part, Setting

HUE = "purple"
PLACES = (
    (Message("paper.hundreds"), Message("paper.hundreds-letter"), "green"),
    (Message("paper.tens"), Message("paper.tens-letter"), "blue"),
    (Message("paper.units"), Message("paper.units-letter"), "yellow"),
)
"""Each place's name, its letter and its hue."""
_KEY_MM = 9.0
_GAP_MM = 2.0
_HINT_MM = 5.5


@dataclass(frozen=True)
class PlaceValueSheet:
    """`sides` are the dice's, highest place first. `track` draws a seat's `tokens` in a box."""

    setting: Setting
    sides: Sequence[int]
    bands: RoundBands
    hero: Picture
    hint: Message
    tokens: int
    track: Callable[[int, Box], Iterator[Shape]]

    def part(self, page: Box) -> Part:
        def holds(box: Box) -> bool:
            return self.bands.capacity(self._below_least_banner(box)) >= self.setting.turns

        return Part(self._draw, smallest_share(page, holds), "table")

    def _below_least_banner(self, box: Box) -> Box:
        banner_mm = max(22 + 6 * self.setting.players, box.height * 0.19)
        return box.cut_top(banner_mm + _KEY_MM + 2 * _GAP_MM)[1]

    def _draw(self, box: Box) -> Artwork:
        pen, turns = self.setting.pen, self.setting.turns
        needed_mm = self.bands.height_mm(self._below_least_banner(box), turns)
        spare_mm = box.height - needed_mm - _KEY_MM - 2 * _GAP_MM
        top, rest = box.cut_top(min(spare_mm, max(box.width * 0.42, 50)), _GAP_MM)
        key, table = rest.cut_top(_KEY_MM, _GAP_MM)
        hero, beside = stand(self.hero, top.inset(2), share=0.36 if box.width > 150 else 0.27)
        hint, room = beside.cut_top(_HINT_MM if top.height < 50 else 2 * _HINT_MM, 1)
        cards = seat_cards(pen, room, self.setting.players, self.tokens, HUE)
        shapes = [
            *banner(top, HUE, "green", clouds(top, HUE)[:1]),
            hero,
            pen.write(self.hint, hint, 14, "display"),
            *(
                shape
                for seat, card in enumerate(cards)
                for shape in (*card.shapes, *self.track(seat, card.track))
            ),
            *self._key(key),
            *self.bands.draw(pen, table, turns),
        ]
        return Artwork(tuple(shapes), name_boxes=tuple(card.name for card in cards))

    def _key(self, box: Box) -> Iterator[Shape]:
        pen, count = self.setting.pen, len(self.sides)
        for sides, (name, _, hue), cell in zip(
            self.sides, PLACES[-count:], box.grid(count, 1, _GAP_MM), strict=True
        ):
            width_mm = min(cell.width - 2, _KEY_MM + 2 + pen.fonts.width_mm(pen.words(name), "display", 13))
            picture, label = cell.centred(width_mm, cell.height - 0.6).cut_left(_KEY_MM, 1.5)
            yield rect(cell, f"{hue}-pale", _KEY_MM / 2, stroke=f"{hue}-dark", width=0.25)
            yield die(sides, sides, picture, f"{hue}-light")
            yield pen.write(name, label, 13, "display", "start")
