"""3 in a Row's paper: the grid is the nine nests of a hen house."""

from collections.abc import Iterator

from printables.art.forms import both_sides, shaded
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, flower, grass, sun
from printables.art.shapes import Shape, line, path, place, rect
from printables.sheets.kit.grids import Prop, Scene, around, bingo_paper, ground, panes, squares_in
from printables.sheets.kit.tracks import heart_token
from printables.sheets.paper.three_in_a_row_art import chick, egg, fence, hen, picture

_STRAW = (
    "M-11.4-.6L-9-.2-8.4-1.2-5.6-.2-4-1.2-1.6-.2 .6-1.2 3-.2 5.4-1.2 7-.2 9.4-1.2 11.4-.4"
    "Q11.4 2 8 2H-8Q-11.4 2-11.4-.6Z"
)


def _farmyard(view: Box) -> Iterator[Shape]:
    yield from (
        cloud(*at) for at in ((-38, 10, 22), (66, 44, 22), (-72, 40, 26), (100, 18, 24), (-104, 14, 20))
    )
    yield fence(view.x - 4, view.right, 107)
    yield ground(view, 105, 2, "green-light", "green")


def _hen_house() -> Iterator[Shape]:
    planks = [line((x, 10), (x, 112), stroke="red-dark", width=0.3) for x in range(-36, 37, 8)]
    yield both_sides(rect(Box(31, 106, 6, 14), "brown", 1))
    yield shaded(path("M-40 110V34L0 18 40 34V110Z", "red"), *planks)
    yield path("M-47 34L0 14.5 47 34Q48 39 43 38.4L0 20.6-43 38.4Q-48 39-47 34Z", "green")
    yield place([heart_token("yellow")], 0, 29, 0.9)
    yield rect(Box(-42, 108.5, 84, 3.4), "brown-light", 1.7)
    yield hen(1, 17, 21)


def _scene() -> Scene:
    squares = tuple(square.centred(21.6, 21) for square in squares_in(Box(-36, 36, 72, 71), 0))
    nests = (place([path(_STRAW, "yellow", width=FINE_MM)], s.centre[0], s.bottom) for s in squares)
    chicks = (chick(19 * (pose - 1), 130, 18, pose) for pose in range(3))
    return Scene(
        figure=Box(-50, -6, 100, 139),
        squares=squares,
        shapes=(*_hen_house(), *panes(squares), *nests, *chicks),
        sky="blue-pale",
        backdrop=_farmyard,
        props=(
            Prop(around(37, 8, 22, 22), sun(37, 8, 10.5)),
            Prop(around(-43, 125, 8, 12), flower(-43, 122, 2.6, "white", stem=7)),
            Prop(around(42, 126, 12, 8), egg(42, 129.5, 7.5, 14)),
            Prop(around(-62, 114, 28, 24), hen(-62, 124, 21)),
            Prop(around(58, 116, 10, 18), flower(58, 112, 3.6, "pink", stem=11)),
            Prop(around(69, 125, 10, 8), grass(69, 128, 5)),
            Prop(around(88, 116, 20, 22), chick(88, 126, 18, 1)),
            Prop(around(-92, 116, 10, 18), flower(-92, 112, 3.6, "purple", stem=11)),
        ),
    )


PAPER = bingo_paper(picture, _scene)
