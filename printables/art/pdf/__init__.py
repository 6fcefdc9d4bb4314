"""Shapes and text as PDF."""

from printables.art.pdf.painter import PdfPainter

__all__ = ["PdfPainter"]
