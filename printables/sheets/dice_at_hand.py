"""Fits games, cards and paper to the dice that are at hand: `--dice`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from printables.art.geometry import Box
from printables.engine.at_hand import NO_DICE, ORDINARY_DICE, set_up_at_hand
from printables.engine.dice import D6, every_throw
from printables.engine.game import Game
from printables.message import Message
from printables.odds.lengths import length_of
from printables.sheets.card import Card, Note
from printables.sheets.card.facts import needed_icons
from printables.sheets.dice_pages import spinner_part, throws_parts
from printables.sheets.heading import split_heading
from printables.sheets.parts import Part, Setting
from printables.sheets.sheet import Design, designs

# Lengths are simulated with real dice. Printed ones are used up, and a child may cross off one too many.
_SPARE_THROWS = 1.1


@dataclass(frozen=True)
class DiceAtHand:
    """`text` is the option as it was given. Every job gets its games, cards and paper through this."""

    text: str | None

    def set_up(self, games: Sequence[Game], rules: str | None) -> tuple[Game, ...]:
        return set_up_at_hand(games, self.text or "", rules or "")

    def card(self, card: Card) -> Card:
        """The card as it reads with these dice."""
        game = card.game
        if self._choice == NO_DICE:
            notes = (Note(Message("dice.point-note"), "eye"), *handful_notes(game), *card.notes)
            return replace(card, notes=notes, needs=_needs(game, "pencil"), wordings=("printed",))
        if self._choice != ORDINARY_DICE:
            return card
        notes = card.notes
        if game.dice.count(D6) > 1:
            notes = (Note(Message("dice.one-die-note")), *notes)
        if not _spun(game):
            return replace(card, notes=notes)
        return replace(
            card,
            notes=(Note(Message("dice.spinner-note"), "paper-clip"), *notes),
            needs=_needs(game, "pencil", "paper-clip"),
            wordings=() if D6 in game.dice else ("spinner",),
        )

    def designs(self, game: Game, setting: Setting, largest: Box) -> list[Design]:
        """The game's own paper."""
        return designs(game, replace(setting, printed_throws=self._choice == NO_DICE), largest)

    def stand_ins(self, game: Game, setting: Setting, largest: Box, level: str, seed: object) -> list[Design]:
        """What one table gets in place of dice, if anything. Another `seed` gives other throws."""
        parts: list[Part] = []
        if self._choice == NO_DICE:
            wanted = throws_to_print(length_of(game, setting.players, level).throws_needed)
            rng = Random(f"{seed} {game.id} throws")
            parts = throws_parts(game, wanted, setting.pen, split_heading(largest)[1], rng)
        elif self._choice == ORDINARY_DICE:
            parts = [spinner_part(game, sides, setting.pen) for sides in _spun(game)]
        return [Design(game, part, setting.pen) for part in parts]

    @property
    def _choice(self) -> str:
        return (self.text or "").strip().lower()


def throws_to_print(needed: int) -> int:
    return round(needed * _SPARE_THROWS)


def handful_notes(game: Game) -> tuple[Note, ...]:
    """How to read a printed throw, in a game that sets dice aside as a turn goes on."""
    dice = game.dice
    if not any(0 < len(game.again(dice, faces, 1)) < len(dice) for faces in every_throw(dice)):
        return ()
    return (Note(Message("dice.fewer-note")),)


def _spun(game: Game) -> list[int]:
    return sorted(set(game.dice) - {D6})


def _needs(game: Game, *more: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*needed_icons(game), *more)))
