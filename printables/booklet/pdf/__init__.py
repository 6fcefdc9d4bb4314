"""Turns composed pages into a file: typesetting, binding, press marks and imposition."""
