"""Draws a game's pages: rules, each player's paper under a name tag, throws and puzzles."""

from collections import Counter
from collections.abc import Iterator

from printables.art.geometry import PT_PER_MM, Box
from printables.art.motifs import FINE_MM
from printables.art.shapes import Group, Shape, place, rect
from printables.message import Message
from printables.odds.levels import has_levels
from printables.sheets.heading import hue_of
from printables.sheets.manifest import Item
from printables.sheets.pages import Bookmark, Page
from printables.sheets.parts import Artwork
from printables.sheets.pen import Pen
from printables.sheets.sheet import Design, Sheet
from printables.sheets.trip.names import kid_hue, name_tag, write_name
from printables.sheets.trip.plan import Format, Leg, Placed, Trip
from printables.sheets.trip.puzzles import puzzle_strip
from printables.sheets.trip.rules import recap, recap_height_mm, rules, rules_height_mm
from printables.sheets.trip.stacking import TAG_MM

_MATCH_TAG_MM = 22.0


def game_pages(leg: Leg, trip: Trip, book: Format) -> Iterator[Page]:
    terms, game, language = leg.terms, leg.terms.game, book.pen.words.language
    title, throws, paper = book.pen.words(game.title()), iter(leg.throws), _Paper(leg, trip, book)
    for number, page in enumerate(leg.pages, leg.first_page):
        shapes: list[Shape] = []
        items: list[Item] = []
        is_first = number == leg.first_page
        if is_first:
            shapes += rules(terms, book, book.size.body.cut_top(rules_height_mm(terms, book))[0], leg.minutes)
            items.append(Item("card", game.id, ",".join(pen.words.language for pen in book.pens)))
        elif (number - leg.first_page) % book.pages_in_sight == 0:
            shapes += recap(terms, book, book.size.body.cut_top(recap_height_mm(terms, book))[0])
            items.append(Item("card", game.id, language))
        for placed in page.panels:
            drawn, item = paper.draw(placed)
            shapes += drawn
            items.append(item)
        for (field, box), dealt in zip(page.fields, throws, strict=False):
            shapes.append(field.draw(dealt, box, hue_of(game)))
            items.append(Item("throws", game.id, language, throws=dealt))
        if page.puzzle_box:
            shapes += puzzle_strip(trip.puzzles[number], page.puzzle_box, book.pen)
            items.append(Item("puzzles", lang=language))
        true_scale = any(placed.panel.part.true_scale for placed in page.panels)
        yield Page(book.size, tuple(shapes), tuple(items), title, (Bookmark(title),) * is_first, true_scale)


class _Paper:
    """A leg's panels. Those that are alike share one drawing."""

    def __init__(self, leg: Leg, trip: Trip, book: Format) -> None:
        self._leg, self._trip, self._pen = leg, trip, book.pen
        self._artworks: dict[tuple[int, int, float, float], Artwork] = {}
        self._drawn: Counter[tuple[int, int | None]] = Counter()
        self._numbers_used: Counter[tuple[int, int | None]] = Counter()

    def draw(self, placed: Placed) -> tuple[list[Shape], Item]:
        (part, match, seat), terms, pen = placed.panel, self._leg.terms, self._pen
        tag, box = placed.box.cut_top(TAG_MM)
        artwork = self._artwork(placed, box)
        dealt = () if seat is None else self._leg.numbers[match][seat]
        numbers = dealt[self._numbers_used[match, seat] :][: len(artwork.number_boxes)]
        self._numbers_used[match, seat] += len(numbers)
        shapes: list[Shape] = [Group(artwork.shapes, repeats=True)]
        shapes += (
            _number(number, at, pen) for number, at in zip(numbers, artwork.number_boxes, strict=False)
        )
        shapes += (
            write_name(each.name, at, pen) for each, at in zip(terms.seats, artwork.name_boxes, strict=False)
        )
        name = None if seat is None else terms.seats[seat].name
        level = terms.levels[seat] if seat is not None and numbers and has_levels(terms.game) else None
        item = Sheet(Design(terms.game, part, pen), name, numbers, level=level).item()
        return [place(shapes, box.x, box.y, placed.scale), *self._tags(placed, tag.cut_bottom(1)[1])], item

    def _artwork(self, placed: Placed, box: Box) -> Artwork:
        part, match, seat = placed.panel
        start = -1 if seat is None else self._leg.terms.head_starts[seat]
        room = Box(0, 0, box.width / placed.scale, box.height / placed.scale)
        key = self._drawn[match, seat], start, round(room.width, 3), round(room.height, 3)
        self._drawn[match, seat] += 1
        if key not in self._artworks:
            self._artworks[key] = part.draw(room)
        return self._artworks[key]

    def _tags(self, placed: Placed, strip: Box) -> Iterator[Shape]:
        _, match, seat = placed.panel
        if self._leg.matches > 1:
            tag, strip = strip.cut_right(_MATCH_TAG_MM, gap=1.5)
            yield rect(tag, "white", tag.height / 2, stroke=hue_of(self._leg.terms.game), width=FINE_MM)
            yield self._pen.write(Message("trip.match", number=match + 1), tag.inset(1.5, 0), 11, "display")
        if seat is not None:
            player = self._leg.terms.seats[seat]
            yield name_tag(player.name, kid_hue(self._trip, player.kids[0]), strip, self._pen)


def _number(number: int, box: Box, pen: Pen) -> Group:
    return pen.write(number, box, min(box.width, box.height) * 0.72 * PT_PER_MM, "bold")
