"""Reads PO files: ours, one for each language and topic, and those that a user brings."""

import gettext
import io
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileParser

LOCALES = Path(__file__).parent / "locales"
SOURCE_LANGUAGE = "en"
LANGUAGES = ("en", "es", "fr", "de")
# A bare name only: unlike str.format, a placeholder cannot reach into the value that it names.
PLACEHOLDER = re.compile(r"\{([a-z_][a-z0-9_]*)\}")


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
        return not self.fuzzy and all(form.strip() for form in self.forms)


@dataclass(frozen=True)
class PoFile:
    """`language` is what the header says, if anything; `plurals` is how many forms it declares."""

    language: str
    plurals: int
    plural_form: Callable[[int], int]
    entries: Mapping[str, Entry]


class _RoomyCatalog(Catalog):
    """Babel refuses a whole file for one plural form too many, where we want to name the entry."""

    @property
    def num_plurals(self) -> int:
        return 100

    @property
    def declared_plurals(self) -> int:
        return super().num_plurals


def parse_po(text: str) -> PoFile:
    catalog = _RoomyCatalog()
    PoFileParser(catalog, abort_invalid=True).parse(io.StringIO(text))
    plural_form = _plural_rule(catalog.plural_expr)
    entries = {
        key: Entry(
            key=key,
            source=_forms(message.id),
            forms=_without_spares(_forms(message.string), catalog.declared_plurals),
            note=" ".join(message.auto_comments),
            fuzzy=message.fuzzy,
            line=message.lineno or 0,
            plural_form=plural_form,
        )
        for message in catalog
        # An entry with no msgctxt is nothing of ours, and is kept only so that a check can name it.
        if (key := message.context or _forms(message.id)[0])
    }
    return PoFile(catalog.locale_identifier or "", catalog.declared_plurals, plural_form, entries)


@cache
def bundled_topic(language: str, topic: str) -> Mapping[str, Entry]:
    """Topics are read one by one, so that a small job does not wait for every sentence."""
    path = LOCALES / language / f"{topic}.po"
    return parse_po(path.read_text(encoding="utf-8")).entries if path.is_file() else {}


def bundled_entries(language: str) -> dict[str, Entry]:
    topics = sorted(path.stem for path in (LOCALES / language).glob("*.po"))
    return {key: entry for topic in topics for key, entry in bundled_topic(language, topic).items()}


@cache
def _plural_rule(expression: str) -> Callable[[int], int]:
    return gettext.c2py(expression)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _without_spares(forms: tuple[str, ...], declared: int) -> tuple[str, ...]:
    return forms[:declared] + tuple(filter(None, forms[declared:]))
