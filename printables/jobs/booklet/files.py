"""Composes and binds every edition, on two cores where that is quicker."""

from collections.abc import Iterator, Sequence
from functools import partial

from printables.booklet import outputs
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage
from printables.booklet.pages.cover import back_cover
from printables.booklet.pdf.binding import collector_paused
from printables.booklet.pdf.imposition import for_folding
from printables.booklet.pdf.typesetter import require_pango
from printables.booklet.plan import compose, plan
from printables.errors import PrintablesError
from printables.jobs.booklet.order import Order, editions_of
from printables.jobs.options import (
    Progress,
    resolve,
)
from printables.jobs.second_core import has_second_core, started
from printables.message import Message
from printables.sheets.document import Document

_KEYS_SHOWN = 8
# Binding takes about this many times as long as composing.
_BINDING_STEPS = 4
# A thinner book is done before a second process has started.
_GAMES_FOR_SECOND_CORE = 6


def all_files(order: Order, editions: Sequence[Edition], progress: Progress) -> dict[str, Document]:
    """A second core takes the later half of the languages."""
    if len(editions) < 2 or len(editions[0].games) < _GAMES_FOR_SECOND_CORE or not has_second_core():
        return dict(_files(order, editions, progress))
    kept = (len(editions) + 1) // 2
    with started(partial(_later_files, order, kept)) as later_files:
        # Only a user's own words can have gaps, and that refusal should not wait for the other books.
        for edition in editions[kept:]:
            if edition.pen.words.own:
                composed(edition)
        files = dict(_files(order, editions[:kept], lambda done, steps: progress(done, steps + 1)))
        files |= later_files()
    steps = kept * (1 + _BINDING_STEPS) + 1
    progress(steps, steps)
    return files


def _later_files(order: Order, start: int) -> dict[str, Document]:
    return dict(_files(order, editions_of(order, resolve(**order.options))[start:], tell_nobody))


def tell_nobody(done: int, steps: int) -> None:
    pass


def _files(order: Order, editions: Sequence[Edition], progress: Progress) -> Iterator[tuple[str, Document]]:
    """Every language is composed before any is bound, so that a refusal comes early."""
    size, impose = order.size, order.impose
    steps = len(editions) * (1 + _BINDING_STEPS)
    books = []
    with collector_paused():
        require_pango()
        progress(0, steps)
        for edition in editions:
            books.append(composed(edition))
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


def composed(edition: Edition, most_pages: int | None = None) -> list[BookPage]:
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
