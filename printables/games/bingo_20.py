"""20 Bingo: add and take away to clear your grid."""

from dataclasses import dataclass

from printables.engine.arithmetic import Arithmetic
from printables.engine.bingo import Bingo
from printables.engine.dice import D6, Dice
from printables.engine.facts import Curriculum, Skill
from printables.message import Message


@dataclass(frozen=True)
class Bingo20(Bingo):
    id = "bingo-20"
    number = 1
    age = 6
    skills = (Skill.ADDING, Skill.SUBTRACTING)
    curriculum = Curriculum("1.OA.C.6, 2.OA.B.2", "Y2 AS")
    grid_numbers = range(1, 21)
    arithmetic = Arithmetic("+-")
    example_faces = (5, 4, 3, 1)
    example_grid = (2, 9, 14, 15, 16, 17, 18, 19, 20)

    dice: Dice = (D6,) * 4

    def how_to_make(self) -> Message:
        return Message("bingo-20.make")


GAME = Bingo20()
