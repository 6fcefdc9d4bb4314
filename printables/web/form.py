"""Reads what a form sent. An empty field is None, so that the job's own default holds."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Response, request, send_file

from printables.engine.setup import LARGEST
from printables.errors import PrintablesError
from printables.files.limits import MAX_FILE_MB, MEGABYTE
from printables.files.rows import shown
from printables.files.table import Upload
from printables.jobs.options import PdfOptions
from printables.message import Message
from printables.web.language import language, locales
from printables.web.own_font import font_path


def text(name: str) -> str | None:
    return request.form.get(name, "").strip() or None


def several(name: str) -> list[str]:
    return [value.strip() for value in request.form.getlist(name) if value.strip()]


def ticked(name: str) -> bool:
    return name in request.form


def number(name: str) -> int | None:
    given = text(name)
    try:
        return None if given is None else int(given)
    except ValueError:
        raise PrintablesError(Message("web.not-whole", given=shown(given or "")), option=name) from None


def uploads(name: str) -> list[Upload]:
    """A file's name is only a label here, and never a path."""
    files = [Upload(file.filename, file.read()) for file in request.files.getlist(name) if file.filename]
    for file in files:
        if len(file.data) > MAX_FILE_MB * MEGABYTE:
            raise PrintablesError(Message("table.too-large", limit=MAX_FILE_MB), file=file.name, option=name)
    return files


def needed_uploads(name: str) -> list[Upload]:
    if not (files := uploads(name)):
        raise PrintablesError(Message("web.no-file"), option=name)
    return files


def players() -> str:
    """Several names in one field work too, as the job's refusal suggests."""
    return ",".join(several("players"))


def dice() -> str | None:
    choice = text("dice")
    return text("other_dice") if choice == "other" else choice


def rules() -> str | None:
    numbered = [f"{name}={value}" for name in LARGEST if (value := text(f"rule_{name}"))]
    return ",".join(several("rules") + numbered) or None


def font() -> Path | None:
    return next(map(font_path, uploads("font")), None)


def pdf_options() -> PdfOptions:
    """Those that name a path on the server are never taken from a request."""
    return {
        "lang": ",".join(dict.fromkeys(several("lang"))) or language(),
        "locales": locales(),
        "font": font(),
        "paper": text("paper"),
        "ink": text("ink"),
        "dice": dice(),
        "rules": rules(),
        "level": text("level"),
        "blank": ticked("blank"),
        "only": text("only"),
        "seed": number("seed"),
    }


@contextmanager
def beside(field: str) -> Iterator[None]:
    """Has whatever is refused inside shown beside this field."""
    try:
        yield
    except PrintablesError as error:
        error.option = field
        raise


def download(file: Upload) -> Response:
    return send_file(io.BytesIO(file.data), as_attachment=True, download_name=file.name)
