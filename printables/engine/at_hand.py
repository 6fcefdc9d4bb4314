"""Sets games up for whatever dice there are: a list of them, ordinary ones only, or none."""

from collections.abc import Sequence
from dataclasses import replace

from printables.engine.dice import D6
from printables.engine.game import Game
from printables.engine.setup import set_up

NO_DICE, ORDINARY_DICE = "none", "d6"


def set_up_at_hand(games: Sequence[Game], dice: str = "", rules: str = "") -> tuple[Game, ...]:
    """As `set_up`, where `dice` may also be "none" or "d6"."""
    choice = dice.strip().lower()
    if choice not in (NO_DICE, ORDINARY_DICE):
        return set_up(games, dice, rules)
    standard = set_up(games, rules=rules)
    return standard if choice == NO_DICE else tuple(map(_with_ordinary_dice, standard))


def _with_ordinary_dice(game: Game) -> Game:
    """A game that they would spoil keeps its own dice, for which a spinner stands in."""
    adapted = replace(game, dice=(D6,) * len(game.dice))
    if adapted == game or adapted.dice_problem() or not set(game.makeable()) <= set(adapted.makeable()):
        return game
    return adapted
