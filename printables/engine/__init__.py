"""Dice, arithmetic, turn order and what the games share. Pure: no files, clock or words."""
