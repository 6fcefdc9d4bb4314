"""Finds the fonts and templates, in an installed wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_BUNDLED = _PACKAGE / "_bundled"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent

FONTS = _ROOT / "fonts"
TEMPLATES = _ROOT / "templates"
