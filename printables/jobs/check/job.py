"""`check`: the verdict on each match in some scoresheets."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from printables.checking.replay import check_match
from printables.errors import PrintablesError
from printables.files.game_names import find_game_named
from printables.files.scoresheet import read_scoresheet
from printables.files.table import Upload
from printables.i18n import load_words
from printables.jobs.check.verdicts import Checked, Verdict
from printables.message import Message

Scoresheet = str | PathLike[str] | Upload


def check(
    files: Scoresheet | Iterable[Scoresheet],
    *,
    game: str | None = None,
    lang: str | None = None,
    locales: str | PathLike[str] | None = None,
) -> Checked:
    """Checks CSV, TSV or XLSX scoresheets. `game` stands where a sheet names none."""
    languages = load_words(lang, locales)
    words = languages[0]
    sources = [files] if isinstance(files, str | PathLike | Upload) else list(files)
    if not sources:
        raise PrintablesError(Message("check.no-files"), option="files")
    named = find_game_named(game, languages) if game else None
    notes: list[Message] = []
    verdicts = tuple(
        Verdict(record, check_match(record), words)
        for source in sources
        for record in read_scoresheet(
            source if isinstance(source, Upload) else Path(source), notes, named, languages
        )
    )
    return Checked(verdicts, tuple(map(words, notes)), words)
