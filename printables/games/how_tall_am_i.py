"""How Tall Am I?: collect five pieces, stack them and measure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printables.engine.dice import D6, Dice, Throws
from printables.engine.facts import Curriculum, Example, Family, Need, Skill
from printables.engine.game import Game
from printables.engine.position import PASS, Grid, Move, Position, Turn
from printables.message import Message

KINDS = ("feet", "body", "arms", "head", "hat")
"""From the ground up; face 1 is the first."""
HEIGHTS_CM = range(3, 9)
WILD = len(KINDS) + 1
UNKNOWN = 0
_KIND_NUMBERS = range(1, WILD)


def kind_name(face: int) -> Message:
    return Message(f"rules.word-{(*KINDS, 'wild')[face - 1]}")


@dataclass(frozen=True)
class HowTallAmI(Game):
    """A move is a kind and a height. A board is the moves so far, with UNKNOWN for what was not written.

    `table` holds the seats in the order that they finished.
    """

    id = "how-tall-am-i"
    number = 21
    family = Family.MEASURING
    age = 4
    skills = (Skill.MEASURING,)
    curriculum = Curriculum("K.MD.A.2, 2.MD.A.1", "Y1 M, Y2 M")
    players = range(2, 7)
    needs = (Need.PENCIL, Need.SCISSORS, Need.GLUE)
    has_moves = True
    highest_wins = True
    move_words = dict(zip(KINDS, _KIND_NUMBERS, strict=True))  # noqa: RUF012
    face_words = move_words | {"wild": WILD}

    dice: Dice = (D6,)

    def dice_problem(self) -> Message | None:
        return Message("setup.cannot-throw", number=len(KINDS)) if self.dice[0] < len(KINDS) else None

    def fresh_board(self, grid: Grid | None) -> tuple[Move, ...]:
        return ()

    def moves(self, position: Position, seat: int, throws: Throws) -> Sequence[Move]:
        kinds = self._kinds_due(position, seat, throws)
        return [(kind, height) for kind in kinds for height in self._heights_left(position, kind)] or [PASS]

    def refusal(self, position: Position, seat: int, turn: Turn) -> Message | None:
        if turn.move is None:
            return None
        kinds = self._kinds_due(position, seat, turn.throws)
        if not turn.move:
            return (
                Message("how-tall-am-i.must-take") if self._must_take(position, seat, turn.throws) else None
            )
        kind, *height = turn.move
        if kind not in _KIND_NUMBERS or len(height) > 1:
            return Message("how-tall-am-i.write-piece")
        if any(kind == held for held, _ in position.boards[seat]):
            return Message("how-tall-am-i.has-already", kind=kind_name(kind))
        if kind not in kinds:
            return Message("how-tall-am-i.not-thrown", kind=kind_name(kind))
        if height and height[0] not in HEIGHTS_CM:
            return Message("how-tall-am-i.no-such-height", least=HEIGHTS_CM[0], most=HEIGHTS_CM[-1])
        if height and height[0] not in self._heights_left(position, kind):
            return Message("how-tall-am-i.taken", kind=kind_name(kind), height=height[0])
        return None

    def marks(self, position: Position, seat: int, turn: Turn) -> Sequence[Position]:
        board, total = position.boards[seat], position.totals[seat]
        marks = []
        if turn.move is None:
            kinds = self._kinds_due(position, seat, turn.throws)
            if not self._must_take(position, seat, turn.throws):
                marks.append(position)
            if not kinds:
                return marks
            kind = kinds[0] if len(kinds) == 1 else UNKNOWN
        elif len(turn.move) == 1:
            kind = turn.move[0]
        elif turn.move:
            return (position.marked(seat, total + turn.move[1], (*board, turn.move[:2])),)
        else:
            return (position,)
        for height in self._heights_left(position, kind) or HEIGHTS_CM:
            piece = kind, height if turn.total is not None else UNKNOWN
            marks.append(position.marked(seat, total + height, (*board, piece)))
        return marks

    def play_on(self, position: Position, seat: int) -> Sequence[Position]:
        if len(position.boards[seat]) >= len(KINDS) and seat not in position.table:
            position = position._replace(table=(*position.table, seat))
        for other in position.after(seat):
            if other not in position.table:
                return (position.passed_to(other),)
        return (position.won_by(max(position.table, key=position.totals.__getitem__)),)

    def _kinds_due(self, position: Position, seat: int, throws: Throws | None) -> list[int]:
        held = [kind for kind, _ in position.boards[seat]]
        face = throws[0][0] if throws else WILD
        return [kind for kind in _KIND_NUMBERS if kind not in held and face in (kind, WILD)]

    def _must_take(self, position: Position, seat: int, throws: Throws | None) -> bool:
        board = position.boards[seat]
        if not throws:
            return not board and self.dice[0] == WILD
        sure = throws[0][0] == WILD or all(kind != UNKNOWN for kind, _ in board)
        return sure and bool(self._kinds_due(position, seat, throws))

    def _heights_left(self, position: Position, kind: int) -> list[int]:
        taken = {height for board in position.boards for held, height in board if held == kind != UNKNOWN}
        return [height for height in HEIGHTS_CM if height not in taken]

    def choose(self, position: Position, seat: int, throws: Throws) -> Move:
        return max(self.moves(position, seat, throws), key=lambda move: move[1:])

    def strategy(self) -> Message:
        return Message("how-tall-am-i.strategy")

    def aim(self) -> Message:
        return Message("how-tall-am-i.aim")

    def steps(self) -> Iterator[Message]:
        yield Message("how-tall-am-i.mix", count=len(KINDS) * len(HEIGHTS_CM))
        yield Message("how-tall-am-i.throw", **self.face_words)
        yield Message("how-tall-am-i.take" if self.dice[0] == WILD else "how-tall-am-i.take-or-none")
        yield Message("how-tall-am-i.wild")
        yield Message("how-tall-am-i.stack")
        yield Message("how-tall-am-i.measure")
        yield Message("how-tall-am-i.win")

    def example(self) -> Example:
        position = self.start(1)
        for kind, height in enumerate((5, 7, 4, 6), 1):
            position = self.play(position, 0, Turn(((kind,),), (kind, height)))
        hat = self.face_words["hat"]
        move = self.choose(position, 0, ((hat,),))
        total = self.play(position, 0, Turn(((hat,),), move)).totals[0]
        caption = Message("how-tall-am-i.example", before=position.totals[0], height=move[1], total=total)
        return Example((self.shown([hat]),), caption)

    def describe_move(self, move: Move) -> Message:
        if not move:
            return super().describe_move(move)
        return Message("how-tall-am-i.piece", kind=kind_name(move[0]), height=move[1])

    def describe_board(self, position: Position, seat: int) -> Message | None:
        lacking = tuple(map(kind_name, self._kinds_due(position, seat, None)))
        return Message("rules.still-needs", numbers=lacking) if lacking else None


GAME = HowTallAmI()
