"""Which page comes where. A page is composed only when it is asked for."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TypeAlias

from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage
from printables.booklet.pages import front_matter, listings
from printables.booklet.pages.chapter import Chapter, cut_out_leaves, page_of_sheets
from printables.booklet.pages.cover import back_cover, front_cover
from printables.booklet.pages.listings import Line
from printables.booklet.pages.rules_page import rules_page
from printables.booklet.pages.spare_pages import back_of_leaf, squared_paper
from printables.engine.game import Game
from printables.message import Message

PlannedPage: TypeAlias = Callable[[int], BookPage]
"""Takes the page's number."""

_HOW_TO_PAGE = 4
_PAGES_BEFORE_GAMES = 5
_PAGES_TO_A_SHEET = 4


def plan(edition: Edition) -> list[PlannedPage]:
    """With the cover apart, a title page and squared paper take its places: no page number changes."""
    pages: list[PlannedPage] = []
    cover_apart = edition.spine_mm is not None

    def next_number() -> int:
        return _PAGES_BEFORE_GAMES + len(pages) + 1

    chapters = [Chapter(edition, game) for game in edition.games]
    starts: dict[Game, int] = {}
    # Where each run of leaves begins. It is filled in below, before any page is composed.
    cut_outs: dict[Game, list[int]] = {}
    for chapter in chapters:
        starts[chapter.game] = next_number()
        if edition.has_rules:
            pages.append(partial(rules_page, edition, card=chapter.card, cut_outs=cut_outs))
        pages += (partial(chapter.draw, page) for page in chapter.paper)
    lines = [
        Line(Message("booklet.how-to"), _HOW_TO_PAGE, "star"),
        Line(Message("booklet.grown-ups"), _HOW_TO_PAGE + 1, "bulb"),
        *(Line(game.title(), start, game) for game, start in starts.items()),
    ]

    if any(chapter.cut_outs for chapter in chapters):
        # The list is on the left, so that each leaf has its front on the right.
        pages += [partial(squared_paper, edition)] * (next_number() % 2)
        lines.append(Line(Message("booklet.cut-outs"), next_number(), "scissors"))
        pages.append(partial(listings.cut_outs_list, edition, starts=cut_outs))
    on_last_leaf: Collection[Game] = ()
    for leaf in cut_out_leaves(edition, [design for chapter in chapters for design in chapter.cut_outs]):
        sheets, slots = zip(*leaf, strict=True)
        games = dict.fromkeys(sheet.design.game for sheet in sheets)
        for game in games:
            if game not in on_last_leaf:
                cut_outs.setdefault(game, []).append(next_number())
        on_last_leaf = games.keys()
        pages.append(partial(page_of_sheets, edition, sheets, slots, edition.pen.words("booklet.cut-outs")))
        pages.append(partial(back_of_leaf, edition))

    for title, index in (
        ("booklet.by-skill", listings.index_by_skill),
        ("booklet.by-age", listings.index_by_age),
    ):
        lines.append(Line(Message(title), next_number(), "eye"))
        pages.append(partial(index, edition, starts=starts))
    pages += [partial(squared_paper, edition)] * (-next_number() % _PAGES_TO_A_SHEET)
    return [
        lambda _: front_cover(edition, as_title_page=cover_apart),
        partial(front_matter.imprint, edition),
        partial(listings.contents, edition, lines=lines),
        partial(
            front_matter.how_to_use, edition, cut_outs_page=min(map(min, cut_outs.values()), default=None)
        ),
        partial(front_matter.for_grown_ups, edition, cards=[chapter.card for chapter in chapters]),
        *pages,
        partial(squared_paper, edition) if cover_apart else lambda _: back_cover(edition),
    ]


def compose(pages: list[PlannedPage]) -> list[BookPage]:
    return [page(number) for number, page in enumerate(pages, 1)]
