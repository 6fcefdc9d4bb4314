"""The `printables` command. Each subcommand is the module of its name."""

from printables.cli.dispatch import COMMANDS, main

__all__ = ["COMMANDS", "main"]
