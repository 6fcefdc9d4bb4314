"""Figures that take too long to work out on each run. `scripts/make_tables.py` writes them."""
