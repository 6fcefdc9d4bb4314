"""Who sits with whom, at which level and in which language."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from printables.art.geometry import Box
from printables.art.shapes import Shape, line
from printables.message import Message
from printables.sheets.blocks import Block
from printables.sheets.guide.contents import GroupEntry, Member, Seating
from printables.sheets.guide.style import BODY_PT, HUE, bullets, panel, section
from printables.sheets.pen import Pen

_COLUMNS = 4
_MOST_KEPT_TOGETHER = 20
_HEAD_MM = 6.5
_ROW_MM = 4.7
_SMALL_PT = 8.0
_NAME_FLOOR_PT = 5.0
_LONGEST_NAME = 36


def groups(seating: Seating, is_usual: bool, pen: Pen, width: float) -> Iterator[Block]:
    """A class with no names gets a sentence in place of the lists."""
    titles = tuple(game.title() for game in seating.games)
    yield section(pen, Message("guide.groups") if is_usual else Message("guide.groups-for", games=titles))
    if not seating.groups[0].members[0].name:
        sizes = Counter(len(group.members) for group in seating.groups)
        counts = tuple(Message("guide.groups-of", count=count, size=size) for size, count in sizes.items())
        yield from bullets((Message("guide.form-groups", groups=counts), *seating.notes), pen, width)
        return
    is_one_class = len(seating.groups) <= _MOST_KEPT_TOGETHER
    for start in range(0, len(seating.groups), _COLUMNS):
        row = seating.groups[start : start + _COLUMNS]
        height = _HEAD_MM + _ROW_MM * max(len(group.members) for group in row) + 2
        more_follows = start + _COLUMNS < len(seating.groups) or bool(seating.notes)
        yield Block(height, partial(_row, row, pen), leads=is_one_class and more_follows)
    yield from bullets(seating.notes, pen, width)


def _row(row: Sequence[GroupEntry], pen: Pen, box: Box) -> Iterator[Shape]:
    for group, cell in zip(row, box.grid(_COLUMNS, 1, 2.5), strict=False):
        head, rest = cell.inset(2.2, 0).cut_top(_HEAD_MM, gap=0.8)
        yield panel(cell)
        yield line((cell.x, head.bottom), (cell.right, head.bottom), stroke=HUE, width=0.25)
        own_name = "" if group.own_name == str(group.number) else group.own_name
        title = Message("pack.group", number=group.number)
        yield from _line(pen.words(title), own_name, head, pen, is_title=True)
        for member in group.members:
            room, rest = rest.cut_top(_ROW_MM)
            yield from _line(
                f"{member.name} *" if member.shares_seat else member.name, _details(member, pen), room, pen
            )


def _details(member: Member, pen: Pen) -> str:
    level = member.level and pen.words(f"guide.level-{member.level}")
    return " · ".join(filter(None, (member.language and member.language.upper(), level)))


def _line(name: str, details: str, box: Box, pen: Pen, is_title: bool = False) -> Iterator[Shape]:
    if details:
        details = _shortened(details, box.width / 2, pen)
        right, box = box.cut_right(pen.fonts.width_mm(details, "text", _SMALL_PT) + 0.1, gap=1)
        yield pen.write(details, right, _SMALL_PT, "text", "end", colour="grey-dark")
    if is_title:
        yield pen.write(name, box, BODY_PT + 1, "display", "start", floor_pt=_NAME_FLOOR_PT)
    else:
        name = _shortened(name, box.width * _SMALL_PT / (_NAME_FLOOR_PT + 1), pen)
        yield pen.write(name, box, BODY_PT, "text", "start", floor_pt=_NAME_FLOOR_PT, leading=1)


def _shortened(text: str, width_mm: float, pen: Pen) -> str:
    """The sheet has the whole of a very long name; this list has enough to know it by."""
    while pen.fonts.width_mm(text, "text", _SMALL_PT) > width_mm:
        text = f"{text[: min(len(text) - 2, _LONGEST_NAME)]}…"
    return text
