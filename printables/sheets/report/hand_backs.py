"""A slip for each child: strips of the page's width, with one straight cut between each two."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from printables.art.forms import tinted
from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.motifs import sparkle
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Picture, Shape, circle, line, place, rect, star
from printables.message import Message
from printables.sheets.blocks import Block, any_text, paginated, stacked
from printables.sheets.kit.animals import fox, frog, owl, rabbit
from printables.sheets.manifest import Item
from printables.sheets.pages import Bookmark, Page, PageSize
from printables.sheets.pen import Pen
from printables.sheets.report.contents import KINDS, Note, PupilNotes

_FRIENDS = ((owl, "blue"), (fox, "green"), (frog, "pink"), (rabbit, "purple"))
_FRIEND_MM = 32.0
_LEAST_MM = 32.0
_PADDING_MM = 3.5
_BETWEEN_MM = 8.0
_ICON_MM = 9.0
_STARS_MM = 36.0
_TEXT_PT = 12.0
# A child who passed twenty times learns more from three examples than from twenty.
_MOST_HINTS = 3


class _Strip(NamedTuple):
    pupil: PupilNotes
    friend: int
    text: Block

    @property
    def height(self) -> float:
        return max(_LEAST_MM, self.text.height + 2 * _PADDING_MM)


def hand_back_pages(pupils: Sequence[PupilNotes], size: PageSize, pen: Pen) -> Iterator[Page]:
    page: list[_Strip] = []
    bookmarks: tuple[Bookmark, ...] = (Bookmark(pen.words("report.hand-backs")),)
    for index, pupil in enumerate(pupils):
        for text in paginated(_blocks(pupil, size.body.width, pen), size.body.height - 2 * _PADDING_MM):
            strip = _Strip(pupil, index % len(_FRIENDS), text)
            if page and sum(other.height + _BETWEEN_MM for other in page) + strip.height > size.body.height:
                yield _page(page, size, bookmarks, pen)
                page, bookmarks = [], ()
            page.append(strip)
    yield _page(page, size, bookmarks, pen)


def _page(strips: list[_Strip], size: PageSize, bookmarks: tuple[Bookmark, ...], pen: Pen) -> Page:
    body = size.body
    shapes: list[Shape] = []
    tops = accumulate((strip.height + _BETWEEN_MM for strip in strips), initial=body.y)
    for strip, top in zip(strips, tops, strict=False):
        shapes += _drawn(strip, Box(body.x, top, body.width, strip.height))
        cut = top + strip.height + _BETWEEN_MM / 2
        if cut < body.bottom:
            ends = (body.x, cut), (body.right, cut)
            shapes.append(line(*ends, stroke="grey-dark", width=HAIRLINE_MM, dash=(2.5, 2)))
    items = tuple(Item("slip", lang=pen.words.language, player=strip.pupil.name) for strip in strips)
    return Page(size, tuple(shapes), items, bookmarks=bookmarks)


def _drawn(strip: _Strip, box: Box) -> Iterator[Shape]:
    hue = _FRIENDS[strip.friend][1]
    left, text = box.inset(_PADDING_MM).cut_left(_FRIEND_MM - _PADDING_MM, gap=_PADDING_MM)
    yield rect(box.inset(0.3), f"{hue}-pale", RADIUS_MM, stroke=hue)
    yield _friend(strip.friend).fit(left.cut_top(_LEAST_MM - 2 * _PADDING_MM)[0])
    yield from strip.text.draw(text.centred(text.width, strip.text.height))
    if not strip.pupil.slips and strip.pupil.turns:
        yield _stars().fit(text.cut_right(_STARS_MM)[0].cut_top(17 if strip.pupil.hints else 25)[0])


def _blocks(pupil: PupilNotes, page_width: float, pen: Pen) -> Iterator[Block]:
    """Each goes under the name, which comes again on a further strip."""
    width = page_width - _FRIEND_MM - 2 * _PADDING_MM
    beside_stars = width - (0 if pupil.slips else _STARS_MM + 2)
    name = any_text(pupil.name, beside_stars, pen, 22 if len(pupil.name) < 40 else 14, "display")
    yield any_text(_greeting(pupil), beside_stars, pen, _TEXT_PT)._replace(heading=name)
    hints = sorted(pupil.hints, key=lambda hint: hint.code.value, reverse=True)[:_MOST_HINTS]
    for note in (*pupil.slips, *hints):
        yield _note(note, width, pen)._replace(heading=name)


def _greeting(pupil: PupilNotes) -> Message:
    if not pupil.turns:
        return Message("report.no-turns")
    if not pupil.slips:
        return Message("report.well-done", count=pupil.turns)
    return Message(
        "report.look-again", count=len(pupil.slips), played=Message("report.played", count=pupil.turns)
    )


def _note(note: Note, width: float, pen: Pen) -> Block:
    is_slip = note.code in KINDS
    where = Message("report.where", match=note.match, turn=note.turn) if note.turn else note.match
    label = where if is_slip else Message("report.tip", where=where)
    inner = width - _ICON_MM - 7
    text = stacked([any_text(label, inner, pen, 9.5, "bold"), any_text(note.text, inner, pen, _TEXT_PT)])

    def draw(box: Box) -> Iterator[Shape]:
        card = box.cut_top(2)[1]
        left, right = card.inset(2, 1.5).cut_left(_ICON_MM, gap=2.5)
        yield from tinted(card, "white")
        yield icon("pencil" if is_slip else "bulb", left.cut_top(_ICON_MM)[0])
        yield from text.draw(right)

    return Block(text.height + 5, draw)


@cache
def _friend(index: int) -> Picture:
    animal, hue = _FRIENDS[index]
    disc = circle(14, 13, 12.5, f"{hue}-light", stroke=None)
    head = place([animal()], 14, 13, 1.1, 6 if index % 2 else -6)
    return Picture(28, 26, (disc, head, sparkle(25.4, 3, 2.4), sparkle(2.4, 22.4, 1.7)))


@cache
def _stars() -> Picture:
    spots = ((6, 10, 5.2, -14), (30, 10, 5.2, 14), (18, 8.4, 7.4, 0))
    return Picture(36, 16, tuple(place([star(0, 0, r, "yellow")], x, y, 1, turn) for x, y, r, turn in spots))
