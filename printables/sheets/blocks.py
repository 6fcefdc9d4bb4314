"""Things whose height is known before they are placed, and how they run on from page to page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from printables.art.geometry import Box
from printables.art.shapes import Face, Shape
from printables.message import Value
from printables.sheets.pen import Pen, line_height_mm

_SHRUNK_FLOOR_PT = 4.0


class Block(NamedTuple):
    """It is drawn only once its page is wanted."""

    height: float
    draw: Callable[[Box], Iterable[Shape]]
    leads: bool = False
    """It stays with the next block, and so never ends a page."""
    heading: "Block | None" = None
    """Drawn above this block, unless it was already drawn on this page."""


def stacked(blocks: Sequence[Block], gap: float = 0) -> Block:
    """One under another, from the top of its box."""

    def draw(box: Box) -> Iterator[Shape]:
        for block in blocks:
            room, box = box.cut_top(block.height, gap)
            yield from block.draw(room)

    return Block(sum(block.height + gap for block in blocks) - gap, draw)


def paginated(blocks: Iterable[Block], height_mm: float, gap: float = 0) -> Iterator[Block]:
    """Each page as one block. What is taller than a page has one to itself."""
    page: list[Block] = []
    heading = None
    for run in _kept_together(blocks):
        headed = [run[0].heading, *run] if run[0].heading else run
        following = run if run[0].heading is heading else headed
        if page and stacked([*page, *following], gap).height > height_mm:
            yield stacked(page, gap)
            page = headed
        else:
            page += following
        heading = run[-1].heading
    if page:
        yield stacked(page, gap)


def _kept_together(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    run: list[Block] = []
    for block in blocks:
        run.append(block)
        if not block.leads:
            yield run
            run = []


def paragraph(content: Value, width_mm: float, pen: Pen, size_pt: float, face: Face = "text") -> Block:
    """For sentences: a word that is wider than the line makes the type smaller."""
    lines = pen.wrap(pen.words.value(content), width_mm, face, size_pt)

    def draw(box: Box) -> Iterator[Shape]:
        yield pen.write(
            content, box._replace(width=width_mm), size_pt, face, "start", floor_pt=_SHRUNK_FLOOR_PT
        )

    return Block(len(lines) * line_height_mm(size_pt), draw)


def any_text(content: Value, width_mm: float, pen: Pen, size_pt: float, face: Face = "text") -> Block:
    """For what users wrote: a name or a sum that is wider than the line is broken where it must be."""
    wrapped = pen.wrap(pen.words.value(content), width_mm, face, size_pt)
    lines = [part for line in wrapped for part in _broken(line, width_mm, pen, face, size_pt)]
    step = line_height_mm(size_pt)

    def draw(box: Box) -> Iterator[Shape]:
        for index, line in enumerate(lines):
            yield pen.write(line, Box(box.x, box.y + index * step, width_mm, step), size_pt, face, "start")

    return Block(step * len(lines), draw)


def _broken(line: str, width_mm: float, pen: Pen, face: Face, size_pt: float) -> Iterator[str]:
    while (width := pen.fonts.width_mm(line, face, size_pt)) > width_mm and len(line) > 1:
        count = max(1, int(len(line) * width_mm / width))
        while count > 1 and pen.fonts.width_mm(line[:count], face, size_pt) > width_mm:
            count -= 1
        yield line[:count]
        line = line[count:]
    yield line
