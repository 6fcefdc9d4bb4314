"""Draws shapes as SVG: the same picture that `pdf` draws, for the booklet and the web page."""

from collections.abc import Iterable
from html import escape
from itertools import count

from printables.art.geometry import PT_PER_MM
from printables.art.palette import Ink, Paint
from printables.art.shapes import IDENTITY, Face, Group, Path, Picture, Shape, Text, line_scale

# The page that holds the SVG says, with @font-face, which files these families are.
FONT_FAMILIES: dict[Face, str] = {"text": "text-face", "bold": "bold-face", "display": "display-face"}


def to_svg(picture: Picture, ink: Ink, prefix: str = "art") -> str:
    """At true size, in mm. Pictures that share a page each need a `prefix` of their own, for their ids."""
    width, height = _numbers(picture.width), _numbers(picture.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">'
        f"{_SvgPainter(ink, prefix).draw(picture.shapes, 1)}</svg>"
    )


def css_colour(paint: Paint) -> str:
    if len(paint) == 4:
        return f"device-cmyk({_numbers(*paint)})"
    return "#" + bytes(round(channel * 255) for channel in paint).hex()


class _SvgPainter:
    def __init__(self, ink: Ink, prefix: str) -> None:
        self._ink = ink
        self._hidden = "colour" if ink.mode == "bw" else "bw"
        self._clip_names = (f"{escape(prefix)}-{number}" for number in count())

    def draw(self, shapes: Iterable[Shape], scale: float) -> str:
        return "".join(self._element(shape, scale) for shape in shapes)

    def _element(self, shape: Shape, scale: float) -> str:
        if isinstance(shape, Text):
            return self._text(shape)
        if isinstance(shape, Group):
            return self._group(shape, scale * shape.scale)
        return "" if shape.only == self._hidden else self._path(shape, scale)

    def _group(self, group: Group, scale: float) -> str:
        inside = self.draw(group.shapes, scale)
        if group.clip:
            name = next(self._clip_names)
            outline = f'<clipPath id="{name}"><path d="{_outline(group.clip)}"/></clipPath>'
            inside = f'{outline}<g clip-path="url(#{name})">{inside}</g>'
        if group.matrix == IDENTITY:
            return inside
        return f'<g transform="matrix({_numbers(*group.matrix)})">{inside}</g>'

    def _path(self, path: Path, scale: float) -> str:
        style = f'fill="{css_colour(self._ink.fill(path.fill)) if path.fill else "none"}"'
        if path.stroke:
            weight = line_scale(scale)
            stroke = css_colour(self._ink.stroke(path.stroke))
            style += f' stroke="{stroke}" stroke-width="{_numbers(path.width * weight)}"'
            if path.dash:
                style += f' stroke-dasharray="{_numbers(*(length * weight for length in path.dash))}"'
        return f'<path d="{_outline(path)}" {style}/>'

    def _text(self, text: Text) -> str:
        return (
            f'<text x="{_numbers(text.x)}" y="{_numbers(text.y)}" text-anchor="{text.anchor}" '
            f'font-family="{FONT_FAMILIES[text.face]}, sans-serif" '
            f'font-size="{_numbers(text.size_pt / PT_PER_MM)}" '
            f'fill="{css_colour(self._ink.text(text.colour))}">{escape(text.text)}</text>'
        )


def _outline(path: Path) -> str:
    return "".join(command + _numbers(*numbers) for command, numbers in path.segments)


def _numbers(*numbers: float) -> str:
    return " ".join(f"{round(number, 4):g}" for number in numbers)
