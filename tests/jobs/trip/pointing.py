"""Plays matches as the page tells a child to: point blind, read on to a free throw, cross it off."""

from printables.engine.position import PASS, Turn
from printables.odds.simulation import play_match


class RanOutError(Exception):
    pass


class Field:
    def __init__(self, throws):
        self.throws = list(throws)
        self.free = [True] * len(self.throws)

    def pick(self, rng):
        if not any(self.free):
            raise RanOutError
        place = rng.randrange(len(self.throws))
        while not self.free[place]:
            place = (place + 1) % len(self.throws)
        self.free[place] = False
        return self.throws[place]

    def take_turn(self, game, position, seat, rng, call):
        throws, dice = (), game.dice
        while dice:
            throws += (self.pick(rng)[: len(dice)],)
            dice = game.again(dice, throws[-1], len(throws))
            if dice and game.may_stop and not game.dares(position, seat, throws):
                break
        move = call or (game.choose(position, seat, throws) if game.has_moves else PASS)
        return Turn(throws, move, game.scores(throws, move)[-1] if game.has_score else None)


def lasts(throws, game, players, rng, deals=(None,)):
    """Whether one field sees a match out for each of the deals."""
    field = Field(throws)
    try:
        for dealt in deals:
            for _ in play_match(game, players, rng, dealt, take=field.take_turn):
                continue
    except RanOutError:
        return False
    return True
