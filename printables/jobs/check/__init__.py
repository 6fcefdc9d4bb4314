"""Checking scoresheets. The report is not named here, since it loads all that draws."""

from printables.jobs.check.job import check

__all__ = ["check"]
