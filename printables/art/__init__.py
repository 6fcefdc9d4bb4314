"""Shapes, palette, fonts, dice and icons, drawn to PDF and to SVG."""
