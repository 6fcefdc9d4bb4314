"""The shared sheet of a place-value game: a banner of the players' tracks, a key to the dice, and rounds."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.motifs import cloud
from printables.art.shapes import Picture, Shape, rect
from printables.message import Message
from printables.sheets.kit.round_bands import RoundBands
from printables.sheets.kit.scenes import banner, clouds, stand
from printables.sheets.kit.score_sheets import plaque, smallest_share
from printables.sheets.kit.seats import NAME_MM, name_line, seat_cards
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
_HIGHEST_DIGIT = 9
_FURTHER_BANNER_MM = 22.0
_FULL_PAGE_FROM_MM = 200.0
_ENOUGH = 0.9
"""With this share of a long match's rounds, the last few are not worth another sheet."""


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

    def parts(self, page: Box) -> list[Part]:
        """Further rounds go on further sheets, where those are cheap or there is no other paper."""
        turns = self.setting.turns
        smallest = smallest_share(page, lambda box: self.bands.capacity(self._first_room(box)) >= turns)
        parts = [Part(self._first, smallest, "table")]
        most = 3 if self.setting.pencil_only else 2 if page.height > _FULL_PAGE_FROM_MM else 1
        done = self.bands.shown(self._first_room(page), turns)
        while done < turns * _ENOUGH and len(parts) < most:
            parts.append(Part(partial(self._further, range(done + 1, turns + 1)), smallest, "table"))
            done += self.bands.shown(page.cut_top(_FURTHER_BANNER_MM, _GAP_MM)[1], turns - done)
        return parts

    def _first_room(self, box: Box) -> Box:
        """The most that the first sheet has for its rounds."""
        banner_mm = max(34, 18 + 6 * self.setting.players, box.height * 0.17)
        return box.cut_top(banner_mm + _KEY_MM + 2 * _GAP_MM)[1]

    def _first(self, box: Box) -> Artwork:
        pen, turns = self.setting.pen, self.setting.turns
        spare_mm = box.height - self.bands.height_mm(self._first_room(box), turns) - _KEY_MM - 2 * _GAP_MM
        top, rest = box.cut_top(min(spare_mm, 80), _GAP_MM)
        key, table = rest.cut_top(_KEY_MM, _GAP_MM)
        hero, beside = stand(self.hero, top.inset(2), share=0.36 if box.width > 150 else 0.27)
        hint, room = beside.cut_top(max(_HINT_MM, top.height / 8), 1)
        cards = seat_cards(pen, room, self.setting.players, self.tokens, HUE)
        has_sky = (beside.x - top.x) * self.hero.height / self.hero.width < top.height - 14
        sky = [cloud((top.x + beside.x) / 2, top.y + 10, 20, f"{HUE}-light")] if has_sky else []
        shapes = [
            *banner(top, HUE, "green", sky),
            hero,
            pen.write(self.hint, hint.inset(1, 0), 15, "display"),
        ]
        for seat, card in enumerate(cards):
            shapes += [*card.shapes, *self.track(seat, card.track)]
        shapes += [*self._key(key), *self.bands.draw(pen, table, range(1, turns + 1))]
        return Artwork(tuple(shapes), name_boxes=tuple(card.name for card in cards))

    def _further(self, rounds: range, box: Box) -> Artwork:
        pen, players = self.setting.pen, self.setting.players
        needed_mm = self.bands.height_mm(box.cut_top(_FURTHER_BANNER_MM, _GAP_MM)[1], len(rounds))
        top, table = box.cut_top(min(box.height - needed_mm - _GAP_MM, box.width * 0.26), _GAP_MM)
        hero, beside = stand(self.hero, top.inset(1.5))
        shapes, names = [*banner(top, HUE, "green", clouds(top, HUE)[1:]), hero], []
        across = min(players, 2)
        down = math.ceil(players / across)
        plates = beside.cut_bottom(down * (NAME_MM + 1) - 1)[0].grid(across, down, 1)
        for seat, plate in enumerate(plates[:players]):
            badge, name = name_line(pen, seat, plate)
            shapes += [plaque(plate, HUE), *badge]
            names.append(name)
        return Artwork((*shapes, *self.bands.draw(pen, table, rounds)), name_boxes=tuple(names))

    def _key(self, box: Box) -> Iterator[Shape]:
        pen, count = self.setting.pen, len(self.sides)
        for sides, (name, _, hue), cell in zip(
            self.sides, PLACES[-count:], box.grid(count, 1, _GAP_MM), strict=True
        ):
            width_mm = min(cell.width - 2, _KEY_MM + 2 + pen.fonts.width_mm(pen.words(name), "display", 13))
            picture, label = cell.centred(width_mm, cell.height - 0.6).cut_left(_KEY_MM, 1.5)
            yield rect(cell, f"{hue}-pale", _KEY_MM / 2, stroke=f"{hue}-dark", width=0.25)
            yield die(sides, min(sides, _HIGHEST_DIGIT), picture, f"{hue}-light")
            yield pen.write(name, label, 13, "display", "start")
