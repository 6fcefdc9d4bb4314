"""Writes to a console of any encoding, in the user's language."""

import codecs
import io
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printables.errors import PrintablesError

if TYPE_CHECKING:
    from printables.i18n import Words

_PLAIN = {"“”„«»": '"', "‘’": "'", "–−": "-", "×": "x", "÷": "/", "·★": "*", "¡¿": "", "œ": "oe", "ß": "ss"}
_PLAIN_SIGNS = {ord(sign): plain for signs, plain in _PLAIN.items() for sign in signs}


def prepare_console() -> None:
    """A letter that the console lacks is shown as its nearest plain one."""
    codecs.register_error("printables-plain", _plain_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="printables-plain")


def print_json(value: object) -> None:
    """Escaped to ASCII, so that it reads the same through any console or pipe."""
    import json

    click.echo(json.dumps(value))


@contextmanager
def progress_bar(label: str, least_steps: int = 0) -> Iterator[Callable[[int, int], None]]:
    """A job's `progress`. The bar shows in a terminal only, and only for a job of `least_steps` or more."""
    is_terminal = sys.stderr.isatty()
    bars: list[Any] = []
    with ExitStack() as stack:

        def show(done: int, steps: int) -> None:
            if not is_terminal or steps < least_steps:
                return
            if not bars:
                bars.append(
                    stack.enter_context(click.progressbar(length=steps, label=label, file=sys.stderr))
                )
            bars[0].update(done - bars[0].pos)

        yield show


def words_for(arguments: Sequence[str]) -> "Words":
    """The language of a command line, also of one that could not be parsed."""
    from printables.i18n import load_words

    first = (_value_of("--lang", arguments) or "").split(",")[0]
    locales = _value_of("--locales", arguments)
    for lang, folder in ((first, Path(locales) if locales else None), (first, None)):
        try:
            return load_words(lang, folder)[0]
        except PrintablesError:
            continue
    return load_words()[0]


def _value_of(flag: str, arguments: Sequence[str]) -> str | None:
    parts = [part for argument in arguments for part in argument.split("=", 1)]
    return dict(pairwise(parts)).get(flag)


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    bare = (letter for letter in unicodedata.normalize("NFKD", lacking) if not unicodedata.combining(letter))
    return "".join(bare).encode("ascii", "replace").decode("ascii"), error.end
