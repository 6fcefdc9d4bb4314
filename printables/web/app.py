"""Puts the pages together, and turns every refusal into a sentence."""

import io
import mimetypes
import traceback
from pathlib import Path
from typing import IO, Any

from flask import Flask, Request, Response, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from printables.assets import TEMPLATES
from printables.errors import PrintablesError
from printables.files.limits import MAX_FILE_MB, MEGABYTE
from printables.i18n import LANGUAGES, load_words
from printables.i18n.own_files import read_locales
from printables.i18n.words import reworded
from printables.web import (
    booklet,
    check,
    gallery,
    guard,
    language,
    make,
    odds,
    own_font,
    pack,
    pictures,
    roster,
    score,
    sharing,
    translate,
    trip,
    workshop,
)
from printables.web.template_names import NAMES
from printables.web.wording import for_the_page

MAX_REQUEST_BYTES = 4 * MAX_FILE_MB * MEGABYTE
"""Room for several files. Each is held to its own limit when it is read."""
_PARTS = (
    gallery,
    translate,
    make,
    pack,
    roster,
    trip,
    booklet,
    odds,
    check,
    score,
    pictures,
    workshop,
    sharing,
)
_MOST_FIELDS = 10_000


class _InMemoryRequest(Request):
    def _get_file_stream(self, *arguments: Any, **options: Any) -> IO[bytes]:
        return io.BytesIO()


class _App(Flask):
    request_class = _InMemoryRequest

    def full_dispatch_request(self, *arguments: Any) -> Response:
        with reworded(for_the_page):
            return super().full_dispatch_request(*arguments)

    def log_exception(self, exc_info: Any) -> None:
        """Where our bug is, without its message, which may quote a name."""
        kind, _, trace = exc_info
        self.logger.error("%s\n%s", kind.__name__, "".join(traceback.format_tb(trace)))


def create_app(shared: guard.Sharing | None = None, locales: Path | None = None) -> Flask:
    # Windows takes these from its registry, where other programs leave types that a browser refuses.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    folder = TEMPLATES / "web"
    codes = [*LANGUAGES, *(read_locales(locales) if locales else ())]
    app = _App(__name__, template_folder=folder, static_folder=folder / "static")
    app.config.update(
        SHARING=shared,
        LOCALES=locales,
        LANGUAGES={words.language: words for words in load_words(codes, locales)},
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=None,
        MAX_FORM_PARTS=_MOST_FIELDS,
    )
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(NAMES)
    app.before_request(guard.admit)
    app.after_request(guard.protect)
    app.after_request(language.remember_switch)
    app.teardown_request(own_font.remove)
    app.register_error_handler(PrintablesError, _refused)
    app.register_error_handler(HTTPException, _failed)
    for part in _PARTS:
        app.register_blueprint(part.routes)
    return app


def _refused(error: PrintablesError) -> ResponseReturnValue:
    return jsonify(error=language.say(error.placed), field=error.option), 422


def _failed(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if isinstance(error, RequestEntityTooLarge):
        text = language.say("table.too-large", limit=MAX_FILE_MB)
    else:
        text = language.say("web.not-found" if isinstance(error, NotFound) else "web.failed")
    if request.method == "GET":
        return render_template("problem.html", text=text), status
    return jsonify(error=text, field=None), status
