"""A panel for each game: how long it takes, what it teaches, and what to ask."""

import re
from collections.abc import Iterator
from functools import partial

from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.shapes import Shape
from printables.engine.facts import Family
from printables.engine.game import Game
from printables.message import Message, Value
from printables.sheets.blocks import Block, paragraph, stacked
from printables.sheets.guide.contents import GameEntry
from printables.sheets.guide.style import BODY_PT, LINE_GAP_MM, PAD_MM, beside, panel
from printables.sheets.heading import badge, hue_of
from printables.sheets.paper import paper_for
from printables.sheets.pen import Pen

_PICTURE_MM = 32.0
_LABEL_MM = 23.0
_TITLE_MM = 8.5
_YEAR_AND_STRAND = re.compile(r"Y(\d) (\w+)")


def game_panel(entry: GameEntry, pages_before: int, pen: Pen, width: float) -> Block:
    game, hue = entry.game, hue_of(entry.game)
    text_mm = width - 3 * PAD_MM - _PICTURE_MM - _LABEL_MM
    rows: list[tuple[str, Value]] = [
        ("guide.practises", game.practises()),
        ("guide.curriculum", _curriculum(game, pen)),
        ("guide.ask", game.question()),
    ]
    lines = [
        beside(partial(_label, key, hue, pen), _LABEL_MM, paragraph(text, text_mm, pen, BODY_PT))
        for key, text in rows
    ]
    if entry.warning:
        warning = paragraph(entry.warning, text_mm, pen, BODY_PT, "bold")
        lines.append(beside(partial(_label, "guide.watch-out", "red", pen), _LABEL_MM, warning))
    text = stacked([Block(_TITLE_MM, partial(_title, entry, pages_before, pen)), *lines], LINE_GAP_MM)

    def draw(box: Box) -> Iterator[Shape]:
        left, right = box.inset(PAD_MM, PAD_MM - 1).cut_left(_PICTURE_MM, PAD_MM)
        yield panel(box, hue, f"{hue}-pale")
        yield paper_for(game.id).picture().fit(left)
        yield from text.draw(right)

    return Block(max(text.height, _PICTURE_MM * 0.78) + 2 * (PAD_MM - 1), draw)


def _label(key: str, hue: str, pen: Pen, box: Box) -> Shape:
    return pen.write(Message(key), box.cut_right(1)[1], BODY_PT, "bold", "start", colour=f"{hue}-dark")


def _title(entry: GameEntry, pages_before: int, pen: Pen, box: Box) -> Iterator[Shape]:
    rosette, rest = box.cut_left(box.height, gap=1.5)
    pages, rest = rest.cut_right(29, gap=1)
    minutes, title = rest.cut_right(39, gap=1)
    clock, minutes = minutes.cut_left(6, gap=1.2)
    yield badge(entry.game, rosette, pen)
    yield pen.write(entry.game.title(), title, 16, "display", "start", leading=1)
    yield icon("clock", clock)
    yield pen.write(Message("guide.minutes", minutes=entry.minutes), minutes, BODY_PT, "bold", "start")
    if entry.pages:
        first, last = entry.pages[0] + pages_before, entry.pages[-1] + pages_before
        span = Message(
            "guide.pages", count=len(entry.pages), pages=f"{first}–{last}" if last > first else first
        )
        yield pen.write(span, pages, BODY_PT, "text", "end")


def _curriculum(game: Game, pen: Pen) -> Message:
    """English readers get the two sets of codes, and others their own country's year and domain."""
    if pen.words.language.partition("-")[0] == "en":
        england = tuple(
            Message("guide.england", year=year, strand=Message(f"guide.strand-{strand.lower()}"))
            for year, strand in _YEAR_AND_STRAND.findall(game.curriculum.england)[:1]
        )
        return Message("guide.codes", common_core=game.curriculum.common_core, england=england)
    key = "guide.measuring-from" if game.family is Family.MEASURING else "guide.number-from"
    return Message(key, stage=Message(f"guide.stage-{game.age}"))
