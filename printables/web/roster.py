"""Reads a class list for the browser, which holds it while it is mended and sends it with each request."""

import csv
import io
import json

from flask import Blueprint, Response, abort, jsonify, request

from printables.errors import PrintablesError
from printables.files.roster import Pupil, read_roster
from printables.files.rows import guard
from printables.files.table import Upload
from printables.web import form
from printables.web.language import languages, say

SAVED_AS = "class.csv"
_KEPT = ("name", "language", "level", "group", "class_index", "full_name")

routes = Blueprint("roster", __name__)


@routes.post("/pack/roster")
def read() -> Response:
    pasted = Upload(say("web.names"), request.form.get("names", "").encode())
    source = next(iter(form.uploads("roster")), pasted)
    try:
        roster = read_roster(source, form.text("class"), tuple(languages().values()))
    except PrintablesError as error:
        error.option = error.option or "roster"
        raise
    return jsonify(
        pupils=[{key: getattr(pupil, key) for key in _KEPT} for pupil in roster.pupils],
        notes=[say(note) for note in (roster.summary, *roster.notes)],
    )


@routes.post("/pack/list")
def saved() -> Response:
    """A file that `pack --roster` reads as these pupils."""
    pupils = mended_pupils() or []
    several_classes = any(pupil.class_index for pupil in pupils)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("first name", "group", "level", "language", "class"))
    for pupil in pupils:
        school_class = form.text("class") or (str(pupil.class_index + 1) if several_classes else "")
        cells = (pupil.name, pupil.group, pupil.level, pupil.language, school_class)
        writer.writerow(guard(cell or "") for cell in cells)
    return form.download(Upload(SAVED_AS, text.getvalue().encode("utf-8-sig")))


def mended_pupils() -> list[Pupil] | None:
    """The job judges what they say. Only their shape is seen to here."""
    if (sent := form.text("mended")) is None:
        return None
    try:
        return [_pupil(fields) for fields in json.loads(sent)]
    except (ValueError, TypeError, AttributeError):
        abort(400)


def _pupil(fields: dict[str, object]) -> Pupil:
    name, language, level, group, class_index, full_name = (str(fields.get(key) or "") for key in _KEPT)
    return Pupil(name, language or None, level or None, group, int(class_index or 0), full_name)  # type: ignore[arg-type]
