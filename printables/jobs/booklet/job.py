"""A finished book for each language: for screens, for a print shop, or to fold at home."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Unpack

from babel import localedata

from printables.booklet import outputs
from printables.booklet.brand.contents import Brand
from printables.booklet.brand.fonts import font_files
from printables.booklet.brand.reading import read_brand
from printables.booklet.edition import Edition
from printables.booklet.pdf.imposition import sheet_for
from printables.booklet.pdf.typesetter import require_pango
from printables.booklet.plan import plan
from printables.errors import PrintablesError
from printables.files.writing import write_all_safely
from printables.i18n import LANGUAGES
from printables.i18n.codes import wider_codes
from printables.jobs.booklet.files import all_files, composed, tell_nobody
from printables.jobs.booklet.order import Order, editions_of
from printables.jobs.choosing import GameNames
from printables.jobs.dragging import drag_warning
from printables.jobs.options import (
    AnyPath,
    PdfOptions,
    Progress,
    default_paper,
    one_of,
    resolve,
)
from printables.jobs.results import OUTPUT_FOLDER, Draft, Printed, PrintedFile, pdf_name
from printables.message import Message

SIZES = ("a5", "a4", "letter", "half-letter")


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
        order = Order(names, size, press and not first_pages, impose, house, own_fonts, options)
        editions = editions_of(order, printing)
        in_all = len(plan(editions[0])) if first_pages else None
        if first_pages:
            require_pango()
            pages = composed(editions[0], first_pages)
            files = {"preview": outputs.book(editions[0], pages, tagged=False)}
        else:
            files = all_files(order, editions, progress or tell_nobody)
    warnings = tuple(map(printing.pen.words, _warnings(editions, impose)))
    return tuple(
        Draft(file, pdf_name(name), printing.seed, warnings, pages_in_all=in_all)
        for name, file in files.items()
    )


def default_size() -> str:
    """Half of the region's paper, so that it folds from that."""
    return "half-letter" if default_paper() == "letter" else "a5"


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
