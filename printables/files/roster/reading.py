"""Turns a file's rows into pupils: picks the class, settles names, and notes what a teacher should know."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from printables.engine.folding import fold
from printables.errors import PrintablesError
from printables.files.limits import MAX_PUPILS
from printables.files.roster.entries import Entry, ListReader
from printables.files.roster.names import printed_names, split_given_first
from printables.files.roster.pupils import Pupil, Roster
from printables.files.roster.terms import Terms
from printables.files.rows import shown, some
from printables.files.table import Source, read_tables, source_name
from printables.i18n import Words
from printables.message import Message

_TOO_MANY = Message("roster.too-many", limit=MAX_PUPILS)


def read_roster(source: Source, school_class: str | None = None, words: Sequence[Words] = ()) -> Roster:
    """`school_class` picks one class of a school's list. `words` are the user's languages beyond our four."""
    file = source_name(source)
    terms = Terms(words)
    tables = read_tables(source, terms.is_heading, _TOO_MANY)
    readers = [reader for table in tables if not (reader := ListReader(table, terms)).is_empty]
    notes: list[Message] = []
    lists = _lists(_worth_reading(readers, notes), notes)
    if not lists:
        raise PrintablesError(Message("roster.no-pupils"), file=file)
    entries = [entry for found in lists.values() for entry in found]
    entries = _once_each(_of_class(entries, school_class, file, notes), notes)
    family_first = any(reader.columns.family_first for reader in lists)
    pupils = _pupils(entries, family_first, terms, notes)
    notes += _notes_on_details(entries, pupils, terms)
    return Roster(tuple(pupils), _columns_used(lists, pupils, bool(school_class)), tuple(notes))


def _worth_reading(readers: list[ListReader], notes: list[Message]) -> list[ListReader]:
    """Beside a worksheet with a header, one without is notes or marks. A hidden one is not meant."""
    visible = [reader for reader in readers if not reader.table.hidden] or readers
    chosen = [reader for reader in visible if reader.has_header] or visible
    notes += (
        Message("roster.worksheet-skipped", name=reader.table.worksheet)
        for reader in readers
        if reader not in chosen
    )
    return chosen


def _lists(readers: list[ListReader], notes: list[Message]) -> dict[ListReader, list[Entry]]:
    lists: dict[ListReader, list[Entry]] = {}
    seen: set[object] = set()
    for reader in readers:
        entries = list(_within_limit(reader, seen))
        names = [entry.name for entry in entries]
        if any(names == [entry.name for entry in earlier] for earlier in lists.values()):
            notes.append(Message("roster.worksheet-repeats", name=reader.table.worksheet))
        elif entries:
            lists[reader] = entries
        notes += (
            Message("language.in-file", file=reader.table.file, problem=note)
            for note in _notes_on_rows(reader)
        )
    if len(lists) > 1:
        for reader, entries in lists.items():
            entries[:] = (
                entry._replace(school_class=entry.school_class or reader.table.worksheet) for entry in entries
            )
    return lists


def _within_limit(reader: ListReader, seen: set[object]) -> Iterator[Entry]:
    """Stops at the first pupil too many. One who recurs with the same ID is counted once."""
    for entry in reader.entries():
        seen.add((entry.id, entry.name) if entry.id else len(seen))
        if len(seen) > MAX_PUPILS:
            raise PrintablesError(_TOO_MANY, file=reader.table.file)
        yield entry


def _of_class(entries: list[Entry], wanted: str | None, file: str, notes: list[Message]) -> list[Entry]:
    classes = list(dict.fromkeys(entry.school_class for entry in entries if entry.school_class))
    if not wanted:
        if len(classes) > 1:
            notes.append(Message("roster.whole-school", count=len(classes), classes=some(classes)))
        return entries
    if not classes:
        # In Spain and in many French schools, a class is a "grupo" or a "groupe".
        if not any(entry.group for entry in entries):
            raise PrintablesError(Message("roster.no-class-column"), file=file, option="class")
        return _of_class(
            [entry._replace(school_class=entry.group, group="") for entry in entries], wanted, file, notes
        )
    chosen = {name for name in classes if name == wanted.strip()} or {
        name for name in classes if _class_key(name) == _class_key(wanted)
    }
    if not chosen:
        unknown = Message("roster.unknown-class", name=shown(wanted), classes=some(sorted(classes), 60))
        raise PrintablesError(unknown, file=file, option="class")
    return [entry for entry in entries if entry.school_class in chosen]


def _class_key(name: str) -> str:
    """ "1º A" is "1a", and SchILD's "02b" is "2b"."""
    return fold(name.replace("º", "").replace("ª", "")).lstrip("0") or name


def _once_each(entries: list[Entry], notes: list[Message]) -> list[Entry]:
    """Whole names can match, so only an ID shows that two rows are one child."""
    firsts: dict[object, Entry] = {}
    for index, entry in enumerate(entries):
        firsts.setdefault((entry.id, entry.name) if entry.id else index, entry)
    if len(firsts) < len(entries):
        notes.append(Message("roster.same-id", count=len(entries) - len(firsts)))
    return list(firsts.values())


def _pupils(entries: list[Entry], family_first: bool, terms: Terms, notes: list[Message]) -> list[Pupil]:
    names = split_given_first([entry.name for entry in entries], family_first)
    printed, alike = printed_names(names)
    if guessed := [
        name for name, entry in zip(names, entries, strict=True) if name != entry.name and name.family
    ]:
        notes.append(Message("roster.given-first", name=guessed[0].full, given=guessed[0].given))
    if whole := [name.given for name in names if name.unsplit and not any(map(str.isdigit, name.given))]:
        notes.append(Message("roster.kept-whole", count=len(whole), names=some(whole, 3)))
    if alike:
        notes.append(Message("roster.same-name", names=some(alike)))
    if damaged := [name for name in printed if "?" in name or "\ufffd" in name]:
        notes.append(Message("roster.lost-letters", names=some(damaged)))
    language, level = cache(terms.language), cache(terms.level)
    classes: dict[str, int] = {}
    return [
        Pupil(
            name,
            language(entry.language),
            level(entry.level),
            entry.group,
            classes.setdefault(entry.school_class, len(classes)),
            entry.name.full,
        )
        for name, entry in zip(printed, entries, strict=True)
    ]


def _notes_on_rows(reader: ListReader) -> Iterator[Message]:
    for key, rows in (
        ("roster.no-pupil-rows", reader.no_pupil),
        ("roster.adult-rows", reader.adults),
        ("roster.leaver-rows", reader.leavers),
        ("roster.family-only-rows", reader.family_only),
    ):
        if rows:
            yield Message(key, count=len(rows), rows=some(rows))
    if twins := reader.columns.unused_names:
        yield Message("roster.more-name-columns", columns=some(twins))
    if reader.table.guessed_encoding:
        yield Message("roster.guessed-encoding", encoding=reader.table.guessed_encoding)


def _notes_on_details(entries: list[Entry], pupils: list[Pupil], terms: Terms) -> Iterator[Message]:
    pairs = list(zip(entries, pupils, strict=True))
    if languages := [entry for entry, pupil in pairs if entry.language and not pupil.language]:
        values, rows = some(entry.language for entry in languages), some(entry.row for entry in languages)
        yield Message("roster.unknown-language", values=values, rows=rows, known=terms.languages)
    if levels := [entry for entry, pupil in pairs if entry.level and not pupil.level]:
        values, rows = some(entry.level for entry in levels), some(entry.row for entry in levels)
        if any(pupil.level for pupil in pupils):
            yield Message("roster.unknown-level", values=values, rows=rows)
        else:
            yield Message("roster.not-our-level", values=values)


def _columns_used(readers: Iterable[ListReader], pupils: list[Pupil], by_class: bool) -> tuple[str, ...]:
    unused = {"role", "status", "enrolment", "enabled", "id"} | (set() if by_class else {"class"})
    unused |= {role for role in ("language", "level") if not any(getattr(pupil, role) for pupil in pupils)}
    return tuple(
        dict.fromkeys(
            reader.columns.headers[role]
            for reader in readers
            for role in sorted(reader.columns.headers, key=reader.columns.places.__getitem__)
            if role not in unused
        )
    )
