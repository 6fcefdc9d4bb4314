"""A player's board in a live match, for games that have no cells to cross off or dot.

A game that is not named here gets the board of its kind: a road to its `target`, or else its turns' scores.
"""

from itertools import pairwise

from printables.art.shapes import Picture
from printables.engine.points import PointsRounds
from printables.games.butterfly import PARTS, Butterfly
from printables.games.cross_the_river import CrossTheRiver
from printables.games.higher_and_higher import HigherAndHigher
from printables.games.how_tall_am_i import HowTallAmI
from printables.games.its_close import LIMIT, ItsClose
from printables.games.round_the_clock import RoundTheClock
from printables.games.six_hearts import SixHearts
from printables.jobs.score import LiveMatch
from printables.sheets.kit.tracks import heart_token, star_token
from printables.web.boards import general, scenes


def board_of(match: LiveMatch, seat: int) -> Picture | None:
    """None where the player's standing has cells, or is still waiting for its grid."""
    game, total, marks = match.game, match.position.totals[seat], match.position.boards[seat]
    if game.grid_numbers or match.standings[seat].cells:
        return None
    match game:
        case Butterfly():
            return scenes.butterfly(dict(zip(PARTS, marks, strict=True)))
        case CrossTheRiver():
            return scenes.river(total, game.stones, seat)
        case RoundTheClock():
            return scenes.clock(total, game.target, seat)
        case HowTallAmI():
            return scenes.stack(dict(marks))
        case SixHearts():
            return general.tokens(heart_token("red"), total, game.first_total, seat)
        case HigherAndHigher():
            return general.tokens(star_token("yellow"), total, game.target, seat)
        case ItsClose():
            return general.road(total, 0, LIMIT, seat)
    if target := getattr(game, "target", None):
        return general.road(total, game.first_total, 0 if game.first_total == target else target, seat)
    totals = [game.first_total, *(turn.after.totals[seat] for turn in match.played if turn.seat == seat)]
    scores = [after - before for before, after in pairwise(totals)]
    return general.score_boxes(scores, game.rounds if isinstance(game, PointsRounds) else len(scores) + 1)
