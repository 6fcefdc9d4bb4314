"""Boxes on paper, in millimetres from the top left corner."""

from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
PT_PER_MM = 72 / 25.4
EPSILON = 1e-6
"""What fits exactly must still fit after floating-point rounding."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip that is cut off, then the rest; so for all four sides."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_top(self.height - height - gap, gap)[::-1]

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(self.width - width - gap, gap)[::-1]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Equal cells, row by row."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]
