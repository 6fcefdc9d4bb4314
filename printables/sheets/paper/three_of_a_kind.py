"""Three of a Kind's paper: the triplets beside the points key, and a monster to feed in each round."""

import math
from collections.abc import Iterator
from functools import partial

from printables.art.dice import die
from printables.art.geometry import Box
from printables.art.motifs import confetti, sparkle
from printables.art.shapes import Shape
from printables.engine.game import Game
from printables.games.three_of_a_kind import ThreeOfAKind
from printables.message import Message
from printables.sheets.kit.scenes import landscape, stand
from printables.sheets.kit.score_sheets import plaque
from printables.sheets.kit.stops import SCORE, TOTAL, Stop, small_pad
from printables.sheets.kit.trail_sheets import TrailSheet
from printables.sheets.paper.three_of_a_kind_art import cupcake, grinning_monster, picture, present, triplets
from printables.sheets.parts import Paper, Part, Setting
from printables.sheets.pen import Pen

KEY = ((4,) * 3, (2,) * 4, (3,) * 5, (1,) * 6, (2, 2, 2, 4, 4, 4))
"""The kinds of throw that score, in faces that every die has. The engine says what each is worth."""
_FACE_HUES = {1: "pink", 2: "purple", 3: "yellow", 4: "teal"}
_HUES = ("teal", "purple", "orange", "pink", "blue", "green", "red")
_PADS = (small_pad(29.4, 10.6, SCORE), small_pad(43, 10.6, TOTAL, "yellow-pale"))


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, ThreeOfAKind)
    party = [
        Stop(56, 23.6, (grinning_monster(hue, index % 3 + 1), cupcake(35.4), present(49)), _PADS, (1.6, 3.4))
        for index, hue in enumerate(_HUES)
    ]
    return TrailSheet(
        setting,
        (party,),
        _room,
        partial(_stage, game, setting.pen),
        lambda box: 25,
        "down",
        "orange-light",
        [partial(sparkle, colour=hue) for hue in _HUES],
        head_is_score=False,
        hint=Message("paper.teeth-hint"),
    ).for_rounds(game.rounds, page)


def _room(box: Box, head: Box) -> Shape:
    scraps = confetti(head.inset(2), int(head.height))
    return landscape(box, head.y + head.height * 0.82, "orange-light", "yellow-pale", [scraps])


def _stage(game: ThreeOfAKind, pen: Pen, box: Box) -> Iterator[Shape]:
    hero, beside = stand(triplets(), box.inset(2, 1.5), share=0.52 if box.height > 45 else 0.38)
    yield from (hero, *_key(game, pen, beside))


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
