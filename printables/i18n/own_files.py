"""Reads the PO files that a user brings, however their editor saved them."""

import codecs
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from babel.messages.pofile import PoFileError

from printables.errors import PrintablesError
from printables.i18n.catalogue import Entry, PoFile, parse_po
from printables.i18n.codes import tidy_code
from printables.i18n.faults import SAMPLE_COUNTS
from printables.message import Message

_LIMIT_MB = 50
_PLACES = ("*.[pP][oO]", "*/*.[pP][oO]", "*/LC_MESSAGES/*.[pP][oO]")
_CHARSET = re.compile(rb"charset=([\w-]+)")
# Babel reads a line with a lost quotation mark in silence, less a letter.
_PO_LINE = re.compile(r'(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s+)?"([^"\\]|\\.)*+")?')


def read_locales(folder: Path | Mapping[str, bytes]) -> dict[str, dict[str, Entry]]:
    """Each language's entries. Of two files that translate one entry, the later by name counts.

    In place of a folder it takes uploads, by their names.
    """
    uploads = {} if isinstance(folder, Path) else {Path(name): data for name, data in folder.items()}
    paths = _po_files_in(folder) if isinstance(folder, Path) else sorted(uploads)
    languages: dict[str, dict[str, Entry]] = {}
    for path in paths:
        # macOS leaves a "._pl.po" beside "pl.po" on a memory stick.
        if not path.name.startswith("."):
            file = read_po_file(path, uploads.get(path))
            translated = {key: entry for key, entry in file.entries.items() if entry.is_translated}
            languages.setdefault(file.language, {}).update(translated)
    if not languages:
        place = str(folder) if isinstance(folder, Path) else None
        raise PrintablesError(Message("language.no-po-files"), file=place, option="locales")
    return languages


def _po_files_in(folder: Path) -> list[Path]:
    return [folder] if folder.is_file() else sorted(path for place in _PLACES for path in folder.glob(place))


def read_po_file(path: Path, data: bytes | None = None) -> PoFile:
    """Its language is that of its header, else of its name or its folder's. An upload brings its `data`."""
    lines = re.split(
        "\r\n|\r|\n", unicodedata.normalize("NFC", _text_of(path, _read(path) if data is None else data))
    )
    for number, line in enumerate(lines, 1):
        if not _PO_LINE.fullmatch(line.strip()):
            raise _refusal(path, Message("language.bad-line"), number)
    try:
        file = parse_po("\n".join(lines))
        forms_used = {file.plural_form(count) for count in SAMPLE_COUNTS}
    except PoFileError as error:
        raise _refusal(path, Message("language.bad-line"), error.lineno + 1) from error
    except (ValueError, ArithmeticError) as error:
        raise _refusal(path, Message("language.bad-header")) from error
    if not forms_used <= set(range(file.plurals)):
        raise _refusal(path, Message("language.bad-header"))
    folder = path.parent.parent if path.parent.name == "LC_MESSAGES" else path.parent
    language = next(filter(None, map(tidy_code, (file.language, path.stem, folder.name))), None)
    if language is None:
        raise _refusal(path, Message("language.unnamed"))
    return replace(file, language=language)


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > _LIMIT_MB * 1_000_000:
            raise _refusal(path, Message("language.too-large", limit=_LIMIT_MB))
        return path.read_bytes()
    except OSError as error:
        raise _refusal(path, Message("language.unreadable")) from error


def _text_of(path: Path, data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    else:
        encodings = ["utf-8-sig", *(name.decode("ascii") for name in _CHARSET.findall(data)[:1])]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
    raise _refusal(path, Message("language.bad-encoding"))


def _refusal(path: Path, message: Message, line: int | None = None) -> PrintablesError:
    if line is not None:
        return PrintablesError(
            Message("language.in-line", file=str(path), line=line, problem=message), option="locales"
        )
    return PrintablesError(message, file=str(path), option="locales")
