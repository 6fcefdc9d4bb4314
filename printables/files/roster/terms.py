"""The words of class lists: headers, levels, languages, and what marks a row as no pupil's."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from babel import Locale, UnknownLocaleError

from printables.engine.folding import fold
from printables.files.roster.pupils import Level
from printables.files.rows import without_aside
from printables.files.vocabulary import every_language, meanings, spellings
from printables.i18n import LANGUAGES, Words

Role: TypeAlias = Literal[
    "given", "preferred", "family", "preferred-family", "second-family", "name", "whole", "family-first",
    "language", "level", "group", "class", "role", "status", "enrolment", "enabled", "id",
]  # fmt: skip

_HEADINGS: dict[Role, str] = {
    "given": "roster-words.given",
    "preferred": "roster-words.preferred",
    "family": "roster-words.family",
    "preferred-family": "roster-words.preferred-family",
    "second-family": "roster-words.second-family",
    "name": "roster-words.name",
    "whole": "roster-words.whole",
    "family-first": "roster-words.family-first",
    "language": "roster-words.language",
    "level": "roster-words.level",
    "group": "roster-words.group",
    "class": "roster-words.class",
    "role": "roster-words.role",
    "status": "roster-words.status",
    "enrolment": "roster-words.enrolment",
    "enabled": "roster-words.enabled",
    "id": "roster-words.id",
}
_LEVELS: dict[Level, str] = {
    "easy": "roster-words.easy",
    "medium": "roster-words.medium",
    "hard": "roster-words.hard",
}
NAME_ROLES: frozenset[Role] = frozenset({"given", "preferred", "family", "name", "whole", "family-first"})
_THREE_LETTER_CODES = {
    "eng": "en",
    "spa": "es",
    "esp": "es",
    "fra": "fr",
    "fre": "fr",
    "deu": "de",
    "ger": "de",
}
_ONLY_FIGURES = re.compile(r"[\d\s./:,_*=#–—-]+|\W*[-_=*]{3}\W*|```\w*")
_NOT_APPLICABLE = re.compile(r"\W*|n[/.][acd]\.?", re.IGNORECASE)
_LONGEST_HEADING = 60


class Terms:
    def __init__(self, words: Sequence[Words]) -> None:
        self._headings = meanings(_HEADINGS, words)
        self._of_pupil = tuple(sorted(spellings("roster-words.of-pupil", words), reverse=True))
        self._levels = meanings(_LEVELS, words)
        self._languages = _language_names(words)
        self._not_pupils = spellings("roster-words.not-a-pupil", words)
        self._title_words = spellings("roster-words.title", words)
        self._honorifics = spellings("roster-words.honorific", words)
        self.languages = tuple(dict.fromkeys(language.language for language in every_language(words)))
        self.family_first = spellings("roster-words.family-first", words)
        self._adults = spellings("roster-words.adult", words)
        self._nothing = spellings("roster-words.nothing", words)
        self._leavers = spellings("roster-words.left", words)
        self.enrolled = spellings("roster-words.enrolled", words)
        self.noes = spellings("roster-words.no", words)
        self.role = lru_cache(maxsize=1024)(self._role)

    def is_heading(self, cell: str) -> bool:
        """For names only: other headers, such as Mesa and NIA, are also what children are called."""
        return self.role(cell) in NAME_ROLES

    def level(self, cell: str) -> Level | None:
        return self._levels.get(fold(cell))

    def language(self, cell: str) -> str | None:
        """From a code, with or without a region, or a name in any of the languages."""
        first = re.split(r"[-_(]", cell)[0]
        return self._languages.get(fold(cell)) or self._languages.get(fold(first))

    def is_adult(self, role: str) -> bool:
        """Also "Class teacher" and "Parent/Guardian", but not "Student assistant"."""
        words = [fold(word) for word in (role, *re.split(r"[\s/,;]+", role))]
        return not self._adults.isdisjoint(words) and not any(word in self._of_pupil for word in words)

    def has_left(self, status: str) -> bool:
        """Also "Transferred out"."""
        return not self._leavers.isdisjoint(map(fold, (status, *status.split()[:1])))

    def says_nothing(self, cell: str) -> bool:
        return bool(_NOT_APPLICABLE.fullmatch(cell)) or fold(cell) in self._nothing

    def is_no_pupil(self, name: str, within_list: bool = False) -> bool:
        """For a row's whole name: a title, a teacher, a sum, or a gradebook's row of points.

        "Spelling List" is a title, but `within_list`, right below a header or a pupil, is Anna List.
        """
        if _ONLY_FIGURES.fullmatch(name) or name.endswith(":") or name.startswith("# "):
            return True
        first, _, rest = name.partition(" ")
        opening = fold(first)
        has_figure = any(map(str.isdigit, name))
        if fold(name) in self._not_pupils:
            return True
        # "Herr, Anna" and "LISTE Maël" are pupils.
        if not has_figure and (
            first.endswith(",") or (first.isupper() and rest.istitle() and rest.isalpha())
        ):
            return False
        if opening in self._title_words or (rest and opening in self._honorifics):
            return True
        # "24 pupils", "Year 2 class list", "Printed on 3/4/2025"
        others = [fold(word) for word in rest.split()]
        if has_figure and first[0].isdigit() and any(self.role(word) in NAME_ROLES for word in others):
            return True
        if has_figure and (len(others) > 2 or ": " in name):
            return True
        if within_list and not has_figure:
            return False
        return not self._title_words.isdisjoint(others if has_figure else others[-1:])

    def is_stand_in(self, given: str, family: str) -> bool:
        """For a name in two cells: "Test Student", or "Total" beside "24"."""
        in_either_order = {fold(given + family), fold(family + given)}
        has_figures = _ONLY_FIGURES.fullmatch(given) or _ONLY_FIGURES.fullmatch(family)
        is_label = fold(given) in self._not_pupils or fold(family) in self._not_pupils
        is_label = is_label or given.endswith(":") or family.endswith(":")
        return bool(
            in_either_order & self._not_pupils
            or (has_figures and (is_label or _ONLY_FIGURES.fullmatch(given)))
        )

    def _role(self, cell: str) -> Role | None:
        if len(cell) > _LONGEST_HEADING:
            return None
        for heading in (fold(cell), fold(without_aside(cell))):
            if heading in self._headings:
                return self._headings[heading]
            if not (heading.startswith(self._of_pupil) or heading.endswith(self._of_pupil)):
                continue
            shorter = (
                cut
                for word in self._of_pupil
                for cut in (heading.removeprefix(word), heading.removesuffix(word))
            )
            for candidate in shorter:
                if candidate in self._headings:
                    return self._headings[candidate]
        return None


def _language_names(words: Sequence[Words]) -> dict[str, str]:
    names = _THREE_LETTER_CODES | meanings(
        {
            "en": "roster-words.english",
            "es": "roster-words.spanish",
            "fr": "roster-words.french",
            "de": "roster-words.german",
        },
        words,
    )
    for language in reversed(every_language(words)):
        names[fold(language.language)] = language.language
    for language in words:
        for name in (language("language.name"), *_foreign_names(language.language)):
            names.setdefault(fold(name), language.language)
    return names


def _foreign_names(code: str) -> list[str]:
    """What our four languages call one that a user brought."""
    if code in LANGUAGES:
        return []
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return []
    return [name for language in LANGUAGES if (name := locale.get_language_name(language))]
