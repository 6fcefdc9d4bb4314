"""Reads scoresheets into matches, and writes them: to fill in, or as played."""

from printables.files.scoresheet.reading import read_scoresheet
from printables.files.scoresheet.writing import BlankMatch, blank_scoresheet, played_scoresheet

__all__ = ["BlankMatch", "blank_scoresheet", "played_scoresheet", "read_scoresheet"]
