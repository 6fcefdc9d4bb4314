"""Guess my Number's paper: a fortune-telling cat, and for each turn a crystal ball and a spell to write."""

from collections.abc import Iterator
from functools import partial

from printables.art.forms import framed
from printables.art.geometry import Box
from printables.art.motifs import sparkle
from printables.art.shapes import Shape, place, rect
from printables.engine.game import Game
from printables.games.guess_my_number import POINTS, GuessMyNumber
from printables.message import Message
from printables.sheets.kit.score_sheets import for_any_table, head_start
from printables.sheets.kit.stops import DICE, SCORE, TOTAL, Pad, Stop, die_slots, small_pad, tickets
from printables.sheets.kit.tracks import TOKEN_MM, star_token, token_places, won_mark
from printables.sheets.kit.trail_sheets import TrailSheet
from printables.sheets.paper.guess_my_number_art import candle, curtain, fortune_teller, picture, spell
from printables.sheets.parts import WRITING_BOX_MM, Paper, Part, Setting

_MOST_STARS = 20
_LEAST_NUMBERED_STAR_MM = 7.0
_HUES = ("teal", "pink", "blue", "orange", "green")


def _parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, GuessMyNumber)
    call = small_pad(2.8, 7, Message("paper-grids.call"), None)._replace(is_dealt=not setting.blank)
    rest = (
        Pad(Box(19.6, 13, 37.4, WRITING_BOX_MM), Message("paper-grids.working")),
        small_pad(60.4, 13, SCORE, None),
        small_pad(75, 13, TOTAL, "yellow-pale"),
    )
    dice = die_slots(Box(19.6, 3, 37.4, 6.2), len(game.dice))
    spells = [Stop(88.4, 26.6, (spell(hue), *dice), (call, *rest), (1.8, 2)) for hue in _HUES]
    return TrailSheet(
        for_any_table(game, setting),
        (spells, tickets((call, Pad(Box(0, 0, 35, WRITING_BOX_MM), DICE), *rest), _HUES)),
        lambda box, head: framed(box, "purple-pale", ()),
        partial(_stage, game, setting),
        lambda box: 22,
        "down",
        "purple-light",
        (sparkle, partial(sparkle, colour="purple")),
        hint=Message("paper-grids.dice-hint"),
        may_run_out=True,
    ).for_turns(page)


def _stage(game: GuessMyNumber, setting: Setting, box: Box) -> Iterator[Shape]:
    unit = box.height / 64
    cloth = box.cut_bottom(5 * unit)[0]
    cat, rest = box.cut_left(78 * unit)
    right, board = rest.cut_right(34 * unit if box.width > 140 else 3)
    scenery: list[Shape] = [place([curtain(box.height)], box.x, box.y)]
    if right.width > 3:
        scenery += [place([curtain(box.height)], box.right, box.y, flip=True)]
    scenery += [rect(cloth.inset(-1, 0)._replace(height=box.height), "blue-light", width=0.4)]
    scenery += [
        sparkle(box.x + x * unit, box.y + y * unit, 3 * unit) for x, y in ((25, 14), (71, 10), (72, 33))
    ]
    scenery += [fortune_teller(cat.x + 47 * unit, box.bottom - 3 * unit, 58 * unit)]
    if right.width > 3:
        scenery += [candle(right.x + 13 * unit, box.bottom - 3 * unit, 24 * unit)]
    yield framed(box, "purple-pale", scenery)
    board = board.cut_bottom(cloth.height)[1].inset(0, max(1, 4 * unit))
    yield rect(board, "white", 3, stroke="purple", width=0.4)
    yield from _points(game, setting, board.inset(1.5, 0.8))


def _points(game: GuessMyNumber, setting: Setting, box: Box) -> Iterator[Shape]:
    """A star to colour for each call that is made, unless the target needs too many."""
    pen, totals = setting.pen, range(POINTS, game.target + POINTS, POINTS)
    if len(totals) > _MOST_STARS:
        yield pen.write(Message("paper-grids.reach", target=game.target), box, 16, "display")
        return
    words, track = box.cut_top(max(4, box.height * 0.24))
    yield pen.write(Message("paper-grids.colour-stars"), words, 12 if box.height > 20 else 9, "bold")
    for total, square in zip(totals, token_places(track, len(totals)), strict=True):
        is_given, size = total <= head_start(setting), square.width * 0.92
        yield place([star_token("yellow" if is_given else "white")], *square.centre, size / TOKEN_MM)
        if is_given:
            yield won_mark(*square.centre, size)
        elif size >= _LEAST_NUMBERED_STAR_MM:
            yield pen.write(total, square, max(7, size * 0.85), "display")


PAPER = Paper(picture, _parts)
