"""Lays out matches as a scoresheet: empty to fill in, or with the turns that were played."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printables.checking.records import MatchRecord, TurnRecord
from printables.engine.dice import Faces
from printables.engine.game import Game
from printables.engine.setup import other_dice_text, rules_text
from printables.errors import PrintablesError
from printables.files.game_names import game_named
from printables.files.rows import guard
from printables.files.scoresheet.terms import HEADINGS, Column, seats_go_round
from printables.files.vocabulary import first_spelling
from printables.files.xlsx_writing import xlsx_bytes
from printables.i18n import Words
from printables.message import Message

_USUAL_ROUNDS = 40
# A larger file is slow to open, and nears the size that `check` takes.
_MOST_ROWS = 100_000
_FIGURES: tuple[Column, ...] = ("score", "total")
_LEAST_WIDTHS: dict[Column, int] = {"roll": 22, "move": 22, "player": 14, "winner": 14}
_NARROWEST, _WIDEST = 10, 40

Cells = dict[Column, str]


class BlankMatch(NamedTuple):
    game: Game
    """With its dice and house rules in force."""
    players: Sequence[str]
    grids: Sequence[Faces | None] = ()
    """In seat order, where the game has them."""
    label: str = ""
    """Such as the group's name. Without one, matches are numbered."""
    rounds: int | None = None
    """How many turns of each player to leave room for."""


def blank_scoresheet(matches: Sequence[BlankMatch], words: Words) -> bytes:
    """An XLSX file, with all that is known before play filled in."""
    seats = sum(len(match.players) for match in matches)
    if seats > _MOST_ROWS:
        raise PrintablesError(Message("scoresheet.too-large-to-write", limit=_MOST_ROWS), option="scoresheet")
    most_rounds = _MOST_ROWS // max(seats, 1)
    titles = {game.id: _title(game, words) for game in {match.game for match in matches}}
    blocks = (
        _headed(list(_blank_rows(match, most_rounds)), match.game, titles[match.game.id], label)
        for match, label in zip(matches, _labels(matches, numbered=True), strict=True)
    )
    return _as_xlsx(list(blocks), words)


def played_scoresheet(matches: Sequence[MatchRecord], words: Words, suffix: str = ".csv") -> bytes:
    """XLSX or TSV for those suffixes, and otherwise CSV. `read_scoresheet` gives the same turns back."""
    blocks = [
        _headed(list(_played_rows(match)), match.game, match.game.id, label)
        for match, label in zip(matches, _labels(matches, numbered=False), strict=True)
    ]
    if suffix.lower() == ".xlsx":
        return _as_xlsx(blocks, words)
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t" if suffix.lower() in (".tsv", ".tab") else ",")
    writer.writerow(_header(words))
    for row in (row for block in blocks for row in block):
        writer.writerow(
            row.get(column, "") if column in _FIGURES else guard(row.get(column, "")) for column in HEADINGS
        )
    # Without the mark, Excel reads UTF-8 as Windows-1252.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _labels(matches: Sequence[BlankMatch | MatchRecord], numbered: bool) -> Iterator[str]:
    """Two matches in a row need labels that differ, or they would be read as one."""
    before = ("", "")
    for number, match in enumerate(matches, 1):
        label = match.label or (str(number) if numbered or number > 1 else "")
        if (match.game.id, label.casefold()) == before:
            label = f"{label} ({number})"
        before = match.game.id, label.casefold()
        yield label


def _title(game: Game, words: Words) -> str:
    """A user's own wording would not be understood by a `check` without their PO files."""
    title = words(game.title())
    known = game_named(title)
    return title if known and known.id == game.id else game.id


def _blank_rows(match: BlankMatch, most_rounds: int) -> Iterator[Cells]:
    grids = match.grids or [None] * len(match.players)
    for player, grid in zip(match.players, grids, strict=True):
        yield {"player": player, "grid": _spaced(grid or ())}
    fixed = match.game.number_of("rounds") if seats_go_round(match.game) else None
    rounds = min(fixed or match.rounds or _USUAL_ROUNDS, most_rounds)
    # Where turns may leave the seat order, a name filled in beforehand would be a turn that nobody had.
    later: list[Cells] = [
        {"player": player if seats_go_round(match.game) else ""} for player in match.players
    ]
    yield from later * (rounds - 1)


def _played_rows(match: MatchRecord) -> Iterator[Cells]:
    # With one die, slashes say nothing, and a spreadsheet would make a date of "3 / 4".
    between_throws = " " if len(match.game.dice) == 1 else " / "
    have_played = {turn.player for turn in match.turns}
    for turn in (*match.turns, *(TurnRecord(0, name) for name in match.seated if name not in have_played)):
        yield {
            "player": turn.player,
            "roll": between_throws.join(map(_spaced, turn.roll or ())),
            "move": turn.move,
            "score": "" if turn.score is None else str(turn.score),
            "total": "" if turn.total is None else str(turn.total),
            "grid": _spaced(turn.grid or ()),
            "winner": "; ".join(turn.winners),
        }


def _headed(rows: list[Cells], game: Game, title: str, label: str) -> list[Cells]:
    heading: Cells = {"game": title, "match": label, "dice": other_dice_text(game), "rules": rules_text(game)}
    return [heading | (rows[0] if rows else {}), *rows[1:]]


def _header(words: Words) -> list[str]:
    return [first_spelling(key, words) for key in HEADINGS.values()]


def _as_xlsx(blocks: list[list[Cells]], words: Words) -> bytes:
    header = _header(words)
    longest = (
        max((len(row.get(column, "")) for block in blocks for row in block), default=0) for column in HEADINGS
    )
    widths = [
        min(_WIDEST, max(_LEAST_WIDTHS.get(column, _NARROWEST), length + 3, len(heading) + 3))
        for column, length, heading in zip(HEADINGS, longest, header, strict=True)
    ]
    table = (([row.get(column, "") for column in HEADINGS] for row in block) for block in blocks)
    return xlsx_bytes(words("scoresheet.worksheet"), header, widths, table)


def _spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
