"""Keeps score live. The browser holds the match, as its scoresheet, and sends it along with every tap."""

import json
import re
from collections.abc import Iterator

from flask import Blueprint, Response, abort, jsonify, render_template

from printables.engine.dice import Dice, Faces, Throws
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.files.rows import shown
from printables.files.table import Upload
from printables.jobs.score import Ask, LiveMatch, new_match, resume_match
from printables.jobs.score.telling import last_turn, outcome
from printables.message import Message
from printables.web import form
from printables.web.boards import board_of
from printables.web.language import languages, words
from printables.web.pictures import inline

routes = Blueprint("score", __name__)


@routes.get("/score")
def page() -> str:
    return render_template("score.html")


@routes.post("/score/new")
def new() -> Response:
    match = new_match(
        form.text("game") or "",
        form.players(),
        dice=form.text("other_dice"),
        rules=form.rules(),
        level=form.text("level"),
        own_grids=form.ticked("own_grids"),
    )
    return _shown(match)


@routes.post("/score/open")
def opened() -> Response:
    with form.beside("files"):
        return _shown(resume_match(form.needed_uploads("files")[0], languages=[words()]))


@routes.post("/score/step")
def step() -> Response:
    with form.beside("step"):
        name, _, given = (form.text("step") or "show").partition(" ")
        return _shown(_after(_kept_match(), name, given))


@routes.post("/score/scoresheet")
def scoresheet() -> Response:
    match = _kept_match()
    return form.download(Upload(f"{match.game.id}.csv", match.scoresheet(words())))


def _after(match: LiveMatch, step: str, given: str) -> LiveMatch:
    typed = form.text("typed") or ""
    steps = {
        "show": lambda: match,
        "grid": lambda: match.set_grid(_numbers(typed)),
        "deal": match.set_grid,
        "start": lambda: match.start(sum(_numbers(given))),
        "throw": lambda: match.throw(_numbers(given) or None),
        "stop": match.stop,
        "move": lambda: match.choose(_numbers(given)),
        "write": lambda: match.choose(typed) if typed else match,
        "made": lambda: match.answer(True, typed),
        "missed": lambda: match.answer(False),
        "undo": match.undo,
    }
    return steps[step]() if step in steps else abort(400)


def _numbers(text: str) -> tuple[int, ...]:
    parts = re.findall(r"[^\s,;]+", text)
    if wrong := [part for part in parts if not re.fullmatch("[0-9]{1,9}", part)]:
        raise PrintablesError(Message("web.not-whole", given=shown(wrong[0])))
    return tuple(map(int, parts))


def _kept_match() -> LiveMatch:
    try:
        kept = json.loads(form.text("kept") or "")
        sheet = Upload("live.csv", kept["scoresheet"].encode())
        return resume_match(
            sheet, level=kept["level"], seed=kept["seed"], languages=list(languages().values())
        ).carry_on(kept["underway"])
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise PrintablesError(Message("web.match-unreadable")) from error


def _shown(match: LiveMatch) -> Response:
    sheet = match.scoresheet(words()).decode()
    kept = {"scoresheet": sheet, "underway": match.underway, "level": match.level, "seed": match.seed}
    boards = (board_of(match, seat) for seat in match.position.seats)
    html = render_template(
        "parts/match.html",
        match=match,
        prompt=outcome(match)
        if match.ask is Ask.OVER
        else Message(f"web.ask-{match.ask}", player=match.player),
        advice=match.advice if match.ask is Ask.CALL else None,
        happened=list(last_turn(match)) if match.played else [],
        throws_with_dice=_with_dice,
        boards=[board and inline(board, f"board-{seat}") for seat, board in enumerate(boards)],
    )
    return jsonify(kept=json.dumps(kept), html=html)


def _with_dice(game: Game, throws: Throws) -> Iterator[tuple[Dice, Faces]]:
    dice = game.dice
    for count, faces in enumerate(throws):
        dice = game.again(dice, throws[count - 1], count) if count else dice
        yield dice, faces
