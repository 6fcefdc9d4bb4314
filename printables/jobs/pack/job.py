"""A class pack: a guide, then each group's card and paper, in the order of handing out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice
from math import ceil
from os import PathLike, path
from typing import Unpack

from printables.errors import PrintablesError
from printables.files.limits import MAX_PUPILS
from printables.files.writing import refuse_to_replace
from printables.i18n import load_words, untranslated_warnings
from printables.jobs.choosing import GameNames
from printables.jobs.options import AnyPath, PdfOptions, Progress, one_of, resolve, whole_number
from printables.jobs.pack.briefing import guide_contents, warnings
from printables.jobs.pack.choosing import games_for_a_class, size_warnings
from printables.jobs.pack.classroom import ClassList, gather
from printables.jobs.pack.drawing import group_label, pages_of
from printables.jobs.pack.kit import Kit, Layout
from printables.jobs.pack.seating import seat
from printables.jobs.pack.stacking import least_pages, stack, stack_for_one
from printables.jobs.results import MOST_NAMED, Draft, Printed, pdf_name
from printables.jobs.scoresheets import Match, scoresheet_for
from printables.message import Message
from printables.sheets.document import MAX_PAGES, refuse_too_many_pages
from printables.sheets.guide import Guide
from printables.sheets.pages import PER_PAGE, Page


class PackOptions(PdfOptions, total=False):
    """As on the command line; `school_class` is `--class`."""

    roster: ClassList | None
    pupils: int | None
    school_class: str | None
    group_size: int | None
    per_page: int | None
    duplex: bool
    spares: int | None
    reprint: str | None
    large_print: bool
    no_guide: bool
    progress: Progress | None


@dataclass(frozen=True, kw_only=True)
class PackDraft(Draft):
    """`pages` and `sheets_of_paper` count the whole pack, also where only its first pages are drawn."""

    sheets_of_paper: int


def pack(
    games: GameNames = (),
    *,
    output: AnyPath | None = None,
    scoresheet: AnyPath | None = None,
    **options: Unpack[PackOptions],
) -> Printed:
    """Writes one PDF, for a `roster` (a file, or names and `Pupil`s) or for a number of `pupils`.

    `progress` is told the pages done and the pages in all.
    """
    if isinstance(roster := options.get("roster"), str | PathLike):
        refuse_to_replace(roster, output, scoresheet)
    draft = draft_pack(games, **options)
    if scoresheet and options.get("reprint") is not None and path.isfile(scoresheet):  # noqa: PTH113 (never raises)
        # The first command is being repeated, and its workbook may hold the class's scores by now.
        words = load_words(options.get("lang"), options.get("locales"))[0]
        kept = words("pack.scoresheet-kept", file=str(scoresheet))
        return replace(draft, warnings=(*draft.warnings, kept)).save(output)
    return draft.save(output, scoresheet)


def draft_pack(
    games: GameNames = (),
    *,
    first_pages: int | None = None,
    roster: ClassList | None = None,
    pupils: int | None = None,
    school_class: str | None = None,
    group_size: int | None = None,
    per_page: int | None = None,
    duplex: bool = False,
    spares: int | None = None,
    reprint: str | None = None,
    large_print: bool = False,
    no_guide: bool = False,
    progress: Progress | None = None,
    **options: Unpack[PdfOptions],
) -> PackDraft:
    """What `pack` would write, in memory. For a preview, `first_pages` draws only so many."""
    printing = resolve(**options)
    if reprint is not None and options.get("seed") is None:
        raise PrintablesError(Message("pack.needs-seed"), option="seed")
    sharing = 1 if per_page is None else int(one_of("per_page", str(per_page), list(map(str, PER_PAGE))))
    spares = whole_number("spares", spares or 0, 0, MAX_PUPILS)
    layout = Layout(1 if large_print else sharing, duplex, spares, large_print)
    classroom = gather(roster, pupils, school_class, printing, options.get("locales"))
    chosen = games_for_a_class(games, printing)
    notes = size_warnings(chosen, group_size)
    if layout.per_page < sharing:
        notes.append(Message("pack.large-is-whole"))
    tables = cache(partial(seat, classroom.players, group_size=group_size))
    kits = [Kit(game, tables(game.players), classroom, printing, layout) for game in chosen]

    hand = None if reprint is None else classroom.place_of(reprint)
    if hand is None:
        refuse_too_many_pages(least_pages(kits))
        sections = stack(kits, duplex, MAX_PAGES)
    else:
        sections = [stack_for_one(kit, hand, duplex) for kit in kits]
    total = sum(len(section.sides) for section in sections)
    refuse_too_many_pages(total)
    pages = chain.from_iterable(map(pages_of, sections))
    if hand is None:
        notes += warnings(kits)
    if hand is None and not no_guide:
        guide = Guide(guide_contents(sections, school_class), printing.pen, printing.size)
        pages, total = chain(guide.pages(), pages), total + guide.length
        refuse_too_many_pages(total)

    words = printing.pen.words
    drawn = (
        total if first_pages is None else min(total, whole_number("first_pages", first_pages, 1, MAX_PAGES))
    )
    titles = tuple(game.title() for game in chosen) if len(chosen) <= MOST_NAMED else Message("make.title")
    document = printing.render(
        _reporting(islice(pages, drawn), drawn, progress), Message("pack.title", games=titles)
    )
    leaves = ceil(total / (1 + duplex))
    read = classroom.roster
    notes += untranslated_warnings(pen.words for pen in classroom.pens.values())
    summary = [*([read.summary] if read else []), Message("pack.paper", count=leaves)]
    if duplex:
        summary.append(Message("guide.duplex"))
    return PackDraft(
        document,
        _file_name(kits, school_class, None if hand is None else classroom.players[hand].name),
        printing.seed,
        tuple(map(words, (*(read.notes if read else ()), *notes))),
        summary=tuple(map(words, summary)),
        scoresheet=partial(scoresheet_for, partial(_matches, kits, hand), words),
        pages_in_all=total,
        sheets_of_paper=leaves,
    )


def _reporting(pages: Iterable[Page], total: int, progress: Progress | None) -> Iterator[Page]:
    for done, page in enumerate(pages, 1):
        yield page
        if progress:
            progress(done, total)


def _matches(kits: Sequence[Kit], only_hand: int | None) -> Iterator[Match]:
    for kit in kits:
        words = kit.printing.pen.words
        for table in kit.tables:
            if only_hand is None or only_hand in table.members:
                numbers = [kit.numbers.get(hand, ()) for hand in table.members[: table.seats]]
                rounds, label = kit.length(table.seats).turns_needed, group_label(table.number, words)
                yield Match(kit.game, kit.seat_names(table), numbers, rounds, label)


def _file_name(kits: Sequence[Kit], school_class: str | None, pupil: str | None) -> str:
    games = [kit.game.id for kit in kits] if len(kits) <= MOST_NAMED else [f"{len(kits)} games"]
    return pdf_name("pack", school_class, pupil, *games, kits[0].printing.pen.words.language)
