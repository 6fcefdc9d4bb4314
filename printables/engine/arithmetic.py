"""Which numbers a throw can make, and how."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from printables.engine.dice import Dice, Faces, every_throw
from printables.engine.working import Working, calculate

_CACHED = 1 << 16


class Arithmetic(NamedTuple):
    """The signs that a game allows, and whether each may be used only once."""

    signs: str
    each_once: bool = False

    def numbers(self, faces: Faces, spare: int = 0) -> frozenset[int]:
        """All that one or more of the faces can make, leaving at least `spare` of them over."""
        return _numbers(self, tuple(sorted(faces)), spare)

    def exactly(self, faces: Faces) -> frozenset[int]:
        """All that can be made by using every one of the faces."""
        return _exactly(self, tuple(sorted(faces)))

    def working(self, number: int, faces: Faces) -> Working | None:
        """A way to make the number, with as few dice as can be."""
        workings = self.workings((number,), faces)
        return workings[0] if workings else None

    def workings(self, numbers: tuple[int, ...], faces: Faces) -> tuple[Working, ...] | None:
        """A way to make all of the numbers, each die serving only one of them."""
        shares = _share_out(self, numbers, tuple(sorted(faces)))
        if shares is None:
            return None
        return tuple(_build(self, number, share) for number, share in zip(numbers, shares, strict=True))

    def makes(self, numbers: tuple[int, ...], faces: Faces) -> bool:
        return _share_out(self, numbers, tuple(sorted(faces))) is not None

    def could_make(self, numbers: tuple[int, ...], dice: Dice) -> bool:
        """Whether any throw at all of these dice makes the numbers."""
        return _could_make(self, numbers, tuple(sorted(dice)))


@cache
def _sign_splits(rules: Arithmetic, left_faces: int) -> list[tuple[str, Arithmetic, Arithmetic]]:
    """Each last sign of a sum, with the signs that are then left for its two sides."""
    if not rules.each_once:
        return [(sign, rules, rules) for sign in rules.signs]
    found = []
    for sign in rules.signs:
        rest = rules.signs.replace(sign, "")
        for taken in combinations(rest, left_faces - 1):
            others = "".join(other for other in rest if other not in taken)
            found.append((sign, Arithmetic("".join(taken), True), Arithmetic(others, True)))
    return found


@lru_cache(_CACHED)
def splits(faces: Faces) -> tuple[tuple[Faces, Faces], ...]:
    """Each way to take some of the sorted faces, with those that are left; fewest taken first."""
    places = range(len(faces))
    return tuple(
        dict.fromkeys(
            (tuple(faces[i] for i in taken), tuple(faces[i] for i in places if i not in taken))
            for count in places
            for taken in combinations(places, count + 1)
        )
    )


@lru_cache(_CACHED)
def _numbers(rules: Arithmetic, faces: Faces, spare: int) -> frozenset[int]:
    return frozenset().union(*(_exactly(rules, taken) for taken, rest in splits(faces) if len(rest) >= spare))


@lru_cache(_CACHED)
def _exactly(rules: Arithmetic, faces: Faces) -> frozenset[int]:
    if len(faces) == 1:
        return frozenset(faces)
    values: set[int] = set()
    if not rules.each_once or len(faces) <= len(rules.signs) + 1:
        for left, right in splits(faces)[:-1]:
            for sign, left_rules, right_rules in _sign_splits(rules, len(left)):
                values.update(_results(_exactly(left_rules, left), sign, _exactly(right_rules, right)))
    return frozenset(values)


def _results(lefts: Iterable[int], sign: str, rights: Iterable[int]) -> list[int]:
    return [value for a in lefts for b in rights if (value := calculate(a, sign, b)) is not None]


@lru_cache(_CACHED)
def _share_out(rules: Arithmetic, numbers: tuple[int, ...], faces: Faces) -> tuple[Faces, ...] | None:
    if not numbers:
        return ()
    for taken, rest in splits(faces):
        if len(rest) < len(numbers) - 1:
            break
        if numbers[0] in _exactly(rules, taken):
            others = _share_out(rules, numbers[1:], rest)
            if others is not None:
                return (taken, *others)
    return None


@lru_cache(_CACHED)
def _build(rules: Arithmetic, number: int, faces: Faces) -> Working:
    if len(faces) == 1:
        return Working(number)
    # Long left sides first: they read from left to right, and need the fewest brackets.
    for left, right in splits(faces)[-2::-1]:
        for sign, left_rules, right_rules in _sign_splits(rules, len(left)):
            for a, b in product(sorted(_exactly(left_rules, left)), sorted(_exactly(right_rules, right))):
                if calculate(a, sign, b) == number:
                    return Working(number, sign, (_build(left_rules, a, left), _build(right_rules, b, right)))
    raise ValueError(f"{faces} cannot make {number}")


@lru_cache(_CACHED)
def _could_make(rules: Arithmetic, numbers: tuple[int, ...], dice: Dice) -> bool:
    if not numbers:
        return True
    return any(
        len(rest) >= len(numbers) - 1
        and numbers[0] in _reach(rules, taken)
        and _could_make(rules, numbers[1:], rest)
        for taken, rest in splits(dice)
    )


@lru_cache(256)
def _reach(rules: Arithmetic, dice: Dice) -> frozenset[int]:
    """All that these dice can make together, on any throw."""
    if len(dice) == 1 or rules.each_once:
        return frozenset().union(*(_exactly(rules, faces) for faces in every_throw(dice)))
    values: set[int] = set()
    for left, right in splits(dice)[:-1]:
        lefts, rights = (_useful(rules, _reach(rules, side)) for side in (left, right))
        for sign in rules.signs:
            values.update(_results(lefts, sign, rights))
    return frozenset(values)


def _useful(rules: Arithmetic, values: frozenset[int]) -> Iterable[int]:
    # Products only grow, and no game asks for a number near this; six d20 have far too many to keep.
    return [value for value in values if value <= 1000] if rules.signs == "*" else values
