"""Picks a pack's games, and the size of group that each is played in."""

from collections.abc import Sequence
from contextlib import suppress

from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.games import all_games
from printables.jobs.choosing import GameNames, choose_games
from printables.jobs.options import Printing
from printables.message import AnyOf, Message
from printables.sheets.dice_at_hand import DiceAtHand

GOOD_SET = ("bingo-20", "dots", "race-to-100")
"""Three families, ordinary dice, and together about one lesson for six-year-olds."""


def games_for_a_class(names: GameNames, printing: Printing) -> tuple[Game, ...]:
    """With none named: the good set, or else games that take the dice and house rules asked for."""
    dice = DiceAtHand(printing.dice)
    if named := choose_games(names, printing.languages):
        return dice.set_up(named, printing.rules)
    try:
        return dice.set_up(choose_games(GOOD_SET), printing.rules)
    except PrintablesError:
        suited: list[Game] = []
        for game in all_games():
            with suppress(PrintablesError):
                suited += dice.set_up([game], printing.rules)
            if len(suited) == len(GOOD_SET):
                break
        if not suited:
            raise
        return tuple(suited)


def size_warnings(games: Sequence[Game], group_size: int | None) -> list[Message]:
    """A size that suits none of the games is refused. A game that it is too large for has smaller groups."""
    if group_size is None:
        return []
    unsuited = [game for game in games if group_size not in game.players]
    if len(unsuited) == len(games):
        sizes = AnyOf(sorted({size for game in games for size in game.players}))
        titles = AnyOf(game.title() for game in games)
        message = Message("pack.bad-size", asked=group_size, games=titles, sizes=sizes)
        raise PrintablesError(message, option="group_size")
    return [
        Message("pack.other-size", game=game.title(), asked=group_size, size=game.players[-1])
        for game in unsuited
    ]
