"""A match as a scoresheet tells it: read, but not yet judged."""

from collections.abc import Sequence
from typing import NamedTuple

from printables.engine.dice import Faces, Throws
from printables.engine.game import Game


class TurnRecord(NamedTuple):
    """One row. What was left empty is None, or "" for text."""

    row: int
    player: str
    roll: Throws | None = None
    """The faces as written, parted only where the sheet has a "/". A word for a face, such as "hat", is its
    number (see `Game.face_words`); a word that the die lacks is 0."""
    move: str = ""
    """As written, but with the game's `move_words` in English: "stick", "hat 7", "12=6+6; 3"."""
    score: int | None = None
    total: int | None = None
    grid: Faces | None = None
    winners: tuple[str, ...] = ()


class MatchRecord(NamedTuple):
    game: Game
    """With the match's dice and house rules in force."""
    turns: Sequence[TurnRecord]
    label: str = ""
    file: str = ""
    by_rounds: bool = False
    """Read from a table with a column for each player, so that one row holds several turns."""
    final_totals: Sequence[TurnRecord] = ()
    """Such a table's last row of totals: a row, player and total each, and no turn."""
    seated: tuple[str, ...] = ()
    """Players named by rows that are no turns, in seat order, where the sheet has such rows."""
