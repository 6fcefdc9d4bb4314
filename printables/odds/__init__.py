"""Exact chances, simulated play and fair dealing, all asked of the engine."""
