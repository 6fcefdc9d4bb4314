"""The trip book."""

from printables.jobs.trip.job import draft_trip, trip

__all__ = ["draft_trip", "trip"]
