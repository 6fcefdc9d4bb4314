"""The conversation of `printables score`: ask, read a line, save, and tell what happened."""

import sys
from collections.abc import Iterable
from contextlib import suppress

import click

from printables.cli import score_view as view
from printables.errors import PrintablesError
from printables.files.decoding import decode
from printables.files.typed_names import tidy_name
from printables.jobs.score import Ask
from printables.jobs.score.keeping import KeptMatch
from printables.jobs.score.telling import what_happened
from printables.jobs.score.typed import LineReader
from printables.message import Message

_PROMPT = "> "


def play(kept: KeptMatch) -> None:
    words, reader = kept.words, LineReader([kept.words])
    try:
        _say(view.welcome(kept))
        _say(view.position(kept.match, words))
        while True:
            _say(view.question(kept.match, words))
            if not _take(_next_line(), kept, reader):
                break
    except (EOFError, KeyboardInterrupt):
        click.echo()
    _say(view.farewell(kept))


def _take(line: str, kept: KeptMatch, reader: LineReader) -> bool:
    """False when it is time to leave."""
    words, before, word = kept.words, kept.match, reader.word(line)
    if word == "quit" or (before.ask is Ask.OVER and word not in ("undo", "help", "rules")):
        if line and word != "quit":
            click.echo(words("score.first-over"), err=True)
        return False
    if word in ("help", "rules"):
        _say(view.help_lines(before, words) if word == "help" else view.rules(before, words))
        return True
    try:
        kept.keep(reader.apply(before, line))
    except PrintablesError as error:
        click.secho(words(Message("score.refused", problem=error.placed)), fg="red", err=True)
        return True
    if told := " ".join(map(words, what_happened(before, kept.match))):
        click.echo(told)
    if (before.played, before.grids) != (kept.match.played, kept.match.grids):
        _say(view.position(kept.match, words))
    return True


def _next_line() -> str:
    if sys.stdin is None:
        raise EOFError
    if sys.stdin.isatty():
        with suppress(UnicodeDecodeError):
            return tidy_name(input(_PROMPT))
        return "\ufffd"
    click.echo(_PROMPT, nl=False)
    data = sys.stdin.buffer.readline()
    if not data:
        raise EOFError
    line = tidy_name((decode(data) or ("\ufffd",))[0])
    click.echo(line)
    return line


def _say(lines: Iterable[str]) -> None:
    click.echo("\n".join(lines))
