"""Three of a Kind's paper: the triplets beside the points key, over a table of the rounds."""

import math
from collections.abc import Iterator

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.motifs import confetti
from printables.art.shapes import Shape
from printables.engine.game import Game
from printables.games.three_of_a_kind import ThreeOfAKind
from printables.message import Message
from printables.sheets.kit.scenes import banner, stand
from printables.sheets.kit.score_sheets import cut_banner, head_start_tag, plaque, sheets_of_rounds
from printables.sheets.kit.tables import SCORE, TOTAL, Table, dice_boxes
from printables.sheets.paper.three_of_a_kind_art import picture, triplets
from printables.sheets.parts import Artwork, Paper, Part, Setting
from printables.sheets.pen import Pen

KEY = ((4,) * 3, (2,) * 4, (3,) * 5, (1,) * 6, (2, 2, 2, 4, 4, 4))
"""The kinds of throw that score, in faces that every die has. The engine says what each is worth."""
_FACE_HUES = {1: "pink", 2: "purple", 3: "yellow", 4: "teal"}
_LEAST_BANNER_MM = 27.0


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, ThreeOfAKind)
    table = Table((dice_boxes(len(game.dice), "orange"), SCORE, TOTAL), "orange", Message("paper.round"))

    def capacity(box: Box) -> int:
        return table.capacity(cut_banner(box, _LEAST_BANNER_MM, box.height)[1])

    def draw(numbers: range, box: Box) -> Artwork:
        blocks = math.ceil(len(numbers) * table.blocks_in(box) / capacity(box))
        top, rest = cut_banner(box, _LEAST_BANNER_MM, table.height_mm(math.ceil(len(numbers) / blocks)))
        hero, beside = stand(triplets(), top.inset(1.5), share=0.52 if top.height > 50 else 0.38)
        party = confetti(top._replace(width=beside.x - top.x).inset(2), int(top.height / 2))
        rounds = table.draw_rounds(setting.pen, rest, numbers)
        key = _key(game, setting.pen, beside)
        stage = banner(top, "orange", "yellow", [party])
        return Artwork((*stage, hero, *key, *rounds.shapes, *head_start_tag(setting, top)))

    return sheets_of_rounds(game.rounds, page, capacity, draw)


def _key(game: ThreeOfAKind, pen: Pen, box: Box) -> Iterator[Shape]:
    yield plaque(box, "orange")
    room, longest = box.inset(1.5, 1.2), max(map(len, KEY))

    def die_mm(columns: int) -> float:
        return min(room.width / columns / (longest + 2.4), room.height / math.ceil(len(KEY) / columns) * 0.92)

    columns = max((1, 2), key=die_mm)
    size, rows = die_mm(columns), math.ceil(len(KEY) / columns)
    cells = [cell for strip in room.grid(columns, 1) for cell in strip.grid(1, rows)]
    for faces, cell in zip(KEY, cells, strict=False):
        dice, points = cell.centred(size * (longest + 2.4), cell.height).cut_left(size * longest, size * 0.2)
        for face, square in zip(faces, dice.grid(longest, 1)[-len(faces) :], strict=True):
            yield die(max(game.dice), face, square, f"{_FACE_HUES[face]}-light")
        yield pen.write(f"→ {game.score((faces,))}", points, size * 2.4, "display", "start")


PAPER = Paper(picture, parts)
