"""Each game's rule card, and its paper for a full table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice, repeat
from random import Random
from typing import Unpack

from printables.engine.dice import SIDES
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.games import all_games
from printables.i18n import untranslated_warnings
from printables.jobs.choosing import GameNames, choose_games
from printables.jobs.dragging import drag_warning
from printables.jobs.options import AnyPath, PdfOptions, Printing, resolve, whole_number
from printables.jobs.results import MOST_NAMED, Draft, Printed, pdf_name
from printables.jobs.scoresheets import Match, scoresheet_for
from printables.message import Message
from printables.odds.dealing import Dealer
from printables.odds.lengths import length_of
from printables.odds.levels import has_levels
from printables.sheets.card import Card
from printables.sheets.dice_at_hand import DiceAtHand
from printables.sheets.dice_pages import net_pages
from printables.sheets.document import MAX_PAGES, refuse_too_many_pages
from printables.sheets.layout import most_per_page, page_of
from printables.sheets.manifest import Item
from printables.sheets.pages import PER_PAGE, Bookmark, Page, slots
from printables.sheets.parts import Setting
from printables.sheets.sheet import Design, Sheet


def make(
    games: GameNames,
    *,
    output: AnyPath | None = None,
    scoresheet: AnyPath | None = None,
    copies: int | None = None,
    nets: bool = False,
    **options: Unpack[PdfOptions],
) -> Printed:
    """Writes one PDF. A game is an id, a number, a title or "all"; `copies` is how many tables get paper.

    `nets` adds the games' dice to cut out and fold; with no game, every kind of die.
    """
    return draft_games(games, copies=copies, nets=nets, **options).save(output, scoresheet)


def draft_games(
    games: GameNames,
    *,
    copies: int | None = None,
    nets: bool = False,
    **options: Unpack[PdfOptions],
) -> Draft:
    """What `make` would write, in memory."""
    printing = resolve(**options)
    tables = 1 if copies is None else whole_number("copies", copies, 1, MAX_PAGES)
    chosen = choose_games(games, printing.languages)
    if not chosen and not nets:
        raise PrintablesError(Message("make.no-games"), option="games")
    chosen = DiceAtHand(printing.dice).set_up(chosen, printing.rules)
    kits = [_Kit(game, printing, tables) for game in chosen]
    refuse_too_many_pages(sum(kit.page_count for kit in kits))
    words = printing.pen.words
    kinds = sorted({sides for game in chosen for sides in game.dice} or SIDES) if nets else []
    pages = chain(*(kit.pages() for kit in kits), net_pages(kinds, printing.size, printing.pen))
    title = chosen[0].title() if len(chosen) == 1 else Message("make.title" if chosen else "dice.nets")
    document = printing.render(pages, title)
    notes = [warning for kit in kits for warning in kit.warnings()]
    warnings = tuple(map(words, notes + untranslated_warnings(printing.languages)))
    matches = partial(_matches, kits, document.items)
    scoresheet = partial(scoresheet_for, matches, words)
    return Draft(document, _file_name(chosen, printing), printing.seed, warnings, scoresheet=scoresheet)


class _Kit:
    """One game's pages."""

    def __init__(self, game: Game, printing: Printing, tables: int) -> None:
        self._game, self._printing, self._tables = game, printing, tables
        self._players = game.players[-1]
        length, body = length_of(game, self._players, printing.level), printing.size.body
        self._setting = Setting(printing.pen, self._players, length.turns_needed, printing.blank)
        self._dice = DiceAtHand(printing.dice)
        card = self._dice.card(Card(game, printing.pens, length.minutes))
        self._cards = card.split_to_fit(body) if printing.cards else []
        self._designs = self._dice.designs(game, self._setting, body) if printing.sheets else []

    @property
    def page_count(self) -> int:
        a_table = sum(self._share(design)[1] for design in self._designs) + len(self._stand_ins(0))
        return len(self._cards) + self._tables * a_table

    def warnings(self) -> Iterator[Message]:
        if warning := drag_warning(self._game, self._players, self._printing.level):
            yield warning
        if len(self._cards) > 1:
            yield Message("make.split-card", game=self._game.title())

    def matches(self, printed: Iterable[Item]) -> Iterator[Match]:
        grids = (item.grid for item in printed if item.game == self._game.id and item.grid)
        for _ in range(self._tables):
            dealt = list(islice(grids, self._players))
            yield Match(self._game, [""] * self._players, dealt, self._setting.turns)

    def pages(self) -> Iterator[Page]:
        pages = chain((card.page(self._printing.size) for card in self._cards), self._paper())
        for first in islice(pages, 1):
            yield replace(first, bookmarks=(Bookmark(self._printing.pen.words(self._game.title())),))
        yield from pages

    def _paper(self) -> Iterator[Page]:
        supplies = [self._sheets(design) for design in self._designs]
        for table in range(self._tables):
            for design, sheets in zip(self._designs, supplies, strict=True):
                per_page, pages = self._share(design)
                for _ in range(pages):
                    yield page_of(list(islice(sheets, per_page)), self._printing.size, per_page)
            yield from (page_of([Sheet(design)], self._printing.size, 1) for design in self._stand_ins(table))

    def _stand_ins(self, table: int) -> list[Design]:
        """A table's spinners, or its own printed throws."""
        printing, seed = self._printing, f"{self._printing.seed} {table}"
        if not printing.sheets:
            return []
        return self._dice.stand_ins(self._game, self._setting, printing.size.body, printing.level, seed)

    def _share(self, design: Design) -> tuple[int, int]:
        """How many of a table's sheets go on a page so that no page has a gap, and on how many pages."""
        count = self._players if design.part.owner == "player" else 1
        limit = max(share for share in PER_PAGE if count % share == 0)
        per_page = most_per_page(design, self._printing.size, min(limit, design.part.best_per_page))
        return per_page, count // per_page

    def _sheets(self, design: Design) -> Iterator[Sheet]:
        game, printing = self._game, self._printing
        wanted = design.numbers_wanted(slots(printing.size, self._share(design)[0])[0])
        if printing.blank or not wanted:
            yield from repeat(Sheet(design))
        # Seeded by game too, so that its sheets are the same whatever else is printed with it.
        dealer = Dealer(game, printing.level, Random(f"{printing.seed} {game.id}"), wanted)
        while True:
            yield Sheet(design, numbers=dealer.deal(), level=printing.level if has_levels(game) else None)


def _matches(kits: Sequence[_Kit], printed: Sequence[Item]) -> Iterator[Match]:
    return (match for kit in kits for match in kit.matches(printed))


def _file_name(games: tuple[Game, ...], printing: Printing) -> str:
    if len(games) <= MOST_NAMED:
        names = [game.id for game in games] or ["dice"]
    else:
        names = ["all games" if len(games) == len(all_games()) else f"{len(games)} games"]
    part = [] if printing.cards and printing.sheets else ["cards" if printing.cards else "sheets"]
    ink = ["bw"] if printing.ink.mode == "bw" else []
    languages = [pen.words.language for pen in printing.pens]
    return pdf_name(*names, *part, *languages, *ink)
