"""Replays a scoresheet's turns and returns findings."""
