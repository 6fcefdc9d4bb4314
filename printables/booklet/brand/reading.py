"""Reads a brand file and the files that it names, from a folder or from uploads."""

import codecs
import difflib
import io
import re
import struct
import tomllib
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import TypeAlias, get_args

from printables.art.shapes import Face
from printables.booklet.brand.contents import Brand, ByLanguage, NamedFile, Press
from printables.booklet.brand.isbn import check_digit, isbn_digits, without_label
from printables.booklet.brand.logo import safe_logo
from printables.booklet.brand.values import Table
from printables.booklet.colours import BRAND_COLOURS
from printables.errors import PrintablesError
from printables.message import Message

_Finder: TypeAlias = Callable[[str], bytes]

_LIMIT_MB = 50
_TEXTS = ("publisher", "title", "subtitle", "isbn", "imprint", "blurb")
_KEYS = {
    "": (*_TEXTS, "logo", "games", "titles", "colours", "fonts", "press"),
    "colours.": tuple(BRAND_COLOURS),
    "fonts.": get_args(Face),
    "press.": ("bleed_mm", "crop_marks", "icc_profile", "output_condition", "ink_limit", "spine_mm"),
}
_RANGES = {"bleed_mm": (1, 10), "ink_limit": (100, 400), "spine_mm": (0, 50)}


def read_brand(path: Path) -> Brand:
    """The files that it names are looked for beside it."""
    try:
        data = _read(path)
    except PrintablesError as error:
        raise PrintablesError(error.message, file=str(path), option="brand") from error
    return _parse(NamedFile(str(path), data), lambda name: _read(path.parent / name.replace("\\", "/")))


def uploaded_brand(name: str, data: bytes, uploads: Mapping[str, bytes]) -> Brand:
    """The files that it names are matched with `uploads` by their last name, and never looked for on disk."""
    by_name = {_last_name(upload): content for upload, content in uploads.items()}

    def find(wanted: str) -> bytes:
        if _last_name(wanted) in by_name:
            return by_name[_last_name(wanted)]
        near = difflib.get_close_matches(_last_name(wanted), by_name, 1)
        raise PrintablesError(Message("brand.upload-near", near=near[0]) if near else Message("brand.upload"))

    return _parse(NamedFile(name, data), find)


def _last_name(path: str) -> str:
    return unicodedata.normalize("NFC", PureWindowsPath(path).name).casefold()


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise FileNotFoundError(path)
        if path.stat().st_size > _LIMIT_MB * 1_000_000:
            raise PrintablesError(Message("language.too-large", limit=_LIMIT_MB))
        return path.read_bytes()
    except OSError as error:
        raise PrintablesError(Message("language.unreadable")) from error


def _parse(file: NamedFile, find: _Finder) -> Brand:
    values = _toml(file)
    if "colours" not in values and "colors" in values:
        values["colours"] = values.pop("colors")
    top = Table(values, file.name)
    colours, fonts, press_table, titles = map(top.table, ("colours", "fonts", "press", "titles"))
    every_key = [place + key for place, keys in _KEYS.items() for key in keys]
    for table in (top, colours, fonts, press_table):
        table.allow_only(_KEYS[table.place], every_key)
    press = _press(press_table, find)
    texts = {key: top.by_language(key) for key in _TEXTS if key in values}
    if "isbn" in texts:
        texts["isbn"] = _isbns(top, texts["isbn"])
    return Brand(
        file=file.name,
        texts=texts,
        titles={game: titles.by_language(game) for game in titles.values},
        games=top.names("games"),
        logo=_named_file(top, "logo", find, safe_logo) if "logo" in values else None,
        colours={name: colours.colour(name, press.ink_limit) for name in colours.values},
        fonts={
            face: _named_file(fonts, face, find, _font) for face in get_args(Face) if face in fonts.values
        },
        press=press,
    )


def _toml(file: NamedFile) -> dict[str, object]:
    is_utf16 = file.data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return tomllib.loads(file.data.decode("utf-16" if is_utf16 else "utf-8-sig"))
    except UnicodeError as error:
        raise PrintablesError(Message("language.bad-encoding"), file=file.name, option="brand") from error
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else len(file.data.splitlines())
        message = Message("language.in-line", file=file.name, line=line, problem=Message("brand.not-toml"))
        raise PrintablesError(message, option="brand") from error


def _press(table: Table, find: _Finder) -> Press:
    given = table.values
    number = {key: table.number(key, *limits) for key, limits in _RANGES.items() if key in given}
    press = Press(
        bleed_mm=number.get("bleed_mm", Press.bleed_mm),
        ink_limit=number.get("ink_limit", Press.ink_limit),
        spine_mm=number.get("spine_mm"),
        crop_marks="crop_marks" in given and table.switch("crop_marks"),
        output_condition=table.text("output_condition") if "output_condition" in given else None,
    )
    if "icc_profile" in given:
        return replace(press, icc_profile=_named_file(table, "icc_profile", find, _cmyk_profile))
    return press


def _isbns(table: Table, isbns: ByLanguage) -> ByLanguage:
    for isbn in isbns.values():
        digits = isbn_digits(isbn)
        if digits is None:
            raise table.refusal("isbn", Message("brand.not-an-isbn", isbn=isbn))
        if digits[-1] != check_digit(digits):
            raise table.refusal("isbn", Message("brand.check-digit", isbn=isbn, digit=check_digit(digits)))
    return {language: without_label(isbn) for language, isbn in isbns.items()}


def _named_file(table: Table, key: str, find: _Finder, vet: Callable[[bytes], bytes]) -> NamedFile:
    name = table.text(key)
    try:
        return NamedFile(name, vet(find(name)))
    except PrintablesError as error:
        raise table.refusal(key, Message("language.in-file", file=name, problem=error.message)) from error


def _font(data: bytes) -> bytes:
    from reportlab.pdfbase.ttfonts import TTFError, TTFontFile

    try:
        TTFontFile(io.BytesIO(data))
    except (TTFError, struct.error, LookupError, ValueError) as error:
        raise PrintablesError(Message("brand.not-a-font")) from error
    return data


def _cmyk_profile(data: bytes) -> bytes:
    """An ICC profile's header gives its length, its colour space and its signature."""
    if (data[16:20], data[36:40]) != (b"CMYK", b"acsp") or int.from_bytes(data[:4]) > len(data):
        raise PrintablesError(Message("brand.not-a-profile"))
    return data
