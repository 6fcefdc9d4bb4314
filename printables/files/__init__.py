"""Reads tables, rosters and scoresheets, and writes files safely."""
