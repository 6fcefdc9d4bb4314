"""What a game's paper is made of. A part draws in its own box; a layout places it.

The box that is left under the heading, in mm:

    Share of the page   A4           Letter
    whole               190 × 252    196 × 234
    whole, turned       272 × 170    254 × 176
    half                190 × 111    196 × 102
    half, turned        128 × 167    119 × 174
    quarter              90 × 107     93 × 98

A part is turned only where it does not fit upright. A book's page leaves about 128 × 163 in A5, and
119 × 169 in half Letter.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from printables.art.geometry import Box
from printables.art.shapes import Picture, Shape
from printables.engine.dice import Throws
from printables.engine.game import Game
from printables.sheets.pen import Pen

WRITING_BOX_MM = 12.0
COUNTER_PLACE_MM = 22.0
TICKED_SCALE = 0.8
"""How far paper that is only crossed off or coloured may shrink in a trip book."""


@dataclass(frozen=True)
class Setting:
    """What paper is drawn for, beside its game."""

    pen: Pen
    players: int
    turns: int
    """One player's turns in nine matches out of ten: the room that a sheet should have."""
    blank: bool = False
    """Children choose their own grid or calls."""
    pencil_only: bool = False
    """No scissors and no counters: boards are ticked or coloured."""
    head_starts: tuple[int, ...] = ()
    """For each seat, the points or steps that it is given before play."""
    printed_throws: bool = False
    """There are no dice to hold, or to put anywhere."""
    bound: bool = False
    """The paper is a page of a book, so what is cut out needs a page of its own."""


@dataclass(frozen=True)
class Artwork:
    """A part's fixed art, drawn once, and the places for what differs from copy to copy."""

    shapes: tuple[Shape, ...]
    number_boxes: tuple[Box, ...] = ()
    """Where a player's dealt grid or calls go, in order."""
    name_boxes: tuple[Box, ...] = ()
    """On shared paper, where each seat's name goes."""


@dataclass(frozen=True)
class Part:
    """One thing to print. `draw` fills any box of `smallest_mm` or more; the layout adds the heading."""

    draw: Callable[[Box], Artwork]
    smallest_mm: tuple[float, float]
    owner: Literal["player", "table"]
    kind: Literal["sheet", "cutouts", "ruler", "dice", "spinner", "throws"] = "sheet"
    true_scale: bool = False
    """Its page carries a check bar, and is never scaled."""
    best_per_page: int = 4
    """The most that share a page unless the user asks for more."""
    throws: Throws | None = None
    """Those that are printed on it."""
    least_scale: float = 1.0


@dataclass(frozen=True)
class Paper:
    """What each module of `sheets/paper` names `PAPER`.

    `parts` is given the largest box that the page has, so that it can spread over several pages.
    """

    picture: Callable[[], Picture]
    parts: Callable[[Game, Setting, Box], Sequence[Part]]
    own_die: Callable[[int, Box], Shape] | None = None
    """Draws a face of the cube that comes with this paper, which stands for an ordinary die."""
