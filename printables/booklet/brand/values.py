"""Takes values out of a table of a brand file, and names the key of any that is wrong."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from printables.art.palette import Paint, rgb
from printables.booklet.brand.contents import EVERY_LANGUAGE, ByLanguage
from printables.errors import PrintablesError
from printables.i18n.codes import tidy_code
from printables.message import Message

_MAX_LETTERS = 5000
_HEX_COLOUR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})", re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    """`place` is the table's own name with a dot after it, or nothing at the top of the file."""

    values: Mapping[str, object]
    file: str
    place: str = ""

    def refusal(self, key: str, problem: Message) -> PrintablesError:
        message = Message("brand.at-key", name=self.place + key, problem=problem)
        return PrintablesError(message, file=self.file, option="brand")

    def allow_only(self, known: Collection[str], elsewhere: Collection[str] = ()) -> None:
        """`elsewhere` names other tables' keys in full: a key is easily put under the wrong heading."""
        for key in (key for key in self.values if key not in known):
            homes = {name.rpartition(".")[2]: name for name in elsewhere}
            if key in homes:
                place = homes[key].rpartition(".")[0]
                problem = (
                    Message("brand.belongs-in", table=place) if place else Message("brand.belongs-on-top")
                )
            elif near := difflib.get_close_matches(key.lower(), known, 1):
                problem = Message("brand.did-you-mean", near=near[0])
            else:
                problem = Message("brand.unknown-key", known=tuple(known))
            raise self.refusal(key, problem)

    def table(self, key: str) -> "Table":
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            raise self.refusal(key, Message("brand.not-a-table", table=self.place + key))
        return Table(value, self.file, f"{self.place}{key}.")

    def text(self, key: str) -> str:
        value = self.values[key]
        if not isinstance(value, str) or not value.strip():
            raise self.refusal(key, Message("brand.not-text"))
        if len(value) > _MAX_LETTERS:
            raise self.refusal(key, Message("brand.too-long", limit=_MAX_LETTERS))
        lines = unicodedata.normalize("NFC", value).strip().splitlines()
        return "\n".join(re.sub(r"[\x00-\x20\x7f-\x9f]+", " ", line).strip() for line in lines)

    def by_language(self, key: str) -> ByLanguage:
        if not isinstance(self.values[key], dict):
            return {EVERY_LANGUAGE: self.text(key)}
        table = self.table(key)
        texts = {}
        for name in table.values:
            code = name if name == EVERY_LANGUAGE else tidy_code(name)
            if code is None:
                raise table.refusal(name, Message("brand.not-a-language"))
            texts[code] = table.text(name)
        return texts

    def names(self, key: str) -> tuple[str, ...]:
        value = self.values.get(key, [])
        if not isinstance(value, list) or not all(type(name) in (str, int) for name in value):
            raise self.refusal(key, Message("brand.not-a-list"))
        return tuple(map(str, value))

    def number(self, key: str, least: float, most: float) -> float:
        value = self.values[key]
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
            raise self.refusal(key, Message("brand.not-a-number", least=least, most=most))
        return value

    def switch(self, key: str) -> bool:
        value = self.values[key]
        if not isinstance(value, bool):
            raise self.refusal(key, Message("brand.not-a-switch"))
        return value

    def colour(self, key: str, ink_limit: float) -> Paint:
        value = self.values[key]
        if isinstance(value, str) and (found := _HEX_COLOUR.fullmatch(value.strip())):
            return rgb(found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
        inks = value if isinstance(value, list) else []
        if len(inks) != 4 or not all(type(ink) in (int, float) and 0 <= ink <= 100 for ink in inks):
            raise self.refusal(key, Message("brand.not-a-colour"))
        if sum(inks) > ink_limit:
            raise self.refusal(key, Message("brand.too-much-ink", ink=sum(inks), limit=ink_limit))
        cyan, magenta, yellow, black = (ink / 100 for ink in inks)
        return cyan, magenta, yellow, black
