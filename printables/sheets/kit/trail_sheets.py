"""A player's score sheet as one scene: a hero at its head, and a trail with a stop for each turn."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from printables.art.geometry import Box
from printables.art.motifs import FINE_MM
from printables.art.palette import Colour
from printables.art.shapes import Group, Shape, circle, polygon, rect
from printables.message import Message
from printables.sheets.kit.score_sheets import head_start, smallest_share
from printables.sheets.kit.stops import BADGE_MM, Stop
from printables.sheets.kit.trails import Flow, Prop, capacity, lay_trail, least_height_mm
from printables.sheets.parts import Artwork, Part, Setting

_TAGS_MM = 6.5
_BOTH_TAGS_MM = 104.0
_NOTE_MM = 5.0
_EDGE_MM = 1.5
_MOST_SHEETS_IN_A_BOOK = 4


@dataclass(frozen=True)
class TrailSheet:
    """`styles` run from the best to the most compact. A style's stops are of one size, and take turns.

    `backdrop` is given the whole box and the head's; `finale` stands after the last stop, if there is room.
    """

    setting: Setting
    styles: Sequence[Sequence[Stop]]
    backdrop: Callable[[Box, Box], Shape]
    head: Callable[[Box], Iterable[Shape]]
    least_head_mm: Callable[[Box], float]
    flow: Flow
    band: Colour
    props: Sequence[Prop]
    finale: Callable[[Box], Iterable[Shape]] | None = None
    head_is_score: bool = True
    """Points are kept in the head, so a further sheet does not repeat it."""
    tells_head_start: bool = True
    hint: Message | None = None
    """Says where to write, if a label cannot. A head start takes its place."""
    may_run_out: bool = False
    """The game has no longest match, so an unlucky player can fill any sheet."""

    def for_rounds(self, rounds: int, page: Box) -> list[Part]:
        """Exactly these, spread evenly over as few sheets as will hold them."""
        each = math.ceil(rounds / math.ceil(rounds / self._capacity(page)))
        numbers = range(1, rounds + 1)
        return [self._part(numbers[at : at + each], page, False) for at in range(0, rounds, each)]

    def for_turns(self, page: Box) -> list[Part]:
        """For a match of unknown length. A book has no spare paper, so a long one gets more sheets there."""
        turns, room = self.setting.turns, self._capacity(page)
        # A single turn is not worth more pages from a printer.
        needs_more = room < turns if self.setting.pencil_only else self.setting.bound and room < turns - 1
        if needs_more and turns <= room * _MOST_SHEETS_IN_A_BOOK:
            return self.for_rounds(turns, page)
        return [self._part(range(1, turns + 1), page, True)]

    def _part(self, numbers: range, page: Box, is_open: bool) -> Part:
        count = len(numbers)
        smallest = smallest_share(page, lambda box: self._capacity(box) >= count)
        if self.setting.pencil_only and self._capacity(page) >= count:
            field = self._field(page)
            spare_mm = field.height - least_height_mm(field, self._style(page, count)[0], count)
            smallest = page.width, min(page.height, page.height - spare_mm + 0.01)
        return Part(partial(self._draw, numbers, is_open), smallest, "player", best_per_page=1)

    def _split(self, box: Box, head_mm: float) -> tuple[Box, Box, Box]:
        """The head, the strip for tags, and the field."""
        cut = Box.cut_bottom if self.flow == "up" else Box.cut_top
        head, rest = cut(box, head_mm)
        return head, *cut(rest.inset(_EDGE_MM, _EDGE_MM / 2), _TAGS_MM)

    def _field(self, box: Box) -> Box:
        return self._split(box, self.least_head_mm(box))[2]

    def _capacity(self, box: Box) -> int:
        return max(capacity(self._field(box), style[0]) for style in self.styles)

    def _style(self, box: Box, count: int) -> Sequence[Stop]:
        return next(style for style in self.styles if capacity(self._field(box), style[0]) >= count)

    def _has_room_for_note(self, box: Box, count: int) -> bool:
        """A loose sheet says what to do when it is full, if that costs no stop."""
        if self.setting.bound or self.setting.pencil_only:
            return False
        return capacity(self._field(box.cut_bottom(_NOTE_MM)[1]), self._style(box, count)[0]) >= count

    def _draw(self, numbers: range, is_open: bool, box: Box) -> Artwork:
        pen, count = self.setting.pen, len(numbers)
        shapes: list[Shape] = []
        if self._capacity(box) < count or (self.may_run_out and self._has_room_for_note(box, count)):
            note, box = box.cut_bottom(_NOTE_MM)
            shapes.append(pen.write(Message("paper.go-on"), note.cut_top(1)[1], 9))
            count = min(count, self._capacity(box))
        stops, most = self._style(box, count), self._field(box)
        has_finale = bool(self.finale) and is_open and capacity(most, stops[0]) > count
        spare_mm = most.height - least_height_mm(most, stops[0], count + has_finale) * 1.15
        least_mm = self.least_head_mm(box)
        head_mm = max(least_mm, min(least_mm + spare_mm, box.height * 0.26, box.width * 0.32))
        has_head = numbers.start == 1 or not self.head_is_score
        head, tags, field = self._split(box, head_mm if has_head else 0)
        if capacity(field.inset(2.5, 1), stops[0]) >= count + has_finale:
            field = field.inset(2.5, 1)
        trail = lay_trail(field, stops[0], count + has_finale, self.flow, is_open)
        count = len(trail.places) - has_finale if is_open else count
        shapes += [self.backdrop(box, head), *(self.head(head) if has_head else ())]
        tag = self._tag_box(tags, trail.places[0])
        shapes += trail.scenery(count + has_finale, self.props, tag)
        shapes += trail.way(count + has_finale, self.band)
        dealt: list[Box] = []
        looks = [stop.shapes(pen) for stop in stops]
        for index, at in enumerate(trail.places[:count]):
            stop, scale = stops[index % len(stops)], at.width / stops[0].width
            shapes.append(Group(looks[index % len(stops)], (scale, 0, 0, scale, at.x, at.y), repeats=True))
            shapes += self._badge(numbers.start + index, stop, at)
            dealt += (_within(at, pad.box.inset(1.2), scale) for pad in stop.pads if pad.is_dealt)
        if self.finale and has_finale:
            shapes += self.finale(trail.places[-1])
        if numbers.start == 1:
            shapes += self._tags(tag)
        return Artwork(tuple(shapes), tuple(dealt))

    def _badge(self, number: int, stop: Stop, at: Box) -> Iterator[Shape]:
        if stop.badge:
            scale = at.width / stop.width
            disc = _within(at, Box(*stop.badge, 0, 0).centred(BADGE_MM, BADGE_MM), scale)
            yield circle(*disc.centre, disc.width / 2, "yellow" if number == 1 else "white", width=FINE_MM)
            yield self.setting.pen.write(number, disc.inset(0.4), 10 * scale, "display", floor_pt=5)

    def _tag_box(self, strip: Box, first: Box) -> Box:
        y = min(strip.y + 1.6, first.bottom + 2.4) if self.flow == "up" else max(strip.y - 0.6, first.y - 8)
        return Box(
            max(strip.x, min(first.x, strip.right - _BOTH_TAGS_MM)), y, min(strip.width, _BOTH_TAGS_MM), 5.6
        )

    def _tags(self, room: Box) -> Iterator[Shape]:
        """One points at the first stop, and another gives the hint or a head start."""
        pen, is_up = self.setting.pen, self.flow == "up"
        tag, rest = room.cut_left(32, 2)
        x, base, tip = tag.centre[0], tag.centre[1], tag.y - 2.6 if is_up else tag.bottom + 2.6
        yield polygon([(x - 4.6, base), (x + 4.6, base), (x, tip)], "ink")
        yield rect(tag, "yellow", tag.height / 2)
        yield pen.write(Message("paper.start-here"), tag.inset(2, 0.4), 12, "display")
        given = head_start(self.setting) if self.tells_head_start else 0
        if words := Message("paper.head-start", count=given) if given else self.hint:
            width_mm = pen.fonts.width_mm(pen.words(words), "display", 11) + 4.1
            tag = rest._replace(width=min(width_mm, rest.width))
            yield rect(tag, "yellow-light", tag.height / 2, width=FINE_MM)
            yield pen.write(words, tag.inset(2, 0.4), 11, "display")


def _within(place: Box, box: Box, scale: float) -> Box:
    return Box(place.x + box.x * scale, place.y + box.y * scale, box.width * scale, box.height * scale)
