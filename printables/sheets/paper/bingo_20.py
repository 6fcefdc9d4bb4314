"""20 Bingo's paper: the grid is sewn onto an owl's hot-air balloon."""

from collections.abc import Iterator

from printables.art.geometry import Box
from printables.art.motifs import cloud, sun
from printables.art.shapes import Shape, place, rect
from printables.sheets.kit.grids import Prop, Scene, around, bingo_paper, ground, panes, squares_in
from printables.sheets.paper.bingo_20_art import bird, cottage, envelope, far_balloon, gondola, picture, woods


def _sky_and_hills(view: Box) -> Iterator[Shape]:
    yield from (cloud(*at) for at in ((-58, 72, 28), (59, 58, 24), (-44, 7, 20), (96, 20, 26), (-98, 30, 22)))
    yield ground(view, 113, -7, "green-pale", "green-light")
    yield ground(view, 122, 4, "green-light", "green")


def _scene() -> Scene:
    grid = around(0, 45, 63, 63)
    squares = squares_in(grid, 1.2)
    return Scene(
        figure=Box(-52, -4, 104, 137.5),
        squares=squares,
        shapes=(place([gondola()], 0, 96), envelope(), rect(grid.inset(-2), "blue", 4), *panes(squares)),
        sky="blue-pale",
        backdrop=_sky_and_hills,
        props=(
            Prop(around(-36, 118, 24, 16), woods(-36, 124)),
            Prop(around(37, 121, 14, 12), cottage(37, 127)),
            Prop(around(38, 92, 10, 4), bird(38, 92, 7)),
            Prop(around(-37, 96, 10, 4), bird(-37, 96, 6)),
            Prop(around(56, 12, 24, 24), sun(56, 12, 11)),
            Prop(around(-60, 41, 16, 20), far_balloon(-60, 32, 14, "teal")),
            Prop(around(57, 86, 13, 16), far_balloon(57, 79, 11, "pink")),
            Prop(around(59, 121, 22, 16), woods(59, 127)),
        ),
    )


PAPER = bingo_paper(picture, _scene)
