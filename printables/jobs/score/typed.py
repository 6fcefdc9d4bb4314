"""Reads a typed line as steps of a live match: anything from one face to a whole turn."""

import re
from collections.abc import Sequence
from typing import Literal, TypeAlias

from printables.checking.seating import name_key
from printables.checking.working_text import LONGEST_WORKING
from printables.checking.written_moves import read_move as move_of
from printables.engine.folding import fold
from printables.errors import PrintablesError
from printables.files.limits import MAX_NAME_LENGTH
from printables.files.rows import shown
from printables.files.scoresheet.cells import NOTHING, read_move
from printables.files.scoresheet.terms import Terms
from printables.files.typed_names import tidy_name
from printables.files.vocabulary import meanings
from printables.i18n import Words
from printables.jobs.score.match import LiveMatch
from printables.jobs.score.state import Ask
from printables.message import Message

Word: TypeAlias = Literal["undo", "quit", "help", "rules", "throw", "stop", "yes", "no", "grid"]
WORDS: dict[Word, str] = {
    "undo": "score.word-undo",
    "quit": "score.word-quit",
    "help": "score.word-help",
    "rules": "score.word-rules",
    "throw": "score.word-throw",
    "stop": "score.word-stop",
    "yes": "score.word-yes",
    "no": "score.word-no",
    "grid": "score.word-grid",
}
_LONGEST_LINE = MAX_NAME_LENGTH + 4 * LONGEST_WORKING
_LEADING_FACES = re.compile(r"[0-9\s,;/]*")
_NUMBER = re.compile(r"[0-9]+")
# "12" could be a move typed too early, but "412" can only be three faces.
_FEWEST_RUN_TOGETHER = 3


class LineReader:
    """Knows the words of our four languages and of `languages`."""

    def __init__(self, languages: Sequence[Words] = ()) -> None:
        self._terms = Terms(languages)
        self._words = meanings(WORDS, languages)

    def word(self, text: str) -> Word | None:
        if text.strip() == "?":
            return "help"
        is_stick = self._terms.in_english(text, ("stick",))
        return self._words.get(fold(text)) or ("stop" if is_stick else None)

    def apply(self, match: LiveMatch, line: str) -> LiveMatch:
        """All of the line is taken, or none of it."""
        text = tidy_name(line)
        if len(text) > _LONGEST_LINE:
            raise _not_understood(text)
        if self.word(text) == "undo":
            return match.undo()
        seat, rest = self._named(match, text)
        first, _, numbers = rest.partition(" ")
        if self.word(first) == "grid":
            return match.set_grid(_numbers(numbers) or None, seat)
        if seat is not None:
            match = match.start(seat)
        return self._step(match, rest) if rest or seat is None else match

    def _named(self, match: LiveMatch, text: str) -> tuple[int | None, str]:
        """A name needs its colon if it could be taken for anything else."""
        head, colon, rest = text.partition(":")
        for seat, name in enumerate(match.players):
            if name_key(head) == name_key(name) and not _LEADING_FACES.fullmatch(head.strip()):
                is_word = self.word(head) or self._is_game_word(match, head)
                if not is_word or (colon and not self._face_word(match, head)[0]):
                    return seat, rest.strip()
        return None, text

    def _is_game_word(self, match: LiveMatch, text: str) -> bool:
        return fold(text) in self._terms.passes or bool(self._face_word(match, text)[0])

    def _step(self, match: LiveMatch, text: str) -> LiveMatch:
        if match.ask is Ask.GRID:
            return match.set_grid(_numbers(text) or None)
        if match.ask is Ask.CALL:
            return self._call(match, text)
        if match.ask is Ask.MADE:
            return self._made(match, text)
        if match.ask is Ask.MOVE:
            return self._move(match, text) if text else match.choose(match.advice)
        return self._throw(match, text)

    def _call(self, match: LiveMatch, text: str) -> LiveMatch:
        if not text:
            return match.choose(match.advice)
        call, _, rest = (part.strip() for part in text.partition(":"))
        if rest and len(_numbers(" ".join(call))) >= len(match.dice):
            # In the scoresheet's order: the faces, then the call or its working.
            faces, (call, _, made) = call, rest.partition(":")
            if "=" in rest:
                call, made = " ".join(map(str, move_of(match.game, rest, None).move or ())), rest
            rest = f"{faces}:{made}"
        numbers = _numbers(call) if _LEADING_FACES.fullmatch(call) else ()
        if len(numbers) != 1:
            raise PrintablesError(Message("score.first-call", player=match.player))
        called = match.choose(numbers)
        return self._throw(called, rest) if rest else called

    def _made(self, match: LiveMatch, text: str) -> LiveMatch:
        if self.word(text) == "no" or (text and self._is_pass(text)):
            return match.answer(False)
        if self.word(text) == "yes":
            return match.answer(True)
        if not _NUMBER.search(text) or _LEADING_FACES.fullmatch(text):
            raise PrintablesError(Message("score.first-made", player=match.player))
        return match.answer(True, text if "=" in text else f"{match.underway.call[0]}={text}")

    def _move(self, match: LiveMatch, text: str) -> LiveMatch:
        if self.word(text) == "throw":
            return match.throw()
        move = read_move(text, match.game, self._terms)
        if match.game.move_words and (height := re.fullmatch(r"([0-9]+) ?(?:cm)?", move)):
            kinds = {choice[0] for choice in match.moves if choice}
            if len(kinds) == 1:
                return match.choose((*kinds, int(height[1])))
        return match.choose(move)

    def _throw(self, match: LiveMatch, text: str) -> LiveMatch:
        if not text or self.word(text) == "throw":
            return match.throw()
        groups, rest = self._faces(match, text)
        if not groups:
            return self._without_faces(match, text)
        after = _thrown(match, groups, wait=bool(rest))
        if len(after.played) > len(match.played):
            if rest and not (self.word(rest) == "stop" or self._is_pass(rest)):
                raise PrintablesError(Message("score.turn-was-over", text=shown(rest)))
            return after
        if rest:
            if after.ask is Ask.THROW:
                raise PrintablesError(_too_few(after))
            return self._step(after, rest)
        is_whole_turn = not match.in_a_turn and len(after.underway.throws) > 1
        return after.stop() if is_whole_turn and after.ask is Ask.AGAIN else after

    def _without_faces(self, match: LiveMatch, text: str) -> LiveMatch:
        if self.word(text) == "stop":
            return match.choose(match.moves[0]) if match.moves else match.stop()
        if self._is_pass(text):
            return match.choose(())
        raise _not_understood(text)

    def _faces(self, match: LiveMatch, text: str) -> tuple[list[tuple[int, ...]], str]:
        """The faces that open the text, parted where it has a "/", and what follows them."""
        face, rest = self._face_word(match, text)
        if face:
            return [(face,)], rest.strip(": ")
        faces = _LEADING_FACES.findall(text)[0]
        rest = text[len(faces) :]
        if rest and not (rest[0] == ":" or rest[0].isalpha() or rest in NOTHING):
            raise _not_understood(text)
        count = len(match.dice)
        if count >= _FEWEST_RUN_TOGETHER and re.fullmatch(f"[0-9]{{{count}}}", faces.strip()):
            faces = " ".join(faces)
        return list(filter(None, map(_numbers, faces.split("/")))), rest.strip(": ")

    def _face_word(self, match: LiveMatch, text: str) -> tuple[int, str]:
        known = match.game.face_words
        for found in reversed(list(re.finditer(r"[^\W\d]+", text)) if known else []):
            if word := self._terms.in_english(text[: found.end()], known):
                return known[word], text[found.end() :]
        return 0, text

    def _is_pass(self, text: str) -> bool:
        return text in NOTHING or fold(text) in self._terms.passes


def _thrown(match: LiveMatch, groups: list[tuple[int, ...]], wait: bool) -> LiveMatch:
    after, count = match, sum(map(len, groups))
    for faces in groups:
        if after.underway.faces and after is not match:
            raise PrintablesError(_too_few(after))
        while faces:
            if len(after.played) > len(match.played) or not after.dice:
                raise PrintablesError(_too_many(match, after, count))
            after, faces = after.throw(faces[: len(after.dice)], wait=wait), faces[len(after.dice) :]
    return after


def _too_many(before: LiveMatch, after: LiveMatch, count: int) -> Message:
    if before.game.has_moves:
        return Message("score.too-many-faces", count=len(before.dice))
    throws = after.played[-1].turn.throws or ()
    if throws[1:] or before.game.may_stop:
        return Message("check.throw-too-many", faces=throws[-1])
    return Message("check.dice-count", count=len(before.dice), found=count)


def _too_few(match: LiveMatch) -> Message:
    found = len(match.underway.faces)
    if not found:
        return Message("check.throw-too-few", count=len(match.dice))
    return Message("check.dice-count", count=found + len(match.dice), found=found)


def _numbers(text: str) -> tuple[int, ...]:
    if not _LEADING_FACES.fullmatch(text):
        raise _not_understood(text)
    return tuple(map(int, _NUMBER.findall(text)))


def _not_understood(text: str) -> PrintablesError:
    return PrintablesError(Message("score.not-understood", text=shown(text)))
