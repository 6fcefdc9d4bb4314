"""Even Steven's picture and paper: twin suns, and a trail of tags to score on."""

from printables.art.geometry import Box
from printables.art.motifs import sparkle, sun
from printables.art.shapes import Picture
from printables.engine.game import Game
from printables.sheets.kit.scenes import landscape
from printables.sheets.kit.stops import DICE, SCORE, TOTAL, Pad, small_pad, tickets
from printables.sheets.kit.trail_sheets import TrailSheet
from printables.sheets.parts import Paper, Part, Setting

_PICTURE = Picture(100, 75, (sun(27, 37, 22), sun(73, 37, 22)))
_PADS = (Pad(Box(0, 0, 30, 12), DICE), small_pad(0, 0, SCORE), small_pad(0, 0, TOTAL))


def parts(game: Game, setting: Setting, page: Box) -> list[Part]:
    return TrailSheet(
        setting,
        styles=[tickets(_PADS, ("orange", "teal"))],
        backdrop=lambda box, head: landscape(box, head.bottom, "blue-pale", "green-pale", []),
        head=lambda box: [_PICTURE.fit(box)],
        least_head_mm=lambda box: 25,
        flow="down",
        band="green-light",
        props=[sparkle],
    ).for_turns(page)


PAPER = Paper(lambda: _PICTURE, parts)
