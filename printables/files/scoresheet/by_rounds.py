"""Reads a table shaped like the paper: a column for each player, and a row for each round."""

from collections.abc import Iterable, Iterator, Sequence

from printables.checking.records import MatchRecord, TurnRecord
from printables.engine.folding import fold
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.files.rows import Row, Table, column_letters, shown, some
from printables.files.scoresheet.cells import is_figure
from printables.files.scoresheet.matches import OpenMatch
from printables.files.scoresheet.terms import Column, Terms, seats_go_round
from printables.message import Message

_OF_THE_MATCH = ("game", "match", "dice", "rules", "winner")
_OF_A_TURN = ("roll", "move", "score", "total", "grid")


class RoundTable:
    def __init__(self, table: Table, terms: Terms, header: Row) -> None:
        self._file = table.file
        self._terms = terms
        self._header = _Header(header, terms)
        self._ignored = list(self._header.remarks)
        self._guessed_totals: list[int] = []
        self._totals: list[TurnRecord] = []
        self._labelled = self._was_labelled = False

    def matches(self, rows: Iterable[Row], match: OpenMatch) -> Iterator[MatchRecord]:
        number = None
        try:
            for number, cells in rows:
                if self._is_new_header(cells):
                    yield from self._close(match)
                    self._header = _Header((number, cells), self._terms)
                    match = OpenMatch(match.standard_game, match.label, match.cells)
                    continue
                cells += [""] * (self._header.width - len(cells))
                named = {column: cells[index] for column, index in self._header.places.items()}
                following = match.following(named.get("game", ""), named.get("match", ""))
                if following is not match:
                    yield from self._close(match)
                    match = following
                match.set_up(named.get("dice", ""), named.get("rules", ""))
                self._read_round(number, cells, match)
                if match.turns:
                    match.name_winners(named.get("winner", ""))
        except PrintablesError as error:
            raise PrintablesError(error.message, file=self._file, row=error.row or number) from None
        yield from self._close(match)

    def notes(self) -> Iterator[Message]:
        if ignored := list(dict.fromkeys(self._ignored)):
            yield Message("scoresheet.unknown-columns", count=len(ignored), columns=some(ignored))
        yield from (Message("scoresheet.guessed-totals", row=row) for row in self._guessed_totals)

    def _is_new_header(self, cells: list[str]) -> bool:
        label = self._header.label
        is_round = label is not None and label < len(cells) and fold(cells[label]) in self._terms.rounds
        return bool(is_round or self._totals) and len(_Header((0, cells), self._terms).players) > 1

    def _read_round(self, number: int, cells: list[str], match: OpenMatch) -> None:
        header = self._header
        if not (match.game.has_score or match.game.showdown):
            raise PrintablesError(Message("scoresheet.not-in-points", game=match.game.title()))
        self._ignored += (
            column_letters(index)
            for index, cell in enumerate(cells)
            if cell.strip() and index not in header.known
        )
        label = "" if header.label is None else cells[header.label].strip()
        if self._terms.column(label) == "winner" and match.turns:
            written = ((match.players[name], cells[index].strip()) for index, name in header.players.items())
            match.name_winners(";".join(name if len(cell) == 1 else cell for name, cell in written if cell))
            return
        figures = {
            match.players[name]: match.cells.figures[cells[index]] for index, name in header.players.items()
        }
        if all(figure is None for figure in figures.values()):
            return
        if self._totals:
            raise PrintablesError(Message("scoresheet.after-totals", row=self._totals[0].row))
        if len(figures) < len(header.players):
            raise PrintablesError(Message("scoresheet.same-player"), row=header.row)
        if self._terms.column(label) in ("total", "score") or label in ("=", "Σ", "∑"):
            self._totals = [
                TurnRecord(number, name, total=figure)
                for name, figure in figures.items()
                if figure is not None
            ]
            return
        self._was_labelled, self._labelled = self._labelled, bool(label)
        match.turns += (TurnRecord(number, name, score=figure) for name, figure in figures.items())

    def _close(self, match: OpenMatch) -> Iterator[MatchRecord]:
        totals, self._totals = self._totals, []
        if not match.turns:
            return
        record = match.record(self._file)
        turns, seats = list(record.turns), len(self._header.players)
        winners = turns[-1].winners
        unlabelled_last = self._was_labelled and not self._labelled
        if not totals and not self._labelled and _ends_in_totals(turns, seats, record.game, unlabelled_last):
            totals = [TurnRecord(turn.row, turn.player, total=turn.score) for turn in turns[-seats:]]
            self._guessed_totals.append(turns[-1].row)
            del turns[-seats:]
        # An empty cell is a turn whose score is not known, unless the match was over or the player out.
        while turns[-1].score is None:
            turns.pop()
        if not seats_go_round(record.game):
            turns = [turn for turn in turns if turn.score is not None]
        turns[-1] = turns[-1]._replace(winners=winners or turns[-1].winners)
        seated = tuple(match.players[name] for name in self._header.players.values())
        yield record._replace(turns=turns, by_rounds=True, final_totals=totals, seated=seated)


class _Header:
    def __init__(self, header: Row, terms: Terms) -> None:
        self.row, cells = header
        self.width = len(cells)
        self.places: dict[Column, int] = {}
        self.players: dict[int, str] = {}
        self.remarks: list[str] = []
        self.label: int | None = None
        self.known: set[int] = set()
        self.has_turn_columns = False
        for index, cell in enumerate(cells):
            column, folded = terms.column(cell), fold(cell)
            if column in _OF_THE_MATCH:
                self.places[column] = index
            elif column in _OF_A_TURN and index:
                self.has_turn_columns = True
            elif column or folded in terms.rounds or not folded:
                if self.players and not cell.strip():
                    continue
                self.label = index if self.label is None or not self.players else self.label
            elif folded in terms.remarks:
                self.remarks.append(shown(cell))
            elif not is_figure(cell):
                self.players[index] = cell
            self.known.add(index)


def is_round_header(header: Row, below: Sequence[Row], terms: Terms) -> bool:
    """Two or more names, with figures under them."""
    found = _Header(header, terms)
    if len(found.players) < 2 or found.has_turn_columns or not below:
        return False
    cells = below[0][1]
    under = [cells[index].strip() for index in found.players if index < len(cells) and cells[index].strip()]
    label = "" if found.label is None else header[1][found.label]
    if terms.column(label) == "player" and not any(
        map(str.isdigit, "".join(cells[: (found.label or 0) + 1]))
    ):
        return False
    return fold(label) in terms.rounds or (any(map(is_figure, under)) and not any(map(str.isalpha, under)))


def _ends_in_totals(turns: list[TurnRecord], seats: int, game: Game, unlabelled: bool) -> bool:
    """For a last row that is not called "Total"."""
    rounds = len(turns) // seats - 1
    if rounds < 1 or unlabelled:
        return rounds >= 1
    last = [turn.score for turn in turns[-seats:]]
    if game.showdown:
        # Its totals are points or hearts, far smaller than the numbers that are compared.
        most = game.first_total or game.number_of("target") or rounds
        points = [figure for figure in last if figure is not None]
        is_no_round = rounds == game.number_of("rounds") or not set(points) <= set(game.scores(None))
        return is_no_round and max(points) <= most
    sums = [sum(turn.score or 0 for turn in turns[seat:-seats:seats]) for seat in range(seats)]
    adding_up = [figure for figure, total in zip(last, sums, strict=True) if figure == total != 0]
    if rounds == game.number_of("rounds"):
        return bool(adding_up)
    is_no_score = any(figure not in game.scores(None) for figure in adding_up)
    reached = any(figure >= (game.number_of("target") or figure + 1) for figure in adding_up)
    return rounds > 1 and (is_no_score or reached or (last == sums and bool(adding_up) and rounds > 2))
