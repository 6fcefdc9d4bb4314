"""Gathers a scoresheet's turns into matches, whichever shape its table has."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

from printables.checking.records import MatchRecord, TurnRecord
from printables.engine.at_hand import set_up_at_hand
from printables.engine.folding import fold
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.files.game_names import find_game_named
from printables.files.limits import MAX_NAME_LENGTH
from printables.files.rows import shown, unguard
from printables.files.scoresheet.cells import (
    NOTHING,
    Remembered,
    read_figure,
    read_grid,
    read_move,
    read_roll,
)
from printables.files.scoresheet.terms import Terms
from printables.files.typed_names import read_name, tidy_name
from printables.message import Message

_WHOLE_DECIMAL = re.compile(r"^([0-9]+)[.,]0{1,2}$")
_BETWEEN_NAMES = re.compile(r"\s*[;,&/+]\s*")


class CellReaders:
    """One file's memory of the cells that it has read."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.figures = Remembered(read_figure)
        self.grids = Remembered(read_grid)
        self.names = Remembered(read_name)
        self.labels = Remembered(lambda cell: _WHOLE_DECIMAL.sub(r"\1", unguard(tidy_name(cell))))
        self.games = Remembered(
            lambda cell: find_game_named(read_name(cell), terms.words) if tidy_name(cell) else None
        )
        self.rolls = lru_cache(maxsize=32)(
            lambda game: Remembered(partial(read_roll, game=game, terms=terms))
        )
        self.moves = lru_cache(maxsize=32)(
            lambda game: Remembered(partial(read_move, game=game, terms=terms))
        )


class OpenMatch:
    """A match whose rows are still being read."""

    def __init__(self, game: Game | None, label: str, cells: CellReaders) -> None:
        self.standard_game = game
        self.label = label
        self.turns: list[TurnRecord] = []
        self.players = Remembered(self._player)
        """Each spelling of a name, to the first."""
        self.cells = cells
        self._game = game
        self._dice = self._rules = ""
        self._seats: dict[str, str] = {}
        self._winners: dict[int, str] = {}

    @property
    def game(self) -> Game:
        if self._game is None:
            raise PrintablesError(Message("scoresheet.no-game"))
        return self._game

    def following(self, game_cell: str, label_cell: str) -> "OpenMatch":
        """This match, or a new one if either cell changes. Empty means "as above"."""
        game = self.cells.games[game_cell] or self.standard_game
        label = self.cells.labels[label_cell] or self.label
        if game is self.standard_game and label.casefold() == self.label.casefold():
            return self
        return OpenMatch(game, label, self.cells)

    def set_up(self, dice_cell: str, rules_cell: str) -> None:
        dice, rules = ("" if text in NOTHING else text for text in map(tidy_name, (dice_cell, rules_cell)))
        if not (dice or rules):
            return
        self._dice, self._rules = dice or self._dice, rules or self._rules
        game = _in_force(self.standard_game or self.game, self._dice, self._rules)
        if self.turns and game != self._game:
            raise PrintablesError(Message("scoresheet.late-rules", text=shown(rules or dice)))
        self._game = game

    def name_winners(self, cell: str) -> None:
        """On the last turn so far. They are looked up at the end, when every player is known."""
        if text := tidy_name(cell.replace("\n", ";")):
            self._winners[len(self.turns) - 1] = unguard(text[: 8 * MAX_NAME_LENGTH])

    def record(self, file: str) -> MatchRecord:
        for index, text in self._winners.items():
            names = self._winners_in(text)
            self.turns[index] = self.turns[index]._replace(winners=tuple(dict.fromkeys(names)))
        return MatchRecord(self.game, self.turns, self.label, file)

    def _player(self, cell: str) -> str:
        name = self.cells.names[cell]
        return name and self._seats.setdefault(_name_key(name), name)

    def _winners_in(self, text: str) -> Iterator[str]:
        if _name_key(text) in self._seats:
            yield self._seats[_name_key(text)]
        elif ";" in text:
            for part in text.split(";"):
                yield from self._winners_in(part.strip())
        elif text not in NOTHING:
            commas = " ".join("," if fold(word) in self.cells.terms.ands else word for word in text.split())
            keys = [_name_key(name) for name in _BETWEEN_NAMES.split(commas) if name]
            yield from (
                [self._seats[key] for key in keys] if keys and set(keys) <= self._seats.keys() else [text]
            )


def _name_key(name: str) -> str:
    return name.casefold().replace("’", "'")


@lru_cache(maxsize=256)
def _in_force(game: Game, dice: str, rules: str) -> Game:
    return set_up_at_hand([game], dice, rules)[0]
