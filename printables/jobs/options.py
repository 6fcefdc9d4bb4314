"""The options that every job which writes a PDF shares: their defaults, and what is refused."""

import secrets
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TypeAlias, TypedDict

from printables.art.fonts import Fonts
from printables.art.palette import Ink
from printables.errors import PrintablesError
from printables.i18n import Words, load_words, system_region
from printables.message import AnyOf, Message
from printables.odds.levels import Level
from printables.sheets.document import Document, render
from printables.sheets.pages import PAGE_SIZES, Page, PageSize
from printables.sheets.pen import Pen

AnyPath: TypeAlias = str | PathLike[str]
Progress: TypeAlias = Callable[[int, int], object]
"""Is told how much is done, and how much there is in all."""

PAPERS = ("a4", "letter")
INKS = ("colour", "bw")
LEVELS = tuple(level.value for level in Level)
DEFAULT_LEVEL = Level.MEDIUM.value
MAX_SEED = 2**64 - 1
_DRAWN_SEEDS = 1_000_000
# From the Unicode CLDR's table of paper sizes.
_LETTER_REGIONS = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
_SPELLINGS = {"color": "colour"}


class PdfOptions(TypedDict, total=False):
    """As on the command line. What is left out, or None, takes its default."""

    lang: str | Sequence[str] | None
    locales: AnyPath | None
    font: AnyPath | Sequence[AnyPath] | None
    paper: str | None
    ink: str | None
    dice: str | None
    rules: str | None
    level: str | None
    blank: bool
    only: str | None
    seed: int | None
    po_files: Mapping[str, bytes] | None


@dataclass(frozen=True)
class Printing:
    """`PdfOptions`, checked and with the defaults filled in. There is a pen for each language."""

    pens: tuple[Pen, ...]
    size: PageSize
    ink: Ink
    dice: str | None
    rules: str | None
    level: str
    blank: bool
    cards: bool
    sheets: bool
    seed: int

    @property
    def pen(self) -> Pen:
        """The first language, which sheets and footers are in."""
        return self.pens[0]

    @property
    def languages(self) -> list[Words]:
        return [pen.words for pen in self.pens]

    def render(self, pages: Iterable[Page], title: Message) -> Document:
        return render(pages, pen=self.pen, ink=self.ink, seed=self.seed, title=self.pen.words(title))


def resolve(
    *,
    lang: str | Sequence[str] | None = None,
    locales: AnyPath | None = None,
    font: AnyPath | Sequence[AnyPath] | None = None,
    paper: str | None = None,
    ink: str | None = None,
    dice: str | None = None,
    rules: str | None = None,
    level: str | None = None,
    blank: bool = False,
    only: str | None = None,
    seed: int | None = None,
    po_files: Mapping[str, bytes] | None = None,
) -> Printing:
    """`po_files` are uploads, by their names, that stand in for the folder `locales`."""
    languages = load_words(lang, po_files or locales)
    fonts = Fonts(font_paths(font))
    part = None if only is None else one_of("only", only, ("cards", "sheets"))
    return Printing(
        pens=tuple(Pen(words, fonts) for words in languages),
        size=PAGE_SIZES[default_paper() if paper is None else one_of("paper", paper, PAPERS)],
        ink=Ink("bw" if ink is not None and one_of("ink", ink, INKS) == "bw" else "colour"),
        dice=dice,
        rules=rules,
        level=DEFAULT_LEVEL if level is None else one_of("level", level, LEVELS),
        blank=blank,
        cards=part != "sheets",
        sheets=part != "cards",
        seed=secrets.randbelow(_DRAWN_SEEDS) if seed is None else whole_number("seed", seed, 0, MAX_SEED),
    )


def default_paper() -> str:
    return "letter" if system_region() in _LETTER_REGIONS else "a4"


def one_of(option: str, given: str, choices: Collection[str]) -> str:
    """In any letter case."""
    choice = given.strip().lower()
    choice = _SPELLINGS.get(choice, choice)
    if choice not in choices:
        message = Message("usage.not-a-choice", option=_flag(option), given=given, choices=AnyOf(choices))
        raise PrintablesError(message, option=option)
    return choice


def whole_number(option: str, given: int, least: int, most: int) -> int:
    if not isinstance(given, int) or not least <= given <= most:
        message = Message(
            "usage.out-of-range", option=_flag(option), given=str(given), least=least, most=most
        )
        raise PrintablesError(message, option=option)
    return given


def _flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def font_paths(given: AnyPath | Iterable[AnyPath] | None) -> list[Path]:
    return [Path(given)] if isinstance(given, str | PathLike) else [Path(path) for path in given or ()]
