"""Shut the Box: cross off 1 to 10, in the best of three games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.arithmetic import Arithmetic
from printables.engine.crossing import Crosses, Crossing
from printables.engine.dice import D6, Dice
from printables.engine.facts import Curriculum, Example, Skill
from printables.engine.position import Grid, Position, highest, put
from printables.message import Message

NUMBERS = range(1, 11)


@dataclass(frozen=True)
class ShutTheBox(Crossing):
    id = "shut-the-box"
    number = 8
    age = 5
    skills = (Skill.ADDING, Skill.SUBTRACTING)
    curriculum = Curriculum("K.OA.A.2, 1.OA.C.6", "Y1 AS")
    house_rules = ("one-game", "three-dice")
    shorter = "one-game"
    arithmetic = Arithmetic("+-")
    total_restarts = True

    dice: Dice = (D6, D6)
    one_game: bool = False
    three_dice: bool = False

    @property
    def standard_dice(self) -> Dice:
        return (D6,) * (3 if self.three_dice else 2)

    @property
    def goal(self) -> int:
        return len(NUMBERS)

    @property
    def games_to_win(self) -> int:
        return 1 if self.one_game else 2

    @property
    def most_games(self) -> int:
        return 2 * self.games_to_win - 1

    def dice_problem(self) -> Message | None:
        return self.out_of_reach(NUMBERS)

    def fresh_board(self, grid: Grid | None) -> Crosses:
        return Crosses(tuple(NUMBERS))

    def play_on(self, position: Position, seat: int) -> Sequence[Position]:
        if not self.has_won(position, seat):
            return (position.passed_on(seat),)
        wins = put(position.wins, seat, position.wins[seat] + 1)
        if wins[seat] == self.games_to_win or sum(wins) == self.most_games:
            return (position._replace(wins=wins).won_by(*highest(wins)),)
        return (self.start(len(wins))._replace(due=position.after(seat), round=sum(wins), wins=wins),)

    def aim(self) -> Message:
        return Message("shut-the-box.aim", first=NUMBERS[0], last=NUMBERS[-1])

    def steps(self) -> Iterator[Message]:
        yield self.throw_step()
        if self.three_dice:
            yield Message("shut-the-box.three-dice")
            yield Message("rules.bingo-cross-several")
        else:
            yield from self.pair_steps()
        yield Message("rules.may-pass")
        if self.one_game:
            yield Message("shut-the-box.win-one-game", count=self.goal)
        else:
            yield Message("shut-the-box.game", count=self.goal)
            yield Message("shut-the-box.next-round")
            yield Message("shut-the-box.win", count=self.games_to_win, most=self.most_games)

    def example(self) -> Example:
        if not self.three_dice:
            return self.pair_example((5, 3), NUMBERS)
        return self.crossing_example((5, 3, 2), (2, 8, 7))


GAME = ShutTheBox()
