"""Says a message in one language: plurals, lists, signs and decimals."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from printables.i18n.catalogue import LANGUAGES, PLACEHOLDER, SOURCE_LANGUAGE, Entry, bundled_topic
from printables.i18n.faults import is_usable
from printables.message import AnyOf, Maths, Message, Value

# Spanish changes "y" and "o" before their own sound: "Lucía e Iñaki", "7 u 8".
_SPANISH_JOINS = (
    ("y", "e", re.compile("h?[ií](?![aeo])", re.I)),
    ("o", "u", re.compile(r"h?[oó]|8|11\b", re.I)),
)
_rewording: ContextVar[Callable[[Message], Message] | None] = ContextVar("rewording", default=None)


@contextmanager
def reworded(by: Callable[[Message], Message]) -> Iterator[None]:
    """For a front end with terms of its own: meanwhile, in this thread, it may swap any message."""
    before = _rewording.set(by)
    try:
        yield
    finally:
        _rewording.reset(before)


class Words:
    """One language. `own` holds a user's entries, which come before ours; `fixed` texts come before all."""

    def __init__(
        self, language: str, own: Mapping[str, Entry] | None = None, fixed: Mapping[str, str] | None = None
    ) -> None:
        self.language = language
        self.own = own or {}
        self._fixed = fixed or {}
        self._spoken = language.partition("-")[0]
        self.untranslated: set[str] = set()
        """Keys for which other words had to stand in, so that a job can refuse or warn."""

    def __call__(self, message: Message | str, /, **values: Value) -> str:
        """Takes a message, or a key and its values."""
        if isinstance(message, str):
            message = Message(message, **values)
        if reword := _rewording.get():
            message = reword(message)
        if message.key in self._fixed:
            return self._fixed[message.key]
        entry = self._entry(message.key)
        count = message.values.get("count")
        form = entry.plural_form(count) if isinstance(count, int) else len(entry.forms)
        text = entry.forms[min(form, len(entry.forms) - 1)]
        return PLACEHOLDER.sub(lambda found: self._fill(found, message.values), text)

    def value(self, value: Value) -> str:
        if isinstance(value, Message):
            return self(value)
        if isinstance(value, Maths):
            signs = {"*": self("language.times"), "/": self("language.divide"), "-": "−"}
            return value.translate(str.maketrans(signs))
        if isinstance(value, tuple):
            return self._list(value)
        if isinstance(value, float):
            return f"{value:g}".replace(".", self("language.decimal-mark"))
        return str(value)

    def _fill(self, found: re.Match[str], values: Mapping[str, Value]) -> str:
        return self.value(values[found[1]]) if found[1] in values else found[0]

    def _list(self, values: tuple[Value, ...]) -> str:
        items = [self.value(item) for item in values]
        if len(items) < 2:
            return "".join(items)
        key = "language.or" if isinstance(values, AnyOf) else "language.and"
        said = self(key, first=", ".join(items[:-1]), last=items[-1])
        if self.language.partition("-")[0] == "es":
            for usual, changed, sound in _SPANISH_JOINS:
                if sound.match(items[-1]) and said.endswith(f" {usual} {items[-1]}"):
                    return f"{said[: -len(items[-1]) - 2]}{changed} {items[-1]}"
        return said

    def _entry(self, key: str) -> Entry:
        topic = key.partition(".")[0]
        own = self.own.get(key)
        if own and own.is_translated:
            if is_usable(own, bundled_topic(SOURCE_LANGUAGE, topic)[key]):
                return own
            self.untranslated.add(key)
        if self._spoken in LANGUAGES:
            return bundled_topic(self._spoken, topic)[key]
        self.untranslated.add(key)
        return bundled_topic(SOURCE_LANGUAGE, topic)[key]


def untranslated_warnings(languages: Iterable[Words]) -> list[Message]:
    """What a job should tell its user once it has said all that it had to say."""
    return [
        Message("language.stand-ins", count=len(words.untranslated), code=words.language)
        for words in languages
        if words.untranslated
    ]
