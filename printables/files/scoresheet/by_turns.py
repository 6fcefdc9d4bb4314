"""Reads the usual table: one row for each turn."""

import re
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter

from printables.checking.records import MatchRecord, TurnRecord
from printables.errors import PrintablesError
from printables.files.rows import Row, Table, column_letters, shown, some
from printables.files.scoresheet.cells import Remembered
from printables.files.scoresheet.matches import OpenMatch
from printables.files.scoresheet.terms import HEADINGS, Column, Terms
from printables.files.typed_names import tidy_name
from printables.message import Message

_NAMES_DICE = re.compile(r"[dw][0-9]|standard|none", re.IGNORECASE)


class TurnTable:
    def __init__(self, table: Table, terms: Terms, header: Row, sample: Sequence[Row]) -> None:
        self._table = table
        self._terms = terms
        self._sample = sample
        self._ignored: list[str] = []
        self._no_turns: list[int] = []
        self._dice_as_roll = ""
        self._use_header(header)

    def matches(self, rows: Iterable[Row], match: OpenMatch) -> Iterator[MatchRecord]:
        """This loop sets the speed of `check`, so it does little but look cells up."""
        file, readers = self._table.file, match.cells
        figures, grids, is_heading = readers.figures, readers.grids, Remembered(self._terms.is_heading)
        rolls = moves = None
        number = None
        try:
            for number, cells in rows:
                if self._has_gaps or len(cells) != self._width:
                    cells = self._fitted(cells)
                cells.append("")
                game, label, player, roll, move, score, total, grid, winner, dice, rules = self._pick(cells)
                if is_heading[player] and self._is_header(cells):
                    self._use_header((number, cells[:-1]))
                    continue
                if (game or label) and (following := match.following(game, label)) is not match:
                    if match.turns:
                        yield match.record(file)
                    match, rolls = following, None
                if dice or rules:
                    match.set_up(dice, rules)
                    rolls = None
                name = match.players[player]
                if not name:
                    self._row_without_player(number, roll + move + score + total + grid, winner, match)
                    continue
                if rolls is None or moves is None:
                    rolls, moves = readers.rolls(match.game), readers.moves(match.game)
                match.turns.append(
                    TurnRecord(
                        number, name, rolls[roll], moves[move], figures[score], figures[total], grids[grid]
                    )
                )
                if winner:
                    match.name_winners(winner)
        except PrintablesError as error:
            raise PrintablesError(error.message, file=file, row=error.row or number) from None
        if match.turns:
            yield match.record(file)

    def notes(self) -> Iterator[Message]:
        if ignored := list(dict.fromkeys(self._ignored)):
            yield Message("scoresheet.unknown-columns", count=len(ignored), columns=some(ignored, 50))
        if self._dice_as_roll:
            yield Message("scoresheet.dice-as-roll", column=self._dice_as_roll)
        if self._no_turns:
            yield Message("scoresheet.no-turn-rows", count=len(self._no_turns), rows=some(self._no_turns))

    def _use_header(self, header: Row) -> None:
        number, cells = header
        places: dict[Column, int] = {}
        for index, cell in enumerate(cells):
            column = self._terms.column(cell)
            if column in places:
                twice = Message(
                    "scoresheet.same-column", first=shown(cells[places[column]]), second=shown(cell)
                )
                raise PrintablesError(twice, file=self._table.file, row=number)
            if column:
                places[column] = index
            elif cell.strip():
                self._ignored.append(cell)
        if "dice" in places and "roll" not in places and self._holds_faces(places["dice"]):
            places["roll"] = places.pop("dice")
            self._dice_as_roll = shown(cells[places["roll"]])
        self._width = len(cells)
        self._unheaded = {index for index, cell in enumerate(cells) if not cell.strip()}
        self._has_gaps = bool(self._unheaded)
        self._least_headings = min(2, len(places))
        # A column that the sheet lacks is read from an empty cell, which is added to each row.
        self._pick = itemgetter(*(places.get(column, -1) for column in HEADINGS))

    def _is_header(self, cells: list[str]) -> bool:
        """As when two tables were pasted one below the other."""
        return len(set(map(self._terms.column, cells)) - {None}) >= self._least_headings

    def _holds_faces(self, index: int) -> bool:
        values = [cells[index] for _, cells in self._sample if index < len(cells) and cells[index].strip()]
        return bool(values) and not any(map(_NAMES_DICE.search, values))

    def _fitted(self, cells: list[str]) -> list[str]:
        beyond = range(self._width, len(cells))
        for index in (*self._unheaded, *beyond):
            if index < len(cells) and cells[index].strip():
                if index in beyond and not self._table.worksheet:
                    # Most likely a roll with commas in it, which has pushed every later cell along.
                    raise PrintablesError(Message("scoresheet.too-many-cells", text=shown(cells[index])))
                if (letters := column_letters(index)) not in self._ignored:
                    self._ignored.append(letters)
        return cells + [""] * (self._width - len(cells))

    def _row_without_player(self, number: int, turn: str, winner: str, match: OpenMatch) -> None:
        """It may open a match, name the last one's winner, or hold a remark."""
        if tidy_name(turn) or (tidy_name(winner) and not match.turns):
            raise PrintablesError(Message("scoresheet.no-player"))
        if tidy_name(winner):
            match.name_winners(winner)
        else:
            self._no_turns.append(number)
