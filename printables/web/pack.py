"""The door for teachers: a class pack."""

from typing import Any

from flask import Blueprint, Response, render_template

from printables.jobs.pack import draft_pack
from printables.message import Message
from printables.sheets.pages import PER_PAGE
from printables.web import form, printing, roster, workshop

routes = Blueprint("pack", __name__)
_PAGES_SEARCHED = 4


@routes.get("/pack")
def page() -> str:
    return render_template("pack.html", per_page={count: count for count in PER_PAGE})


@routes.post("/pack/preview")
def preview() -> Response:
    games, options = form.several("games"), _options()
    with workshop.turn():
        draft = draft_pack(games, first_pages=printing.last_page_wanted(_PAGES_SEARCHED), **options)
    file = options["roster"] and (form.text("roster_file") or roster.SAVED_AS)
    named = {name.removeprefix("school_"): value for name, value in options.items()}
    command = printing.command_line("pack", games, {**named, "roster": file, "seed": draft.seed})
    # Most choices show on the children's paper, so the preview opens there and not on the guide.
    opening = next((item.page - 1 for item in draft.document.items if item.kind == "sheet"), 1)
    return printing.preview(
        draft, Message("web.sheets", count=draft.sheets_of_paper), command, draft.pages, opening
    )


@routes.post("/pack/pdf")
def pdf() -> Response:
    games, options = form.several("games"), _options()
    with workshop.long_turn() as progress:
        return printing.pdf_download(draft_pack(games, progress=progress, **options))


@routes.post("/pack/scoresheet")
def scoresheet() -> Response:
    games, options = form.several("games"), _options()
    with workshop.turn():
        return printing.scoresheet_download(draft_pack(games, first_pages=1, **options))


def _options() -> dict[str, Any]:
    return {
        "roster": roster.mended_pupils(),
        "pupils": form.number("pupils"),
        "school_class": form.text("class"),
        "group_size": form.number("group_size"),
        "per_page": form.number("per_page"),
        "duplex": form.ticked("duplex"),
        "spares": form.number("spares"),
        "reprint": form.text("reprint"),
        "large_print": form.ticked("large_print"),
        "no_guide": form.ticked("no_guide"),
        **form.pdf_options(),
    }
