"""Fonts: choosing, measuring and shaping."""

from printables.art.fonts.choosing import BUNDLED, Fonts
from printables.art.fonts.typeface import load_font

__all__ = ["BUNDLED", "Fonts", "load_font"]
