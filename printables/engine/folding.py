"""Makes what people type comparable."""

import unicodedata
from functools import lru_cache

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Letters and digits only, with no case or accents: "It’s Close!" is "itsclose"."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return "".join(letter for letter in letters if letter.isalnum())
