"""The rule card."""

from printables.sheets.card.layout import FLOOR_PT, SHARED_FLOOR_PT, Card
from printables.sheets.card.panels import Note

__all__ = ["FLOOR_PT", "SHARED_FLOOR_PT", "Card", "Note"]
