"""The table that a scoresheet is typed into, and the file that it stands for."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence

from printables.engine.game import Game
from printables.engine.setup import other_dice_text, rules_text
from printables.files.rows import guard
from printables.files.table import Upload
from printables.jobs.score.opening import game_in_force, read_players
from printables.web import form
from printables.web.language import say
from printables.web.marked_table import Line, MarkedTable, Note, seat_headings, turn_headings

_ROUNDS_AT_A_TIME = 5
_MOST_ROUNDS = 150
_FIRST_ROW = 2
# Fixed, so that the totals stay what they are when more rounds are added.
_TOTALS_ROW = _FIRST_ROW + _MOST_ROUNDS


def is_in_points(game: Game) -> bool:
    return game.has_score or game.showdown


class TypedSheet:
    """Read from the form. A game in points has a column for each player, unless its dice are typed too."""

    def __init__(self) -> None:
        with form.beside("game"):
            standard = game_in_force(form.text("game") or "", None, None)
        self.game = game_in_force(standard, form.text("other_dice"), form.rules())
        self.players = read_players(self.game, form.several("players"))
        self.by_rounds = is_in_points(self.game) and not form.ticked("with_dice")
        rounds = max(form.number("rounds") or 0, vars(self.game).get("rounds", _ROUNDS_AT_A_TIME))
        self.rounds = min(rounds + _ROUNDS_AT_A_TIME * form.ticked("more"), _MOST_ROUNDS)
        self.headings = seat_headings(self.players) if self.by_rounds else turn_headings(self._columns())
        self.lines = list(self._round_lines() if self.by_rounds else self._turn_lines())

    @property
    def prefix(self) -> str:
        """Of its fields' names. Each layout keeps its own figures."""
        return "round" if self.by_rounds else "turn"

    def table(self, notes: Mapping[int, Sequence[Note]]) -> MarkedTable:
        return MarkedTable(say("web.column-round"), self.headings, self.lines, notes)

    def as_file(self) -> Upload:
        """Each line is on the row that it names."""
        columns = list(self.headings)
        written = [line for line in self.lines if self._is_written(line)]
        last_turn = max(
            (line.row for line in written if line.row != _TOTALS_ROW or not self.by_rounds), default=0
        )
        rows: dict[int, list[str]] = {}
        for line in self.lines:
            label = [("total" if line.row == _TOTALS_ROW else line.label)] if self.by_rounds else []
            cells = [
                guard(self._text(line, column)) if column == "player" else self._text(line, column)
                for column in columns
            ]
            setup = [self.game.id, other_dice_text(self.game), rules_text(self.game)]
            winner = guard(form.text("winner") or "") if line.row == last_turn else ""
            rows[line.row] = [
                *label,
                *cells,
                *(setup if line.row == _FIRST_ROW else [""] * len(setup)),
                winner,
            ]
        names = ["round", *map(guard, self.players)] if self.by_rounds else columns
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow([*names, "game", "dice", "rules", "winner"])
        writer.writerows(rows.get(row, []) for row in range(_FIRST_ROW, max(rows) + 1))
        return Upload(f"{self.game.id}.csv", text.getvalue().encode())

    def _columns(self) -> list[str]:
        game = self.game
        wanted = {
            "grid": game.grid_numbers,
            "roll": True,
            "move": game.has_moves,
            "score": is_in_points(game),
        }
        return ["player", *(column for column, is_wanted in wanted.items() if is_wanted), "total"]

    def _round_lines(self) -> Iterator[Line]:
        labels = {_FIRST_ROW + index: str(index + 1) for index in range(self.rounds)}
        for row, label in (labels | {_TOTALS_ROW: say("web.column-total")}).items():
            yield Line(row, label, {column: self._typed(row, column) for column in self.headings})

    def _turn_lines(self) -> Iterator[Line]:
        seats = seat_headings(self.players)
        for index in range(self.rounds * len(seats)):
            row, (round_, seat) = _FIRST_ROW + index, divmod(index, len(seats))
            cells = {
                column: self._typed(row, column) for column in self.headings if column != "grid" or not round_
            }
            # A seat is sent only where it was changed, so that the others follow a change of players.
            cells["player"] = cells["player"] if cells["player"] in seats else str(seat)
            yield Line(row, str(round_ + 1), cells)

    def _typed(self, row: int, column: str) -> str:
        return form.text(f"{self.prefix}-{row}-{column}") or ""

    def _text(self, line: Line, column: str) -> str:
        text = line.cells.get(column, "")
        return self.players[int(text)] if column == "player" else text

    def _is_written(self, line: Line) -> bool:
        return any(text for column, text in line.cells.items() if column not in ("player", "grid"))
