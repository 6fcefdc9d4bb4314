"""A finished book for each language: for screens, for a print shop, or to fold at home."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Unpack

from babel import localedata

from printables.art.fonts import Fonts
from printables.art.shapes import Face
from printables.booklet import outputs
from printables.booklet.binding import collector_paused
from printables.booklet.brand import Brand, ByLanguage, in_language
from printables.booklet.brand_file import read_brand
from printables.booklet.brand_fonts import font_files
from printables.booklet.colours import book_ink
from printables.booklet.cover import back_cover
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage
from printables.booklet.imposition import for_folding, sheet_for
from printables.booklet.plan import compose, plan
from printables.booklet.typesetter import require_pango
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.files.game_names import find_game_named
from printables.files.writing import write_all_safely
from printables.games import all_games
from printables.i18n import LANGUAGES, Words
from printables.i18n.codes import wider_codes
from printables.jobs.choosing import GameNames, choose_games
from printables.jobs.dragging import drag_warning
from printables.jobs.options import (
    AnyPath,
    PdfOptions,
    Printing,
    Progress,
    default_paper,
    font_paths,
    one_of,
    resolve,
)
from printables.jobs.results import OUTPUT_FOLDER, Draft, Printed, PrintedFile, pdf_name
from printables.jobs.second_core import has_second_core, started
from printables.message import Message
from printables.sheets.dice_at_hand import DiceAtHand
from printables.sheets.document import Document
from printables.sheets.pages import PAGE_SIZES
from printables.sheets.pen import Pen

SIZES = ("a5", "a4", "letter", "half-letter")
_KEYS_SHOWN = 8
# Binding takes about this many times as long as composing.
_BINDING_STEPS = 4
# A thinner book is done before a second process has started.
_GAMES_FOR_SECOND_CORE = 6


@dataclass(frozen=True)
class _Order:
    """What was asked for, in a form that another process can be sent. `options` hold the seed."""

    games: GameNames
    size: str
    press: bool
    impose: bool
    brand: Brand
    own_fonts: Mapping[Face, Path]
    options: PdfOptions


def make_booklet(
    games: GameNames = (),
    *,
    output: AnyPath | None = None,
    size: str | None = None,
    press: bool = False,
    impose: bool = False,
    brand: AnyPath | Brand | None = None,
    progress: Progress | None = None,
    **options: Unpack[PdfOptions],
) -> Printed:
    """Writes one PDF for each language into the folder `output`: all of them, or none."""
    drafts = draft_booklets(
        games, size=size, press=press, impose=impose, brand=brand, progress=progress, **options
    )
    folder = OUTPUT_FOLDER if output is None else Path(output)
    files = {folder / draft.file_name: draft.document for draft in drafts}
    write_all_safely({path: document.pdf for path, document in files.items()})
    printed = (PrintedFile(path, document.pages, document.items) for path, document in files.items())
    return Printed(drafts[0].seed, tuple(printed), drafts[0].warnings)


def draft_booklets(
    games: GameNames = (),
    *,
    size: str | None = None,
    press: bool = False,
    impose: bool = False,
    brand: AnyPath | Brand | None = None,
    progress: Progress | None = None,
    first_pages: int | None = None,
    **options: Unpack[PdfOptions],
) -> tuple[Draft, ...]:
    """What `make_booklet` would write, in memory. `progress` is told the steps done and the steps in all.

    With `first_pages` there is one quick draft: so many pages of the first language, as on a screen.
    """
    printing = resolve(**options)
    size = default_size() if size is None else one_of("size", size, SIZES)
    if press and impose:
        raise PrintablesError(Message("booklet.press-or-impose"), option="impose")
    house = brand if isinstance(brand, Brand) else Brand() if brand is None else read_brand(Path(brand))
    names = games if isinstance(games, str) else tuple(games)
    options["seed"], options["lang"] = printing.seed, [pen.words.language for pen in printing.pens]
    with font_files(house) as own_fonts:
        order = _Order(names, size, press and not first_pages, impose, house, own_fonts, options)
        editions = _editions(order, printing)
        in_all = len(plan(editions[0])) if first_pages else None
        if first_pages:
            require_pango()
            pages = _composed(editions[0], first_pages)
            files = {"preview": outputs.book(editions[0], pages, tagged=False)}
        else:
            files = _all_files(order, editions, progress or _tell_nobody)
    warnings = tuple(map(printing.pen.words, _warnings(editions, impose)))
    return tuple(
        Draft(file, pdf_name(name), printing.seed, warnings, pages_in_all=in_all)
        for name, file in files.items()
    )


def default_size() -> str:
    """Half of the region's paper, so that it folds from that."""
    return "half-letter" if default_paper() == "letter" else "a5"


def _editions(order: _Order, printing: Printing) -> list[Edition]:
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


def _all_files(order: _Order, editions: Sequence[Edition], progress: Progress) -> dict[str, Document]:
    """A second core takes the later half of the languages."""
    if len(editions) < 2 or len(editions[0].games) < _GAMES_FOR_SECOND_CORE or not has_second_core():
        return dict(_files(order, editions, progress))
    kept = (len(editions) + 1) // 2
    with started(partial(_later_files, order, kept)) as later_files:
        # Only a user's own words can have gaps, and that refusal should not wait for the other books.
        for edition in editions[kept:]:
            if edition.pen.words.own:
                _composed(edition)
        files = dict(_files(order, editions[:kept], lambda done, steps: progress(done, steps + 1)))
        files |= later_files()
    steps = kept * (1 + _BINDING_STEPS) + 1
    progress(steps, steps)
    return files


def _later_files(order: _Order, start: int) -> dict[str, Document]:
    return dict(_files(order, _editions(order, resolve(**order.options))[start:], _tell_nobody))


def _tell_nobody(done: int, steps: int) -> None:
    pass


def _files(order: _Order, editions: Sequence[Edition], progress: Progress) -> Iterator[tuple[str, Document]]:
    """Every language is composed before any is bound, so that a refusal comes early."""
    size, impose = order.size, order.impose
    steps = len(editions) * (1 + _BINDING_STEPS)
    books = []
    with collector_paused():
        require_pango()
        progress(0, steps)
        for edition in editions:
            books.append(_composed(edition))
            progress(len(books), steps)
    for done, edition in enumerate(editions, 1):
        name = f"booklet {size} {edition.language}{' bw' if edition.ink.mode == 'bw' else ''}"
        book = outputs.book(edition, books.pop(0), tagged=not (edition.press or impose))
        if impose:
            yield f"{name} imposed", for_folding(book, edition.size)
        else:
            yield f"{name} press" if edition.press else name, book
        if edition.spine_mm is not None:
            yield f"{name} press cover", outputs.separate_cover(edition, edition.spine_mm)
        progress(len(editions) + done * _BINDING_STEPS, steps)


def _composed(edition: Edition, most_pages: int | None = None) -> list[BookPage]:
    """Refuses a language that lacks any text of this book. What the book does not print may be missing."""
    pages = compose(plan(edition)[:most_pages])
    if edition.spine_mm is not None:
        back_cover(edition)
    words = edition.pen.words
    # Links are labelled while binding, when it would be too late.
    words("booklet.to-page", page=1)
    if missing := sorted(words.untranslated):
        keys = tuple(missing[:_KEYS_SHOWN])
        message = Message("booklet.half-translated", count=len(missing), code=edition.language, keys=keys)
        raise PrintablesError(message, option="lang")
    return pages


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


def _warnings(editions: Sequence[Edition], impose: bool) -> Iterator[Message]:
    for edition in editions:
        if lacking := tuple(key for key in edition.brand.texts if not edition.text(key)):
            yield Message("booklet.brand-lacks", code=edition.language, keys=lacking)
    in_use = {wider_codes(edition.language)[-1] for edition in editions}
    for code in sorted(editions[0].brand.languages):
        if (spoken := wider_codes(code)[-1]) not in in_use and not localedata.exists(spoken):
            yield Message("booklet.brand-language", code=code, known=LANGUAGES)
    yield from filter(
        None, (drag_warning(game, game.players[0], editions[0].level) for game in editions[0].games)
    )
    isbns = [isbn for edition in editions if (isbn := edition.text("isbn"))]
    if len(set(isbns)) < len(isbns):
        yield Message("booklet.shared-isbn")
    if impose:
        width, height = sheet_for(editions[0].size)
        yield Message("booklet.how-to-fold", width=round(width), height=round(height))
