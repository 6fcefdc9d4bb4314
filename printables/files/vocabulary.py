"""The words that people type into tables, in every language that we or the user have."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeVar

from printables.engine.folding import fold
from printables.i18n import LANGUAGES, Words

Meaning = TypeVar("Meaning")


def every_language(words: Sequence[Words] = ()) -> tuple[Words, ...]:
    """The user's own first, since they may add a language or reword ours."""
    return (*words, *_bundled())


def spellings(key: str, words: Sequence[Words] = ()) -> set[str]:
    """Every word of a PO entry that lists them between commas, folded, from every language."""
    return {fold(word) for language in every_language(words) for word in language(key).split(",")} - {""}


def meanings(keys: Mapping[Meaning, str], words: Sequence[Words] = ()) -> dict[str, Meaning]:
    """What each folded word stands for. A word that is in two entries goes to the earlier."""
    return {word: meaning for meaning, key in reversed(list(keys.items())) for word in spellings(key, words)}


def first_spelling(key: str, words: Words) -> str:
    """The one that we write ourselves."""
    return words(key).split(",")[0].strip()


@cache
def _bundled() -> tuple[Words, ...]:
    return tuple(Words(language) for language in LANGUAGES)
