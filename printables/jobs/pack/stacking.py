"""Plans a pack page by page, in the order of handing out. Nothing is dealt or drawn here."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from printables.engine.facts import Need
from printables.jobs.pack.kit import Kit
from printables.jobs.pack.seating import Table
from printables.sheets.card import Card
from printables.sheets.sheet import Design

BY_GROUP, TO_CUT, SPARE = range(3)
_CARD, _BOARD, _STAND_IN, _OWN = range(4)


class Copy(NamedTuple):
    """One sheet to be: a player's if it has a `hand`, and a spare if it has no `table`."""

    design: Design
    table: Table | None
    hand: int | None = None


class Order(NamedTuple):
    """When a page is handed out. Two games' pages with the same order go to the same children."""

    pile: int
    position: int
    rank: int = 0
    part: int = 0
    hands: tuple[int | None, ...] = ()


class Side(NamedTuple):
    """One printed side of a leaf: a card, or copies."""

    order: Order
    kit: Kit
    table: Table | None
    content: Card | tuple[Copy, ...]
    per_page: int = 1


class Section(NamedTuple):
    """One game, or two that are printed back to back. None stands for an empty back."""

    kits: tuple[Kit, ...]
    sides: list[Side | None]


def least_pages(kits: Sequence[Kit]) -> int:
    """Found at once, so that a pack far past the limit need not be planned."""
    cards = sum(len(kit.tables) for kit in kits if kit.printing.cards)
    sheets = (
        len(kit.classroom.players) // kit.per_page for kit in kits if kit.printing.sheets and kit.per_page
    )
    return cards + sum(sheets)


def stack(kits: Sequence[Kit], duplex: bool, most_pages: int) -> list[Section]:
    """Stops on the first page past `most_pages`."""
    sections = []
    for together in _back_to_back(kits) if duplex else ((kit,) for kit in kits):
        sides = _on_leaves(together) if duplex else _sides(together[0])
        sections.append(Section(together, list(islice(sides, most_pages + 1))))
        most_pages -= len(sections[-1].sides)
        if most_pages < 0:
            break
    return sections


def stack_for_one(kit: Kit, hand: int, duplex: bool) -> Section:
    """The pupil's own sheets; where the game has none, those of the pupil's table."""
    table = next(table for table in kit.tables if hand in table.members)
    order, sides = Order(BY_GROUP, table.number), []
    if not kit.printing.sheets:
        sides = [Side(order, kit, table, card) for card in kit.cards(table)]
    elif own := kit.own_paper(table.seats, hand):
        sides = [Side(order, kit, table, (Copy(design, table, hand),), kit.per_page or 1) for design in own]
    else:
        sides = [Side(order, kit, table, (Copy(design, table),)) for design in _played_on(kit, table.seats)]
    return Section((kit,), [page for side in sides for page in (side, None)[: 1 + duplex]])


def _back_to_back(kits: Sequence[Kit]) -> Iterator[tuple[Kit, ...]]:
    """Neighbours pair up where they have the same groups, and neither has pieces to cut out."""
    waiting = list(kits)
    while waiting:
        pair = waiting[:2]
        is_cut_up = any({Need.COUNTERS, Need.SCISSORS} & set(kit.game.needs) for kit in pair)
        count = 1 if is_cut_up or pair[0].tables != pair[-1].tables else 2
        yield tuple(waiting[:count])
        del waiting[:count]


def _on_leaves(kits: Sequence[Kit]) -> Iterator[Side | None]:
    order = attrgetter("order")
    for _, leaf in groupby(merge(*map(_sides, kits), key=order), order):
        yield from (*leaf, None)[:2]


def _sides(kit: Kit) -> Iterator[Side]:
    """Sheets that share pages follow all the cards, so that no place is wasted and one pile is cut."""
    per_page = (kit.per_page or 1) if kit.printing.sheets else 1
    for table in kit.tables:
        yield from _shared(kit, table)
        if kit.printing.sheets and per_page == 1:
            yield from _whole_pages(kit, Order(BY_GROUP, table.number, _OWN), _own_copies(kit, table))
    if not kit.printing.sheets:
        return
    if per_page == 1:
        yield from _whole_pages(kit, Order(SPARE, 0), _spares(kit))
        return
    copies = (
        copy for table in (*kit.tables, None) for copy in (_own_copies(kit, table) if table else _spares(kit))
    )
    for position, sharing in enumerate(iter(lambda: tuple(islice(copies, per_page)), ())):
        order = Order(TO_CUT, position, per_page, hands=tuple(copy.hand for copy in sharing))
        yield Side(order, kit, None, sharing, per_page)


def _shared(kit: Kit, table: Table) -> Iterator[Side]:
    if kit.printing.cards:
        for index, card in enumerate(kit.cards(table)):
            yield Side(Order(BY_GROUP, table.number, _CARD, index), kit, table, card)
    if kit.printing.sheets:
        for rank, paper in ((_BOARD, kit.boards(table.seats)), (_STAND_IN, kit.stand_ins(table.seats))):
            copies = (Copy(design, table) for design in paper)
            yield from _whole_pages(kit, Order(BY_GROUP, table.number, rank), copies)


def _whole_pages(kit: Kit, order: Order, copies: Iterable[Copy]) -> Iterator[Side]:
    for index, copy in enumerate(copies):
        hands = () if copy.hand is None else (copy.hand,)
        yield Side(Order(*order[:3], index, hands), kit, copy.table, (copy,))


def _own_copies(kit: Kit, table: Table) -> Iterator[Copy]:
    return (
        Copy(design, table, hand) for hand in table.members for design in kit.own_paper(table.seats, hand)
    )


def _spares(kit: Kit) -> Iterator[Copy]:
    first = len(kit.classroom.players)
    for hand in range(first, first + kit.layout.spares):
        paper = kit.own_paper(kit.most_seats, hand) or _played_on(kit, kit.most_seats)
        yield from (Copy(design, None, hand) for design in paper)


def _played_on(kit: Kit, seats: int) -> list[Design]:
    return [design for design in kit.boards(seats) if design.part.kind == "sheet"]
