"""The publisher's books."""

from printables.jobs.booklet.job import SIZES, default_size, draft_booklets, make_booklet

__all__ = ["SIZES", "default_size", "draft_booklets", "make_booklet"]
