"""6 Hearts' paper: each player's heart balloons to cross off, and room for both throws of each round."""

from collections.abc import Iterator

from printables.art.geometry import Box
from printables.art.shapes import Shape
from printables.engine.game import Game
from printables.games.six_hearts import SixHearts
from printables.message import Message
from printables.sheets.kit.place_value import HUE, PlaceValueSheet
from printables.sheets.kit.round_bands import RoundBands
from printables.sheets.kit.score_sheets import head_start
from printables.sheets.kit.seats import SEAT_HUES
from printables.sheets.kit.tracks import token_places
from printables.sheets.paper.six_hearts_art import balloon, balloon_seller, picture
from printables.sheets.parts import Paper, Part, Setting

_THROWS = (
    (Message("paper.throw-number", number=1), "white"),
    (Message("paper.throw-number", number=2), "pink-pale"),
)
_TWO_DIGITS_MM = 15.0


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    """A head start is extra hearts."""
    assert isinstance(game, SixHearts)
    most = game.first_total + max(setting.head_starts, default=0)

    def hearts(seat: int, box: Box) -> Iterator[Shape]:
        for index, square in enumerate(
            token_places(box, most)[: game.first_total + head_start(setting, seat)]
        ):
            (x, y), tilt = square.centre, 7 if index % 2 else -7
            yield balloon(x, y - square.height * 0.04, square.width * 0.8, tilt, SEAT_HUES[seat])

    bands = RoundBands(_THROWS, setting.players, HUE, _TWO_DIGITS_MM)
    hint = Message("paper.lowest-hint")
    return PlaceValueSheet(setting, game.dice, bands, balloon_seller(), hint, most, hearts).parts(page)


PAPER = Paper(picture, parts)
