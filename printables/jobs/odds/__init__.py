"""A game's odds."""

from printables.jobs.odds.job import Odds, work_out_odds

__all__ = ["Odds", "work_out_odds"]
