"""One rules module for each game."""
