"""Which languages there are, and which one the user's system speaks."""

import locale
import os
import re
from collections.abc import Iterable
from pathlib import Path

from printables.errors import PrintablesError
from printables.i18n.catalogue import LANGUAGES, SOURCE_LANGUAGE
from printables.i18n.words import Words
from printables.message import Message


def load_words(codes: str | Iterable[str] | None = None, locales: Path | None = None) -> tuple[Words, ...]:
    """The languages asked for, as "en,es" or a list, else the system's. `locales` holds more PO files."""
    asked = codes.split(",") if isinstance(codes, str) else list(codes or ())
    wanted = [code.strip() for code in asked if code.strip()] or [system_language()]
    return tuple(Words(code) for code in dict.fromkeys(_known(code) for code in wanted))


def system_language() -> str:
    language = _system_locale()[0]
    return language if language in LANGUAGES else SOURCE_LANGUAGE


def system_region() -> str:
    """A country code such as "US", or nothing."""
    return _system_locale("LC_PAPER")[1]


def _known(code: str) -> str:
    language = re.split("[-_]", code)[0].lower()
    if language not in LANGUAGES:
        raise PrintablesError(Message("language.unknown", code=code, known=LANGUAGES), option="lang")
    return language


def _system_locale(category: str = "LC_MESSAGES") -> tuple[str, str]:
    names = (os.environ.get(variable) for variable in ("LC_ALL", category, "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    language, _, region = re.split("[.@]", name)[0].replace("-", "_").partition("_")
    return language.lower(), region.upper()
