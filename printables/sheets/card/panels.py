"""The card's text: aim, steps, example and tip, each in a panel with a column for each language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import NamedTuple

from printables.art.geometry import PT_PER_MM, Box
from printables.art.icons import icon
from printables.art.palette import HAIRLINE_MM, RADIUS_MM, Colour
from printables.art.shapes import Face, Group, Shape, circle, line, rect
from printables.engine.game import Game
from printables.message import Message, Value
from printables.sheets.card.example import throws, width_in_dice
from printables.sheets.pen import Pen, line_height_mm
from printables.sheets.sheet import paper_of

_OUTLINE_MM = 0.4


class Note(NamedTuple):
    """What a job adds to the card, such as how to use a spinner. `icon` is one of `ICONS`."""

    text: Message
    icon: str = "pencil"


@dataclass(frozen=True)
class Setup:
    """A size of type, and how much air goes with it: `ease` runs from 0 to 1."""

    pens: tuple[Pen, ...]
    hue: str
    size_pt: float
    ease: float

    @property
    def em_mm(self) -> float:
        return self.size_pt / PT_PER_MM

    @property
    def gap_mm(self) -> float:
        return 1.2 + 1.8 * self.ease

    @property
    def leading(self) -> float:
        return 1.12 + 0.12 * self.ease

    @property
    def gutter_mm(self) -> float:
        return self.em_mm * (1.35 + 0.45 * self.ease)


class _Row:
    """A message in every language, side by side, with a picture to their left."""

    def __init__(
        self,
        text: Message,
        mark: Callable[[Box], Shape],
        setup: Setup,
        width: float,
        face: Face = "text",
        mark_mm: tuple[float, float] | None = None,
    ) -> None:
        self._text, self._mark, self._setup, self._face = text, mark, setup, face
        self._mark_mm, least_mm = mark_mm or (setup.gutter_mm, setup.em_mm * 1.2)
        column_mm = self.columns(Box(0, 0, width, 0))[0].width
        text_mm = max(self._height_mm(pen, column_mm) for pen in setup.pens)
        self.height = max(text_mm, least_mm) + setup.em_mm * (0.12 + 0.3 * setup.ease)

    def columns(self, box: Box) -> list[Box]:
        setup = self._setup
        room = box.cut_left(self._mark_mm, gap=setup.em_mm * 0.4)[1]
        across = room._replace(height=0).grid(len(setup.pens), 1, gap=setup.em_mm * 0.8)
        return [column._replace(height=box.height) for column in across]

    def draw(self, box: Box) -> list[Shape]:
        setup = self._setup
        shapes = [self._mark(box.cut_left(self._mark_mm)[0].inset(0, 0.2))]
        for pen, column in zip(setup.pens, self.columns(box), strict=True):
            size_pt, leading = setup.size_pt, setup.leading
            shapes.append(
                pen.write(self._text, column, size_pt, self._face, "start", floor_pt=size_pt, leading=leading)
            )
        return shapes

    def _height_mm(self, pen: Pen, width: float) -> float:
        size_pt = self._setup.size_pt
        lines = pen.wrap(pen.words(self._text), width, self._face, size_pt)
        if any(" " not in text and pen.fonts.width_mm(text, self._face, size_pt) > width for text in lines):
            return inf
        return len(lines) * line_height_mm(size_pt, self._setup.leading)


class _DiceRow(NamedTuple):
    dice: Callable[[Box], Shape]
    height: float

    def draw(self, box: Box) -> list[Shape]:
        return [self.dice(box.centred(box.width, self.height * 0.92))]


@dataclass(frozen=True)
class Panel:
    """`labels`, one for each language, sit as tabs on its top edge."""

    rows: Sequence[_Row | _DiceRow]
    labels: Sequence[Value]
    fill: Colour
    hue: str
    setup: Setup

    @property
    def height(self) -> float:
        return self._tab_mm * 0.9 + 2 * self._pad_mm + sum(row.height for row in self.rows)

    def draw(self, box: Box) -> list[Shape]:
        """Height beyond its own is shared among the rows."""
        extra_mm = (box.height - self.height) / len(self.rows)
        outline = box.cut_top(self._tab_mm / 2)[1]
        shapes: list[Shape] = [rect(outline, self.fill, RADIUS_MM, stroke=self.hue, width=_OUTLINE_MM)]
        rest = _inside(box, self.setup).cut_top(self._tab_mm * 0.9 + self._pad_mm)[1]
        columns: list[Box] = []
        for row in self.rows:
            room, rest = rest.cut_top(row.height + extra_mm)
            if isinstance(row, _Row):
                shapes += self._rules(room, row.columns(room), under_text=bool(columns))
                columns = row.columns(room)
            shapes += row.draw(room)
        if len(self.labels) == 1:
            columns = [_inside(box, self.setup)]
        for pen, label, column in zip(self.setup.pens, self.labels, columns, strict=False):
            shapes += self._tab(pen, label, column._replace(y=box.y, height=self._tab_mm))
        return shapes

    @property
    def _tab_mm(self) -> float:
        return self.setup.em_mm * 1.15 if self.labels else 0

    @property
    def _pad_mm(self) -> float:
        return self.setup.em_mm * (0.1 + 0.15 * self.setup.ease)

    def _rules(self, room: Box, columns: Sequence[Box], under_text: bool) -> list[Shape]:
        """Faint lines between the languages, and between one step and the next."""
        edges = [column.x - self.setup.em_mm * 0.4 for column in columns[1:]]
        ends = [((x, room.y), (x, room.bottom)) for x in edges]
        shapes: list[Shape] = [line(*pair, stroke=self.hue, width=HAIRLINE_MM) for pair in ends]
        if under_text:
            level = (columns[0].x, room.y), (room.right, room.y)
            shapes.append(line(*level, stroke=f"{self.hue}-light", width=HAIRLINE_MM, dash=(0.1, 1)))
        return shapes

    def _tab(self, pen: Pen, label: Value, room: Box) -> list[Shape]:
        size_pt, pad = self.setup.size_pt * 0.9, room.height / 2
        width = min(room.width, pen.fonts.width_mm(pen.words.value(label), "display", size_pt) + 2 * pad)
        tab = room.cut_left(width)[0]
        return [
            rect(tab, self.hue, pad, stroke=self.hue, width=_OUTLINE_MM),
            pen.write(label, tab.inset(pad / 2, 0), size_pt, "display", floor_pt=5),
        ]


def panels_of(
    game: Game, steps: Sequence[Message], notes: Sequence[Note], tip: Message, setup: Setup, width: float
) -> list[Panel]:
    width = _inside(Box(0, 0, width, 0), setup).width
    hue, count = setup.hue, len(setup.pens)

    def labels(key: str) -> list[Message]:
        return [Message(key)] * count if setup.ease else []

    aim = _Row(game.aim(), partial(icon, "trophy"), setup, width, "bold")
    rows = [
        _Row(step, partial(_step_number, number, setup), setup, width) for number, step in enumerate(steps, 1)
    ]
    rows += [_Row(note.text, partial(icon, note.icon), setup, width) for note in notes]
    advice = _Row(tip, partial(icon, "bulb"), setup, width)
    heads = labels("card.aim") if count == 1 else [Message("language.name")] * count
    return [
        Panel([aim], heads, "yellow-pale", "yellow", setup),
        Panel(rows, labels("card.steps") if count == 1 else [], "white", hue, setup),
        Panel(_example_rows(game, setup, width), labels("card.example"), f"{hue}-light", hue, setup),
        Panel([advice], labels("card.tip"), "white", "teal", setup),
    ]


def _example_rows(game: Game, setup: Setup, width: float) -> list[_Row | _DiceRow]:
    """The dice stand beside their sentence where that saves room, else above it."""
    example = game.example()
    dice = partial(throws, example, own_die=paper_of(game).own_die)
    die_mm, dice_wide = max(7.5 + 5 * setup.ease**2, setup.em_mm * 2.4 * setup.ease), width_in_dice(example)
    above: list[_Row | _DiceRow] = [
        _DiceRow(dice, die_mm),
        _Row(example.caption, partial(icon, "eye"), setup, width),
    ]
    if len(setup.pens) > 1 or die_mm * dice_wide > width / 2:
        return above
    beside = _Row(example.caption, dice, setup, width, "text", (die_mm * dice_wide, die_mm))
    return [beside] if beside.height <= sum(row.height for row in above) else above


def _inside(box: Box, setup: Setup) -> Box:
    return box.inset(setup.gap_mm * 0.9, 0)


def _step_number(number: int, setup: Setup, box: Box) -> Group:
    radius = min(box.width / 2, setup.em_mm * (0.56 + 0.16 * setup.ease))
    numeral = setup.pens[0].write(number, box.centred(2 * radius, 2 * radius), setup.size_pt, "display")
    return Group((circle(*box.centre, radius, setup.hue, width=_OUTLINE_MM), numeral))
