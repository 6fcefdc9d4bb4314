"""Asks the user's system for its language and region."""

import locale
import os
import plistlib
import sys
from pathlib import Path

from printables.i18n.codes import tidy_code

_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_code() -> str:
    """Such as "pt-BR", or nothing."""
    return tidy_code(_from_environment("LC_MESSAGES") or _from_desktop()[0]) or ""


def system_region() -> str:
    """A country code such as "US", or nothing."""
    code = tidy_code(_from_environment("LC_PAPER") or _from_desktop()[1]) or ""
    last = code.split("-")[-1]
    return last if last.isupper() else ""


def _from_environment(category: str) -> str:
    return next(filter(None, (os.environ.get(name) for name in ("LC_ALL", category, "LANG"))), "")


def _from_desktop() -> tuple[str, str]:
    """The locale of the menus and that of measures. Outside Linux, neither is in the environment."""
    if sys.platform == "win32":
        import ctypes

        kernel, names = ctypes.windll.kernel32, locale.windows_locale
        return names.get(kernel.GetUserDefaultUILanguage(), ""), names.get(kernel.GetUserDefaultLCID(), "")
    if sys.platform == "darwin":
        try:
            chosen = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())
        except (OSError, ValueError):
            return "", ""
        return next(iter(chosen.get("AppleLanguages", ())), ""), chosen.get("AppleLocale", "")
    name = locale.setlocale(locale.LC_CTYPE)
    return name, name
