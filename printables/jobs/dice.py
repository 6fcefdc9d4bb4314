"""`--dice` for jobs. It lives in `sheets`, where the booklet can reach it too."""

from printables.sheets.dice_at_hand import DiceAtHand

__all__ = ["DiceAtHand"]
