"""Finds the entries of a translation that do not fit, by laying out the cards, sheets and book with it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import TypeAlias

from printables.art.fonts import Fonts
from printables.booklet.colours import book_ink
from printables.booklet.edition import Edition
from printables.booklet.pages.chapter import Chapter
from printables.booklet.pages.rules_page import rules_page
from printables.booklet.plan import compose, plan
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.games import all_games
from printables.i18n import Words
from printables.i18n.catalogue import SOURCE_LANGUAGE, Entry
from printables.jobs.options import DEFAULT_LEVEL, PAPERS
from printables.message import Message, Value
from printables.odds.lengths import length_of
from printables.sheets.card import Card
from printables.sheets.dice_at_hand import DiceAtHand
from printables.sheets.pages import PAGE_SIZES, PER_PAGE, PageSize, slots
from printables.sheets.parts import Setting
from printables.sheets.pen import Pen
from printables.sheets.sheet import designs

_Layout: TypeAlias = Callable[[Pen], object]
_SMALL_BOOKS = ("a5", "half-letter")
# For links, and for what only a brand file brings.
_SAID_LATER = {"booklet.to-page", "booklet.isbn", "booklet.logo"}


def too_long(language: str, entries: Mapping[str, Entry], fonts: Fonts) -> Iterator[tuple[str, Message]]:
    """Each entry that has to be shortened, once, with the first place where it did not fit."""
    fitting = dict(entries)
    for problem, layout in _layouts():
        while key := _culprit(layout, language, fitting, fonts):
            del fitting[key]
            yield key, problem


@cache
def booklet_keys() -> frozenset[str]:
    """The entries that a booklet prints, small or large, with the usual dice and rules."""
    words = _ListeningWords(SOURCE_LANGUAGE, {})
    for name in ("a5", "a4"):
        _book(PAGE_SIZES[name], Pen(words, Fonts()))
    return frozenset(words.said | _SAID_LATER)


class _ListeningWords(Words):
    """Remembers what it was asked to say."""

    def __init__(self, language: str, own: Mapping[str, Entry]) -> None:
        super().__init__(language, own)
        self.said: set[str] = set()

    def __call__(self, message: Message | str, /, **values: Value) -> str:
        self.said.add(message if isinstance(message, str) else message.key)
        return super().__call__(message, **values)


def _culprit(layout: _Layout, language: str, entries: Mapping[str, Entry], fonts: Fonts) -> str | None:
    """Texts share a card, so the one to blame is the first that tips it over, from the least grown up."""

    def fails(words: Words) -> bool:
        try:
            layout(Pen(words, fonts))
        except PrintablesError:
            return True
        return False

    listening = _ListeningWords(language, entries)
    if not fails(listening):
        return None
    suspects = sorted(listening.said & entries.keys(), key=lambda key: (_growth(entries[key]), key))

    def fails_with(count: int) -> bool:
        return fails(Words(language, {key: entries[key] for key in suspects[:count]}))

    needed = bisect_left(range(len(suspects)), True, key=fails_with)
    return suspects[needed - 1] if needed else None


def _growth(entry: Entry) -> int:
    return max(map(len, entry.forms)) - max(map(len, entry.source))


def _layouts() -> Iterator[tuple[Message, _Layout]]:
    for game in all_games():
        for size in (PAGE_SIZES[paper] for paper in PAPERS):
            yield Message("translate.too-long-card", game=game.title()), partial(_card, game, size)
            yield Message("translate.too-long-sheet", game=game.title()), partial(_sheets, game, size)
    for size in (PAGE_SIZES[name] for name in _SMALL_BOOKS):
        # Game by game first, as blame is found by laying out many times over.
        for game in all_games():
            yield Message("translate.too-long-book"), partial(_chapter, game, size)
        yield Message("translate.too-long-book"), partial(_book, size)


def _card(game: Game, size: PageSize, pen: Pen) -> None:
    Card(game, (pen,), length_of(game, game.players[-1]).minutes).draw(size.body)


def _sheets(game: Game, size: PageSize, pen: Pen) -> None:
    players = game.players[-1]
    for blank in (False, True) if game.grid_numbers or game.call_numbers else (False,):
        for design in designs(
            game, Setting(pen, players, length_of(game, players).turns_needed, blank), size.body
        ):
            for slot in (slots(size, count)[0] for count in PER_PAGE):
                if design.fits(slot):
                    design.frame(slot)


def _chapter(game: Game, size: PageSize, pen: Pen) -> None:
    edition = _edition(size, pen)
    rules_page(edition, 2, Chapter(edition, game).card, {})


def _book(size: PageSize, pen: Pen) -> None:
    compose(plan(_edition(size, pen)))


def _edition(size: PageSize, pen: Pen) -> Edition:
    return Edition(all_games(), size, pen, book_ink({}, False, None), 0, DEFAULT_LEVEL, DiceAtHand(None))
