"""The door for publishers: a booklet, with a brand file and its logo and fonts as uploads."""

from typing import Any

from flask import Blueprint, Response, render_template

from printables.booklet.brand.contents import Brand
from printables.booklet.brand.reading import uploaded_brand
from printables.errors import PrintablesError
from printables.i18n.own_files import read_locales
from printables.jobs.booklet import SIZES, default_size, draft_booklets
from printables.message import Message
from printables.web import form, printing, workshop
from printables.web.language import language, languages, locales

routes = Blueprint("booklet", __name__)


@routes.get("/booklet")
def page() -> str:
    return render_template("booklet.html", sizes=SIZES, size=default_size())


@routes.post("/booklet/preview")
def preview() -> Response:
    games, options = form.several("games"), _options()
    with workshop.turn():
        (draft,) = draft_booklets(games, first_pages=printing.last_page_wanted(), **options)
    brand, po_files = options.pop("brand"), options.pop("po_files")
    # The command is for the folder that holds the uploaded files.
    files = {"brand": brand and brand.file, "locales": "." if po_files else locales()}
    command = printing.command_line("booklet", games, {**options, **files, "seed": draft.seed})
    count = Message("web.books", count=len(options["lang"].split(",")), pages=draft.pages)
    return printing.preview(draft, count, command, draft.pages)


@routes.post("/booklet/pdf")
def pdf() -> Response:
    games, options = form.several("games"), _options()
    with workshop.long_turn() as progress:
        return printing.pdf_download(*draft_booklets(games, progress=progress, **options))


def _options() -> dict[str, Any]:
    """A new language that was uploaded gets a book too."""
    output, po_files = form.text("output"), dict(form.uploads("locales"))
    new = [code for code in read_locales(po_files) if code not in languages()] if po_files else []
    return {
        "size": form.text("size"),
        "press": output == "press",
        "impose": output == "impose",
        **form.pdf_options(),
        "lang": ",".join(new + form.several("lang")) or language(),
        "brand": _brand(),
        "po_files": po_files,
    }


def _brand() -> Brand | None:
    files = dict(form.uploads("brand"))
    if not files:
        return None
    with form.beside("brand"):
        brands = [name for name in files if name.lower().endswith(".toml")]
        if len(brands) != 1:
            raise PrintablesError(Message("web.one-brand-file"))
        return uploaded_brand(brands[0], files[brands[0]], files)
