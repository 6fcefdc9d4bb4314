"""Hundred Bingo: clear your grid with all four signs."""

from dataclasses import dataclass

from printables.engine.arithmetic import Arithmetic
from printables.engine.bingo import Bingo
from printables.engine.dice import D6, Dice
from printables.engine.facts import Curriculum, Skill
from printables.message import Message


@dataclass(frozen=True)
class Bingo100(Bingo):
    id = "bingo-100"
    number = 17
    age = 9
    skills = (Skill.ADDING, Skill.SUBTRACTING, Skill.MULTIPLYING, Skill.DIVIDING)
    curriculum = Curriculum("3.OA.C.7, 5.OA.A.1", "Y5 MD")
    grid_numbers = range(1, 101)
    arithmetic = Arithmetic("+-*/")
    example_faces = (6, 4, 3, 2)
    example_grid = (26, 53, 59, 61, 67, 71, 83, 89, 97)

    dice: Dice = (D6,) * 4

    def how_to_make(self) -> Message:
        return Message("bingo-100.make")


GAME = Bingo100()
