"""The record of heights: each player's pieces, stacked as they stand, and their sum."""

from collections.abc import Sequence
from functools import partial

from printables.art.geometry import Box
from printables.art.icons import icon
from printables.art.motifs import CHEERFUL
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Picture, Shape, line, place, rect
from printables.engine.game import Game
from printables.games.how_tall_am_i import KINDS
from printables.message import Message
from printables.sheets.paper.how_tall_am_i.kinds import KIND_HUES, TALLEST_CM, kind_icon, kind_label
from printables.sheets.paper.how_tall_am_i.picture import character
from printables.sheets.paper.how_tall_am_i.tools import KEY_MM, die_key
from printables.sheets.parts import WRITING_BOX_MM, Artwork, Part, Setting
from printables.sheets.pen import Pen

_GAP_MM = 1.2
_ROW_MM = WRITING_BOX_MM + _GAP_MM
_ROOMY_COLUMN_MM = 24.0
_LABELS_MM = 28.0
_CHART_FROM_MM = 60.0
_CHART_STEP_CM = 5


def record_page(game: Game, setting: Setting) -> Part:
    """It has columns for as many players as the game allows, as far as there is room."""
    width = max(105, _LABELS_MM + setting.players * (_ROW_MM + _GAP_MM))
    height = _rows(setting) * _ROW_MM + 2 * _GAP_MM + KEY_MM + 3
    return Part(partial(_record, game, setting), (width, height), "table")


def _rows(setting: Setting) -> int:
    """Beside the pieces: the name, any head start, the height and the order of finishing."""
    return len(KINDS) + 3 + any(setting.head_starts)


def _record(game: Game, setting: Setting, box: Box) -> Artwork:
    pen, count = setting.pen, _rows(setting)
    key, box = box.cut_bottom(KEY_MM, gap=3)
    labels, table = box.cut_left(max(_LABELS_MM, box.width * 0.2))
    roomy = 0 if setting.pencil_only else min(max(game.players), int(table.width // _ROOMY_COLUMN_MM))
    columns = table.grid(max(setting.players, roomy), 1, _GAP_MM)
    charted = box.height - count * (_ROW_MM + 1) >= _CHART_FROM_MM
    written, chart = box.cut_top(count * (_ROW_MM + 1) if charted else box.height, gap=3)
    name, *rows, total, order = written.inset(0, _GAP_MM).grid(1, count, _GAP_MM)
    shapes: list[Shape] = [die_key(game.dice[0], Message("paper-tall.key"), pen, key)]
    shapes += (
        rect(column, f"{CHEERFUL[seat]}-light", RADIUS_MM, stroke=None) for seat, column in enumerate(columns)
    )
    shapes += (rect(column, None, RADIUS_MM, width=HAIRLINE_MM, only="bw") for column in columns)

    rim = min(_GAP_MM, (columns[0].width - WRITING_BOX_MM) / 2)

    def cells(row: Box) -> list[Box]:
        return [column.inset(rim, 0)._replace(y=row.y, height=row.height) for column in columns]

    def add(row: Box, picture: str, label: Message, in_cm: bool = True, weight: float = HAIRLINE_MM) -> None:
        art, words = row._replace(width=labels.width - 1).cut_left(
            min(row.height, labels.width * 0.33), gap=1
        )
        shapes.append((kind_icon if picture in KIND_HUES else icon)(picture, art))
        shapes.append(pen.write(label, words, 12, "bold", "start"))
        for cell in cells(row):
            shapes.append(rect(cell, "white", RADIUS_MM / 2, width=weight))
            if in_cm:
                unit = cell.inset(1, 0.4).cut_bottom(3.5)[0]
                shapes.append(pen.write(Message("paper-tall.cm"), unit, 8, anchor="end", colour="grey-dark"))

    add(name, "players", Message("paper-tall.name"), in_cm=False)
    for kind, row in zip(reversed(KINDS), rows, strict=False):
        add(row, kind, kind_label(kind))
    if any(setting.head_starts):
        add(rows[-1], "age", Message("paper-tall.head-start"))
        given = zip(setting.head_starts, cells(rows[-1]), strict=False)
        shapes += (pen.write(cm, cell.cut_bottom(4)[1], 14, "bold") for cm, cell in given)
    add(total, "ruler", Message("paper-tall.height"), weight=0.7)
    add(order, "flag", Message("paper-tall.order"), in_cm=False)
    if charted:
        shapes += _chart(TALLEST_CM + max(setting.head_starts, default=0), cells(chart), labels, pen)
    return Artwork(tuple(shapes), name_boxes=tuple(cell.inset(0.8) for cell in cells(name)))


def _chart(tallest_cm: int, columns: Sequence[Box], labels: Box, pen: Pen) -> list[Shape]:
    """A tower for each player to colour in, up to their height."""
    towers = [column.inset(0, 2.5) for column in columns]
    scale, left = labels._replace(y=towers[0].y, height=towers[0].height).cut_right(8)
    advice, stand = left.cut_top(16, gap=1)
    mascot = Picture(46, 170, (place([character((3, 3, 3, 5, 3))], 23, 170),))
    shapes: list[Shape] = [
        pen.write(Message("paper-tall.colour-in"), advice, 10, anchor="start"),
        mascot.fit(stand),
    ]
    shapes += (rect(tower, "white", width=HAIRLINE_MM) for tower in towers)
    for cm in range(tallest_cm + 1):
        y, numbered = scale.bottom - scale.height * cm / tallest_cm, cm % _CHART_STEP_CM == 0
        shapes += (line((t.x, y), (t.right if numbered else t.x + 3, y), width=0.15) for t in towers)
        if numbered:
            shapes.append(pen.write(cm, Box(scale.x, y - 2, scale.width - 1.5, 4), 10, "bold", "end"))
    return shapes
