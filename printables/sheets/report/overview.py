"""The teacher's pages: the class at a glance, each pupil's slips by kind, and where to find them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from printables.art.forms import tinted
from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.palette import HAIRLINE_MM
from printables.art.shapes import Shape, circle, line, place, rect
from printables.message import Message
from printables.sheets.blocks import Block, any_text, paginated, stacked
from printables.sheets.kit.animals import fox, frog, owl
from printables.sheets.manifest import Item
from printables.sheets.pages import Bookmark, Page, PageSize
from printables.sheets.pen import Pen
from printables.sheets.report.contents import KINDS, MatchNotes, Note, PupilNotes

_COLUMNS = tuple(dict.fromkeys(KINDS.values()))
_NAME_MM = 46.0
_ROW_MM = 6.2
_TEXT_PT = 9.5
_ROW_NUMBER_MM = 20.0
_MOST_NAMED = 8


def overview_pages(
    matches: Sequence[MatchNotes], pupils: Sequence[PupilNotes], size: PageSize, pen: Pen
) -> Iterator[Page]:
    title, width = pen.words("report.title"), size.body.width
    everyone = PupilNotes(
        pen.words("report.everyone"),
        sum(pupil.turns for pupil in pupils),
        [slip for pupil in pupils for slip in pupil.slips],
        [hint for pupil in pupils for hint in pupil.hints],
    )
    header = _table_header(pen)
    blocks = chain(
        (_banner(title, len(matches), everyone, len(pupils), pen), _advice(everyone.kinds, width, pen)),
        (_table_row(pupil, index % 2 == 1, pen, header) for index, pupil in enumerate(pupils)),
        (_table_row(everyone, False, pen, header, is_sum=True),),
        _match_blocks(matches, width, pen),
    )
    for number, page in enumerate(paginated(blocks, size.body.height), 1):
        footer = pen.write(
            Message("report.footer", page=number), size.footer, 7.5, "text", "end", colour="grey-dark"
        )
        bookmarks = (Bookmark(title),) if number == 1 else ()
        items = (Item("report", lang=pen.words.language),)
        yield Page(size, (*page.draw(size.body), footer), items, bookmarks=bookmarks)


def _banner(title: str, matches: int, everyone: PupilNotes, pupils: int, pen: Pen) -> Block:
    figures = (
        ("players", "report.pupils", pupils),
        ("trophy", "report.matches", matches),
        ("flag", "report.turns", everyone.turns),
        ("pencil", "report.slips", len(everyone.slips)),
        ("eye", "report.missed", everyone.missed),
    )

    def draw(box: Box) -> Iterator[Shape]:
        band, rest = box.cut_top(20, gap=3)
        yield from tinted(band, "teal-light")
        yield pen.write(title, band.inset(6, 2).cut_right(54)[1], 26, "display", "start")
        for index, (animal, turn) in enumerate(((frog, -8), (owl, 0), (fox, 8))):
            yield place([animal()], band.right - 44 + 16 * index, band.centre[1], 0.75, turn)
        tiles = rest.cut_top(15)[0].grid(len(figures), 1, 2.5)
        for tile, (picture, key, count) in zip(tiles, figures, strict=True):
            left, right = tile.inset(2, 1).cut_left(9, gap=2)
            figure, label = right.cut_top(7)
            yield from tinted(tile, "teal-pale")
            yield icon(picture, left)
            yield pen.write(count, figure, 18, "display", "start")
            yield pen.write(Message(key, count=count), label, 8.5, "text", "start", floor_pt=6, leading=1)

    return Block(41, draw)


def _advice(kinds: Counter[str], width: float, pen: Pen) -> Block:
    key = f"report.advice-{kinds.most_common(1)[0][0]}" if kinds else "report.advice-none"
    text = any_text(Message(key), width - 19, pen, 10.5)
    height = max(text.height + 4, 12)

    def draw(box: Box) -> Iterator[Shape]:
        panel = box._replace(height=height)
        left, right = panel.inset(3, 0).cut_left(9, gap=3)
        yield from tinted(panel, "yellow-pale")
        yield icon("bulb", left)
        yield from text.draw(right.centred(right.width, text.height))

    return Block(height + 4, draw)


def _cells(box: Box) -> tuple[Box, list[Box]]:
    """The name; then turns, each kind of slip, and missed moves."""
    name, figures = box.cut_left(_NAME_MM)
    return name.inset(2, 0), figures.grid(len(_COLUMNS) + 2, 1)


def _rules_down(box: Box) -> Iterator[Shape]:
    _, cells = _cells(box)
    for cell in (cells[0], cells[1], cells[-1]):
        yield line((cell.x, box.y), (cell.x, box.bottom), stroke="grey", width=HAIRLINE_MM)


def _table_header(pen: Pen) -> Block:
    def draw(box: Box) -> Iterator[Shape]:
        name, (turns, *kinds, missed) = _cells(box)
        over = Box(kinds[0].x, box.y + 0.6, kinds[-1].right - kinds[0].x, 5.4)
        yield rect(box, "teal-light", stroke=None)
        yield from _rules_down(box)
        yield line((box.x, box.bottom), (box.right, box.bottom))
        yield pen.write(Message("report.column-pupil"), name, 10, "bold", "start")
        yield pen.write(Message("report.column-slips"), over, 10, "bold")
        for key, cell in (("report.column-turns", turns), ("report.column-missed", missed)):
            yield pen.write(Message(key), cell.inset(0.6), 9, "bold", floor_pt=6, leading=1.1)
        for kind, cell in zip(_COLUMNS, kinds, strict=True):
            label = Message(f"report.kind-{kind}")
            yield pen.write(label, cell.cut_top(6)[1].inset(0.4, 0), 8.5, floor_pt=6, leading=1)

    return Block(12, draw)


def _table_row(pupil: PupilNotes, shaded: bool, pen: Pen, header: Block, is_sum: bool = False) -> Block:
    name = any_text(pupil.name, _NAME_MM - 4, pen, 10, "bold" if is_sum else "text")

    def draw(box: Box) -> Iterator[Shape]:
        left, (turns, *cells) = _cells(box)
        kinds = pupil.kinds
        if shaded:
            yield rect(box.inset(0, 0.15), "teal-pale", stroke=None, only="colour")
        yield from _rules_down(box)
        yield line((box.x, box.bottom), (box.right, box.bottom), stroke="grey-light", width=HAIRLINE_MM)
        if is_sum:
            yield line((box.x, box.y), (box.right, box.y))
        yield from name.draw(left.centred(left.width, name.height))
        yield pen.write(pupil.turns, turns, 10, "bold" if is_sum else "text")
        counts = [*((kinds[kind], "orange-light") for kind in _COLUMNS), (pupil.missed, "blue-light")]
        for cell, (count, colour) in zip(cells, counts, strict=True):
            if not count:
                yield circle(*cell.centre, 0.15, "grey", stroke="grey", width=HAIRLINE_MM)
                continue
            if not is_sum:
                yield rect(cell.centred(10, 4.8), colour, 2.4, stroke=None)
            yield pen.write(count, cell, 10, "bold")

    return Block(max(_ROW_MM, name.height + 1.6), draw, heading=header)


def _match_blocks(matches: Sequence[MatchNotes], width: float, pen: Pen) -> Iterator[Block]:
    def draw(box: Box) -> Iterator[Shape]:
        yield pen.write(Message("report.by-match"), box.cut_top(5)[1], 15, "display", "start")

    heading = Block(13, draw)
    for match in matches:
        yield _match_line(match, width, pen)._replace(heading=heading)
        for note in match.notes:
            if note.code in KINDS:
                yield _slip_line(note, width, pen)._replace(heading=heading)


def _match_line(match: MatchNotes, width: float, pen: Pen) -> Block:
    # A sheet may name any number of players, and the table above has them all.
    players = match.players if len(match.players) <= _MOST_NAMED else (*match.players[: _MOST_NAMED - 1], "…")
    title = Message("report.match", match=match.name, players=players)
    summary = Message("report.match-summary", file=match.file, summary=match.summary)
    text = stacked([any_text(title, width, pen, 10, "bold"), any_text(summary, width, pen, 8.5)])

    def draw(box: Box) -> Iterator[Shape]:
        yield line((box.x, box.y + 1), (box.right, box.y + 1), stroke="teal", width=HAIRLINE_MM)
        yield from text.draw(box.cut_top(2.2)[1])

    return Block(text.height + 3, draw)


def _slip_line(note: Note, width: float, pen: Pen) -> Block:
    said = Message("report.pupil-slip", player=note.player, text=note.text)
    text = any_text(said, width - _ROW_NUMBER_MM - 2, pen, _TEXT_PT)

    def draw(box: Box) -> Iterator[Shape]:
        left, right = box.cut_left(_ROW_NUMBER_MM, gap=2)
        label = left.cut_top(4.3)[0]
        yield rect(label, "orange-light", 2.1, stroke=None)
        yield pen.write(Message("report.row", row=note.row), label.inset(1, 0), 8.5, floor_pt=5)
        yield from text.draw(right)

    return Block(text.height + 1, draw)
