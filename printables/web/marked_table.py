"""A scoresheet as a table in which each slip is marked in its cell."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printables.checking.findings import Code
from printables.checking.records import MatchRecord, TurnRecord
from printables.jobs.check.verdicts import Verdict
from printables.web.language import say

TURN_COLUMNS = ("player", "grid", "roll", "move", "score", "total", "winner")
_COLUMN_AT_FAULT: Mapping[str, str] = {
    Code.BAD_GRID: "grid",
    Code.UNWINNABLE_GRID: "grid",
    Code.BAD_ROLL: "roll",
    Code.BAD_MOVE: "move",
    Code.MISSED: "move",
    Code.WRONG_SCORE: "score",
    Code.WRONG_TOTAL: "total",
    Code.WRONG_WINNER: "winner",
}
_PLAIN_ROWS_SHOWN = 150


class Note(NamedTuple):
    """`column` is None for what concerns the whole row."""

    column: str | None
    kind: str
    text: str


class Line(NamedTuple):
    """`row` is the row as a spreadsheet numbers it."""

    row: int
    label: str
    cells: Mapping[str, str]


class MarkedTable(NamedTuple):
    corner: str
    headings: Mapping[str, str]
    """By column: a name from `TURN_COLUMNS`, or a seat's number where each player has a column."""
    lines: Sequence[Line]
    notes: Mapping[int, Sequence[Note]]
    """By row."""


def notes_of(verdict: Verdict, seats: Sequence[str] = ()) -> dict[int, list[Note]]:
    """With `seats`, for a table that has a column for each of them."""
    notes = defaultdict(list)
    for kind, remarks in (("slip", verdict.findings), ("hint", verdict.hints)):
        for remark in remarks:
            column, text = _COLUMN_AT_FAULT.get(remark.code, "player"), remark.message
            if column != "winner" and remark.player in seats:
                column, text = str(seats.index(remark.player)), say("web.to", player=remark.player, text=text)
            notes[remark.row].append(Note(column, kind, text))
    return dict(notes)


def turn_headings(columns: Sequence[str]) -> dict[str, str]:
    return {column: say(f"web.column-{column}") for column in columns}


def seat_headings(players: Sequence[str]) -> dict[str, str]:
    return {str(seat): name for seat, name in enumerate(players)}


def as_read(record: MatchRecord, verdict: Verdict) -> MarkedTable:
    """Of a very long match, the later rows are shown only where there is something to say."""
    notes = notes_of(verdict, record.seated if record.by_rounds else ())
    every = _round_lines(record) if record.by_rounds else map(_turn_line, record.turns)
    lines = [line for index, line in enumerate(every) if index < _PLAIN_ROWS_SHOWN or line.row in notes]
    del lines[2 * _PLAIN_ROWS_SHOWN :]
    if record.by_rounds:
        return MarkedTable(say("web.column-row"), seat_headings(record.seated), lines, notes)
    used = {column for line in lines for column, text in line.cells.items() if text}
    used |= {note.column or "" for said in notes.values() for note in said}
    headings = turn_headings([column for column in TURN_COLUMNS if column in used])
    return MarkedTable(say("web.column-row"), headings, lines, notes)


def _turn_line(turn: TurnRecord) -> Line:
    cells = {
        "player": turn.player,
        "grid": _spaced(turn.grid or ()),
        "roll": " / ".join(map(_spaced, turn.roll or ())),
        "move": turn.move,
        "score": _figure(turn.score),
        "total": _figure(turn.total),
        "winner": "; ".join(turn.winners),
    }
    return Line(turn.row, str(turn.row), cells)


def _round_lines(record: MatchRecord) -> Iterator[Line]:
    rows: dict[int, dict[str, str]] = defaultdict(dict)
    for turn in (*record.turns, *record.final_totals):
        figure = turn.score if turn.total is None else turn.total
        rows[turn.row][str(record.seated.index(turn.player))] = _figure(figure)
    totals = {turn.row for turn in record.final_totals}
    return (
        Line(row, say("web.column-total") if row in totals else str(row), cells)
        for row, cells in rows.items()
    )


def _spaced(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def _figure(figure: int | None) -> str:
    return "" if figure is None else str(figure)
