"""Picks the pupils' rows out of one table, and drops every column that is not needed."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from printables.engine.folding import fold
from printables.errors import PrintablesError
from printables.files.roster.columns import Columns, find_header, from_content, from_header
from printables.files.roster.names import Name, split_whole, without_given
from printables.files.roster.terms import NAME_ROLES, Role, Terms
from printables.files.rows import Row, Table
from printables.files.typed_names import read_name, tidy_name
from printables.message import Message

_HEAD_ROWS = 60
_LIST_MARK = re.compile(r"(?:\d{1,5}\s?[.):-]\s*|\d{1,5}\s+|[-–*]\s+|[•·▪◦]\s*)(?=[^\W\d])")
_EMAIL = re.compile(r"(?<=\S) [<(]?[^\s@]+@[^\s@]+\.[^\s@]+$")
_SHARED_BY_MERGING: tuple[Role, ...] = ("group", "class", "level", "language")
_DETAILS: tuple[Role, ...] = ("language", "level", "group", "class", "id")


class Entry(NamedTuple):
    """A pupil's row, with its cells as they are written."""

    row: int
    name: Name
    language: str
    level: str
    group: str
    school_class: str
    id: str


class ListReader:
    """After `entries`, the lists of row numbers say which rows were left out, and why."""

    def __init__(self, table: Table, terms: Terms) -> None:
        self.table = table
        self.no_pupil: list[int] = []
        self.adults: list[int] = []
        self.leavers: list[int] = []
        self.family_only: list[int] = []
        self._terms = terms
        self._next_in_list: int | None = None
        self._head = list(islice(table.rows, _HEAD_ROWS))
        self._header = find_header(self._head, terms)
        self.has_header = self._header is not None
        self.is_empty = not self._head
        self.columns = Columns({}, {})

    def entries(self) -> Iterator[Entry]:
        number = None
        try:
            for number, cells in self._with_merges_filled(self._body()):
                if not self._starts_new_list(cells) and (entry := self._entry(number, cells)):
                    self._next_in_list = number + 1
                    yield entry
        except PrintablesError as error:
            raise PrintablesError(error.message, file=self.table.file, row=error.row or number) from None

    def _body(self) -> Iterable[Row]:
        rows = self._head
        if self._header is None:
            if len(rows) == 1 and len(rows[0][1]) > 2 and all(rows[0][1][:-1]):
                # One line of names with commas between them.
                rows = [(rows[0][0], [cell]) for cell in rows[0][1] if cell.strip()]
            self.columns = from_content(rows, self._terms)
            start = int(len(rows) > 2 and _is_set_apart(rows))
            self.no_pupil += (number for number, _ in rows[:start])
            return chain(rows[start:], self.table.rows)
        number, cells = rows[self._header]
        self.columns, self._next_in_list = from_header(cells, self._terms), number + 1
        if not self.columns.places.keys() & {"given", "preferred", "whole"}:
            raise PrintablesError(Message("roster.family-names-only"), row=number)
        self.no_pupil += (number for number, _ in rows[: self._header])
        return chain(rows[self._header + 1 :], self.table.rows)

    def _with_merges_filled(self, rows: Iterable[Row]) -> Iterator[Row]:
        shared = {self.columns.places.get(role) for role in _SHARED_BY_MERGING}
        ends = {
            (span.column, span.first_row): span.last_row
            for span in self.table.merges
            if span.column in shared
        }
        columns = {column for column, _ in ends}
        above: dict[int, tuple[int, str]] = {}
        for number, cells in rows:
            for column in columns:
                cells += [""] * (column + 1 - len(cells))
                if (column, number) in ends:
                    above[column] = ends[column, number], cells[column]
                elif column in above and number <= above[column][0]:
                    cells[column] = above[column][1]
            yield number, cells

    def _starts_new_list(self, cells: list[str]) -> bool:
        """A header that comes again, on each printed page or above each class."""
        named = [index for role, index in self.columns.places.items() if role in NAME_ROLES]
        if not any(index < len(cells) and self._terms.is_heading(cells[index]) for index in named):
            return False
        again = from_header(cells, self._terms)
        if again.headers != self.columns.headers and len(again.places) < 2:
            return False
        self.columns = again
        return True

    def _entry(self, number: int, cells: list[str]) -> Entry | None:
        found = {role: cells[index] for role, index in self.columns.places.items() if index < len(cells)}
        if "role" in found and self._terms.is_adult(found["role"]):
            self.adults.append(number)
        elif self._has_left(found):
            self.leavers.append(number)
        elif name := self._name(number, found):
            language, level, group, school_class, pupil_id = (
                tidy_name(found[role]) if role in found else "" for role in _DETAILS
            )
            return Entry(number, name, language, level, group, school_class, pupil_id)
        else:
            self.no_pupil.append(number)
        return None

    def _has_left(self, found: dict[Role, str]) -> bool:
        enrolment = fold(found.get("enrolment", ""))
        return (
            ("status" in found and self._terms.has_left(found["status"]))
            or fold(found.get("enabled", "")) in self._terms.noes
            or (bool(enrolment) and enrolment not in self._terms.enrolled)
        )

    def _name(self, number: int, found: dict[Role, str]) -> Name | None:
        def part(role: Role) -> str:
            return read_name(found[role]) if found.get(role) else ""

        preferred = part("preferred")
        if preferred and self._terms.says_nothing(preferred):
            preferred = ""
        if "whole" in self.columns.places:
            text = _EMAIL.sub("", part("whole"))
            if not text or self._terms.is_no_pupil(text, number == self._next_in_list):
                return None
            name = split_whole(text[mark.end() :] if (mark := _LIST_MARK.match(text)) else text)
            rest = name.family or name.given.partition(" ")[2]
            return Name(preferred, rest) if preferred else name
        given = preferred or part("given")
        # SchILD may add "#" and the class to the family name.
        family = f"{part('preferred-family') or part('family')} {part('second-family')}".partition("#")[
            0
        ].strip()
        if self.columns.family_may_be_whole:
            family = without_given(family, part("given"))
        if given and family:
            return None if self._terms.is_stand_in(given, family) else Name(given, family)
        if not (given or family) or self._terms.is_no_pupil(given or family):
            return None
        if family:
            if any(map(str.isdigit, family)) or family.count(" ") > 2:
                return None
            self.family_only.append(number)
        return Name(given or family)


def _is_set_apart(rows: list[Row]) -> bool:
    """A first line that is not like a name, with an empty one below it, is a title."""
    (first, cells), (second, _), (third, _) = rows[:3]
    title = " ".join(cells).strip()
    has_figure = [any(map(str.isdigit, "".join(cells))) for _, cells in rows[:3]]
    longest = max(len(" ".join(cells).split()) for _, cells in rows[1:])
    unlike = has_figure == [True, False, False] or len(title.split()) > longest + 1
    return second > first + 1 and third == second + 1 and unlike
