"""60 Bingo's paper: an octopus holds up the grid on the sea bed."""

from collections.abc import Iterator

from printables.art.forms import both_sides, patch
from printables.art.geometry import Box
from printables.art.shapes import Shape, place, rect
from printables.sheets.kit.grids import Prop, Scene, around, bingo_paper, ground, panes, squares_in
from printables.sheets.paper.bingo_60_art import (
    bubbles,
    clam,
    crab,
    fish,
    head,
    picture,
    seaweed,
    starfish,
    tentacle,
)


def _sea(view: Box) -> Iterator[Shape]:
    for x in (-90, -44, 8, 56):
        yield patch(f"M{x} {view.y}h13L{x - 6} 115h-24Z", "blue-pale")
    yield ground(view, 113, 4, "yellow-light", "yellow-dark")
    yield from (
        seaweed(*at) for at in ((-62, 120, 48), (63, 120, 40, "teal"), (-88, 122, 34, "teal"), (90, 122, 52))
    )


def _scene() -> Scene:
    grid = around(0, 77, 66, 66)
    squares = squares_in(grid, 1.4)
    behind = both_sides(
        tentacle((8, 38), (24, 37), (37, 32), (43, 23), (41, 15), (35, 14)),
        tentacle((28, 70), (39, 73), (46, 80), (46, 89), (42, 93), width=8),
        tentacle((14, 104), (18, 115), (27, 121), (37, 120), (42, 114), (40, 109)),
    )
    gripping = both_sides(tentacle((26, 39), (37, 41), (43, 48), (42, 56), (37, 60), (35, 60), width=7.5))
    return Scene(
        figure=Box(-52, -6, 104, 136),
        squares=squares,
        shapes=(gripping, behind, place([head()], 0, 41), rect(grid.inset(-2.6), "teal", 5), *panes(squares)),
        sky="teal-pale",
        backdrop=_sea,
        props=(
            Prop(around(-38, 3, 18, 12), fish(-38, 3, 16, "orange")),
            Prop(around(30, 3, 8, 14), bubbles(29, 8)),
            Prop(around(0, 122, 20, 12), crab(0, 123.5, 20)),
            Prop(around(43, 2, 12, 8), fish(43, 2, 11, "blue", leftwards=True)),
            Prop(around(-59, 44, 18, 12), fish(-59, 44, 15, "purple")),
            Prop(around(59, 54, 18, 12), fish(59, 54, 16, "yellow", leftwards=True)),
            Prop(around(-58, 24, 8, 14), bubbles(-58, 30)),
            Prop(around(57, 34, 8, 14), bubbles(56, 42)),
            Prop(around(-53, 122, 14, 14), starfish(-53, 122, 6.5)),
            Prop(around(55, 120, 18, 16), clam(55, 124, 16)),
        ),
    )


PAPER = bingo_paper(picture, _scene)
