"""What a publisher's brand file says, once it has been read and found sound."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from printables.art.palette import Paint
from printables.art.shapes import Face
from printables.i18n.codes import wider_codes

EVERY_LANGUAGE = "default"
ByLanguage: TypeAlias = Mapping[str, str]


class NamedFile(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Press:
    """What the print shop asks for."""

    bleed_mm: float = 3.0
    crop_marks: bool = False
    icc_profile: NamedFile | None = None
    output_condition: str | None = None
    ink_limit: float = 300
    """The most ink on one spot, as the sum of the four percentages."""
    spine_mm: float | None = None
    """With a spine, the cover is a file of its own."""


@dataclass(frozen=True)
class Brand:
    """A publisher's names and looks. Whatever is left out, the book has ours."""

    file: str = ""
    texts: Mapping[str, ByLanguage] = field(default_factory=dict)
    """By the key in the file: "publisher", "title", "isbn" and so on."""
    titles: Mapping[str, ByLanguage] = field(default_factory=dict)
    """By the game, named as in the file."""
    games: tuple[str, ...] = ()
    logo: NamedFile | None = None
    colours: Mapping[str, Paint] = field(default_factory=dict)
    fonts: Mapping[Face, NamedFile] = field(default_factory=dict)
    press: Press = Press()

    def text(self, key: str, language: str) -> str:
        return in_language(self.texts.get(key, {}), language)

    @property
    def languages(self) -> set[str]:
        """The codes that it has any text for."""
        tables = (*self.texts.values(), *self.titles.values())
        return {code for table in tables for code in table} - {EVERY_LANGUAGE}


def in_language(texts: ByLanguage, language: str) -> str:
    return next((texts[code] for code in (*wider_codes(language), EVERY_LANGUAGE) if code in texts), "")
