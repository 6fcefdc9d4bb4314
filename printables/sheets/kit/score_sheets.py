"""What score sheets share: their sizes, their pages and a head start."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from printables.art.geometry import Box
from printables.art.palette import HAIRLINE_MM, RADIUS_MM
from printables.art.shapes import Shape, rect
from printables.engine.game import Game
from printables.odds.lengths import length_of
from printables.sheets.parts import Artwork, Part, Setting

_GAP_MM = 3.0
_SHARES_OF_A_PAGE_MM = ((88.0, 97.0), (189.0, 101.0), (119.0, 167.0))
"""A quarter, a half, and a half turned, of A4 and Letter alike."""


def smallest_share(page: Box, holds: Callable[[Box], bool]) -> tuple[float, float]:
    """The least share of the page that holds a whole match; failing that, all of it."""
    for width, height in _SHARES_OF_A_PAGE_MM:
        if width <= page.width and height <= page.height and holds(Box(0, 0, width, height)):
            return width, height
    return page.width, page.height


def sheets_of_rounds(
    rounds: int, page: Box, capacity: Callable[[Box], int], draw: Callable[[range, Box], Artwork]
) -> list[Part]:
    """A player's own sheets, with the rounds spread evenly over as few as will hold them."""
    each = math.ceil(rounds / math.ceil(rounds / max(1, capacity(page))))
    smallest = smallest_share(page, lambda box: capacity(box) >= each)
    numbers = range(1, rounds + 1)
    shares = (numbers[at : at + each] for at in range(0, rounds, each))
    return [Part(partial(draw, share), smallest, "player", best_per_page=1) for share in shares]


def cut_banner(box: Box, least_mm: float, table_mm: float, share: float = 0.3) -> tuple[Box, Box]:
    """The banner's box, then the table's. The banner grows to its share as far as the table can spare it."""
    wanted = min(box.height * share, box.width * 0.45, box.height - _GAP_MM - table_mm)
    return box.cut_top(max(least_mm, wanted), _GAP_MM)


def plaque(box: Box, hue: str) -> Shape:
    """A white ground for words and tracks that lie over a picture."""
    return rect(box, "white", RADIUS_MM, stroke=f"{hue}-dark", width=HAIRLINE_MM)


def for_any_table(game: Game, setting: Setting) -> Setting:
    """A loose sheet may go to a pair, who take more turns each in a race than a larger table does."""
    if setting.pencil_only or setting.bound:
        return setting
    return replace(setting, turns=max(setting.turns, length_of(game, game.players[0]).turns_needed))


def head_start(setting: Setting, seat: int = 0) -> int:
    """A player's own sheet is drawn for the first seat."""
    return setting.head_starts[seat] if seat < len(setting.head_starts) else 0
