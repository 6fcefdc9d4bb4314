"""Serves the paper's own palette, fonts and art, so that the page is of its family."""

from functools import cache
from typing import get_args

from flask import Blueprint, Response, abort, send_file
from markupsafe import Markup

from printables.art.dice import die
from printables.art.fonts import BUNDLED
from printables.art.geometry import Box
from printables.art.icons import ICONS, icon
from printables.art.palette import PALETTE, Ink
from printables.art.shapes import Face, Picture
from printables.art.svg import FONT_FAMILIES, to_svg
from printables.engine.game import Game
from printables.games import find_game
from printables.sheets.sheet import paper_of
from printables.web.door_art import DOOR_PICTURES

routes = Blueprint("pictures", __name__)
_SMALL = Box(0, 0, 12, 12)
_KEPT_S = 3600
_FACES: dict[str, Face] = {face: face for face in get_args(Face)}


def cached(content: str | bytes, mimetype: str) -> Response:
    return Response(content, mimetype=mimetype, headers={"Cache-Control": f"private, max-age={_KEPT_S}"})


@routes.get("/palette.css")
def palette() -> Response:
    colours = "".join(f"--{name}:#{code};" for name, code in PALETTE.items())
    hues = [name.removesuffix("-pale") for name in PALETTE if name.endswith("-pale")]
    tints = (
        f".{hue}{{--pale:var(--{hue}-pale);--light:var(--{hue}-light);--hue:var(--{hue})}}" for hue in hues
    )
    fonts = (
        f"@font-face{{font-family:{family};src:url(/fonts/{face}.ttf);font-weight:100 900;font-display:swap}}"
        for face, family in FONT_FAMILIES.items()
    )
    return cached("\n".join((f":root{{{colours}}}", *tints, *fonts)), "text/css")


@routes.get("/fonts/<face>.ttf")
def font(face: str) -> Response:
    return send_file(BUNDLED[_FACES.get(face) or abort(404)][0], "font/ttf", max_age=_KEPT_S)


@routes.get("/art/<name>.svg")
def art(name: str) -> Response:
    if name in ICONS:
        picture = Picture(_SMALL.width, _SMALL.height, (icon(name, _SMALL),))
    elif name in DOOR_PICTURES:
        picture = DOOR_PICTURES[name]()
    else:
        picture = paper_of(find_game(name) or abort(404)).picture()
    return cached(to_svg(picture, Ink()), "image/svg+xml")


def inline(picture: Picture, place: str) -> Markup:
    """Only SVG in the page itself gets the page's fonts. `place` tells it from the page's other pictures."""
    return Markup(to_svg(picture, Ink(), prefix=place))


@cache
def inline_picture(game: Game) -> Markup:
    return inline(paper_of(game).picture(), game.id)


def inline_die(sides: int, face: int | None, place: str, fill: str = "white") -> Markup:
    picture = Picture(_SMALL.width, _SMALL.height, (die(sides, face, _SMALL, fill),))
    return inline(picture, f"die-{place}")
