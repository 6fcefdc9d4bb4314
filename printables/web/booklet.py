"""The door for publishers: a booklet, with a brand file and its logo and fonts as uploads."""

from typing import Any

from flask import Blueprint, Response, render_template

from printables.booklet.brand import Brand
from printables.booklet.brand_file import uploaded_brand
from printables.errors import PrintablesError
from printables.jobs.booklet import SIZES, default_size, draft_booklets
from printables.message import Message
from printables.web import form, printing, workshop

routes = Blueprint("booklet", __name__)


@routes.get("/booklet")
def page() -> str:
    return render_template("booklet.html", sizes=SIZES, size=default_size())


@routes.post("/booklet/preview")
def preview() -> Response:
    games, options, brand = form.several("games"), _options(), _brand()
    wanted = printing.last_page_wanted()
    with workshop.turn():
        (draft,) = draft_booklets(games, brand=brand, preview_pages=wanted, **options)
    named = {**options, "brand": brand.file if brand else None, "seed": draft.seed}
    count = Message("web.books", count=len(options["lang"].split(",")))
    pages = draft.document.pages + (draft.document.pages == wanted)
    return printing.preview(draft, count, printing.command_line("booklet", games, named), pages)


@routes.post("/booklet/pdf")
def pdf() -> Response:
    games, options, brand = form.several("games"), _options(), _brand()
    with workshop.turn() as progress:
        return printing.pdf_download(*draft_booklets(games, brand=brand, progress=progress, **options))


def _options() -> dict[str, Any]:
    output = form.text("output")
    return {
        "size": form.text("size"),
        "press": output == "press",
        "impose": output == "impose",
        **form.pdf_options(),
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
