"""One language's edition of the book: all that its pages are drawn with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from printables.art.shapes import Face
from printables.booklet.brand.contents import Brand, Press
from printables.booklet.colours import BookInk
from printables.engine.game import Game
from printables.message import Message
from printables.sheets.dice_at_hand import DiceAtHand
from printables.sheets.pages import PageSize
from printables.sheets.pen import Pen


@dataclass(frozen=True)
class Edition:
    """`press` is set only for a print shop's file."""

    games: tuple[Game, ...]
    size: PageSize
    pen: Pen
    ink: BookInk
    seed: int
    level: str
    dice: DiceAtHand
    blank: bool = False
    has_rules: bool = True
    has_paper: bool = True
    brand: Brand = field(default_factory=Brand)
    press: Press | None = None
    own_fonts: Mapping[Face, Path] = field(default_factory=dict)

    @property
    def language(self) -> str:
        return self.pen.words.language

    @property
    def title(self) -> str:
        return self.text("title", Message("booklet.title")).replace("\n", " ")

    @property
    def subtitle(self) -> str:
        return self.text("subtitle", Message("booklet.subtitle", count=len(self.games)))

    @property
    def is_whole(self) -> bool:
        """Rules face their paper only in a book that has both."""
        return self.has_rules and self.has_paper

    @property
    def spine_mm(self) -> float | None:
        """Set where the cover is a file of its own."""
        return self.press.spine_mm if self.press else None

    @property
    def unit(self) -> float:
        """1 on a small page, and more on a large one, which has larger type and ornaments."""
        return min(self.size.width / 148, self.size.height / 210)

    def text(self, key: str, ours: Message | None = None) -> str:
        """What the brand file says in this language, else our words, if we have any."""
        return self.brand.text(key, self.language) or (self.pen.words(ours) if ours else "")
