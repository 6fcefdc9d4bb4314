"""The pages of a trip book."""
