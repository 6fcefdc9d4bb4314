"""The six characters. Each module draws FEET, BODY, ARMS, HEAD and HAT."""

from printables.sheets.paper.how_tall_am_i.characters import dragon, flamingo, monster, pirate, robot, witch

CHARACTERS = tuple(
    {"feet": each.FEET, "body": each.BODY, "arms": each.ARMS, "head": each.HEAD, "hat": each.HAT}
    for each in (robot, pirate, dragon, witch, flamingo, monster)
)
