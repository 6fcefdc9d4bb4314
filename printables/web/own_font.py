"""A font that was uploaded for letters which ours lack. It is on disk until its request is answered."""

from contextlib import ExitStack
from pathlib import Path

from flask import g, request

from printables.art.fonts.typeface import open_typeface
from printables.booklet.brand.fonts import on_disk
from printables.errors import PrintablesError
from printables.files.table import Upload


def font_path(upload: Upload) -> Path:
    path: Path = g.setdefault("font_files", ExitStack()).enter_context(on_disk(upload.data))
    try:
        open_typeface(path)
    except PrintablesError as error:
        error.file = upload.name
        raise
    return path


def font_name() -> str | None:
    file = request.files.get("font")
    return file.filename if file else None


def remove(error: BaseException | None) -> None:
    g.pop("font_files", ExitStack()).close()
