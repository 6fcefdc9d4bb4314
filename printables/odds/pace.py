"""How long children take: a model in seconds, reasoned and not timed in a classroom."""

from printables.engine.facts import Need
from printables.engine.game import Game

SETTING_UP = 60
CRAFT_SECONDS = {Need.SCISSORS: 300, Need.GLUE: 180}
THROW = 3
EACH_DIE = 1
HANDING_ON = 2
CHOICE = 3
"""Picking a square or a piece, or whether to throw again."""
SCORING = 3
"""For each die of a throw that is scored, up to `_DICE_TAKEN_IN`: reading, adding and writing."""
SEARCH = 2
"""Making numbers takes this, times the dice after the first, times two more than the signs."""
_DICE_TAKEN_IN = 2
_USUAL_AGE = 6
_SLOWER_A_YEAR = 0.1


def seconds(game: Game, turns: int, throws: int) -> float:
    """For a match in which the whole table has this many."""
    dice = len(game.dice)
    a_throw = THROW + EACH_DIE * dice + CHOICE * game.may_stop
    a_turn = HANDING_ON
    if game.arithmetic:
        a_turn += SEARCH * (dice - 1) * (len(game.arithmetic.signs) + 2)
    else:
        a_turn += CHOICE * game.has_moves
        a_throw += SCORING * min(dice, _DICE_TAKEN_IN) * game.has_score
    slowness = 1 + _SLOWER_A_YEAR * max(_USUAL_AGE - game.age, 0)
    preparing = SETTING_UP + sum(CRAFT_SECONDS.get(need, 0) for need in game.needs)
    return preparing + slowness * (turns * a_turn + throws * a_throw)


def minutes(game: Game, turns: int, throws: int) -> int:
    """Above ten, to the nearest five: the model is no finer than that."""
    exact = seconds(game, turns, throws) / 60
    return round(exact) if exact < 10 else 5 * round(exact / 5)
