"""A sum as a tree, such as (6 + 2) * 3."""

from collections.abc import Iterator
from typing import NamedTuple

from printables.message import Maths

_RANK = {"+": 1, "-": 1, "*": 2, "/": 2, "": 3}


def calculate(left: int, sign: str, right: int) -> int | None:
    """None where the step leaves the whole numbers."""
    if sign == "+":
        return left + right
    if sign == "*":
        return left * right
    if sign == "-":
        return left - right if left >= right else None
    return left // right if right and left % right == 0 else None


class Working(NamedTuple):
    """A single face, or a sign between two smaller workings."""

    value: int
    sign: str = ""
    parts: tuple["Working", ...] = ()

    def faces(self) -> Iterator[int]:
        if not self.parts:
            yield self.value
        for part in self.parts:
            yield from part.faces()

    def signs(self) -> str:
        return self.sign + "".join(part.signs() for part in self.parts)

    def expression(self) -> str:
        if not self.parts:
            return str(self.value)
        left, right = self.parts
        rank = _RANK[self.sign]
        regroups = self.sign in "+*" and set(right.signs()) <= {self.sign}
        return f"{left._bracketed(rank)} {self.sign} {right._bracketed(rank + (not regroups))}"

    def equation(self) -> Maths:
        """ "6 + 2 = 8", with spaces that never break; a lone face is just itself."""
        text = f"{self.expression()} = {self.value}" if self.parts else str(self.value)
        return Maths(text.replace(" ", "\N{NO-BREAK SPACE}"))

    def _bracketed(self, rank: int) -> str:
        return f"({self.expression()})" if _RANK[self.sign] < rank else self.expression()


def chain(sign: str, *numbers: int) -> Working:
    """The numbers joined by one sign; only + and * may join more than two."""
    if len(numbers) == 1:
        return Working(numbers[0])
    half = (len(numbers) + 1) // 2
    left, right = chain(sign, *numbers[:half]), chain(sign, *numbers[half:])
    value = calculate(left.value, sign, right.value)
    if value is None:
        raise ValueError(f"{left.value} {sign} {right.value} is not a whole number")
    return Working(value, sign, (left, right))
