"""A game's rule card, in one to four languages, with type as large as its box allows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from printables.art.geometry import Box
from printables.art.palette import LINE_MM, RADIUS_MM
from printables.art.shapes import Group, place, rect
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.message import Message
from printables.sheets.card.facts import Facts, needed_icons
from printables.sheets.card.masthead import masthead
from printables.sheets.card.panels import Note, Panel, Setup, panels_of
from printables.sheets.heading import hue_of
from printables.sheets.manifest import Item
from printables.sheets.pages import Bookmark, Page, PageSize
from printables.sheets.pen import Pen
from printables.sheets.rewording import Wording, reworded

MOST_LANGUAGES = 4
FLOOR_PT = 12.0
SHARED_FLOOR_PT = 9.0
"""Where three or four languages share a card."""
LARGE_PRINT_FLOOR_PT = 16.0
_STEP_PT = 0.5
# As shares of the card's width.
_BORDER, _MASTHEAD_LEAST, _MASTHEAD_FULL, _MASTHEAD_MOST = 0.014, 0.215, 0.36, 0.45


@dataclass(frozen=True)
class Card:
    """Keep a card, and every copy of it in a PDF shares one drawing."""

    game: Game
    pens: tuple[Pen, ...]
    minutes: int
    notes: tuple[Note, ...] = ()
    needs: tuple[str, ...] | None = None
    """Names of icons, in place of the things that the game asks for."""
    large_print: bool = False
    floor_pt: float | None = None
    """The smallest body text, in place of the usual floor."""
    wordings: tuple[Wording, ...] = ()
    """What takes the place of dice, if anything does."""
    _drawn: dict[tuple[float, float], Group] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @property
    def facts(self) -> Facts:
        needs = needed_icons(self.game) if self.needs is None else self.needs
        return Facts(self.game, self.minutes, needs, has_dice=not self.wordings)

    @property
    def steps(self) -> list[Message]:
        return [reworded(step, self.wordings) for step in self.game.steps()]

    @property
    def tip(self) -> Message:
        return reworded(self.game.tip(), self.wordings)

    def fits(self, box: Box) -> bool:
        return len(self.pens) <= MOST_LANGUAGES and self._choose(box) is not None

    def draw(self, box: Box) -> Group:
        size = box.width, box.height
        if size not in self._drawn:
            self._drawn[size] = self._draw(Box(0, 0, *size))
        return place([self._drawn[size]], box.x, box.y)

    def item(self) -> Item:
        return Item("card", self.game.id, ",".join(pen.words.language for pen in self.pens))

    def page(self, size: PageSize, bookmarks: tuple[Bookmark, ...] = ()) -> Page:
        title = self.pens[0].words(self.game.title())
        return Page(size, (self.draw(size.body),), (self.item(),), title, bookmarks)

    def split_to_fit(self, box: Box) -> list["Card"]:
        """This card, or one for each half of its languages where the box cannot hold them all."""
        if len(self.pens) == 1 or self.fits(box):
            return [self]
        half = (len(self.pens) + 1) // 2
        halves = (replace(self, pens=pens) for pens in (self.pens[:half], self.pens[half:]))
        return [card for part in halves for card in part.split_to_fit(box)]

    @property
    def _floor_pt(self) -> float:
        usual = FLOOR_PT if len(self.pens) <= 2 else SHARED_FLOOR_PT
        return self.floor_pt or (LARGE_PRINT_FLOOR_PT if self.large_print else usual)

    def _setups(self, box: Box) -> Iterator[Setup]:
        """From the most generous to the tightest. Air and picture shrink together with the type."""
        floor = self._floor_pt
        largest = (
            floor + 8 if self.large_print else max(floor + 1, 7 + box.width / 19 / len(self.pens) ** 0.4)
        )
        for step in range(int((largest - floor) / _STEP_PT), -1, -1):
            ease = step * _STEP_PT / (14 if self.large_print else 3)
            yield Setup(self.pens, hue_of(self.game), floor + step * _STEP_PT, min(1, 0.3 + ease))
        yield Setup(self.pens, hue_of(self.game), floor, 0)

    def _choose(self, box: Box) -> tuple[Setup, Sequence[Panel], float] | None:
        """The first setup that fits, with its panels and the height that is left over."""
        inside = box.inset(box.width * _BORDER)
        for setup in self._setups(box):
            panels = panels_of(
                self.game, self.steps, self.notes, self.tip, setup, inside.width - 2 * setup.gap_mm
            )
            used = sum(panel.height + setup.gap_mm for panel in panels) + setup.gap_mm
            spare = inside.height - used - self._masthead_mm(box, setup)
            if spare >= 0:
                return setup, panels, spare
        return None

    def _masthead_mm(self, box: Box, setup: Setup) -> float:
        return box.width * (_MASTHEAD_LEAST + (_MASTHEAD_FULL - _MASTHEAD_LEAST) * setup.ease)

    def _draw(self, box: Box) -> Group:
        chosen = self._choose(box)
        if chosen is None:
            languages = tuple(pen.words("language.name") for pen in self.pens)
            message = Message(
                "card.too-long", game=self.game.title(), languages=languages, size=self._floor_pt
            )
            raise PrintablesError(message, option="lang")
        setup, panels, spare = chosen
        border, least = box.width * _BORDER, self._masthead_mm(box, setup)
        tall = min(least + spare * 0.7, box.width * _MASTHEAD_MOST)
        inside = box.inset(border)
        top, rest = inside.cut_top(tall, gap=setup.gap_mm)
        shapes = [
            rect(box.inset(LINE_MM / 2), setup.hue, RADIUS_MM + border),
            rect(inside, f"{setup.hue}-pale", RADIUS_MM, stroke=None),
            *masthead(self.facts, top, self.pens),
        ]
        rest = rest.inset(setup.gap_mm, 0)
        extra_mm = (spare - (tall - least)) / sum(len(panel.rows) for panel in panels)
        for panel in panels:
            room, rest = rest.cut_top(panel.height + extra_mm * len(panel.rows), gap=setup.gap_mm)
            shapes += panel.draw(room)
        return Group(tuple(shapes), repeats=True)
