"""The start page: three doors, and every game as a picture of its real pages."""

from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, render_template

from printables.engine.dice import D6
from printables.engine.facts import Skill
from printables.games import all_games, find_game
from printables.i18n import system_language
from printables.jobs.games import list_games
from printables.jobs.make import draft_games
from printables.web import workshop
from printables.web.language import language, locales, say
from printables.web.pictures import cached
from printables.web.rendering import page_pictures

routes = Blueprint("gallery", __name__)
_MINUTES = (10, 15, 20, 30)
_WIDTH_PX = 400


@routes.get("/")
def start() -> str:
    games = all_games()
    cubes = {game.id: len(game.dice) for game in games if set(game.dice) == {D6}}
    filters = {
        "age": {str(age): say("web.years", count=age) for age in sorted({game.age for game in games})},
        "skill": {skill.value: say(skill.label) for skill in Skill},
        "minutes": {str(most): say("web.up-to", minutes=most) for most in _MINUTES},
        "dice": {str(count): say("web.cubes", count=count) for count in sorted(set(cubes.values()))},
    }
    return render_template(
        "start.html",
        games=list(zip(games, list_games(lang=language(), locales=locales()), strict=True)),
        filters=filters,
        cubes=cubes,
        counts=[say("web.none-found"), *(say("web.found", count=count + 1) for count in range(len(games)))],
    )


@routes.get("/pages/<name>/<any(card,sheet):kind>.jpg")
def page(name: str, kind: str) -> Response:
    game = find_game(name) or abort(404)
    with workshop.turn():
        return cached(_thumbnails(game.id, language(), locales())[kind], "image/jpeg")


def warm_up() -> None:
    """Loads the fonts while the browser is still opening."""
    with workshop.DRAWING:
        _thumbnails(all_games()[0].id, system_language(), None)


@cache
def _thumbnails(game: str, lang: str, folder: Path | None) -> dict[str, bytes]:
    document = draft_games(game, lang=lang, locales=folder, paper="a4", seed=1).document
    paper = next(item.page for item in document.items if item.kind != "card")
    card, sheet = page_pictures(document.pdf, (1, paper), _WIDTH_PX)
    return {"card": card, "sheet": sheet}
