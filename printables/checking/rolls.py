"""Parts a written roll into its throws, by asking the game what is thrown next."""

from itertools import accumulate, chain

from printables.engine.dice import D10, Dice, Faces, Throws
from printables.engine.game import Game
from printables.message import Message


def read_roll(game: Game, written: Throws) -> Throws | Message:
    """The throws of one turn, or why these faces cannot be that."""
    faces = written[0] if len(written) == 1 else tuple(chain.from_iterable(written))
    throws: list[Faces] = []
    dice, taken = game.dice, 0
    while dice and (taken < len(faces) or not (game.may_stop and throws)):
        throw = faces[taken : taken + len(dice)]
        if len(throw) < len(dice):
            return _too_few(dice, throw, later=bool(throws))
        if min(throw) < 1 or max(throw) > min(dice):
            throw = tuple(
                face or (D10 if sides == D10 else 0) for face, sides in zip(throw, dice, strict=True)
            )
            for face, sides in zip(throw, dice, strict=True):
                if not 1 <= face <= sides:
                    return _no_such_face(game, face, sides)
        throws.append(throw)
        taken += len(dice)
        dice = game.again(dice, throw, len(throws))
    if taken < len(faces):
        if game.again(game.dice, (max(game.dice),) * len(game.dice), 1):
            return Message("check.throw-too-many", faces=throws[-1])
        return Message("check.dice-count", count=len(game.dice), found=len(faces))
    if len(written) > 1 and not set(accumulate(map(len, written))) <= set(accumulate(map(len, throws))):
        return Message("check.slash-misplaced", throws=roll_text(tuple(throws)))
    return tuple(throws)


def roll_text(throws: Throws) -> str:
    return " / ".join(" ".join(map(str, faces)) for faces in throws)


def _too_few(dice: Dice, throw: Faces, later: bool) -> Message:
    if later and not throw:
        return Message("check.throw-too-few", count=len(dice))
    if len(throw) == 1 and len(str(throw[0])) == len(dice):
        return Message("check.faces-run-together", faces=" ".join(str(throw[0])))
    return Message("check.dice-count", count=len(dice), found=len(throw))


def _no_such_face(game: Game, face: int, sides: int) -> Message:
    if game.face_words and not face:
        return Message("check.no-such-word")
    return Message("check.no-such-face", face=face, sides=sides)
