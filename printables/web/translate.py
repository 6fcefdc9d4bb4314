"""A further language: a PO file to fill in, and what is wrong or missing in one."""

from flask import Blueprint, Response, jsonify, render_template

from printables.errors import PrintablesError
from printables.files.rows import shown
from printables.files.table import Upload
from printables.i18n.codes import tidy_code
from printables.i18n.po_writing import new_po
from printables.jobs.translate import check_translation
from printables.jobs.translate.fitting import booklet_keys
from printables.message import Message
from printables.web import form, workshop

routes = Blueprint("translate", __name__)


@routes.get("/translate")
def page() -> str:
    return render_template("translate.html")


@routes.post("/translate/new")
def new() -> Response:
    given = form.text("code") or ""
    if (code := tidy_code(given)) is None:
        raise PrintablesError(Message("translate.not-a-code", code=shown(given)), option="code")
    with workshop.turn():
        return form.download(Upload(f"{code}.po", new_po(code, booklet_keys())))


@routes.post("/translate/check")
def checked() -> Response:
    with form.beside("files"):
        file = form.needed_uploads("files")[0]
        with workshop.turn():
            faults = check_translation(file.name, data=file.data)
    return jsonify(html=render_template("parts/faults.html", file=file.name, faults=faults))
