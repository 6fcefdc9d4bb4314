"""Reads SVG path data into moves, lines and cubic curves."""

import re
from functools import lru_cache
from typing import Literal, TypeAlias

Command: TypeAlias = Literal["M", "L", "C", "Z"]
Segment: TypeAlias = tuple[Command, tuple[float, ...]]

_COMMAND = re.compile(r"([A-Za-df-z])([^A-Za-df-z]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")
_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2}


@lru_cache(maxsize=4096)
def parse_path(data: str) -> tuple[Segment, ...]:
    segments: list[Segment] = []
    here = start = handle = 0j
    for letter, text in _COMMAND.findall(data):
        command = letter.upper()
        if command == "Z":
            segments.append(("Z", ()))
            here = handle = start
            continue
        numbers = [float(number) for number in _NUMBER.findall(text)]
        for index in range(0, len(numbers), _ARITY[command]):
            points = _points(command, numbers[index : index + _ARITY[command]], here, letter.islower())
            if command in "ST":
                points.insert(0, 2 * here - handle)
            end = points[-1]
            handle = points[-2] if len(points) > 1 else end
            if command in "QT":
                points = [here + (handle - here) * 2 / 3, end + (handle - end) * 2 / 3, end]
            flat = tuple(part for point in points for part in (point.real, point.imag))
            if command == "M" and index == 0:
                start = end
                segments.append(("M", flat))
            else:
                segments.append(("C" if len(points) == 3 else "L", flat))
            here = end
    return tuple(segments)


def _points(command: str, numbers: list[float], here: complex, relative: bool) -> list[complex]:
    origin = here if relative else 0j
    if command == "H":
        return [complex(origin.real + numbers[0], here.imag)]
    if command == "V":
        return [complex(here.real, origin.imag + numbers[0])]
    return [origin + complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
