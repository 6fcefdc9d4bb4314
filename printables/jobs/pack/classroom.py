"""Who a pack is for: a roster file, pupils as objects, or only how many there are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TypeAlias, cast

from printables.errors import PrintablesError
from printables.files.limits import MAX_PUPILS
from printables.files.roster import Pupil, Roster, read_roster
from printables.files.roster.names import Name, printed_names
from printables.files.roster.pupils import Level
from printables.files.table import Upload
from printables.files.typed_names import read_name, tidy_name
from printables.i18n import load_words
from printables.i18n.own_files import read_locales
from printables.jobs.options import LEVELS, AnyPath, Printing, one_of, whole_number
from printables.message import Message
from printables.sheets.pen import Pen

ClassList: TypeAlias = AnyPath | Upload | Roster | Iterable[Pupil | str]


@dataclass(frozen=True)
class Classroom:
    """Every pupil has a language and a level. After them come nameless partners for those who are alone."""

    players: tuple[Pupil, ...]
    pupils: int
    pens: dict[str | None, Pen]
    roster: Roster | None

    def place_of(self, name: str) -> int:
        if self.roster is None:
            raise _needs_roster("reprint")
        return self.roster.pupils.index(self.roster.find(name))


def gather(
    roster: ClassList | None,
    pupils: int | None,
    school_class: str | None,
    printing: Printing,
    locales: AnyPath | None,
) -> Classroom:
    if (roster is None) == (pupils is None):
        raise PrintablesError(Message("pack.who" if roster is None else "pack.both"), option="roster")
    folder = None if locales is None else Path(locales)
    pens: dict[str | None, Pen] = {pen.words.language: pen for pen in printing.pens}
    usual = Pupil("", printing.pen.words.language, cast(Level, printing.level))
    if roster is None:
        if school_class:
            raise _needs_roster("class")
        read, players = None, [usual] * whole_number("pupils", pupils or 0, 1, MAX_PUPILS)
    else:
        read = _read(roster, school_class, folder)
        codes = {code: _language(code, folder, pens) for code in {pupil.language for pupil in read.pupils}}
        players = [
            replace(pupil, language=codes[pupil.language] or usual.language, level=pupil.level or usual.level)
            for pupil in read.pupils
        ]
    sizes = Counter(pupil.class_index for pupil in players)
    partners = [replace(pupil, name="") for pupil in players if sizes[pupil.class_index] == 1]
    return Classroom((*players, *partners), len(players), pens, read)


def _needs_roster(option: str) -> PrintablesError:
    return PrintablesError(Message("pack.needs-roster", option=f"--{option}"), option=option)


def _language(code: str | None, folder: Path | None, pens: dict[str | None, Pen]) -> str | None:
    """The code as we write it. Its pen joins `pens`."""
    if not code or not code.strip():
        return None
    words = load_words([code], folder)[0]
    pens.setdefault(words.language, Pen(words, next(iter(pens.values())).fonts))
    return words.language


def _read(roster: ClassList, school_class: str | None, folder: Path | None) -> Roster:
    if isinstance(roster, str | PathLike | Upload):
        further = load_words(read_locales(folder), folder) if folder else ()
        return read_roster(roster if isinstance(roster, Upload) else Path(roster), school_class, further)
    given = roster if isinstance(roster, Roster) else Roster(tuple(map(_as_pupil, roster)))
    return _checked(given)


def _as_pupil(pupil: Pupil | str) -> Pupil:
    return Pupil(pupil) if isinstance(pupil, str) else pupil


def _checked(roster: Roster) -> Roster:
    """Pupils who were typed in or mended are held to all that a file is."""
    if not roster.pupils:
        raise PrintablesError(Message("roster.no-pupils"), option="roster")
    if len(roster.pupils) > MAX_PUPILS:
        raise PrintablesError(Message("roster.too-many", limit=MAX_PUPILS), option="roster")
    names, alike = printed_names([Name(name) for name in _names(roster.pupils)])
    pupils = tuple(
        replace(
            pupil,
            name=name,
            level=cast(Level, one_of("level", pupil.level, LEVELS)) if pupil.level else None,
            group=tidy_name(pupil.group),
        )
        for pupil, name in zip(roster.pupils, names, strict=True)
    )
    notes = (Message("roster.same-name", names=tuple(alike)),) if alike else ()
    return replace(roster, pupils=pupils, notes=roster.notes + notes)


def _names(pupils: Sequence[Pupil]) -> list[str]:
    names = [read_name(pupil.name) for pupil in pupils]
    if "" in names:
        raise PrintablesError(Message("pack.no-name", number=names.index("") + 1), option="roster")
    return names
