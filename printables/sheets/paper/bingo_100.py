"""Hundred Bingo's paper: the grid is the windows of a dragon's castle."""

from collections.abc import Iterator

from printables.art.geometry import Box
from printables.art.motifs import cloud, flower, grass, sun
from printables.art.shapes import Shape, path, place, rect
from printables.sheets.kit.grids import Prop, Scene, around, bingo_paper, ground, squares_in
from printables.sheets.paper.bingo_100_art import bricks, dragon, gate, keep, paws, picture, tail, tower, tree


def _meadow(view: Box) -> Iterator[Shape]:
    yield from (
        cloud(*at) for at in ((-48, 6, 22), (62, 44, 24), (-66, 52, 20), (98, 14, 26), (-100, 20, 24))
    )
    yield ground(view, 104, -6, "green-pale", "green-light")
    yield ground(view, 116, 2, "green-light", "green")
    yield path(f"M-6 124L-16 {view.bottom + 2}H16L6 124Z", "yellow-light", stroke="yellow-dark")


def _window(square: Box) -> Iterator[Shape]:
    x, y, width, height = square
    yield path(f"M{x} {y + height}V{y + 4}c0 -6.4 {width} -6.4 {width} 0V{y + height}Z", "white")
    yield rect(Box(x - 0.4, y + height, width + 0.8, 1.5), "purple", 0.7, width=0.4)


def _scene() -> Scene:
    squares = tuple(square.centred(20, 20) for square in squares_in(Box(-33, 41, 66, 71), 0))
    return Scene(
        figure=Box(-52, -5, 104, 135),
        squares=squares,
        shapes=(
            place([dragon()], 0, 34, 0.95),
            keep(Box(-35, 38, 70, 87), 6),
            paws(33.5, 25.4),
            *(tower(x, 125, 88) for x in (-41.6, 41.6)),
            *(shape for square in squares for shape in _window(square)),
            gate(0, 125, 13.6),
            *(bricks(x, 120) for x in (-21, 21)),
        ),
        sky="blue-pale",
        backdrop=_meadow,
        props=(
            Prop(around(56, 108, 22, 30), tail(49, 120, 0.95)),
            Prop(around(-59, 106, 20, 28), tree(-60, 121, 25)),
            Prop(around(59, 10, 20, 20), sun(59, 10, 9)),
            Prop(around(-28, 127, 6, 4), grass(-28, 129, 3)),
            Prop(around(30, 127, 6, 4), grass(30, 129, 3)),
            Prop(around(-53, 124, 6, 10), flower(-53, 122, 2.2, stem=6)),
            Prop(around(86, 106, 28, 32), tree(86, 122, 30)),
        ),
    )


PAPER = bingo_paper(picture, _scene)
