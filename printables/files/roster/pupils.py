"""All that is kept of a class list."""

from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal, TypeAlias

from printables.engine.folding import fold
from printables.errors import PrintablesError
from printables.files.rows import shown
from printables.files.typed_names import tidy_name
from printables.message import AnyOf, Message

Level: TypeAlias = Literal["easy", "medium", "hard"]
_MAX_SUGGESTIONS = 6


@dataclass(frozen=True, slots=True)
class Pupil:
    """What the roster leaves open is None, or "" for the group."""

    name: str
    """As printed. No two pupils of a roster have the same."""
    language: str | None = None
    level: Level | None = None
    group: str = ""
    class_index: int = 0
    """The same for classmates, counted in the order of the file. Two classes may each have a group "1"."""
    full_name: str = field(default="", repr=False, compare=False)
    """Only for `Roster.find`. It is never printed."""


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Pupil, ...]
    columns: tuple[str, ...] = ()
    """The headers of the columns that were used, as the file has them."""
    notes: tuple[Message, ...] = ()
    """What was skipped or had to be guessed, and how to settle it."""

    @property
    def summary(self) -> Message:
        if self.columns:
            return Message("roster.read-from", count=len(self.pupils), columns=self.columns)
        return Message("roster.read", count=len(self.pupils))

    def find(self, name: str) -> Pupil:
        """By printed, whole or given name, whatever the case and accents, if that is one pupil only."""
        typed = tidy_name(name)
        words = _name_words(typed)
        for matches in (
            lambda pupil: pupil.name == typed,
            lambda pupil: pupil.name.casefold() == typed.casefold(),
            lambda pupil: fold(pupil.name) == fold(typed) != "",
            lambda pupil: words and words == _name_words(pupil.full_name),
            lambda pupil: words and words <= _name_words(pupil.full_name),
        ):
            found = list(filter(matches, self.pupils))
            if len(found) == 1:
                return found[0]
            if found:
                names = AnyOf(pupil.name for pupil in found[:_MAX_SUGGESTIONS])
                raise PrintablesError(
                    Message("roster.which-pupil", name=typed, names=names), option="reprint"
                )
        by_folded = {fold(pupil.name): pupil.name for pupil in self.pupils}
        if near := AnyOf(by_folded[folded] for folded in get_close_matches(fold(typed), by_folded)):
            raise PrintablesError(
                Message("roster.near-pupil", name=shown(typed), names=near), option="reprint"
            )
        raise PrintablesError(Message("roster.no-such-pupil", name=shown(typed)), option="reprint")


def _name_words(name: str) -> set[str]:
    return {fold(word) for word in name.replace(",", " ").split()} - {""}
