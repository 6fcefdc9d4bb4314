"""The book's own colours, and the ink that keeps every colour within what a press takes."""

from collections.abc import Mapping
from dataclasses import dataclass

from printables.art.palette import PALETTE, Cmyk, Colour, Ink, Paint, cmyk, rgb

# What a brand file can recolour, and the hue that each has otherwise.
BRAND_COLOURS: Mapping[str, Colour] = {"cover": "teal", "accent": "yellow"} | {
    hue: hue for hue in ("blue", "green", "purple", "orange", "pink")
}
# How much of a brand's colour is in each tint. Below zero, how much black is added.
_SHADES = {"-pale": 0.13, "-light": 0.42, "": 1.0, "-dark": -0.25}


@dataclass(frozen=True)
class BookInk(Ink):
    """With an `ink_limit` it is for the press: all paint is CMYK, in `bw` too, and within the limit."""

    ink_limit: float | None = None

    def fill(self, colour: Colour) -> Paint:
        paint = super().fill(colour)
        return _on_screen(paint) if self.ink_limit is None else _within(cmyk(paint), self.ink_limit)


def book_ink(colours: Mapping[str, Paint], black_only: bool, ink_limit: float | None) -> BookInk:
    own = {
        name + shade: _shade(colours[name], strength) if name in colours else rgb(PALETTE[hue + shade])
        for name, hue in BRAND_COLOURS.items()
        for shade, strength in _SHADES.items()
    }
    return BookInk("bw" if black_only else "colour" if ink_limit is None else "press", own, ink_limit)


def _shade(paint: Paint, strength: float) -> Paint:
    if len(paint) == 4:
        cyan, magenta, yellow, black = paint
        if strength < 0:
            return cyan, magenta, yellow, black - strength * (1 - black)
        return cyan * strength, magenta * strength, yellow * strength, black * strength
    red, green, blue = (
        part * (1 + strength) if strength < 0 else 1 - (1 - part) * strength for part in paint
    )
    return red, green, blue


def _within(paint: Cmyk, ink_limit: float) -> Cmyk:
    """Black stays, and the other three give way together."""
    cyan, magenta, yellow, black = paint
    share = min(1, (ink_limit / 100 - black) / (cyan + magenta + yellow or 1))
    return cyan * share, magenta * share, yellow * share, black


def _on_screen(paint: Paint) -> Paint:
    if len(paint) == 3:
        return paint
    red, green, blue = ((1 - ink) * (1 - paint[3]) for ink in paint[:3])
    return red, green, blue
