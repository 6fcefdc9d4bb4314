"""Maths dice games for children, printed and checked.

The names in `__all__` are the public API. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

# A public name has a line in each of the three lists. Importing it on first use keeps start-up short.
if TYPE_CHECKING:
    from printables.errors import PrintablesError
    from printables.files.roster import Pupil
    from printables.jobs.booklet import draft_booklets, make_booklet
    from printables.jobs.check import check
    from printables.jobs.check.report import draft_report
    from printables.jobs.check.verdicts import Checked
    from printables.jobs.games import GameFacts, list_games
    from printables.jobs.make import draft_games, make
    from printables.jobs.odds import Odds, work_out_odds
    from printables.jobs.pack import PackDraft, draft_pack, pack
    from printables.jobs.results import Draft, Printed
    from printables.jobs.translate import TranslationFault, check_translation, new_translation
    from printables.jobs.trip import draft_trip, trip

__version__ = "1.0.0"

__all__ = [
    "Checked",
    "Draft",
    "GameFacts",
    "Odds",
    "PackDraft",
    "PrintablesError",
    "Printed",
    "Pupil",
    "TranslationFault",
    "check",
    "check_translation",
    "draft_booklets",
    "draft_games",
    "draft_pack",
    "draft_report",
    "draft_trip",
    "list_games",
    "make",
    "make_booklet",
    "new_translation",
    "pack",
    "trip",
    "work_out_odds",
]

_HOMES = {
    "Checked": "jobs.check.verdicts",
    "Draft": "jobs.results",
    "GameFacts": "jobs.games",
    "Odds": "jobs.odds",
    "PackDraft": "jobs.pack",
    "PrintablesError": "errors",
    "Printed": "jobs.results",
    "Pupil": "files.roster",
    "TranslationFault": "jobs.translate",
    "check": "jobs.check",
    "check_translation": "jobs.translate",
    "draft_booklets": "jobs.booklet",
    "draft_games": "jobs.make",
    "draft_pack": "jobs.pack",
    "draft_report": "jobs.check.report",
    "draft_trip": "jobs.trip",
    "list_games": "jobs.games",
    "make": "jobs.make",
    "make_booklet": "jobs.booklet",
    "new_translation": "jobs.translate",
    "pack": "jobs.pack",
    "trip": "jobs.trip",
    "work_out_odds": "jobs.odds",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
