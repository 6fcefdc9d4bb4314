"""A small book for a journey, which needs nothing but pencils."""

from itertools import islice
from typing import Unpack

from printables.engine.at_hand import NO_DICE
from printables.errors import PrintablesError
from printables.i18n import untranslated_warnings
from printables.jobs.choosing import GameNames, choose_games
from printables.jobs.options import AnyPath, PdfOptions, Printing, resolve
from printables.jobs.results import MOST_NAMED, Draft, Printed, pdf_name
from printables.jobs.trip.party import Kids, read_minutes, read_party
from printables.jobs.trip.planning import plan_trip, warnings_for
from printables.message import Message
from printables.sheets.pages import PAGE_SIZES
from printables.sheets.trip.book import book_pages, page_count
from printables.sheets.trip.plan import Format

_HALVES = {PAGE_SIZES["a4"]: PAGE_SIZES["a5"], PAGE_SIZES["letter"]: PAGE_SIZES["half-letter"]}


def trip(
    games: GameNames = (),
    *,
    kids: Kids | None,
    hours: float | str | None = None,
    fold: bool = False,
    output: AnyPath | None = None,
    **options: Unpack[PdfOptions],
) -> Printed:
    """Writes one PDF. With no games it chooses some; `fold` puts two pages on each side of a sheet."""
    return draft_trip(games, kids=kids, hours=hours, fold=fold, **options).save(output)


def draft_trip(
    games: GameNames = (),
    *,
    kids: Kids | None,
    hours: float | str | None = None,
    fold: bool = False,
    first_pages: int | None = None,
    **options: Unpack[PdfOptions],
) -> Draft:
    """What `trip` would write, in memory. For a preview, `first_pages` draws only those, unfolded."""
    printing = resolve(**options)
    _refuse_what_a_book_cannot_be(printing)
    party, minutes = read_party(kids), None if hours is None else read_minutes(hours)
    languages = printing.languages
    named, words = choose_games(games, languages), languages[0]
    book = Format(_HALVES[printing.size] if fold else printing.size, printing.pens, fold, printing.blank)
    plan = plan_trip(party, named, minutes, printing, book)
    pages = islice(book_pages(plan, book), first_pages)
    document = printing.render(pages, Message("trip.title"))
    if fold and first_pages is None:
        from printables.booklet.pdf.imposition import for_folding

        document = for_folding(document, book.size)
    warnings = (
        *warnings_for(party, named),
        *([Message("trip.how-to-fold")] if fold else []),
        *untranslated_warnings(languages),
    )
    name = pdf_name("trip", *party.names[:MOST_NAMED], *(each.language for each in languages))
    in_all = None if first_pages is None else page_count(plan, book)
    return Draft(document, name, printing.seed, tuple(map(words, warnings)), pages_in_all=in_all)


def _refuse_what_a_book_cannot_be(printing: Printing) -> None:
    if (printing.dice or NO_DICE).strip().lower() != NO_DICE:
        raise PrintablesError(Message("trip.no-dice"), option="dice")
    if not (printing.cards and printing.sheets):
        raise PrintablesError(Message("trip.whole-book"), option="only")
