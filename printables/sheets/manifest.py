"""The manifest's record of what is on a page."""

from typing import NamedTuple


class Item(NamedTuple):
    """One thing on a page. Its `page` counts from 1, and is set when the page joins a document."""

    kind: str
    game: str | None = None
    lang: str | None = None
    player: str | None = None
    group: int | str | None = None
    level: str | None = None
    grid: tuple[int, ...] | None = None
    calls: tuple[int, ...] | None = None
    throws: tuple[tuple[int, ...], ...] | None = None
    sides: int | None = None
    page: int = 0

    def as_json(self) -> dict[str, object]:
        known = {name: _plain(value) for name, value in self._asdict().items() if value is not None}
        return {"page": self.page} | known


def _plain(value: object) -> object:
    return [_plain(part) for part in value] if isinstance(value, tuple) else value
