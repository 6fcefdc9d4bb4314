"""The bingo grids of a level: from the shipped pool for standard dice and rules, else rated on the spot."""

from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, compress
from threading import Lock
from zlib import compress as deflate
from zlib import decompress as inflate

from printables.engine.crossing import Crossing
from printables.engine.position import GRID_SIZE, Grid
from printables.odds.levels import Level


class Pool:
    """Different sets of nine numbers, in families that are unpacked or rated when first asked for."""

    def __init__(self, game: Crossing, level: Level) -> None:
        from printables.odds.tables.grids import FAMILIES

        self._shipped = FAMILIES.get((game.id, level), ()) if game == type(game)() else ()  # type: ignore[call-arg]
        self._found: list[list[Grid]] = []
        self._search: Iterator[list[Grid]] = iter(())
        self._lock = Lock()
        if not self._shipped:
            from printables.odds.families import find_grids

            self._search = find_grids(game, level)

    @property
    def ready(self) -> int:
        """How many families cost next to nothing to ask for."""
        return len(self._shipped)

    def family(self, index: int) -> list[Grid]:
        """A list of one's own. It is empty past the last family."""
        if index < len(self._shipped):
            return unpack(*self._shipped[index])
        with self._lock:
            while len(self._found) <= index and (grids := next(self._search, None)):
                self._found.append(grids)
        return list(self._found[index]) if index < len(self._found) else []


pool_of = lru_cache(16)(Pool)


def pack(chosen: Sequence[bool]) -> str:
    """Which combinations of a family's numbers are in the pool, as text."""
    return b64encode(deflate(bytes(chosen), 9)).decode("ascii")


def unpack(numbers: Grid, packed: str) -> list[Grid]:
    return list(compress(combinations(numbers, GRID_SIZE), inflate(b64decode(packed))))
