"""The colours, by name, and what each becomes in colour, for the copier and for the press."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Colour: TypeAlias = str
"""A name from `PALETTE`."""
Rgb: TypeAlias = tuple[float, float, float]
Cmyk: TypeAlias = tuple[float, float, float, float]
Paint: TypeAlias = Rgb | Cmyk

LINE_MM = 0.6
HAIRLINE_MM = 0.25
RADIUS_MM = 3.0

# Each hue as its pale tint, light, plain and dark shade. Black text can be read on all but the dark.
_HUES = {
    "red": ("FEECE9", "FBB9AF", "F4705F", "C7402F"),
    "orange": ("FFF1E0", "FFD19A", "FFA03C", "D9730D"),
    "yellow": ("FFF9DD", "FFEB99", "FFD43B", "E0A800"),
    "green": ("EDF8E4", "BFE6A0", "7BC95A", "3F9142"),
    "teal": ("E2F7F4", "A3E4DB", "3CC4B4", "188F86"),
    "blue": ("E6F4FD", "B0DDF8", "55B2EE", "2478BE"),
    "purple": ("F3EDFC", "D5C2F4", "AB88E8", "7550BA"),
    "pink": ("FEEDF5", "FBC4DD", "F68DBD", "CF4E8C"),
    "brown": ("FAF1E6", "E8C9A2", "BD8654", "80532E"),
    "grey": ("F4F5F7", "DADEE4", "A5ADBA", "626B7A"),
}
PALETTE: Mapping[Colour, str] = {"ink": "26243A", "white": "FFFFFF"} | {
    f"{hue}{shade}": code
    for hue, codes in _HUES.items()
    for shade, code in zip(("-pale", "-light", "", "-dark"), codes, strict=True)
}


@dataclass(frozen=True)
class Ink:
    """How names become paint. In `bw` only "ink" fills, and every stroke and letter is black."""

    mode: Literal["colour", "bw", "press"] = "colour"
    own_colours: Mapping[Colour, Paint] = field(default_factory=dict, hash=False)

    def fill(self, colour: Colour) -> Paint:
        if self.mode == "bw":
            return (0, 0, 0) if colour == "ink" else (1, 1, 1)
        if self.mode == "press" and colour == "ink":
            return (0, 0, 0, 1)
        paint = self.own_colours.get(colour) or rgb(PALETTE[colour])
        return cmyk(paint) if self.mode == "press" else paint

    def stroke(self, colour: Colour) -> Paint:
        return self.fill("ink" if self.mode == "bw" and colour != "white" else colour)

    def text(self, colour: Colour) -> Paint:
        return self.fill(colour if self.mode == "colour" else "ink")


def rgb(code: str) -> Rgb:
    red, green, blue = (channel / 255 for channel in bytes.fromhex(code))
    return red, green, blue


def cmyk(paint: Paint) -> Cmyk:
    if len(paint) == 4:
        return paint
    light = max(paint) or 1
    cyan, magenta, yellow = (1 - channel / light for channel in paint)
    return (cyan, magenta, yellow, 1 - light) if any(paint) else (0, 0, 0, 1)
