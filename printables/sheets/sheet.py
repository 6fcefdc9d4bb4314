"""A part under its heading: the fixed art is drawn once, and each copy adds its names and numbers."""

from dataclasses import dataclass
from functools import lru_cache, partial
from importlib import import_module

from printables.art.geometry import EPSILON, PT_PER_MM, Box
from printables.art.palette import RADIUS_MM
from printables.art.shapes import Group, Shape, place, rect
from printables.engine.game import Game
from printables.message import Message
from printables.sheets.heading import heading, split_heading
from printables.sheets.manifest import Item
from printables.sheets.names import NameStyle, name_if_it_fits, name_or_its_start, whole_name
from printables.sheets.pages import Bookmark
from printables.sheets.parts import Paper, Part, Setting
from printables.sheets.pen import Pen

_NAME_ON_ITS_LINE_PT = 6.0
_LABEL_FLOOR_PT = 4.0
_MOST_ON_A_LINE = 60
_LABEL_MM = 17.0
_LARGEST_NUMBER_PT = 72.0


def paper_of(game: Game) -> Paper:
    paper: Paper = import_module(f"printables.sheets.paper.{game.id.replace('-', '_')}").PAPER
    return paper


def dealt_number(number: int, box: Box, pen: Pen) -> Group:
    return pen.write(
        number, box, min(min(box.height, box.width) * 0.72 * PT_PER_MM, _LARGEST_NUMBER_PT), "bold"
    )


class Frame:
    """A design at one size, drawn from (0, 0)."""

    def __init__(self, design: "Design", width: float, height: float) -> None:
        self._pen = design.pen
        top, room = split_heading(Box(0, 0, width, height))
        self.artwork = design.part.draw(room)
        written_on = design.part.kind == "sheet"
        who = Message("sheet.name" if design.part.owner == "player" else "sheet.players")
        has_line = written_on and (design.part.owner == "player" or not self.artwork.name_boxes)
        band, self._name_box, self._fields = heading(
            design.game, top, design.pen, who if has_line else None, written_on
        )
        self._has_line = has_line
        corner, self._beside_label = self._name_box.cut_right(min(_LABEL_MM, self._name_box.width), gap=1)
        # A table's sheets come one after another, with one label.
        self._label = lru_cache(1)(partial(self._label_in, corner))
        self._fixed = Group((*band, *self.artwork.shapes), repeats=True)
        self._numbers: dict[tuple[int, int], Group] = {}

    def filled(self, sheet: "Sheet") -> list[Shape]:
        shapes: list[Shape] = [self._fixed]
        players = ", ".join(filter(None, sheet.seat_names)) if self._has_line else ""
        shapes += self._name_line(
            sheet.name or (players if len(players) <= _MOST_ON_A_LINE else ""), sheet.label
        )
        seats = zip(sheet.seat_names, self.artwork.name_boxes, strict=False)
        shapes += (name_or_its_start(name, box, self._pen, NameStyle("middle")) for name, box in seats)
        shapes += map(self._number, range(len(self.artwork.number_boxes)), sheet.numbers)
        return shapes

    def _name_line(self, name: str, label: str | None) -> list[Shape]:
        """A name that would be too small on its line takes the room of the date too."""
        shapes: list[Shape] = [self._label(label)] if label else []
        if not name:
            return shapes
        box = self._beside_label if label else self._name_box
        if written := name_if_it_fits(
            name, box, self._pen, NameStyle("start", floor_pt=_NAME_ON_ITS_LINE_PT)
        ):
            return [*shapes, written]
        shapes, box = [rect(self._fields, "white", RADIUS_MM / 2, stroke=None)], self._fields.inset(1, 0)
        if label:
            corner, box = box.cut_right(_LABEL_MM, gap=1)
            shapes.append(self._label_in(corner, label))
        return [*shapes, whole_name(name, box, self._pen, NameStyle("start"))]

    def _label_in(self, corner: Box, label: str) -> Group:
        return self._pen.write(label, corner, 9, anchor="end", floor_pt=_LABEL_FLOOR_PT)

    def _number(self, index: int, number: int) -> Group:
        if (index, number) not in self._numbers:
            self._numbers[index, number] = dealt_number(number, self.artwork.number_boxes[index], self._pen)
        return self._numbers[index, number]


class Design:
    """One part of a game's paper in one language. Keep it, and all its sheets share their art."""

    def __init__(self, game: Game, part: Part, pen: Pen) -> None:
        self.game = game
        self.part = part
        self.pen = pen
        self.title = pen.words(game.title())
        self._frames: dict[tuple[float, float], Frame] = {}

    def fits(self, box: Box) -> bool:
        """Upright or turned, heading included."""
        return self._fits(box.width, box.height) or self._fits(box.height, box.width)

    def is_turned(self, box: Box) -> bool:
        return not self._fits(box.width, box.height) and self._fits(box.height, box.width)

    def frame(self, box: Box) -> Frame:
        size = (box.height, box.width) if self.is_turned(box) else (box.width, box.height)
        if size not in self._frames:
            self._frames[size] = Frame(self, *size)
        return self._frames[size]

    def numbers_wanted(self, box: Box) -> int:
        """How many dealt numbers a sheet in this box has places for."""
        return len(self.frame(box).artwork.number_boxes)

    def _fits(self, width: float, height: float) -> bool:
        room = _under_heading(width, height)
        return (
            room.width + EPSILON >= self.part.smallest_mm[0]
            and room.height + EPSILON >= self.part.smallest_mm[1]
        )


@lru_cache(64)
def _under_heading(width: float, height: float) -> Box:
    return split_heading(Box(0, 0, width, height))[1]


def designs(game: Game, setting: Setting, largest: Box) -> list[Design]:
    """All of a game's paper, for pages that have at most this box for a sheet and its heading."""
    parts = paper_of(game).parts(game, setting, split_heading(largest)[1])
    return [Design(game, part, setting.pen) for part in parts]


@dataclass(frozen=True, slots=True)
class Sheet:
    """One copy of a design. `label` is printed small in the heading; `group` and `level` are not printed."""

    design: Design
    name: str | None = None
    numbers: tuple[int, ...] = ()
    seat_names: tuple[str, ...] = ()
    label: str | None = None
    group: int | str | None = None
    level: str | None = None
    bookmarks: tuple[Bookmark, ...] = ()

    def draw(self, box: Box) -> Group:
        shapes = self.design.frame(box).filled(self)
        if self.design.is_turned(box):
            return place(shapes, box.x, box.bottom, turn=-90)
        return place(shapes, box.x, box.y)

    def item(self) -> Item:
        design, numbers = self.design, self.numbers or None
        is_grid = bool(design.game.grid_numbers)
        return Item(
            design.part.kind,
            design.game.id,
            design.pen.words.language,
            self.name,
            self.group,
            self.level,
            grid=numbers if is_grid else None,
            calls=None if is_grid else numbers,
            throws=design.part.throws,
        )
