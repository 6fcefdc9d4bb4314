"""The table that a scoresheet is typed into, and the file that it stands for."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence

from printables.engine.game import Game
from printables.engine.setup import other_dice_text, rules_text
from printables.errors import PrintablesError
from printables.files.rows import guard
from printables.files.table import Upload
from printables.jobs.score.opening import game_in_force, read_players
from printables.message import Message
from printables.web import form
from printables.web.language import say
from printables.web.marked_table import Line, MarkedTable, Note, seat_headings, turn_headings

_ROUNDS_AT_A_TIME = 5
_MOST_ROUNDS = 150
_FIRST_ROW = 2


def is_in_points(game: Game) -> bool:
    return game.has_score or game.showdown


class TypedSheet:
    """Read from the form. A game in points has a column for each player, unless its dice are typed too."""

    def __init__(self) -> None:
        with form.beside("game"):
            standard = game_in_force(form.text("game") or "", None, None)
        self.game = game_in_force(standard, form.text("other_dice"), form.rules())
        self.players = read_players(self.game, form.players())
        self.by_rounds = is_in_points(self.game) and not form.ticked("with_dice")
        rounds = max(form.number("rounds") or 0, vars(self.game).get("rounds", _ROUNDS_AT_A_TIME))
        self.rounds = min(rounds + _ROUNDS_AT_A_TIME * form.ticked("more"), _MOST_ROUNDS)
        self._totals_row = _FIRST_ROW + self.rounds if self.by_rounds else None
        self.headings = seat_headings(self.players) if self.by_rounds else turn_headings(self._columns())
        self.lines = list(self._round_lines() if self.by_rounds else self._turn_lines())

    def field(self, row: int, column: str) -> str:
        """Its name. Each layout keeps its own figures, and totals stay totals when rounds are added."""
        if row == self._totals_row:
            return f"total-{column}"
        return f"{'round' if self.by_rounds else 'turn'}-{row}-{column}"

    def table(self, notes: Mapping[int, Sequence[Note]]) -> MarkedTable:
        return MarkedTable(say("web.column-round"), self.headings, self.lines, notes)

    def as_file(self) -> Upload:
        """Each line is on the row that it names."""
        turns = [line.row for line in self.lines if _is_written(line) and line.row != self._totals_row]
        if not turns:
            raise PrintablesError(Message("web.empty-table"), option="table")
        setup = [self.game.id, other_dice_text(self.game), rules_text(self.game)]
        names = ["round", *self.players] if self.by_rounds else [*self.headings, "grid"]
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow([*map(guard, names), "winner", "game", "dice", "rules"])
        for line in self.lines:
            winner = guard(form.text("winner") or "") if line.row == turns[-1] else ""
            writer.writerow([*self._cells(line), winner, *(setup if line.row == _FIRST_ROW else ())])
        return Upload(f"{self.game.id}.csv", text.getvalue().encode())

    def grid(self, player: str) -> str:
        return form.text(f"grid-{self.players.index(player)}") or ""

    def first_row(self, player: str) -> int | None:
        return next((line.row for line in self.lines if self._player(line) == player), None)

    def _player(self, line: Line) -> str:
        return self.players[int(line.cells["player"])]

    def _cells(self, line: Line) -> list[str]:
        if self.by_rounds:
            return [line.label, *line.cells.values()]
        player, (_, *written) = self._player(line), line.cells.values()
        has_grid = self.game.grid_numbers and line.row == self.first_row(player)
        return [guard(player), *written, self.grid(player) if has_grid else ""]

    def _columns(self) -> list[str]:
        return [
            "player",
            "roll",
            *["move"] * self.game.has_moves,
            *["score"] * is_in_points(self.game),
            "total",
        ]

    def _round_lines(self) -> Iterator[Line]:
        labels = (*map(str, range(1, self.rounds + 1)), say("web.column-total"))
        for row, label in enumerate(labels, _FIRST_ROW):
            yield Line(row, label, {column: self._typed(row, column) for column in self.headings})

    def _turn_lines(self) -> Iterator[Line]:
        seats = seat_headings(self.players)
        for index in range(self.rounds * len(seats)):
            row, (round_, seat) = _FIRST_ROW + index, divmod(index, len(seats))
            cells = {column: self._typed(row, column) for column in self.headings}
            # A seat is sent only where it was changed, so that the others follow a change of players.
            cells["player"] = cells["player"] if cells["player"] in seats else str(seat)
            yield Line(row, str(round_ + 1), cells)

    def _typed(self, row: int, column: str) -> str:
        return form.text(self.field(row, column)) or ""


def _is_written(line: Line) -> bool:
    return any(text for column, text in line.cells.items() if column != "player")
