"""Pieces that several games' paper is built from."""
