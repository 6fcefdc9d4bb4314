"""What a report says, by match and by pupil."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from printables.checking.findings import Code
from printables.checking.seating import name_key
from printables.engine.folding import fold

KINDS = {
    Code.BAD_ROLL: "dice",
    Code.BAD_MOVE: "move",
    Code.WRONG_SCORE: "score",
    Code.WRONG_TOTAL: "total",
    Code.BAD_GRID: "grid",
    Code.OUT_OF_TURN: "order",
    Code.AFTER_END: "order",
    Code.BAD_PLAYERS: "order",
    Code.WRONG_WINNER: "winner",
}
"""The teacher's column for each slip. Other codes are hints."""


class Note(NamedTuple):
    """A slip or a hint. `turn` counts the player's own turns, and `match` names the game and its label."""

    player: str
    code: Code
    text: str
    match: str
    row: int
    turn: int | None


class MatchNotes(NamedTuple):
    name: str
    file: str
    players: tuple[str, ...]
    turns: tuple[int, ...]
    summary: str
    """Sentences on who won, and on what could not be checked."""
    notes: tuple[Note, ...]


@dataclass
class PupilNotes:
    name: str
    turns: int = 0
    slips: list[Note] = field(default_factory=list)
    hints: list[Note] = field(default_factory=list)

    @property
    def kinds(self) -> Counter[str]:
        return Counter(KINDS[slip.code] for slip in self.slips)

    @property
    def missed(self) -> int:
        return sum(hint.code is Code.MISSED for hint in self.hints)


def pupils_of(matches: Iterable[MatchNotes]) -> list[PupilNotes]:
    """By name. One name is one pupil, in however many matches."""
    pupils: dict[str, PupilNotes] = {}
    for match in matches:
        for name, turns in zip(match.players, match.turns, strict=True):
            pupils.setdefault(name_key(name), PupilNotes(name)).turns += turns
        for note in match.notes:
            pupil = pupils[name_key(note.player)]
            (pupil.slips if note.code in KINDS else pupil.hints).append(note)
    return sorted(pupils.values(), key=lambda pupil: fold(pupil.name))
