"""Shares a game's pages out among its rules, paper and throws, from sizes alone.

A view is what is in sight at one time: a page of a stapled pile, or two of an open book.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, count, product, zip_longest

from printables.art.geometry import EPSILON, Box
from printables.engine.dice import Dice
from printables.sheets.parts import Setting
from printables.sheets.sheet import paper_of
from printables.sheets.throws import EASY_DIE_MM, die_sizes_mm, field_in, field_of, least_height_mm
from printables.sheets.trip.plan import Format, LegPage, Panel, Placed, Terms
from printables.sheets.trip.rules import recap_height_mm, rules_height_mm
from printables.sheets.trip.stacking import (
    GAP_MM,
    LEAST_FIELD_MM,
    TAG_MM,
    height_mm,
    lay_rows,
    rows_of,
    stack_rows,
)
from printables.sheets.trip.tally import tally_part

PUZZLES_MM = 34.0
# Among only a few throws, a child could remember where the good one lies.
_FEWEST_THROWS, _ENOUGH_TO_HIDE = 12, 30
_GROWTHS = (0.3, 0.24, 0.18, 0.12, 0.06, 0.0)
# Nine matches in ten are provided for, and a usual one takes far fewer throws.
_FAIR_SUPPLY, _GOOD_SUPPLY = 0.6, 0.85
_SECOND_TRIES = ((0, True), (1, False), (1, True))
"""Further views, and whether paper is asked to leave room for throws."""


@dataclass(frozen=True)
class _Page:
    rows: Sequence[Sequence[Placed]]
    room: Box
    beside: bool
    growth: float = 0
    puzzle_box: Box | None = None

    def laid(self) -> tuple[list[Placed], list[Box]]:
        return lay_rows(self.rows, self.room, self.beside, self.growth)

    def fits(self) -> bool:
        return height_mm(self.rows) * (1 + self.growth) <= self.room.height


@dataclass(frozen=True)
class _Layout:
    views: list[list[_Page]]
    needs: list[float]
    """Each view's part of the throws, by the paper in it."""
    die_mm: float
    supply: float
    """How much of its need the worst off view has in sight, up to 1."""


def arrange(terms: Terms, book: Format) -> tuple[LegPage, ...]:
    """One match on as few views as will do, or one more if that brings throws in sight of all paper."""
    fewest = next(filter(None, (_best(terms, 1, views, book) for views in count(1))))
    views = len(fewest.views)
    others = (_best(terms, 1, views + more, book, squeezed=tight) for more, tight in _SECOND_TRIES)
    fair = (each for each in chain([fewest], others) if each and each.supply >= _FAIR_SUPPLY)
    return _finish(next(fair, fewest), terms.game.dice)


def arrange_rematches(terms: Terms, matches: int, views: int, book: Format) -> tuple[LegPage, ...] | None:
    """Only if each match has all its paper on one page, and throws enough in sight."""
    layout = _best(terms, matches, views, book, whole=True)
    return _finish(layout, terms.game.dice) if layout and layout.supply >= _GOOD_SUPPLY else None


def _best(
    terms: Terms, matches: int, views: int, book: Format, whole: bool = False, squeezed: bool = False
) -> _Layout | None:
    """Throws in sight matter most, then large dice, then paper at full size. Rules head each view."""
    body, dice, step = book.size.body, terms.game.dice, book.pages_in_sight
    first, later = (body.cut_top(top(terms, book), GAP_MM)[1] for top in (rules_height_mm, recap_height_mm))
    rooms = [first, *(body if page % step else later for page in range(1, views * step))]
    largest = body if book.folded else later.cut_bottom(squeezed * (LEAST_FIELD_MM + GAP_MM))[1]
    one_match = _panels(terms, book, largest.cut_top(TAG_MM)[1])
    panels = [panel._replace(match=match) for match in range(matches) for panel in one_match]
    wanted = terms.throws * matches
    share = max(LEAST_FIELD_MM, least_height_mm(body.width, dice, wanted) / len(rooms)) + GAP_MM
    scales = sorted({1.0, min(panel.part.least_scale for panel in panels)}, reverse=True)
    layouts = []
    for scale, together, kept in product(scales, {whole, True}, (1.5 * share, share, 0)):
        stacks = stack_rows(rows_of(panels, scale, body.width), rooms, kept, together)
        for beside in (False, True) if stacks else ():
            pages = [_Page(rows, room, beside) for rows, room in zip(stacks or (), rooms, strict=True)]
            layouts.append(_rated([pages[at : at + step] for at in range(0, len(pages), step)], dice, wanted))
    return max(filter(None, layouts), key=lambda layout: (layout.supply, layout.die_mm), default=None)


def _rated(views: list[list[_Page]], dice: Dice, wanted: int) -> _Layout | None:
    """With the largest dice that cost no supply. None if even the smallest are too few."""
    # Pieces to measure are only looked up; play is on the page of their record.
    panels = [
        sum(not each.panel.part.true_scale for page in view for each in chain(*page.rows)) for view in views
    ]
    needs = [wanted * each / sum(panels) for each in panels]
    spares = [_spares(view) for view in views]

    def at(die_mm: float) -> _Layout | None:
        held = [_holds(each, dice, die_mm) for each in spares]
        supply = min(1, *(has / need for has, need in zip(held, needs, strict=True) if need))
        return _Layout(views, needs, die_mm, supply) if sum(held) >= wanted else None

    sizes = die_sizes_mm(dice, EASY_DIE_MM)
    if (densest := at(sizes[-1])) is None:
        return None
    return next(each for each in map(at, sizes) if each and each.supply >= densest.supply)


@lru_cache(128)
def _panels(terms: Terms, book: Format, largest: Box) -> list[Panel]:
    """One match's paper. A player's own is asked for seat by seat, as it shows that seat's head start."""
    game = terms.game
    setting = Setting(
        book.pen,
        len(terms.seats),
        terms.turns,
        book.blank,
        pencil_only=True,
        head_starts=terms.head_starts,
        printed_throws=True,
    )
    parts = paper_of(game).parts
    panels = [Panel(part, 0, None) for part in parts(game, setting, largest) if part.owner == "table"]
    by_start = {
        start: parts(game, replace(setting, head_starts=(start,)), largest) for start in {*terms.head_starts}
    }
    own = [
        [Panel(part, 0, seat) for part in by_start[start] if part.owner == "player"]
        for seat, start in enumerate(terms.head_starts)
    ]
    # Where paper runs to several parts, everyone's first rounds come before anyone's last.
    panels += (panel for alike in zip_longest(*own) for panel in alike if panel)
    if terms.tallied_turns:
        panels.append(Panel(tally_part(terms.tallied_turns, panels[-1].part, book.pen), 0, None))
    return panels


def _spares(view: Sequence[_Page]) -> list[Box]:
    return [spare for page in view for spare in page.laid()[1]]


def _holds(spares: Sequence[Box], dice: Dice, die_mm: float) -> int:
    capacities = (field_of(spare, dice, die_mm).capacity for spare in spares)
    return sum(capacity for capacity in capacities if capacity >= _FEWEST_THROWS)


def _finish(layout: _Layout, dice: Dice) -> tuple[LegPage, ...]:
    """What one view lacks is made up by those that have room to spare."""
    held = [_holds(_spares(view), dice, layout.die_mm) for view in layout.views]
    own = list(map(min, held, layout.needs))
    taken_up = (sum(layout.needs) - sum(own)) / (sum(held) - sum(own) or 1)
    return tuple(
        page
        for view, has, least in zip(layout.views, held, own, strict=True)
        for page in _filled(view, dice, layout.die_mm, least + (has - least) * taken_up - EPSILON)
    )


def _filled(view: list[_Page], dice: Dice, die_mm: float, wanted: float) -> Iterator[LegPage]:
    """Room that dice of this size can spare goes to puzzles, then to larger paper, then to larger dice."""
    view = list(view)
    for at, page in enumerate(view):
        puzzle_box, room = page.room.cut_bottom(PUZZLES_MM, GAP_MM)
        for base, growth in product((replace(page, room=room, puzzle_box=puzzle_box), page), _GROWTHS):
            view[at] = replace(base, growth=growth)
            if view[at].fits() and _holds(_spares(view), dice, die_mm) >= wanted:
                break
    ease = wanted / (_holds(_spares(view), dice, die_mm) or 1)
    for page in view:
        placed, spares = page.laid()
        fields = (
            (field_in(spare, dice, max(most * ease, _ENOUGH_TO_HIDE), die_mm), spare)
            for spare in spares
            if (most := _holds([spare], dice, die_mm))
        )
        yield LegPage(tuple(placed), tuple(fields), page.puzzle_box)
