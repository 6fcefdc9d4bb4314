"""Finds the table in each worksheet of a scoresheet, and reads it match by match."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from printables.checking.records import MatchRecord
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.files.game_names import game_named
from printables.files.limits import MAX_ROWS
from printables.files.rows import Row, Table, some
from printables.files.scoresheet.by_rounds import RoundTable, is_round_header
from printables.files.scoresheet.by_turns import TurnTable
from printables.files.scoresheet.matches import CellReaders, OpenMatch
from printables.files.scoresheet.terms import Terms
from printables.files.table import Source, read_tables, source_name
from printables.i18n import Words
from printables.message import Message

_HEAD_ROWS = 60
_TITLE_PARTS = re.compile(r"[:(),]| [-–—|·] ")


def read_scoresheet(
    source: Source,
    notes: list[Message],
    game: Game | None = None,
    words: Sequence[Words] = (),
    *,
    keep_unplayed: bool = False,
) -> Iterator[MatchRecord]:
    """One match at a time, so that a long file is never held whole. An error may come after some of them.

    `notes` receives what was left out, such as unknown columns. `game` stands where the sheet names none.
    `keep_unplayed` keeps a match's last rows as turns even if they hold only names and grids.
    """
    terms = Terms(words)
    cells = CellReaders(terms)
    found = False
    headless: list[tuple[Table, list[Row]]] = []
    for table in read_tables(source, terms.is_heading, Message("scoresheet.too-many-rows", limit=MAX_ROWS)):
        head = list(islice(table.rows, _HEAD_ROWS))
        start, reader = _find_table(table, head, terms)
        if reader is None:
            headless += [(table, head)] if head else []
            continue
        said: list[Message] = []
        if start:
            said.append(
                Message("scoresheet.title-rows", count=start, rows=some(row for row, _ in head[:start]))
            )
        names_game = "game" in map(terms.column, head[start][1])
        first = OpenMatch(
            game or (None if names_game else _game_of_title(table, head[:start], words)), "", cells
        )
        unplayed: list[int] = []
        for match in reader.matches(chain(head[start + 1 :], table.rows), first):
            played = match if keep_unplayed or match.by_rounds else _without_unplayed(match)
            if played.turns:
                found = True
                yield played
            else:
                unplayed.append(match.turns[0].row)
        said += reader.notes()
        if unplayed:
            said.append(Message("scoresheet.unplayed", count=len(unplayed), rows=some(unplayed)))
        notes += (Message("language.in-file", file=table.file, problem=note) for note in said)
    if headless and not found:
        raise _no_header(*headless[0], terms)
    if not found:
        raise PrintablesError(Message("scoresheet.no-turns"), file=source_name(source))
    for table, head in headless:
        if any(sum(map(terms.is_heading, cells)) > 1 for _, cells in head):
            raise _no_header(table, head, terms)
        notes.append(Message("language.in-file", file=table.file, problem=Message("scoresheet.no-table")))


def _find_table(table: Table, head: list[Row], terms: Terms) -> tuple[int, TurnTable | RoundTable | None]:
    """A title may hold a heading too ("Name: Ana"), so the row with most of them is the header."""
    columns = [{terms.column(cell) for cell in cells} - {None} for _, cells in head]
    with_player = [index for index, found in enumerate(columns) if "player" in found]
    best = max(with_player, key=lambda index: len(columns[index]), default=None)
    if best is None or not columns[best] & {"roll", "move", "score", "total", "grid"}:
        for index, row in enumerate(head):
            if is_round_header(row, head[index + 1 :], terms):
                return index, RoundTable(table, terms, row)
    return (0, None) if best is None else (best, TurnTable(table, terms, head[best], head[best + 1 :]))


def _game_of_title(table: Table, titles: list[Row], words: Sequence[Words]) -> Game | None:
    texts = [*(cell for _, cells in titles for cell in cells[:8] if cell), table.worksheet]
    parts = (part for text in texts for part in (text, *_TITLE_PARTS.split(text)[:8]))
    return next(
        filter(None, (game_named(part, words) for part in parts if any(map(str.isalpha, part)))), None
    )


def _without_unplayed(match: MatchRecord) -> MatchRecord:
    """Rows at the end that hold only what we fill in beforehand are no turns."""
    played = len(match.turns)
    for turn in reversed(match.turns):
        if turn.move or turn.winners or (turn.roll, turn.score, turn.total) != (None, None, None):
            break
        played -= 1
    if played == len(match.turns):
        return match
    return match._replace(
        turns=match.turns[:played], seated=tuple(dict.fromkeys(turn.player for turn in match.turns))
    )


def _no_header(table: Table, head: list[Row], terms: Terms) -> PrintablesError:
    number, cells = max(head, key=lambda row: sum(map(terms.is_heading, row[1])))
    found = some(cell for cell in cells if cell.strip())
    return PrintablesError(Message("scoresheet.no-player-column", found=found), file=table.file, row=number)
