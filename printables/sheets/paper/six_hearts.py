"""6 Hearts' sheet: heart balloons to cross off, and two balloons to write in for each round."""

from collections.abc import Iterator
from functools import partial

from printables.art.geometry import Box
from printables.art.motifs import flower, grass
from printables.art.shapes import Shape, path
from printables.engine.game import Game
from printables.games.six_hearts import SixHearts
from printables.message import Message
from printables.sheets.kit.place_value import board
from printables.sheets.kit.scenes import landscape, stand
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.kit.stops import Stop, small_pad
from printables.sheets.kit.tracks import token_places
from printables.sheets.kit.trail_sheets import TrailSheet
from printables.sheets.paper.six_hearts_art import balloon, balloon_pair, balloon_seller, picture
from printables.sheets.parts import Paper, Part, Setting

_HUES = ("purple", "orange", "blue", "pink", "yellow", "teal", "red")
_THROWS = tuple(
    small_pad(x, 6.2, Message("paper.throw-number", number=number), None) for number, x in ((1, 2.8), (2, 20))
)


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    assert isinstance(game, SixHearts)
    return TrailSheet(
        setting,
        ([Stop(34.8, 27.5, (balloon_pair(hue),), _THROWS, (17.4, 24.8)) for hue in _HUES],),
        lambda box, head: landscape(box, head.y + head.height * 0.8, "purple-pale", "green-pale"),
        partial(_hearts, game, setting),
        lambda box: 34,
        "across",
        "green-light",
        (flower, lambda x, y, radius: grass(x, y + radius / 2, radius), partial(flower, colour="yellow")),
        tells_head_start=False,
    ).for_turns(page)


def _hearts(game: SixHearts, setting: Setting, box: Box) -> Iterator[Shape]:
    """A head start is extra hearts."""
    hero, beside = stand(balloon_seller(), box.inset(2, 1.5))
    shapes, track = board(setting.pen, beside, Message("paper.lowest-hint"), game.dice)
    yield from (hero, *shapes)
    for index, spot in enumerate(token_places(track, game.first_total + head_start(setting))):
        (x, y), size = spot.centre, spot.width
        yield path(f"M{x} {y + size * 0.3}q{size * 0.1} {size * 0.1} 0 {size * 0.2}", width=0.25)
        yield balloon(x, y - size * 0.08, size * 0.84, 7 if index % 2 else -7, "red")


PAPER = Paper(picture, parts)
