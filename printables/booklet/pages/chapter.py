"""One game's share of the book: its rules, the paper that faces them, and what is cut out for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.shapes import Shape
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage, Figure
from printables.booklet.pages.furniture import body_box, foot_note, furniture
from printables.booklet.pages.half_page import HalfPage, scale_in
from printables.engine.game import Game
from printables.message import Message
from printables.odds.dealing import Dealer
from printables.odds.lengths import length_of
from printables.odds.levels import has_levels
from printables.sheets.card import Card
from printables.sheets.heading import hue_of
from printables.sheets.parts import Setting
from printables.sheets.sheet import Design, Sheet

_BETWEEN_SHEETS_MM = 4.0
_STRIP_MM = 56.0
_CUT_KINDS = ("cutouts", "ruler", "dice")
_FOUR_PLAYERS_FROM_MM = 180


class PaperPage(NamedTuple):
    design: Design
    slots: Sequence[Box]
    is_halved: bool = False
    """Its sheets go without their headings."""
    points_overleaf: bool = False


class Chapter:
    """Its pages are counted before any is drawn, from sizes alone, so they are alike in every language."""

    def __init__(self, edition: Edition, game: Game) -> None:
        self._edition, self.game = edition, game
        self._body = body_box(edition.size)
        self._dealers: dict[int, Dealer] = {}
        # A large page seats four, unless they would need more pages than two do.
        tables = (min(4, game.players[-1]), 2) if self._body.width >= _FOUR_PLAYERS_FROM_MM else (2,)
        self._setting = min(map(self._setting_for, tables), key=lambda setting: len(self._designs(setting)))
        minutes = length_of(game, game.players[-1], edition.level).minutes
        self.card = edition.dice.card(Card(game, (edition.pen,), minutes))
        parts = self._designs(self._setting) if edition.has_paper else []
        self.paper = self._paper([design for design in parts if design.part.kind not in _CUT_KINDS])
        self.cut_outs = [design for design in parts if design.part.kind in _CUT_KINDS]
        if edition.has_paper:
            # Printed throws and spinners come out of the book too, to lie beside the game.
            self.cut_outs += edition.dice.stand_ins(
                game, self._setting, self._body, edition.level, edition.seed
            )

    def draw(self, page: PaperPage, number: int) -> BookPage:
        edition, design, slots = self._edition, page.design, page.slots
        if page.is_halved:
            half = HalfPage(design, slots[0])
            sheets = [self._sheet(design, len(half.number_boxes)) for _ in slots]
            drawn = [half.draw(sheet.numbers, slot) for sheet, slot in zip(sheets, slots, strict=True)]
            return _page(edition, sheets, slots, drawn, design.title, number)
        sheets = [self._sheet(design, design.numbers_wanted(slot)) for slot in slots]
        full = page_of_sheets(edition, sheets, slots, design.title, number)
        if not page.points_overleaf:
            return full
        note, sign = foot_note(edition, number, Message("booklet.more-overleaf"), "players")
        return replace(full, backdrop=(*full.backdrop, sign), elements=(*full.elements, note))

    def _setting_for(self, players: int) -> Setting:
        turns = length_of(self.game, players, self._edition.level).turns_needed
        return Setting(self._edition.pen, players, turns, self._edition.blank, bound=True)

    def _designs(self, setting: Setting) -> list[Design]:
        return self._edition.dice.designs(self.game, setting, self._body)

    def _paper(self, parts: Sequence[Design]) -> list[PaperPage]:
        """An odd number of pages, so that the next game's rules are on the left too."""
        pages = [page for design in parts for page in self._pages_for(design)]
        if not self._edition.is_whole:
            return pages
        if pages[0].design.part.owner == "player" and len(pages[0].slots) == 1:
            # Two who share the book need their sheets side by side, so a spread of them follows.
            pages.insert(0, pages[0]._replace(points_overleaf=True))
        return pages if len(pages) % 2 else [*pages, pages[0]]

    def _pages_for(self, design: Design) -> Iterator[PaperPage]:
        if design.part.owner == "table":
            yield PaperPage(design, [self._body])
            return
        for columns in (2, 1) if self._setting.players >= 4 else (1,):
            slots = self._body.grid(columns, 2, _BETWEEN_SHEETS_MM)
            if design.fits(slots[0]) and not design.is_turned(slots[0]):
                yield PaperPage(design, slots)
                return
        if scale_in(design.part, slots[0]) >= design.part.least_scale:
            yield PaperPage(design, slots, is_halved=True)
            return
        yield from [PaperPage(design, [self._body])] * 2

    def _sheet(self, design: Design, wanted: int) -> Sheet:
        edition = self._edition
        if edition.blank or not wanted:
            return Sheet(design)
        if wanted not in self._dealers:
            # Not seeded by language: editions have the same numbers, and so can share plates.
            rng = Random(f"{edition.seed} {self.game.id} {wanted}")
            self._dealers[wanted] = Dealer(self.game, edition.level, rng, wanted)
        level = edition.level if has_levels(self.game) else None
        return Sheet(design, numbers=self._dealers[wanted].deal(), level=level)


def page_of_sheets(
    edition: Edition, sheets: Sequence[Sheet], slots: Sequence[Box], section: str, number: int
) -> BookPage:
    drawn = [sheet.draw(slot) for sheet, slot in zip(sheets, slots, strict=True)]
    return _page(edition, sheets, slots, drawn, section, number)


def _page(
    edition: Edition,
    sheets: Sequence[Sheet],
    slots: Sequence[Box],
    drawn: Sequence[Shape],
    section: str,
    number: int,
) -> BookPage:
    first = sheets[0].design
    backdrop = furniture(edition, number, hue_of(first.game), section, first.part.true_scale)
    figures = (
        Figure(slot, edition.pen.words("booklet.paper-picture", title=sheet.design.title), (shape,))
        for sheet, slot, shape in zip(sheets, slots, drawn, strict=True)
    )
    return BookPage(tuple(backdrop), tuple(figures), tuple(sheet.item() for sheet in sheets))


def cut_out_leaves(edition: Edition, parts: Sequence[Design]) -> list[list[tuple[Sheet, Box]]]:
    """Counters and other strips share one leaf. All else has a leaf of its own."""
    body = body_box(edition.size)
    slots = body.grid(1, int(body.height // _STRIP_MM), _BETWEEN_SHEETS_MM)
    strips = [design for design in parts if design.fits(slots[0]) and not design.is_turned(slots[0])]
    shared = [strips[start : start + len(slots)] for start in range(0, len(strips), len(slots))]
    return [
        *([(Sheet(design), slot) for design, slot in zip(leaf, slots, strict=False)] for leaf in shared),
        *([(Sheet(design), body)] for design in parts if design not in strips),
    ]
