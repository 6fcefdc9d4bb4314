"""The words of scoresheets: headers, and those that stand for a face or a move."""

from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from typing import Literal, TypeAlias

from printables.engine.folding import fold
from printables.engine.game import Game
from printables.files.rows import without_aside
from printables.files.vocabulary import meanings, spellings
from printables.i18n import Words

Column: TypeAlias = Literal[
    "game", "match", "player", "roll", "move", "score", "total", "grid", "winner", "dice", "rules"
]
HEADINGS: dict[Column, str] = {
    "game": "scoresheet-words.game",
    "match": "scoresheet-words.match",
    "player": "scoresheet-words.player",
    "roll": "scoresheet-words.roll",
    "move": "scoresheet-words.move",
    "score": "scoresheet-words.score",
    "total": "scoresheet-words.total",
    "grid": "scoresheet-words.grid",
    "winner": "scoresheet-words.winner",
    "dice": "scoresheet-words.dice",
    "rules": "scoresheet-words.rules",
}
_SYNONYMS = {
    "stick": "scoresheet-words.stick",
    "feet": "scoresheet-words.feet",
    "body": "scoresheet-words.body",
    "arms": "scoresheet-words.arms",
    "head": "scoresheet-words.head",
    "hat": "scoresheet-words.hat",
    "wild": "scoresheet-words.wild",
}
_LONGEST_HEADING = 60


class Terms:
    def __init__(self, words: Sequence[Words]) -> None:
        self.words = words
        self._headings = meanings(HEADINGS, words)
        self._synonyms = meanings(_SYNONYMS, words)
        self.rounds = spellings("scoresheet-words.round", words)
        self.remarks = spellings("scoresheet-words.remark", words)
        self.passes = spellings("scoresheet-words.pass", words)
        self.column = lru_cache(maxsize=256)(self._column)
        self._on_cards = lru_cache(maxsize=8)(self._words_on_cards)

    @cached_property
    def ands(self) -> set[str]:
        return spellings("scoresheet-words.and", self.words)

    def is_heading(self, cell: str) -> bool:
        return self.column(cell) is not None or fold(cell[:_LONGEST_HEADING]) in self.rounds

    def in_english(self, text: str, known: Collection[str]) -> str | None:
        """Which of a game's words this is, as its card says it in any language or as people do."""
        folded = fold(text)
        word = folded if folded in known else self._synonyms.get(folded)
        return word if word in known else self._on_cards(tuple(known)).get(folded)

    def _words_on_cards(self, known: tuple[str, ...]) -> dict[str, str]:
        return meanings({word: f"rules.word-{word}" for word in known}, self.words)

    def _column(self, cell: str) -> Column | None:
        if len(cell) > _LONGEST_HEADING:
            return None
        return self._headings.get(fold(cell)) or self._headings.get(fold(without_aside(cell)))


def seats_go_round(game: Game) -> bool:
    """Every seat has a turn in every round: nobody drops out or finishes early, and nobody else may start."""
    return not (game.total_restarts or (game.showdown and game.may_stop) or game.face_words)
