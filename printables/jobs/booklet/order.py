"""What was asked for, and the edition that it makes in each language."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from pathlib import Path

from printables.art.fonts import Fonts
from printables.art.shapes import Face
from printables.booklet.brand.contents import Brand, ByLanguage, in_language
from printables.booklet.colours import book_ink
from printables.booklet.edition import Edition
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.files.game_names import find_game_named
from printables.games import all_games
from printables.i18n import Words
from printables.jobs.choosing import GameNames, choose_games
from printables.jobs.options import (
    PdfOptions,
    Printing,
    font_paths,
)
from printables.message import Message
from printables.sheets.dice_at_hand import DiceAtHand
from printables.sheets.pages import PAGE_SIZES
from printables.sheets.pen import Pen


@dataclass(frozen=True)
class Order:
    """What was asked for, in a form that another process can be sent. `options` hold the seed."""

    games: GameNames
    size: str
    press: bool
    impose: bool
    brand: Brand
    own_fonts: Mapping[Face, Path]
    options: PdfOptions


def editions_of(order: Order, printing: Printing) -> list[Edition]:
    brand, fonts = order.brand, Fonts(font_paths(order.options.get("font")), order.own_fonts)
    games = _games_in_order(order.games, brand, printing)
    ink = book_ink(brand.colours, printing.ink.mode == "bw", brand.press.ink_limit if order.press else None)
    return [
        Edition(
            games=games,
            size=PAGE_SIZES[order.size],
            pen=Pen(_retitled(pen.words, brand, printing), fonts),
            ink=ink,
            seed=printing.seed,
            level=printing.level,
            dice=DiceAtHand(printing.dice),
            blank=printing.blank,
            has_rules=printing.cards,
            has_paper=printing.sheets,
            brand=brand,
            press=brand.press if order.press else None,
            own_fonts=order.own_fonts,
        )
        for pen in printing.pens
    ]


def _games_in_order(names: GameNames, brand: Brand, printing: Printing) -> tuple[Game, ...]:
    """Those named, or all. The brand's come first, in its order."""
    chosen = choose_games(names, printing.languages) or all_games()
    first = [_brand_game("games", name, brand, printing) for name in brand.games]
    ordered = dict.fromkeys([*(game for game in first if game in chosen), *chosen])
    games = DiceAtHand(printing.dice).set_up(list(ordered), printing.rules)
    return tuple(_numbered(game, number) for number, game in enumerate(games, 1))


def _numbered(game: Game, number: int) -> Game:
    """A book numbers its games as they come. On the class, `number` stays the one that commands take."""
    own = copy(game)
    object.__setattr__(own, "number", number)
    return own


def _brand_game(key: str, name: str, brand: Brand, printing: Printing) -> Game:
    try:
        return find_game_named(name, printing.languages)
    except PrintablesError as error:
        message = Message("brand.at-key", name=key, problem=error.message)
        raise PrintablesError(message, file=brand.file, option="brand") from error


def _retitled(words: Words, brand: Brand, printing: Printing) -> Words:
    titles: dict[str, ByLanguage] = {
        _brand_game(f"titles.{name}", name, brand, printing).title().key: texts
        for name, texts in brand.titles.items()
    }
    fixed = {key: in_language(texts, words.language).replace("\n", " ") for key, texts in titles.items()}
    return Words(words.language, words.own, {key: title for key, title in fixed.items() if title})
