"""One game's share of the book: its rules, the paper that faces them, and what is cut out for it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from printables.art.geometry import Box
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage, Figure
from printables.booklet.furniture import body_box, furniture
from printables.booklet.pair_table import pair_table
from printables.engine.game import Game
from printables.odds.dealing import Dealer, has_levels
from printables.odds.lengths import length_of
from printables.sheets.card import Card
from printables.sheets.heading import hue_of
from printables.sheets.parts import Setting
from printables.sheets.sheet import Design, Sheet, designs

_CUT_KINDS = ("cutouts", "ruler", "dice")
_BETWEEN_SHEETS_MM = 4.0
_FOUR_PLAYERS_FROM_MM = 180


class PaperPage(NamedTuple):
    design: Design
    slots: Sequence[Box]


class Chapter:
    """Its pages are counted before any is drawn, from sizes alone, so they are alike in every language."""

    def __init__(self, edition: Edition, game: Game) -> None:
        self._edition, self.game = edition, game
        self._body = body_box(edition.size)
        self._players = min(4 if self._body.width >= _FOUR_PLAYERS_FROM_MM else 2, game.players[-1])
        length = length_of(game, self._players, edition.level)
        self._turns = length.turns_needed
        self._dealers: dict[int, Dealer] = {}
        self.card = Card(game, (edition.pen,), length.minutes)
        parts = designs(game, Setting(edition.pen, self._players, self._turns, edition.blank), self._body)
        self.cut_outs = [PaperPage(part, [self._body]) for part in parts if part.part.kind in _CUT_KINDS]
        self.paper = self._paper([part for part in parts if part.part.kind not in _CUT_KINDS])

    def draw(self, page: PaperPage, number: int) -> BookPage:
        edition, design = self._edition, page.design
        sheets = [self._sheet(design, slot) for slot in page.slots]
        is_cut = design.part.kind in _CUT_KINDS
        section = edition.pen.words("booklet.cut-outs") if is_cut else design.title
        backdrop = furniture(edition, number, hue_of(self.game), section, design.part.true_scale)
        alt = edition.pen.words("booklet.paper-picture", title=design.title)
        figure = Figure(self._body, alt, tuple(map(Sheet.draw, sheets, page.slots)))
        return BookPage(tuple(backdrop), (figure,), tuple(sheet.item() for sheet in sheets))

    def _paper(self, parts: Sequence[Design]) -> list[PaperPage]:
        """An odd number of pages, so that the next game's rules are on the left too."""
        pages = [page for part in parts for page in self._pages_for(part)]
        if pages[0].design.part.owner == "player" and len(pages[0].slots) == 1:
            pen = self._edition.pen
            pages.insert(
                0, PaperPage(Design(self.game, pair_table(self.game, pen, self._turns), pen), [self._body])
            )
        return pages if len(pages) % 2 else [*pages, pages[0]]

    def _pages_for(self, design: Design) -> Iterator[PaperPage]:
        if design.part.owner == "table":
            yield PaperPage(design, [self._body])
            return
        for columns in (2, 1) if self._players >= 4 else (1,):
            slots = self._body.grid(columns, 2, _BETWEEN_SHEETS_MM)
            if design.fits(slots[0]):
                yield PaperPage(design, slots)
                return
        yield from [PaperPage(design, [self._body])] * 2

    def _sheet(self, design: Design, slot: Box) -> Sheet:
        edition, wanted = self._edition, design.numbers_wanted(slot)
        if edition.blank or not wanted:
            return Sheet(design)
        if wanted not in self._dealers:
            # Not seeded by language: editions have the same numbers, and so can share plates.
            self._dealers[wanted] = Dealer(
                self.game, edition.level, Random(f"{edition.seed} {self.game.id}"), wanted
            )
        level = edition.level if has_levels(self.game) else None
        return Sheet(design, numbers=self._dealers[wanted].deal(), level=level)
