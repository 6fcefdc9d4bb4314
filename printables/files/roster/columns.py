"""Finds which column of a class list holds what: from its header, or else from what is in it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printables.engine.folding import fold
from printables.errors import PrintablesError
from printables.files.roster.terms import NAME_ROLES, Role, Terms
from printables.files.rows import Row, column_letters, shown
from printables.message import Message

# A lone word such as "Student" further down than this is a row of the list, not its header.
_MOST_TITLE_LINES = 4
_UNTIS: dict[Role, int] = {"id": 0, "family": 1, "given": 7, "class": 9}
_WHOLE: tuple[Role, ...] = ("whole", "family-first", "name")
_FAMILY: tuple[Role, ...] = ("family", "preferred-family", "second-family")
_MOST_HEADERS_SHOWN = 8


class Columns(NamedTuple):
    """The whole name is under "whole", or its parts under "given" and "family", never both."""

    places: dict[Role, int]
    headers: dict[Role, str]
    family_first: bool = False
    """The header suggests that a whole name starts with the family name."""
    unused_names: tuple[str, ...] = ()
    """Columns with the same header as the one that the names come from."""
    family_may_be_whole: bool = False
    """Beside "First name" stands "Name" or "Full name"."""


def find_header(rows: Sequence[Row], terms: Terms) -> int | None:
    """Its index among the rows. A title may be a heading too, so the row with most of them wins."""
    best, most, widest = None, 0, 0
    for index, (_, cells) in enumerate(rows):
        roles = {terms.role(cell) for cell in cells} - {None}
        width = _width(cells)
        stands_out = len(roles) > 1 or index <= _MOST_TITLE_LINES or width > widest
        follows_title = best is not None and len(roles) == most and _width(rows[best][1]) == 1 < width
        if roles & NAME_ROLES and stands_out and (len(roles) > most or follows_title):
            best, most = index, len(roles)
        widest = max(widest, width)
    return best


def from_header(cells: list[str], terms: Terms) -> Columns:
    roles = [terms.role(cell) for cell in cells]
    places = {role: roles.index(role) for role in roles if role}
    name = places.get("name")
    whole = next((places[role] for role in _WHOLE if role in places), None)
    if "given" in places or ("preferred" in places and (whole is None or "family" in places)):
        # "Nom" beside "Prénom" and "Name" beside "Vorname" are family names.
        if whole is not None:
            places.setdefault("family", whole if name is None else name)
        whole = None
    elif name is not None and "family" in places:
        places["given"], whole = name, None
    unused = _WHOLE if whole is None else _WHOLE + _FAMILY
    places = {role: index for role, index in places.items() if role not in unused}
    if whole is not None:
        places["whole"] = whole
    main = places.get("whole", places.get("given", 0))
    twins = (index for index, cell in enumerate(cells) if index != main and fold(cell) == fold(cells[main]))
    return Columns(
        places,
        {role: shown(cells[index]) for role, index in places.items()},
        family_first=whole is not None and _says_family_first(cells[whole], terms),
        unused_names=tuple(map(column_letters, twins)),
        family_may_be_whole="family" in places and roles[places["family"]] != "family",
    )


def _says_family_first(header: str, terms: Terms) -> bool:
    """Perhaps in brackets, as in "Name (last, first)"."""
    return any(fold(part) in terms.family_first for part in (header, header.partition("(")[2]))


def from_content(rows: Sequence[Row], terms: Terms) -> Columns:
    """For a list without a header. Refuses where it could print a column that is not the name."""
    body = [cells for _, cells in rows if _width(cells) > 1]
    if len(body) * 2 < len(rows):
        body = [cells for _, cells in rows if _width(cells) == 1]
    width = max(map(len, body))
    columns = [[cells[index].strip() for cells in body if index < len(cells)] for index in range(width)]
    filled = {index: values for index, column in enumerate(columns) if (values := list(filter(None, column)))}
    if len(filled) == 1:
        return Columns({"whole": next(iter(filled))}, {})
    places: dict[Role, int] = {}
    names = []
    for index, values in filled.items():
        if _mostly(values, terms.level):
            places["level"] = index
        elif _mostly(values, terms.language):
            places["language"] = index
        elif _mostly(values, _could_be_name):
            names.append(index)
    capitals = [index for index in names if _mostly(filled[index], str.isupper)]
    first = body[0]
    has_other_header = len(body) > 1 and all(_could_be_name(cell) for cell in first if cell.strip())
    if width > _UNTIS["class"] and {_UNTIS["family"], _UNTIS["given"]} <= set(names) and _is_untis(filled):
        places = _UNTIS
    elif len(names) == 1 and not (has_other_header and len(filled) > len(places) + 1):
        places["whole"] = names[0]
    elif len(names) == 2 and len(capitals) == 1:
        places |= {"family": capitals[0], "given": sum(names) - capitals[0]}
    else:
        found = tuple(shown(cell) for cell in first if cell.strip())[:_MOST_HEADERS_SHOWN]
        raise PrintablesError(Message("roster.no-name-column", found=found))
    return Columns(places, {role: column_letters(index) for role, index in places.items()})


def _is_untis(filled: dict[int, list[str]]) -> bool:
    """GPU010.TXT has no header: a code, the family name, five fields seldom used, then the given name."""
    return _UNTIS["id"] in filled and sum(index in filled for index in range(2, _UNTIS["given"])) < 4


def _width(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _mostly(values: list[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(value)) for value in values) * 3 > len(values) * 2


def _could_be_name(cell: str) -> bool:
    letters = sum(map(str.isalpha, cell))
    return (letters > 1 or not cell.isascii()) and "@" not in cell and not any(map(str.isdigit, cell))
