"""Checks a match that a test writes out."""

from printables import check
from printables.files.table import Upload

COLUMNS = "player,roll,move,score,total,grid,winner"


def verdict(game, rows, columns=COLUMNS, rules="", dice="", lang="en"):
    """`rows` are parted by "|". The first is row 2."""
    first, *others = (row.strip() for row in rows.split("|"))
    text = "\n".join(
        [f"game,rules,dice,{columns}", f'{game},"{rules}","{dice}",{first}', *(f",,,{r}" for r in others)]
    )
    return check(Upload("match.csv", text.encode()), lang=lang).matches[0]


def slips(*arguments, **options):
    return [(finding.row, finding.code) for finding in verdict(*arguments, **options).findings]


def rounds(*rows, times):
    return "|".join(rows * times)
