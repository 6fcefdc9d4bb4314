"""Turns a pack's plan into pages: names, dealt numbers, group labels and bookmarks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from printables.i18n import Words
from printables.jobs.pack.kit import Kit
from printables.jobs.pack.stacking import BY_GROUP, TO_CUT, Copy, Section, Side
from printables.message import Message
from printables.sheets.card import Card
from printables.sheets.layout import large_print_box, page_of
from printables.sheets.pages import Bookmark, Page, slots
from printables.sheets.sheet import Design, Sheet


def pages_of(section: Section) -> Iterator[Page]:
    printing, duplex = section.kits[0].printing, section.kits[0].layout.duplex
    words = printing.pen.words
    bookmarks: tuple[Bookmark, ...] = (Bookmark(" + ".join(kit.title for kit in section.kits)),)
    last_heading = None
    for number, side in enumerate(section.sides):
        if side is None:
            yield Page(printing.size)
            continue
        if (heading := _heading(side, words)) != last_heading:
            bookmarks += (Bookmark(heading, 1),)
        page = _page(side, is_back=duplex and number % 2 == 1)
        yield replace(page, bookmarks=bookmarks) if bookmarks else page
        bookmarks, last_heading = (), heading


@lru_cache(maxsize=8)
def group_label(number: int, words: Words) -> str:
    return words("pack.group", number=number)


def _heading(side: Side, words: Words) -> str:
    if side.order.pile == BY_GROUP:
        return group_label(side.order.position, words)
    return words(Message("pack.to-cut" if side.order.pile == TO_CUT else "pack.spares"))


def _page(side: Side, is_back: bool) -> Page:
    kit, size = side.kit, side.kit.printing.size
    if not isinstance(side.content, Card):
        sheets = [_sheet(copy, kit) for copy in side.content]
        return page_of(sheets, size, side.per_page, is_back=is_back, enlarged=kit.layout.large_print)
    card, number = side.content, side.order.position
    subject = f"{kit.title} · {group_label(number, kit.printing.pen.words)}"
    return Page(size, (card.draw(size.body),), (card.item()._replace(group=number),), subject)


def _sheet(copy: Copy, kit: Kit) -> Sheet:
    design, table, hand = copy
    players = kit.classroom.players
    label = group_label(table.number, design.pen.words) if table else design.pen.words("pack.spare")
    group = table.number if table else None
    if hand is not None:
        name = players[hand].name if table else None
        return Sheet(design, name or None, _numbers(design, hand, kit), (), label, group, kit.level(hand))
    assert table
    if design.part.kind == "throws":
        design = kit.throws(table)[kit.stand_ins(table.seats).index(design)]
    return Sheet(design, seat_names=kit.seat_names(table), label=label, group=group)


def _numbers(design: Design, hand: int, kit: Kit) -> tuple[int, ...]:
    """A grid, or as many calls as the sheet has room for."""
    numbers = kit.numbers.get(hand, ())
    if not kit.game.call_numbers:
        return numbers
    box = slots(kit.printing.size, kit.per_page or 1)[0]
    return numbers[: design.numbers_wanted(large_print_box(design, box) if kit.layout.large_print else box)]
