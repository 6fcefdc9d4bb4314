"""Ladybirds, whose spots lie as the pips of a six do."""

from printables.art.forms import both_sides, vignette
from printables.art.geometry import Box
from printables.art.motifs import FINE_MM, cloud, face, flower, sparkle
from printables.art.shapes import Group, Picture, circle, ellipse, path, place
from printables.sheets.kit.outdoors import hills, two_tone

SPOTS = tuple((x, y) for y in (-2.6, 2, 6.6) for x in (-3.6, 3.6))
SPOT_RADIUS = 1.85


def ladybird(hue: str, bright: bool = False) -> Group:
    """Without spots, in a square of 26 about the origin."""
    shell, shade = (hue, f"{hue}-dark") if bright else (f"{hue}-light", hue)
    legs = Group(
        tuple(
            place([ellipse(0, -9.4, 0.9, 1.9, "grey-dark", width=0.25)], 0, 2.2, 1, turn)
            for turn in (62, 95, 128)
        )
    )
    feeler = (path("M2-10Q3-12.2 5.2-11.6", width=FINE_MM), circle(5.5, -11.5, 0.7, "ink", stroke=None))
    back = path("M0-5.4C6-6.8 9.2-3 9.2 2.2C9.2 8 5 11.4 0 11.4S-9.2 8-9.2 2.2C-9.2-3-6-6.8 0-5.4Z", shade)
    return Group(
        (
            both_sides(legs, *feeler),
            ellipse(0, -6.8, 5, 4.2, "grey-light", width=0.5),
            face(0, -8.1, 6.8),
            two_tone(back, circle(-0.6, 1.2, 9.2, shell)),
            path("M0-5.4V11.4", width=FINE_MM),
        )
    )


def spotted(count: int = len(SPOTS), hue: str = "red") -> Group:
    spots = (circle(x, y, SPOT_RADIUS * 0.85, "ink", stroke=None) for x, y in SPOTS[:count])
    return Group((ladybird(hue, bright=True), *spots))


def big_leaf() -> Group:
    """Lying across the origin, 90 long."""
    blade = path("M-40 8C-36-24 18-32 46-8C30 26-20 34-40 8Z", "green")
    veins = "M-47 12Q-10-4 38-7M-26 4Q-22-6-14-13M-26 4Q-18 12-8 16M12-5Q16-12 22-15M12-5Q20 2 24 7"
    light = path("M-40 8Q-10-4 46-8V-40H-40Z", "green-light")
    return Group((two_tone(blade, light), path(veins, stroke="green-dark")))


def picture() -> Picture:
    in_front = [
        flower(85, 19, 7, "white", 22),
        place([big_leaf()], 50, 47),
        place([spotted()], 46, 36, 2.1, -10),
        place([spotted(3, "yellow")], 79, 47, 0.85, 28),
        place([spotted(2, "orange")], 18, 56, 0.75, -35),
        sparkle(12, 33, 2.6),
    ]
    return vignette("blue-pale", [cloud(16, 13, 21), hills(Box(0, 56, 100, 19)), *in_front])
