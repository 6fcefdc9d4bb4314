"""What `check` gives back: a verdict on each match, in one language."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from printables.checking.findings import Finding, Judgement
from printables.checking.records import MatchRecord
from printables.i18n import Words

REPORT_FORMAT = 1


class Remark(NamedTuple):
    """A finding or a hint. `row` is the row as a spreadsheet numbers it."""

    row: int
    player: str
    code: str
    expected: int | str | None
    found: int | str | None
    message: str


class Verdict:
    """One match. `unchecked_from` is the row from which too little was known to go on, if there is one."""

    def __init__(self, record: MatchRecord, judgement: Judgement, words: Words) -> None:
        self.file = record.file
        self.game = judgement.game.id
        self.match = record.label
        self.players = judgement.players
        self.turns = judgement.turns
        self.valid = not judgement.findings
        self.proof: Literal["full", "partial"] = "full" if judgement.full_proof else "partial"
        self.finished = judgement.finished
        self.winners = judgement.winners
        self.unchecked_from = judgement.unchecked_from
        self._turn_numbers = _turn_numbers(record, (*judgement.findings, *judgement.hints))
        self._judgement = judgement
        self._words = words

    @property
    def title(self) -> str:
        return self._words(self._judgement.game.title())

    @property
    def outcome(self) -> str:
        """A sentence on who won."""
        if self.winners:
            return self._words("check.won", winners=self.winners, count=len(self.winners))
        return self._words("check.no-winner" if self.finished else "check.unfinished")

    @property
    def caveats(self) -> tuple[str, ...]:
        """Sentences on what could not be checked."""
        partial = [self._words("check.partial")] if self.proof == "partial" else []
        lost = [self._words("check.unchecked", row=self.unchecked_from)] if self.unchecked_from else []
        return (*partial, *lost)

    @cached_property
    def findings(self) -> tuple[Remark, ...]:
        return self._said(self._judgement.findings)

    @cached_property
    def hints(self) -> tuple[Remark, ...]:
        return self._said(self._judgement.hints)

    def turn_of(self, remark: Remark) -> int | None:
        """Which of the player's own turns it is about, as their paper counts them."""
        return self._turn_numbers.get((remark.row, remark.player))

    def as_json(self) -> dict[str, object]:
        return {
            "file": self.file,
            "game": self.game,
            "match": self.match,
            "players": self.players,
            "verdict": "valid" if self.valid else "invalid",
            "proof": self.proof,
            "finished": self.finished,
            "winners": self.winners,
            "findings": [finding._asdict() for finding in self.findings],
            "hints": [hint._asdict() for hint in self.hints],
            "unchecked_from": self.unchecked_from,
        }

    def _said(self, findings: Iterable[Finding]) -> tuple[Remark, ...]:
        return tuple(
            Remark(row, player, code.value, expected, found, self._words(message))
            for row, player, code, message, expected, found in findings
        )


def _turn_numbers(record: MatchRecord, remarks: Sequence[Finding]) -> dict[tuple[int, str], int]:
    rows = {remark.row for remark in remarks}
    counts: dict[str, int] = {}
    numbers = {}
    for turn in record.turns if rows else ():
        count = counts[turn.player] = counts.get(turn.player, 0) + 1
        if turn.row in rows:
            numbers[turn.row, turn.player] = count
    return numbers


@dataclass(frozen=True)
class Checked:
    """`notes` are sentences on what the files held that was left out, such as unknown columns."""

    matches: tuple[Verdict, ...]
    notes: tuple[str, ...]
    words: Words = field(repr=False, compare=False)

    @property
    def ok(self) -> bool:
        return all(match.valid for match in self.matches)

    def as_json(self) -> dict[str, object]:
        """What `--json` prints."""
        return {
            "format": REPORT_FORMAT,
            "ok": self.ok,
            "matches": [match.as_json() for match in self.matches],
        }
