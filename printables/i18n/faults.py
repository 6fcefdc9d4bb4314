"""Compares a translated entry with its English source."""

import re
from collections.abc import Iterator

from printables.i18n.catalogue import PLACEHOLDER, Entry
from printables.message import Message

# Every language's plural rule has shown all its forms by then.
SAMPLE_COUNTS = range(202)
_BRACED = re.compile(r"\{[^{}]*\}|[{}]")
# Lists of words to recognise, and the names of school years, are each language's own and not translations.
_OWN_NUMBERS = re.compile(r"[a-z-]+-words\..+|guide\.stage-.+")
_NUMBER = re.compile(r"\d+")
_THOUSANDS_MARK = re.compile(r"(?<=\d)[,.'’\s](?=\d{3}(?!\d))")


def is_usable(entry: Entry, source: Entry) -> bool:
    """Whether it can be printed with no value lost and no placeholder showing."""
    return not any(_placeholder_faults(entry, source))


def entry_faults(entry: Entry, source: Entry, plurals: int) -> Iterator[Message]:
    """All that is wrong with the entry's words, in a file that declares so many plural forms."""
    forms = plurals if len(source.forms) > 1 else 1
    if not any(form.strip() for form in entry.forms):
        yield Message("translate.missing")
    elif entry.fuzzy:
        yield Message("translate.fuzzy")
    elif len(entry.forms) != forms or not entry.is_translated:
        yield Message("translate.plural-forms", count=forms)
    elif entry.source != source.source:
        yield Message("translate.stale", english=source.source[-1])
    else:
        yield from dict.fromkeys((*_placeholder_faults(entry, source), *_number_faults(entry, source)))


def _placeholder_faults(entry: Entry, source: Entry) -> Iterator[Message]:
    in_source = [set(_BRACED.findall(form)) for form in source.forms]
    for index, form in enumerate(entry.forms):
        found = set(_BRACED.findall(form))
        # A form for one number alone may spell that number out: "one die".
        may_spell = len(source.forms) > 1 and _only_count(entry, index) is not None
        needed = (in_source[0] & in_source[-1]) - {"{count}"} if may_spell else in_source[-1]
        if unknown := found.difference(*in_source):
            yield Message("translate.unknown-placeholder", names=tuple(sorted(unknown)))
        if lost := needed - found:
            yield Message("translate.lost-placeholder", names=tuple(sorted(lost)))


def _number_faults(entry: Entry, source: Entry) -> Iterator[Message]:
    if _OWN_NUMBERS.fullmatch(entry.key):
        return
    wanted = _numbers(source.forms[-1])
    for index, form in enumerate(entry.forms):
        found = _numbers(form)
        own_count = {_only_count(entry, index)} if len(source.forms) > 1 else set()
        # A title is a name: "3 in a Row" is "Puissance Trois", and "Hundred Bingo" is "Bingo 100".
        spelt_title = entry.key.endswith(".title") and not (found and wanted)
        if (found ^ wanted) - own_count and not spelt_title:
            yield Message("translate.numbers", numbers=tuple(sorted(found ^ wanted)))


def _only_count(entry: Entry, form: int) -> int | None:
    """The one number that a plural form is used for, if there is but one."""
    if len(entry.forms) == 1:
        return None
    counts = [count for count in SAMPLE_COUNTS[1:] if entry.plural_form(count) == form] or [0]
    return counts[0] if len(counts) == 1 else None


def _numbers(text: str) -> set[int]:
    plain = _THOUSANDS_MARK.sub("", PLACEHOLDER.sub("", text))
    return {int(digits[:100]) for digits in _NUMBER.findall(plain)}
