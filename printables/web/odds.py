"""A game's odds, under its form and with that form's dice and house rules."""

from flask import Blueprint, Response, jsonify, render_template

from printables.jobs.odds import work_out_odds
from printables.jobs.odds.telling import tell_odds
from printables.web import form
from printables.web.language import language, locales, words

routes = Blueprint("odds", __name__)


@routes.post("/odds")
def charts() -> Response:
    odds = work_out_odds(
        form.text("games") or "",
        dice=form.dice(),
        rules=form.rules(),
        players=form.number("players"),
        level=form.text("level"),
        lang=language(),
        locales=locales(),
    )
    return jsonify(html=render_template("parts/odds.html", sections=tell_odds(odds, words())))
