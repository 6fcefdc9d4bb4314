"""Turns messages into sentences, from PO files."""

from printables.errors import PrintablesError
from printables.i18n.catalogue import LANGUAGES, SOURCE_LANGUAGE
from printables.i18n.languages import load_words, system_language
from printables.i18n.system import system_region
from printables.i18n.words import Words, untranslated_warnings

__all__ = ["LANGUAGES", "Words", "load_words", "system_language", "system_region", "untranslated_warnings"]

PrintablesError.in_english = Words(SOURCE_LANGUAGE)
