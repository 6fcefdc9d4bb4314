"""The teacher's guide that opens a class pack."""

from printables.sheets.guide.contents import Contents, GameEntry, GroupEntry, Member, Seating
from printables.sheets.guide.layout import Guide

__all__ = ["Contents", "GameEntry", "GroupEntry", "Guide", "Member", "Seating"]
