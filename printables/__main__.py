"""Lets `python -m printables` stand for the command."""

import sys

from printables.cli import main

sys.exit(main())
