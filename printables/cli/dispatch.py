"""Finds a subcommand, runs it, and turns every refusal into a sentence."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from printables import __version__
from printables.cli.console import prepare_console, words_for
from printables.cli.usage import explain
from printables.errors import PrintablesError
from printables.message import Message

# Each is the module of that name beside this one. It exposes `command`, and imports its job only when run.
COMMANDS = ("games", "make", "pack", "trip", "booklet", "translate", "check", "score", "odds", "serve")
REFUSED = 2
# Drawing makes many small objects and next to no cycles, so frequent collections only cost time.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"printables.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            # Python flushes once more on leaving, and would complain of the same pipe.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(REFUSED)


@click.group(
    "printables",
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Start with: printables make all",
)
@click.version_option(__version__)
def _printables() -> None:
    """Print maths dice games for children in English, Spanish, French and German, and check their scores."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Gives the exit status. A command that found faults ends with `context.exit(1)`."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Python would look through every object once more on leaving, which after a large pack takes a while.
    atexit.register(gc.freeze)
    prepare_console()
    try:
        return _printables.main(arguments, "printables", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return REFUSED
    except PrintablesError as error:
        problem = error.placed
    except click.UsageError as error:
        problem = explain(error)
    except click.Abort:
        problem = Message("usage.stopped")
    click.echo(words_for(sys.argv[1:] if arguments is None else arguments)(problem), err=True)
    return REFUSED
