"""One game's page: its rule card and paper, to print."""

from typing import Any

from flask import Blueprint, Response, abort, render_template

from printables.games import find_game
from printables.jobs.games import list_games
from printables.jobs.make import draft_games
from printables.message import Message
from printables.web import form, printing, workshop
from printables.web.language import language, locales

routes = Blueprint("make", __name__)


@routes.get("/games/<name>")
def page(name: str) -> str:
    game = find_game(name) or abort(404)
    facts = next(facts for facts in list_games(lang=language(), locales=locales()) if facts.id == game.id)
    return render_template("make.html", game=game, facts=facts)


@routes.post("/make/preview")
def preview() -> Response:
    games, options = form.several("games"), _options()
    with workshop.turn():
        draft = draft_games(games, **options)
    command = printing.command_line("make", games, {**options, "seed": draft.seed})
    return printing.preview(draft, Message("web.sheets", count=draft.document.pages), command)


@routes.post("/make/<any(pdf,scoresheet):wanted>")
def file(wanted: str) -> Response:
    games, options = form.several("games"), _options()
    with workshop.turn():
        draft = draft_games(games, **options)
    return printing.pdf_download(draft) if wanted == "pdf" else printing.scoresheet_download(draft)


def _options() -> dict[str, Any]:
    return {"copies": form.number("copies"), "nets": form.ticked("nets"), **form.pdf_options()}
