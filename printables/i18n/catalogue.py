"""Reads PO files: ours, one for each language and topic, and those that a user brings."""

import gettext
import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

LOCALES = Path(__file__).parent / "locales"
SOURCE_LANGUAGE = "en"
LANGUAGES = ("en", "es", "fr", "de")


@dataclass(frozen=True, slots=True)
class Entry:
    """One message in one language. `source` and `forms` hold a text for each plural form."""

    key: str
    source: tuple[str, ...]
    forms: tuple[str, ...]
    note: str
    fuzzy: bool
    line: int
    plural_form: Callable[[int], int]

    @property
    def is_translated(self) -> bool:
        return not self.fuzzy and all(self.forms)


def parse_entries(text: str) -> dict[str, Entry]:
    catalog = read_po(io.StringIO(text), abort_invalid=True)
    plural_form = _plural_rule(catalog.plural_expr)
    return {
        message.context: Entry(
            key=message.context,
            source=_forms(message.id),
            forms=_forms(message.string),
            note=" ".join(message.auto_comments),
            fuzzy=message.fuzzy,
            line=message.lineno or 0,
            plural_form=plural_form,
        )
        for message in catalog
        if message.context
    }


@cache
def bundled_topic(language: str, topic: str) -> Mapping[str, Entry]:
    """Topics are read one by one, so that a small job does not wait for every sentence."""
    path = LOCALES / language / f"{topic}.po"
    return parse_entries(path.read_text(encoding="utf-8")) if path.is_file() else {}


def bundled_entries(language: str) -> dict[str, Entry]:
    topics = sorted(path.stem for path in (LOCALES / language).glob("*.po"))
    return {key: entry for topic in topics for key, entry in bundled_topic(language, topic).items()}


@cache
def _plural_rule(expression: str) -> Callable[[int], int]:
    return gettext.c2py(expression)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)
