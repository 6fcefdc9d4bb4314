"""Finds the given name in a whole one, and adds as much of the family name as tells pupils apart."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from printables.engine.folding import fold


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_PARTICLES = _words("al bin da de del della den der di do dos du el la las le los mac ten ter van von y zu")
_SUFFIXES = _words("jr sr ii iii iv")
# A word of the first list before one of the second is one given name: José Luis, Mary Jane.
_DOUBLE_STARTS = _words(
    "ana ann anna anne billy carlos ella eva francisco hans jean jesus joao john jose juan karl lily luis "
    "luz maria marie mary miguel pedro rosa sarah victor"
)
_DOUBLE_ENDS = _words(
    "alberto alejandro angel ann anne antonio baptiste belen beth carlos carmen claire clara cristina david "
    "diego elena enrique fernanda fernando francisco grace ignacio isabel jane javier jesus jo joe jose "
    "kate laura lou louise lucia luis luisa mae manuel maria marie may miguel pablo paul paula pedro peter "
    "pierre pilar ramon rose sofia sophie sue teresa victoria"
)
# The commonest family names of languages that put them first, less those that are given names elsewhere.
_FAMILY_FIRST = _words(
    "bui chen cheung choi dang duong hoang huang huynh jeong kim le li liu ngo nguyen park pham phan sato "
    "suzuki tanaka tran vo vu wang wong wu xu yang zhang zhao zhou"
)


class Name(NamedTuple):
    """`unsplit` marks a whole name whose parts are not known. It is all in `given`."""

    given: str
    family: str = ""
    unsplit: bool = False

    @property
    def full(self) -> str:
        return f"{self.given} {self.family}".strip()


def split_whole(text: str) -> Name:
    """Splits where the writing shows how: "Wu, Emma", "LE GALL Maël" or "Maël LE GALL"."""
    family, comma, given = (part.strip() for part in text.partition(","))
    if comma and given and family:
        parts = [part.strip() for part in given.split(",")]
        return Name(next((part for part in parts if part and fold(part) not in _SUFFIXES), parts[0]), family)
    words = text.strip(", ").split()
    capitals = [_is_in_capitals(word) for word in words]
    if True in capitals and not text.isupper() and all(map(_is_word, words)):
        start, end = capitals.index(True), len(words) - capitals[::-1].index(True)
        while start and words[start - 1].lower() in _PARTICLES:
            start -= 1
        rest = words[:start] + words[end:]
        # "AJ Smith" has initials where "LI Wei" has a family name.
        is_initials = end - start == 1 and len(words[start]) == 2 and not _is_syllable(words[start])
        if rest and (start == 0 or end == len(words)) and not is_initials:
            return Name(" ".join(rest), " ".join(words[start:end]))
    return Name(" ".join(words), unsplit=len(words) > 1)


def without_given(whole: str, given: str) -> str:
    """What is left of "Emma Hart", "HART Emma" or "Hart, Emma" without Emma."""
    return whole.removeprefix(f"{given} ").removesuffix(f" {given}").rstrip(",")


def split_given_first(names: Sequence[Name], family_first: bool) -> list[Name]:
    """Reads "Emma Hart" as given name and family name, where the rest of the list bears that out.

    It does in a list of whole names, and among given names where two start alike. Otherwise the name stays
    whole: too much of a name does less harm than the wrong part.
    """
    if family_first:
        return list(names)
    starts = Counter(name.given.partition(" ")[0].casefold() for name in names)
    all_whole = (
        sum(name.unsplit or bool(name.family) for name in names) * 4 >= len(names) * 3 and len(names) > 1
    )
    return [
        _given_first(name)
        if name.unsplit and (all_whole or starts[name.given.split()[0].casefold()] > 1)
        else name
        for name in names
    ]


def printed_names(names: Sequence[Name]) -> tuple[list[str], list[str]]:
    """A different name for each, and those among them that could only be told apart by a number."""
    namesakes: dict[str, list[int]] = defaultdict(list)
    for index, name in enumerate(names):
        namesakes[name.given.casefold()].append(index)
    printed = [name.given for name in names]
    for indexes in namesakes.values():
        if len(indexes) > 1:
            endings = _telling_parts([names[index].family for index in indexes])
            for index, ending in zip(indexes, endings, strict=True):
                printed[index] = f"{printed[index]} {ending}".strip()
    counts = Counter(name.casefold() for name in printed)
    alike = list(dict.fromkeys(name for name in printed if counts[name.casefold()] > 1))
    numbers: Counter[str] = Counter()
    for index, text in enumerate(printed):
        key = text.casefold()
        while counts[key] > 1 and printed[index].casefold() in counts:
            numbers[key] += 1
            printed[index] = f"{text} ({numbers[key]})"
    return printed, alike


def _given_first(name: Name) -> Name:
    words = name.given.split()
    first, second = fold(words[0]), fold(words[1])
    if name.given.isupper() or first in _FAMILY_FIRST or first in _PARTICLES or not all(map(_is_word, words)):
        return name
    if first in _DOUBLE_STARTS and second in _DOUBLE_ENDS:
        return Name(" ".join(words[:2]), " ".join(words[2:]))
    is_initial = len(words) == 2 and len(second) == 1
    if not is_initial and (len(words) == 2 or (second in _PARTICLES and first != "maria")):
        return Name(words[0], " ".join(words[1:]))
    return name


def _is_word(word: str) -> bool:
    """Of a script with capitals: in the others, no order of names is usual enough to guess."""
    return word.lower() != word.upper() and all(letter.isalpha() or letter in "-'’." for letter in word)


def _is_in_capitals(word: str) -> bool:
    stem = word.removeprefix("Mc").removeprefix("Mac").removeprefix("d'").removeprefix("d’").replace("ß", "")
    return stem.isupper() and len(stem) > 1 and "." not in stem and stem not in ("II", "III", "IV")


def _is_syllable(letters: str) -> bool:
    return letters == "NG" or (fold(letters)[-1:] in "aeiouy" and letters != "JO")


def _telling_parts(families: list[str]) -> list[str]:
    """Hart, Holt and Wu give "Ha.", "Ho." and "W." in that order."""
    keys = ["".join(fold(letter)[:1] or " " for letter in family) for family in families]
    ordered = sorted(set(keys))
    shared: Counter[str] = Counter()
    for one, other in pairwise(ordered):
        length = next((index for index, letter in enumerate(one) if letter != other[index]), len(one))
        shared[one], shared[other] = max(shared[one], length), length
    counts = Counter(keys)
    return [
        _shortened(family, shared[key] + 1) if counts[key] == 1 else _with_small_letters(family)
        for family, key in zip(families, keys, strict=True)
    ]


def _shortened(family: str, length: int) -> str:
    family = _with_small_letters(family)
    capital = next((index for index, letter in enumerate(family) if letter.isupper()), None)
    if capital is None and family.upper() == family:
        return family
    # "de la Cruz" is cut after its C at the earliest, and no name at a space or before an accent.
    length = max(length, (capital or 0) + 1)
    while length < len(family) and (
        not family[length - 1].isalnum() or unicodedata.combining(family[length])
    ):
        length += 1
    return family[:length] if length >= len(family) or family[length] == " " else f"{family[:length]}."


def _with_small_letters(family: str) -> str:
    return family.title() if family.isupper() else family
