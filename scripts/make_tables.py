"""Remakes printables/odds/tables/. Name some of calls, grids, lengths and head_starts, or none for all."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from subprocess import run

from printables.engine.crossing import Crossing
from printables.engine.game import Game
from printables.engine.position import Grid
from printables.engine.setup import rules_text, set_up
from printables.games import all_games
from printables.odds import tables
from printables.odds.calls import count_call_chances
from printables.odds.evening import try_head_starts
from printables.odds.families import Band, Search, rated
from printables.odds.lengths import count_matches, table_key
from printables.odds.levels import LEEWAY, TURNS, Level, has_levels, has_rated_grids
from printables.odds.pools import pack

POOL_SIZE = 50_000
"""As many as the largest roster has pupils."""
FAMILY_SIZE = 16
FEWEST_IN_A_FAMILY = 600
MOST_MISSES = 40
LINE_LENGTH = 110
HEAD_START_WORK = 200_000
LARGEST_WHOLE_FAMILY = 20


def calls() -> Iterator[str]:
    yield "CHANCES: dict[str, dict[int, float]] = {"
    for game in all_games():
        if game.call_numbers:
            yield f'    "{game.id}": {{'
            chances = [f"{call}: {p:.5f}," for call, p in count_call_chances(game, sys.maxsize).items()]
            yield from ("        " + " ".join(chances[at : at + 6]) for at in range(0, len(chances), 6))
            yield "    },"


def grids() -> Iterator[str]:
    yield "FAMILIES: dict[tuple[str, str], tuple[tuple[tuple[int, ...], str], ...]] = {"
    for game in filter(has_rated_grids, all_games()):
        assert isinstance(game, Crossing)
        for level in Level:
            is_small = len(game.makeable()) <= LARGEST_WHOLE_FAMILY
            band, families = (whole_family if is_small else some_families)(game, level)
            count = sum(sum(chosen) for _, chosen in families)
            yield f"    # {count} grids of {band.fastest:.2f} to {band.slowest:.2f} turns"
            yield f'    ("{game.id}", "{level}"): ('
            yield from (f'        ({numbers}, "{pack(chosen)}"),' for numbers, chosen in families)
            yield "    ),"


def whole_family(game: Crossing, level: Level) -> tuple[Band, list[tuple[Grid, list[bool]]]]:
    """Every grid there is, in the band near the level's turns that holds the most."""
    ratings = rated(game, game.makeable()).values()
    band = Band.around(TURNS[level], LEEWAY**2).fullest_part(ratings)
    return band, [(game.makeable(), list(map(band.holds, ratings)))]


def some_families(game: Crossing, level: Level) -> tuple[Band, list[tuple[Grid, list[bool]]]]:
    band = Band.around(TURNS[level])
    search, families, misses = Search(game), [], 0
    found: set[Grid] = set()
    while len(found) < POOL_SIZE and misses < MOST_MISSES:
        numbers, family = search.next_family(FAMILY_SIZE, band.middle)
        new = {grid for grid, turns in family.items() if band.holds(turns)} - found
        misses += 1
        if len(new) >= FEWEST_IN_A_FAMILY:
            found |= new
            families.append((numbers, [grid in new for grid in family]))
            misses = 0
    return band, families


def lengths() -> Iterator[str]:
    yield "# By game, house rules, players and level; the figures are those of `lengths.Counts`."
    yield "COUNTS: dict[tuple[str, str, int, str], tuple[int, ...]] = {"
    for game in standard_games():
        for players in (1, *game.players):
            for level in Level if has_levels(game) else [Level.MEDIUM]:
                counts = count_matches(game, players, level, sys.maxsize)
                yield f"    {table_key(game, players, level)}: {tuple(counts)},"


def head_starts() -> Iterator[str]:
    yield "# By game and house rules, for the first of two seats; each is an `evening.HeadStart`."
    yield "HEAD_STARTS: dict[tuple[str, str], list[tuple[float, int | None, int | None, int, str, str]]] = {"
    for game in standard_games():
        yield f"    {game.id, rules_text(game)}: ["
        yield from (f"        {tuple(start)}," for start in try_head_starts(game, HEAD_START_WORK))
        yield "    ],"


def standard_games() -> Iterator[Game]:
    for game in all_games():
        yield from dict.fromkeys((game, *set_up([game], rules=game.shorter)))


# Each may use those before it.
TABLES = {"calls": calls, "grids": grids, "lengths": lengths, "head_starts": head_starts}


def write(name: str, table: Iterable[str]) -> None:
    lines = list(table)
    head = [f'"""The table "{name}". Written by `scripts/make_tables.py`: do not edit."""', "", "# fmt: off"]
    if max(map(len, lines)) > LINE_LENGTH:
        head.append("# ruff: noqa: E501")
    text = "\n".join([*head, *lines, "}", ""]).replace("'", '"')
    Path(tables.__file__).with_name(f"{name}.py").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    names = sys.argv[1:] or list(TABLES)
    if not set(names) <= set(TABLES):
        sys.exit(__doc__)
    if len(names) == 1:
        write(names[0], TABLES[names[0]]())
    else:
        # A process for each, so that none works from a table that was imported before it was remade.
        for name in sorted(names, key=list(TABLES).index):
            run([sys.executable, __file__, name], check=True)
