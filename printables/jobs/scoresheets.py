"""The scoresheet to fill in that `--scoresheet` writes beside a PDF."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from printables.engine.game import Game
from printables.i18n import Words


class Match(NamedTuple):
    """A table that has paper. `numbers` are each seat's dealt ones; a seat with no name gets its number."""

    game: Game
    names: Sequence[str]
    numbers: Sequence[tuple[int, ...]]
    rounds: int
    label: str = ""


def scoresheet_for(matches: Callable[[], Iterable[Match]], words: Words) -> bytes:
    from printables.files.scoresheet import BlankMatch, blank_scoresheet

    blanks = [
        BlankMatch(
            match.game,
            [name or words("pack.player", number=seat) for seat, name in enumerate(match.names, 1)],
            match.numbers if match.game.grid_numbers else (),
            match.label,
            match.rounds,
        )
        for match in matches()
    ]
    return blank_scoresheet(blanks, words)
