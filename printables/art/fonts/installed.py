"""Finds an installed font for letters that ours lack."""

import os
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from printables.art.fonts.typeface import Typeface, open_typeface
from printables.errors import PrintablesError

_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc")
# Plain, upright families that suit a child's name, as their files are named on Linux, macOS and Windows.
_FIRST_CHOICES = (
    *("notosansarabic", "notosanshebrew", "notosans", "wqy", "sourcehansans", "droidsans"),
    *("segoeui", "nirmala", "msyh", "malgun", "yugoth", "leelaw", "ebrima"),
    *("geezapro", "arialhb", "kohinoor", "pingfang", "hiragino", "applesdgothic", "thonburi", "arial"),
)
_UNUSUAL_STYLE = re.compile("italic|oblique|thin|light|black|condensed|narrow|mono|semi|extra|medium|display")
_BOLD = re.compile(r"bold|bd$|(segoeui|nirmala|yugoth|leelaui)b$")
# These draw a box or a picture for a letter.
_NOT_LETTERS = re.compile("lastresort|emoji|blank|unifontsample")


def find_system_font(text: str, bold: bool) -> Typeface | None:
    for path in _ranked(font_folders(), bold):
        with suppress(PrintablesError):
            if open_typeface(path).has(text):
                return open_typeface(path)
    return None


def font_folders() -> tuple[Path, ...]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is none)
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA") or home / "AppData/Local")
        return Path(os.environ.get("WINDIR") or "C:/Windows") / "Fonts", local / "Microsoft/Windows/Fonts"
    if sys.platform == "darwin":
        return Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    return (*(Path(folder) / "fonts" for folder in (*shared, own) if folder), home / ".fonts")


@cache
def _ranked(folders: tuple[Path, ...], bold: bool) -> list[Path]:
    """In a fixed order, so that the same seed gives the same bytes."""
    files = {
        Path(parent) / name
        for folder in folders
        for parent, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith(_SUFFIXES) and not _NOT_LETTERS.search(_plain(name))
    }
    return sorted(files, key=lambda path: (*_rank(_plain(path.stem), bold), str(path)))


def _rank(name: str, bold: bool) -> tuple[bool, int, bool, int]:
    choices = (index for index, family in enumerate(_FIRST_CHOICES) if name.startswith(family))
    choice = next(choices, len(_FIRST_CHOICES))
    return bool(_UNUSUAL_STYLE.search(name)), choice, bool(_BOLD.search(name)) != bold, len(name)


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())
