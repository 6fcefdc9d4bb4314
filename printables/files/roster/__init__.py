"""Reads a class list, as schools' systems and people save it."""

from printables.files.roster.pupils import Pupil, Roster
from printables.files.roster.reading import read_roster

__all__ = ["Pupil", "Roster", "read_roster"]
