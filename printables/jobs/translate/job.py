"""A PO file for a translator to fill in, and all that is wrong or missing in one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from printables.art.fonts import Fonts
from printables.errors import PrintablesError
from printables.files.writing import write_safely
from printables.i18n.catalogue import LANGUAGES, SOURCE_LANGUAGE, Entry, PoFile, bundled_entries
from printables.i18n.codes import tidy_code, wider_codes
from printables.i18n.faults import entry_faults
from printables.i18n.own_files import read_po_file
from printables.i18n.po_writing import forms_needed, new_po
from printables.jobs.options import AnyPath, font_paths
from printables.jobs.results import OUTPUT_FOLDER
from printables.jobs.translate.fitting import booklet_keys, too_long
from printables.message import Message


@dataclass(frozen=True)
class TranslationFault:
    """`key` is the entry's msgctxt. `line` is None for an entry that the file lacks."""

    key: str
    line: int | None
    problem: Message


def new_translation(code: str, *, output: AnyPath | None = None) -> Path:
    """`output` is a .po file or a folder. A file that is there already is never replaced."""
    language = tidy_code(code)
    if language is None:
        raise PrintablesError(Message("translate.not-a-code", code=code[:40]))
    path = OUTPUT_FOLDER if output is None else Path(output)
    if path.suffix.lower() not in (".po", ".pot"):
        path /= f"{language}.po"
    if path.exists():
        raise PrintablesError(Message("translate.exists"), file=str(path), option="output")
    write_safely(path, new_po(language, booklet_keys()))
    return path


def check_translation(
    file: AnyPath,
    *,
    font: AnyPath | Sequence[AnyPath] | None = None,
    booklet: bool = False,
    data: bytes | None = None,
) -> tuple[TranslationFault, ...]:
    """In the file's order, with what it lacks last. A file for one of our languages may leave entries out.

    With `booklet`, only the entries that a booklet prints are reported. An upload brings its `data`.
    """
    po, english, fonts = (
        read_po_file(Path(file), data),
        bundled_entries(SOURCE_LANGUAGE),
        Fonts(font_paths(font)),
    )
    faults = [
        TranslationFault(key, entry.line, problem)
        for key, entry in po.entries.items()
        for problem in _problems(entry, english.get(key), po, fonts)
    ]
    faulty = {fault.key for fault in faults}
    sound = {key: entry for key, entry in po.entries.items() if key not in faulty}
    faults += (
        TranslationFault(key, sound[key].line, problem)
        for key, problem in too_long(po.language, sound, fonts)
    )
    faults.sort(key=lambda fault: fault.line or 0)
    if wider_codes(po.language)[-1] not in LANGUAGES:
        faults += (
            TranslationFault(key, None, Message("translate.absent"))
            for key in english
            if key not in po.entries
        )
    return tuple(fault for fault in faults if not booklet or fault.key in booklet_keys())


def _problems(entry: Entry, source: Entry | None, po: PoFile, fonts: Fonts) -> Iterator[Message]:
    if source is None:
        yield Message("translate.unknown")
        return
    yield from entry_faults(entry, source, max(po.plurals, forms_needed(po.language)))
    try:
        fonts.runs(" ".join(entry.forms), "text")
    except PrintablesError as error:
        yield error.message
