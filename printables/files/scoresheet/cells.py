"""Reads one cell of a scoresheet. An error names the cause, and the caller adds the file and row."""

import re
import unicodedata
from collections.abc import Callable
from typing import Generic, TypeVar

from printables.checking.working_text import LONGEST_WORKING
from printables.engine.dice import D10, Faces, Throws
from printables.engine.folding import fold
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.files.rows import shown, spreadsheet_fault, unguard
from printables.files.scoresheet.terms import Terms
from printables.files.typed_names import tidy_name
from printables.message import Message

Parsed = TypeVar("Parsed")

NOTHING = frozenset({"", "-", "--", "–", "—", "−"})
_REMEMBERED_CELLS = 50_000
_FIGURE = re.compile(r"([+-]?[0-9]{1,15})(?:[.,]0{1,2}|\.0{4,}|\.)?")
_SCIENTIFIC = re.compile(r"[0-9][.,][0-9]{1,15}[Ee]\+0[0-9]")
_PLAIN_FACES = re.compile(r"[0-9]{1,2}(?: [0-9]{1,2})*")
_BETWEEN_NUMBERS = re.compile(r"[\s,;+|()\[\]]+|(?<=[0-9])[-–](?=[0-9])")
_ZERO_DECIMALS = re.compile(r"([0-9]+),0{1,2}")
_DECIMAL = re.compile(r"[0-9]+\.[0-9]*[1-9][0-9]*")
_WHOLE_DECIMAL = re.compile(r"(?<=[0-9])\.0{1,2}\b")
_MONTHS = "jan|ene|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[yi]|ju[nli]|aug|ago|ao[uû]|sep|o[ck]t|nov|d[eéi][cz]"
_DATE = re.compile(
    rf"""\d{{4}}[-/.]\d\d?[-/.]\d\d?\b.*        # 2025-03-04, and every date cell of an XLSX file
      | \d\d?[-/.]\d\d?[-/.](?:19|20)\d\d\b.*   # 3/4/2025
      | \d\d?([-/.])\d\d?\1[2-9][1-9]           # 3/4/25
      | 0\d[-/.:]\d\d(?:[-/.:]\d\d)?\.? | \d\d?:0\d(?::00)?(?:\ ?[ap]m)?
      | \d\d?[-./\ ]+(?:{_MONTHS})[a-zé]*\.?(?:[-/\ ]\d+)? | (?:{_MONTHS})[a-zé]*\.?[-\ ]\d+""",
    re.IGNORECASE | re.VERBOSE,
)
_NUMBER = re.compile(r"[0-9]+")
_BETWEEN_FIGURES = re.compile(r"(?<=[0-9)]) ([^\W\d]+) (?=[0-9(])")
_UNIT = re.compile(r"(?<=[0-9])\s*cm\b\.?", re.IGNORECASE)


class Remembered(dict[str, Parsed], Generic[Parsed]):
    """Reads each text once: a sheet repeats the same few cells, and a lookup is far quicker."""

    def __init__(self, parse: Callable[[str], Parsed]) -> None:
        self._parse = parse

    def __missing__(self, cell: str) -> Parsed:
        if len(self) >= _REMEMBERED_CELLS:
            self.clear()
        parsed = self[cell] = self._parse(cell)
        return parsed


def read_figure(cell: str) -> int | None:
    text = _plain(cell)
    return None if text in NOTHING else _whole_number(text)


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell.strip()))


def read_grid(cell: str) -> Faces | None:
    text = _plain(cell)
    return None if text in NOTHING else _numbers(text.replace("/", " "))


def read_roll(cell: str, game: Game, terms: Terms) -> Throws | None:
    if _PLAIN_FACES.fullmatch(cell):
        return (tuple(map(int, cell.split())),)
    text = _plain(cell)
    if text in NOTHING:
        return None
    # "4,0" is a German 4, unless a second die can show a 0.
    if (zeros := _ZERO_DECIMALS.fullmatch(text)) and D10 not in game.dice[1:]:
        text = zeros[1]
    if game.face_words and not _NUMBER.search(text):
        return ((game.face_words.get(terms.in_english(text, game.face_words) or "", 0),),)
    _refuse_decimal(text)
    throws = tuple(map(_numbers, text.strip("/ ").split("/")))
    if not any(throws):
        raise _not_a_number(text)
    return throws


def read_move(cell: str, game: Game, terms: Terms) -> str:
    if len(cell.strip()) > LONGEST_WORKING:
        raise PrintablesError(Message("scoresheet.working-too-long", limit=LONGEST_WORKING))
    if _PLAIN_FACES.fullmatch(cell):
        return cell
    text = _WHOLE_DECIMAL.sub("", _plain(cell))
    if text in NOTHING or fold(text) in terms.passes:
        return ""
    if zeros := _ZERO_DECIMALS.fullmatch(text):
        return zeros[1]
    _refuse_decimal(text)
    if game.move_words:
        text = _UNIT.sub("", text)
        letters = _NUMBER.sub("", text)
        # A height such as 7,5 stays as it is, for the checker to refuse.
        if fold(letters) and (word := terms.in_english(letters, game.move_words)):
            return " ".join((word, *_NUMBER.findall(text)))
    return _BETWEEN_FIGURES.sub(lambda found: "; " if fold(found[1]) in terms.ands else found[0], text)


def _plain(cell: str) -> str:
    """Also refuses what a spreadsheet has made of the cell."""
    text = unguard(tidy_name(cell.strip().replace("\n", "; "))).removeprefix("'").replace("−", "-")
    if not text.isascii():
        text = "".join(str(unicodedata.decimal(letter, letter)) for letter in text)
    if fault := spreadsheet_fault(text):
        raise PrintablesError(fault)
    if _DATE.fullmatch(text):
        raise PrintablesError(Message("scoresheet.date", text=shown(text)))
    return text


def _refuse_decimal(text: str) -> None:
    """Where the comma is the decimal mark, "4,10" is stored as 4.1, and the 10 is lost."""
    if _DECIMAL.fullmatch(text):
        raise PrintablesError(Message("scoresheet.decimal", text=shown(text)))


def _numbers(text: str) -> Faces:
    return tuple(_whole_number(part) for part in _BETWEEN_NUMBERS.split(text) if part)


def _whole_number(text: str) -> int:
    if found := _FIGURE.fullmatch(text):
        return int(found[1])
    if _SCIENTIFIC.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return int(number)
    raise _not_a_number(text)


def _not_a_number(text: str) -> PrintablesError:
    return PrintablesError(Message("scoresheet.not-a-number", text=shown(text)))
