"""Games in which the first player to complete their own board wins."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from printables.engine.game import Game
from printables.engine.position import LINES, Position

# Six squares can be chosen with no line among them, but not seven.
_SQUARES_THAT_FORCE_A_LINE = 7


@dataclass(frozen=True)
class Race(Game):
    @abstractmethod
    def has_won(self, position: Position, seat: int) -> bool | None:
        """None where too little was written down to tell."""

    def play_on(self, position: Position, seat: int) -> Sequence[Position]:
        won = self.has_won(position, seat)
        if won is None:
            return position.passed_on(seat), position.won_by(seat)
        return (position.won_by(seat) if won else position.passed_on(seat),)


def has_line(known: Sequence[bool], count: int) -> bool | None:
    """Whether `count` squares hold a line, when only some of them may be `known`."""
    if count < len(LINES[0]):
        return False
    lacking = min(3 - known[a] - known[b] - known[c] for a, b, c in LINES)
    if lacking == 0 or count >= _SQUARES_THAT_FORCE_A_LINE:
        return True
    return None if lacking <= count - sum(known) else False
