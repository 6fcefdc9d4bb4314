"""What the forms that make a PDF share: the preview, the command that does the same, and the download."""

import base64
import io
import shlex
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from zipfile import ZipFile

from flask import Response, abort, jsonify

from printables.files.table import Upload
from printables.jobs.results import Draft
from printables.message import Message
from printables.web import form
from printables.web.language import say
from printables.web.own_font import font_name
from printables.web.rendering import page_pictures

_PAGES_SHOWN = 2
_WIDTH_PX = 640


def last_page_wanted(opening: int = 1) -> int:
    """`opening` is the first page shown, until the user turns to another."""
    return max(form.number("page") or opening, 1) + _PAGES_SHOWN - 1


def preview(
    draft: Draft, count: Message, command: str, pages: int | None = None, opening: int = 1
) -> Response:
    """`pages` is the whole file's, where the draft holds only its beginning."""
    held = draft.document.pages
    first = max(min(last_page_wanted(opening), held) - _PAGES_SHOWN + 1, 1)
    numbers = range(first, min(first + _PAGES_SHOWN, held + 1))
    pictures = page_pictures(draft.document.pdf, numbers, _WIDTH_PX)
    return jsonify(
        pictures=[
            {
                "src": f"data:image/jpeg;base64,{base64.b64encode(picture).decode('ascii')}",
                "label": say("web.page", page=number),
            }
            for number, picture in zip(numbers, pictures, strict=True)
        ],
        earlier=max(first - _PAGES_SHOWN, 1) if first > 1 else None,
        later=numbers.stop if numbers.stop <= (pages or held) else None,
        count=say(count),
        warnings=draft.warnings,
        seed=str(draft.seed),
        command=command,
    )


def command_line(name: str, games: Sequence[str], options: Mapping[str, object]) -> str:
    """Quoted for this machine's shell."""
    words = ["printables", name, *games, *_flags({**options, "font": font_name()})]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _flags(options: Mapping[str, object]) -> Iterator[str]:
    for name, value in options.items():
        flag = f"--{name.replace('_', '-')}"
        if value is True:
            yield flag
        elif value is not None and value is not False:
            yield from (flag, str(value))


def scoresheet_download(draft: Draft) -> Response:
    workbook = draft.scoresheet() if draft.scoresheet else abort(404)
    return form.download(Upload(f"{draft.file_name.removesuffix('.pdf')}.xlsx", workbook))


def pdf_download(*drafts: Draft) -> Response:
    """Several files come as one ZIP."""
    if len(drafts) == 1:
        return form.download(Upload(drafts[0].file_name, drafts[0].document.pdf))
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for draft in drafts:
            archive.writestr(draft.file_name, draft.document.pdf)
    return form.download(Upload("printables.zip", file.getvalue()))
