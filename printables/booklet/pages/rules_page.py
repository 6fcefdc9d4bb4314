"""A game's rules as a page of the book: the rule card's content and look, as text that can be read aloud."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from printables.art.geometry import PT_PER_MM, Box
from printables.art.icons import icon
from printables.art.palette import RADIUS_MM
from printables.art.shapes import Shape, place, rect
from printables.booklet.edition import Edition
from printables.booklet.elements import BookPage, Element, Figure, Paragraph, fit, height_mm
from printables.booklet.pages.furniture import OVERRUN_MM, body_box, foot_note, furniture, wave, whole_sheet
from printables.engine.dice import dice_text
from printables.engine.game import Game
from printables.errors import PrintablesError
from printables.message import Message
from printables.sheets.card import Card
from printables.sheets.card.example import throws, width_in_dice
from printables.sheets.card.facts import strip
from printables.sheets.heading import badge, hue_of
from printables.sheets.sheet import paper_of

USUAL_PT = 12.0
FLOOR_PT = 9.0
_STEP_PT = 0.25
_OUTLINE_MM = 0.4
_TITLE_PT = (27, 19)
# The masthead's height on a small page: at the least, while type is larger than usual, and at the most.
_MASTHEAD_LEAST_MM, _MASTHEAD_ROOMY_MM, _MASTHEAD_MOST_MM = 29, 42, 54


class _Panel(NamedTuple):
    """Its icon or the example's dice stand left of the text. Dice that are too wide stand above it."""

    label: Message
    paragraphs: Sequence[Paragraph]
    fill: str
    hue: str
    icon: str | None = None
    dice_wide: float = 0


class _Metrics(NamedTuple):
    size_pt: float
    width: float

    @property
    def em(self) -> float:
        return self.size_pt / PT_PER_MM

    @property
    def tab(self) -> float:
        return self.em * 1.1

    @property
    def gap(self) -> float:
        return self.em * 0.35

    def split(self, panel: _Panel, box: Box) -> tuple[Box, Box]:
        """The room for the panel's picture, then for its text."""
        inside = (
            box.cut_top(self.tab + self.em * 0.1)[1].cut_bottom(self.em * 0.35)[1].inset(self.em * 0.6, 0)
        )
        die = self.em * 1.9
        if die * panel.dice_wide > self.width * 0.36:
            return inside.cut_top(die, gap=self.em * 0.2)
        beside = die * panel.dice_wide or (self.em * 1.45 if panel.icon else 0)
        return inside.cut_left(beside, gap=self.em * 0.4 if beside else 0)

    def height(self, panel: _Panel, edition: Edition) -> float:
        picture, text = self.split(panel, Box(0, 0, self.width, 0))
        least = self.em * (1.9 if panel.dice_wide and picture.y == text.y else 1.4)
        return (
            max(height_mm(edition.pen, panel.paragraphs, text.width, self.size_pt), least)
            - text.height
            + 0.01
        )


def rules_page(edition: Edition, number: int, card: Card, cut_outs: Mapping[Game, Sequence[int]]) -> BookPage:
    """`cut_outs` has the pages on which each game's things to cut out begin."""
    body, hue, panels = body_box(edition.size), hue_of(card.game), _panels(edition, card)
    metrics, heights, spare = _largest_type(edition, card, panels, body)
    top, rest = body.cut_top(min(spare, _MASTHEAD_MOST_MM * edition.unit))
    air = (spare - top.height) / len(panels)
    backdrop: list[Shape] = [
        rect(whole_sheet(edition.size), f"{hue}-pale", stroke=None),
        wave(
            edition.size, top.bottom - 0.8, 0.55, -OVERRUN_MM, f"{hue}-light", round(edition.size.width / 9)
        ),
        *furniture(edition, number, hue, edition.title),
    ]
    elements = list(_masthead(edition, card, top.cut_bottom(3.2)[1], backdrop))
    for panel, height in zip(panels, heights, strict=True):
        box, rest = rest.cut_top(metrics.gap + air * 0.4)[1].cut_top(height + air * 0.6)
        elements += _draw_panel(edition, card, panel, box, metrics, backdrop)
    if card.game in cut_outs:
        pages = tuple(cut_outs[card.game])
        text = Message("booklet.cut-outs-page", count=len(pages), pages=pages)
        note, scissors = foot_note(edition, number, text, "scissors")
        backdrop.append(scissors)
        elements.append(note)
    return BookPage(tuple(backdrop), tuple(elements), (card.item(),), hue)


def _panels(edition: Edition, card: Card) -> list[_Panel]:
    game, say, hue = card.game, edition.pen.words, hue_of(card.game)
    steps = [Paragraph("step", say(step)) for step in card.steps]
    notes = [Paragraph("body", say(note.text)) for note in card.notes]
    example = game.example()
    caption = [Paragraph("body", say(example.caption))]
    return [
        _Panel(
            Message("card.aim"), [Paragraph("strong", say(game.aim()))], "yellow-pale", "yellow", "trophy"
        ),
        _Panel(Message("card.steps"), steps + notes, "white", hue),
        _Panel(Message("card.example"), caption, f"{hue}-light", hue, dice_wide=width_in_dice(example)),
        _Panel(Message("card.tip"), [Paragraph("body", say(card.tip))], "white", "teal", "bulb"),
    ]


def _largest_type(
    edition: Edition, card: Card, panels: Sequence[_Panel], body: Box
) -> tuple[_Metrics, list[float], float]:
    """With the panels' heights and what is left. The picture shrinks before the type goes below usual."""
    size_pt = round(13 * edition.unit**0.7)
    for step in range(int((size_pt - FLOOR_PT) / _STEP_PT) + 1):
        metrics = _Metrics(size_pt - step * _STEP_PT, body.width)
        heights = [metrics.height(panel, edition) for panel in panels]
        spare = body.height - sum(heights) - metrics.gap * len(panels)
        masthead_mm = _MASTHEAD_ROOMY_MM if metrics.size_pt > USUAL_PT else _MASTHEAD_LEAST_MM
        if spare >= masthead_mm * edition.unit:
            return metrics, heights, spare
    language = edition.pen.words("language.name")
    raise PrintablesError(Message("card.too-long", game=card.game.title(), languages=language, size=FLOOR_PT))


def _masthead(edition: Edition, card: Card, box: Box, backdrop: list[Shape]) -> Iterator[Element]:
    game, pen, unit = card.game, edition.pen, edition.unit
    # The picture may rise into the free end of the running head's band.
    tall = min(box.height + 2.5, box.width * 0.43 * 0.76)
    right, left = box.cut_right(tall / 0.76, gap=3 * unit)
    frame = Box(0, 0, 0, 0).centred(right.width, tall)
    photo: list[Shape] = [
        rect(frame, "white", tall * 0.11),
        paper_of(game).picture().fit(frame.inset(tall * 0.025)),
    ]
    is_tall = left.height > left.width * 0.5
    tiles, top = left.cut_bottom(
        left.height * 0.56 if is_tall else min(left.height * 0.5, left.width * 0.18), gap=unit
    )
    rosette, name = top.cut_left(min(top.height, 15 * unit), gap=2 * unit)
    backdrop.append(badge(game, rosette, pen))
    title = pen.words(game.title())
    said = pen.words(
        "booklet.facts", most=game.players[-1], age=game.age, minutes=card.minutes, dice=dice_text(game.dice)
    )
    centre = right.centre[0], box.centre[1] - (tall - min(tall, box.height)) / 2
    yield fit(pen, [Paragraph("title", title)], name, _title_pt(edition, title, name), 8, centred_down=True)
    yield Figure(right, pen.words("booklet.game-picture", title=title), (place(photo, *centre, turn=2.5),))
    yield Figure(tiles, said, tuple(strip(card.facts, tiles, [pen])))


def _title_pt(edition: Edition, title: str, box: Box) -> float:
    """Somewhat smaller, if that keeps the title on one line."""
    most, least = (size_pt * edition.unit for size_pt in _TITLE_PT)
    on_one_line = box.width * 0.98 / edition.pen.fonts.width_mm(title, "display", 1)
    return min(most, on_one_line) if on_one_line >= least else most


def _draw_panel(
    edition: Edition, card: Card, panel: _Panel, box: Box, metrics: _Metrics, backdrop: list[Shape]
) -> Iterator[Element]:
    pen, label = edition.pen, edition.pen.words(panel.label)
    label_pt = metrics.size_pt * 0.72
    wide = min(pen.fonts.width_mm(label, "display", label_pt * 1.25) + metrics.tab * 1.2, box.width * 0.8)
    tab = Box(box.x + metrics.em * 0.6, box.y, wide, metrics.tab)
    picture, text = metrics.split(panel, box)
    backdrop += [
        rect(box.cut_top(metrics.tab / 2)[1], panel.fill, RADIUS_MM, stroke=panel.hue, width=_OUTLINE_MM),
        rect(tab, f"{panel.hue}-light", metrics.tab / 2, stroke=panel.hue, width=_OUTLINE_MM),
    ]
    yield fit(pen, [Paragraph("heading", label)], tab, label_pt, 5, "center", centred_down=True)
    if panel.icon:
        backdrop.append(icon(panel.icon, picture))
    if panel.dice_wide:
        example = card.game.example()
        faces = tuple(face for throw in example.throws for face in throw.faces)
        dice = throws(example, picture, paper_of(card.game).own_die)
        yield Figure(picture, pen.words("booklet.throws", faces=faces), (dice,))
    yield fit(pen, panel.paragraphs, text, metrics.size_pt, FLOOR_PT, centred_down=True)
