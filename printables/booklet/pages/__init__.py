"""Composes each kind of page, as elements that are measured but not yet set."""
