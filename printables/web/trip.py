"""The door for parents: a book for a journey."""

from typing import Any

from flask import Blueprint, Response, jsonify, render_template, request

from printables.jobs.trip import draft_trip
from printables.jobs.trip.party import DEFAULT_HOURS, MOST_KIDS
from printables.message import Message
from printables.web import form, printing, workshop

routes = Blueprint("trip", __name__)
_PAGES_A_FOLDED_SHEET = 4


@routes.get("/trip")
def page() -> str:
    return render_template("trip.html", hours=DEFAULT_HOURS, most_kids=MOST_KIDS)


@routes.post("/trip/preview")
def preview() -> Response:
    games, options = form.several("games"), _options()
    # A child whose age is still to be typed is no mistake yet.
    options["kids"] = [(name, age) for name, age in options["kids"] if name and age]
    if not options["kids"]:
        return jsonify({})
    with workshop.turn():
        draft = draft_trip(games, first_pages=printing.last_page_wanted(), **options)
    kids = ",".join(f"{name}:{age}" for name, age in options["kids"])
    command = printing.command_line("trip", games, {**options, "kids": kids, "seed": draft.seed})
    pages = draft.pages
    sheets = pages // _PAGES_A_FOLDED_SHEET if options["fold"] else pages
    return printing.preview(draft, Message("web.sheets", count=sheets), command, pages)


@routes.post("/trip/pdf")
def pdf() -> Response:
    games, options = form.several("games"), _options()
    with workshop.turn():
        return printing.pdf_download(draft_trip(games, **options))


def _options() -> dict[str, Any]:
    rows = zip(request.form.getlist("kid"), request.form.getlist("age"), strict=False)
    kids = [(name.strip(), age.strip()) for name, age in rows if (name + age).strip()]
    return {"kids": kids, "hours": form.text("hours"), "fold": form.ticked("fold"), **form.pdf_options()}
