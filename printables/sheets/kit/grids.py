"""A player's grid, built into a scene, with the numbers to choose from and room for working."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.palette import Colour
from printables.art.shapes import Picture, Shape, path, place, rect
from printables.engine.game import Game
from printables.sheets.kit.grid_panels import GAP_MM, choices_panel, working_panel
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.parts import TICKED_SCALE, Artwork, Paper, Part, Setting

SIDE = 3
# A head start takes the squares in an order that completes no line for as long as it can.
_GIVEN_FIRST = (4, 0, 8, 1, 5, 6, 2, 3, 7)
_FEW_CHOICES = 50
_HILL = 70.0
_SMALLEST_MM = (85.0, 98.0)
_SMALLEST_BLANK_MM = (90.0, 98.0)
_NARROW_PANEL_MM = 21.0
_LEAST_HEIGHT_FOR_A_FOOT_MM = 140.0
_LEAST_HEIGHT_FOR_TWO_PANELS_MM = 210.0


class Prop(NamedTuple):
    """Scenery that is drawn only where all of its `room` is in view."""

    room: Box
    shape: Shape


@dataclass(frozen=True)
class Scene:
    """In its own units. All of `figure` is always in view; `backdrop` fills whatever else is."""

    figure: Box
    squares: tuple[Box, ...]
    shapes: tuple[Shape, ...]
    sky: Colour
    backdrop: Callable[[Box], Iterable[Shape]]
    props: tuple[Prop, ...]

    def draw(self, box: Box) -> tuple[Shape, list[Box]]:
        """The picture, and where its squares fell."""
        scale = min(box.width / self.figure.width, box.height / self.figure.height)
        view = self.figure.centred(box.width / scale, box.height / scale)
        x, y = box.x - view.x * scale, box.y - view.y * scale
        props = (prop.shape for prop in self.props if _holds(view, prop.room))
        world = place([*self.backdrop(view), *props, *self.shapes], x, y, scale)
        squares = (
            Box(x + s.x * scale, y + s.y * scale, s.width * scale, s.height * scale) for s in self.squares
        )
        return framed(box, self.sky, [world]), list(squares)


def squares_in(box: Box, gap: float) -> tuple[Box, ...]:
    return tuple(box.grid(SIDE, SIDE, gap))


def panes(squares: Iterable[Box]) -> list[Shape]:
    return [rect(square, "white", 2.5) for square in squares]


def around(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, width, height)


def ground(view: Box, y: float, swell: float, fill: Colour, edge: Colour) -> Shape:
    """Rolling land across the whole view. Its hills stay in the same places, however wide that is."""
    waves = int(view.width / (2 * _HILL)) + 1
    hills = f"q{_HILL / 2} {-swell * 2} {_HILL} 0q{_HILL / 2} {swell * 2} {_HILL} 0" * 2 * waves
    left = -2 * _HILL * waves
    return path(f"M{left} {y}{hills}V{view.bottom + 2}H{left}Z", fill, stroke=edge)


def bingo_paper(picture: Callable[[], Picture], scene: Callable[[], Scene]) -> Paper:
    """The paper of a game in which each player crosses numbers off a grid."""

    def parts(game: Game, setting: Setting, largest: Box) -> list[Part]:
        smallest = _SMALLEST_BLANK_MM if setting.blank else _SMALLEST_MM
        scale = 1 if setting.blank else TICKED_SCALE
        return [Part(lambda box: _draw(scene(), game, setting, box), smallest, "player", least_scale=scale)]

    return Paper(picture, parts)


def cross(box: Box) -> Shape:
    """Marks a number that a head start has crossed off."""
    x, y, width, height = box
    return path(f"M{x} {y}l{width} {height}M{x} {y + height}l{width} {-height}", stroke="red-dark", width=0.8)


def _draw(scene: Scene, game: Game, setting: Setting, box: Box) -> Artwork:
    stage, choices, working = _divide(box, game, setting.blank)
    picture, squares = scene.draw(stage)
    shapes = [picture, *(cross(squares[index].inset(2)) for index in _GIVEN_FIRST[: head_start(setting)])]
    if choices:
        shapes += choices_panel(setting.pen, choices, game)
    if working:
        shapes += working_panel(setting.pen, working, game)
    numbers = (square.inset(square.width * 0.05) for square in squares if not setting.blank)
    return Artwork(tuple(shapes), tuple(numbers))


def _divide(box: Box, game: Game, blank: bool) -> tuple[Box, Box | None, Box | None]:
    """The scene, the numbers to choose from and the working. The last is the first to go."""
    has_sums = game.arithmetic is not None
    if not (blank or has_sums):
        return box, None, None
    if box.width > 1.4 * box.height:
        panel, stage = box.cut_right(box.width * (0.52 if has_sums else 0.3), GAP_MM)
        if blank and has_sums:
            return stage, *panel.cut_top(panel.height * 0.44, GAP_MM)
    elif box.height < _LEAST_HEIGHT_FOR_A_FOOT_MM:
        if not blank:
            return box, None, None
        panel, stage = box.cut_right(max(_NARROW_PANEL_MM, box.width * 0.24), GAP_MM)
    elif blank and has_sums and box.height >= _LEAST_HEIGHT_FOR_TWO_PANELS_MM:
        working, rest = box.cut_bottom(54, GAP_MM)
        bank, stage = rest.cut_bottom(32 if len(game.makeable()) <= _FEW_CHOICES else 46, GAP_MM)
        return stage, bank, working
    else:
        panel, stage = box.cut_bottom(max(38, box.height * 0.25) if has_sums else box.height * 0.18, GAP_MM)
    return (stage, panel, None) if blank else (stage, None, panel)


def _holds(outer: Box, inner: Box) -> bool:
    return (
        outer.x <= inner.x
        and outer.y <= inner.y
        and inner.right <= outer.right
        and inner.bottom <= outer.bottom
    )
