"""Finds the languages that were asked for, among ours and the user's own."""

from collections.abc import Collection, Iterable, Mapping
from os import PathLike
from pathlib import Path

from printables.errors import PrintablesError
from printables.i18n.catalogue import LANGUAGES, SOURCE_LANGUAGE
from printables.i18n.codes import tidy_code, wider_codes
from printables.i18n.own_files import read_locales
from printables.i18n.system import system_code
from printables.i18n.words import Words
from printables.message import Message


def load_words(
    codes: str | Iterable[str] | None = None, locales: str | PathLike[str] | Mapping[str, bytes] | None = None
) -> tuple[Words, ...]:
    """The languages asked for, as "en,es" or a list, else the system's. `locales` holds more PO files."""
    own = {} if locales is None else read_locales(locales if isinstance(locales, Mapping) else Path(locales))
    known = list(dict.fromkeys((*LANGUAGES, *own)))
    asked = codes.split(",") if isinstance(codes, str) else list(codes or ())
    wanted = [_known(code.strip(), known) for code in asked if code.strip()] or [system_language(known)]
    return tuple(
        Words(
            code,
            {key: entry for wider in wider_codes(code)[::-1] for key, entry in own.get(wider, {}).items()},
        )
        for code in dict.fromkeys(wanted)
    )


def system_language(known: Collection[str] = LANGUAGES) -> str:
    return _nearest(system_code(), known) or SOURCE_LANGUAGE


def _known(code: str, known: Collection[str]) -> str:
    language = _nearest(tidy_code(code) or "", known)
    if language is None:
        raise PrintablesError(Message("language.unknown", code=code, known=tuple(known)), option="lang")
    return language


def _nearest(code: str, known: Collection[str]) -> str | None:
    """ "es-MX" is served by "es", and "pt" by "pt-BR" where there is no other."""
    regional = (other for other in known if code in wider_codes(other))
    return next((wider for wider in wider_codes(code) if wider in known), None) or next(regional, None)
