"""Turns the text of a move into the engine's terms, and judges any working that it shows."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from printables.checking.working_text import Claim, parse_claims
from printables.engine.arithmetic import Arithmetic
from printables.engine.dice import Dice, Faces
from printables.engine.game import Game
from printables.engine.position import PASS, Move
from printables.message import Maths, Message

NOTHING = frozenset({"", "-", "–", "—", "pass"})
_WORD_OR_NUMBER = re.compile(r"[0-9]{1,9}|[^\W\d]+")
_UNITS = ("cm",)


class WrittenMove(NamedTuple):
    move: Move | None
    """None where it cannot be read."""
    problem: Message | None = None
    shows_working: bool = False


def read_move(game: Game, text: str, faces: Faces | None) -> WrittenMove:
    if text in NOTHING:
        return WrittenMove(PASS)
    if game.move_words:
        return _in_words(text, game.move_words)
    plain, claims = _parsed(text)
    if not plain.shows_working:
        return plain
    if game.arithmetic is None:
        return WrittenMove(plain.move, Message("check.no-working"))
    return plain._replace(problem=_wrong_working(game.arithmetic, claims, faces, game.dice))


def move_text(game: Game, move: Move) -> str:
    """As a scoresheet has it."""
    words = {number: word for word, number in game.move_words.items()}
    parts = [words[move[0]], *move[1:]] if move and words else move
    return " ".join(map(str, parts))


@lru_cache(8192)
def _parsed(text: str) -> tuple[WrittenMove, tuple[Claim, ...]]:
    claims = parse_claims(text)
    if isinstance(claims, Message):
        return WrittenMove(None, claims), ()
    numbers = tuple(claim.number for claim in claims)
    return WrittenMove(numbers, None, any(claim.working for claim in claims)), claims


def _in_words(text: str, known: Mapping[str, int]) -> WrittenMove:
    tokens = [token for token in _WORD_OR_NUMBER.findall(text.lower()) if token not in _UNITS]
    words = [token for token in tokens if not token.isdecimal()]
    if len(words) != 1 or words[0] not in known:
        examples = tuple(Message(f"rules.word-{word}") for word in known)
        return WrittenMove(None, Message("check.move-word-unknown", text=text[:40], words=examples))
    return WrittenMove((known[words[0]], *(int(token) for token in tokens if token.isdecimal())))


def _wrong_working(
    rules: Arithmetic, claims: tuple[Claim, ...], faces: Faces | None, dice: Dice
) -> Message | None:
    left = sorted(faces or dice)
    for number, working in claims:
        if working is None:
            continue
        if working.value != number:
            return Message("check.working-wrong", sum=working.equation(), number=number)
        signs = working.signs()
        for sign in signs:
            if sign not in rules.signs:
                return Message("check.sign-not-allowed", sign=Maths(sign), signs=Maths(" ".join(rules.signs)))
            if rules.each_once and signs.count(sign) > 1:
                return Message("check.sign-twice", sign=Maths(sign))
        for face in working.faces():
            # With no roll written down, the smallest die that could have shown the face.
            die = next((die for die in left if (die == face if faces else 1 <= face <= die)), None)
            if die is None:
                return Message("check.die-not-there", sum=working.equation(), face=face)
            left.remove(die)
    bare = tuple(number for number, working in claims if working is None)
    if not (rules.makes(bare, tuple(left)) if faces else rules.could_make(bare, tuple(left))):
        return Message("check.dice-used-up", numbers=bare)
    return None
