"""60 Bingo: multiply to clear your grid."""

from dataclasses import dataclass

from printables.engine.arithmetic import Arithmetic
from printables.engine.bingo import Bingo
from printables.engine.dice import D6, Dice
from printables.engine.facts import Curriculum, Skill
from printables.message import Message


@dataclass(frozen=True)
class Bingo60(Bingo):
    id = "bingo-60"
    number = 12
    age = 8
    skills = (Skill.MULTIPLYING,)
    curriculum = Curriculum("3.OA.C.7, 4.OA.B.4", "Y4 MD")
    grid_numbers = range(1, 61)
    arithmetic = Arithmetic("*")
    example_faces = (3, 4, 5, 2, 5, 1)
    example_grid = (12, 50, 16, 18, 27, 32, 36, 45, 54)

    dice: Dice = (D6,) * 6

    def how_to_make(self) -> Message:
        return Message("bingo-60.make")


GAME = Bingo60()
